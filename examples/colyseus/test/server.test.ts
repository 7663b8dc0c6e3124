// Real servers, clients and Redis, all of which the tests start.
import { randomUUID } from 'node:crypto';
import { join as joinPath } from 'node:path';
import { Client } from 'colyseus.js';
import { describe, expect, onTestFinished, test } from 'vitest';
// @ts-expect-error: the build scripts are plain JavaScript.
import { launchChromium } from '../../../scripts/chromium.js';
import type { Browser } from 'playwright-core';
import { START } from '../game/protocol.js';
import type { Connection } from '../page/connection.js';
import { MOST_BYTES } from '../server/limit-requests.js';
import { freePort, startServer } from './processes.js';
import { fight, heroOf, isOn, join, serve, stateOf, until } from './scenes.js';

describe('one process, with no Redis', () => {
  test('players see each other move, and the enemies come and shoot', async () => {
    const server = await serve();
    const [ann, bob, apart] = [await join(server, 'a'), await join(server, 'a'), await join(server, 'b')];
    let enemyShots = 0;
    bob.onShots = (shots) => (enemyShots += shots.filter(({ byPlayer }) => !byPlayer).length);
    ann.send({ x: 1, y: -1, aim: 0 });
    await until(() => stateOf(bob).figures.get(ann.me)!.x > START.x + 50 && enemyShots > 0);
    expect([...stateOf(bob).figures.values()].map(({ alert }) => alert)).toContain('combat');
    expect(stateOf(apart).figures.has(ann.me)).toBe(false);
    expect(server.output()).toBe(`Open ${server.origin}/\n`);
  });

  test('a bad name and a ninth player are refused, and a second tab takes the seat of the first', async () => {
    const server = await serve();
    expect((await join(server, 'my room')).ended).toContain('match must be 1 to 64 letters');
    const first = await join(server, 'a', 'ann');
    for (let i = 1; i < 8; i++) await join(server, 'a');
    expect((await join(server, 'a')).ended).toBe('"a" is full');
    const second = await join(server, 'a', 'ann');
    await until(() => first.ended);
    expect(second.me).toBe(first.me);
    second.send({ x: 1, y: 0 });
    await until(() => heroOf(second).x > START.x);
  });

  test('a join that is too long, or of no stated length, is refused, and the match goes on', async () => {
    const server = await serve();
    const ann = await join(server, 'a');
    const post = (body: BodyInit): Promise<Response> =>
      fetch(`${server.origin}/matchmake/joinOrCreate/match`, { method: 'POST', body, duplex: 'half' } as RequestInit);
    const padded = (bytes: number): string => JSON.stringify({ match: 'a', key: 'k' }).padEnd(bytes);

    expect(await (await post(padded(MOST_BYTES))).json()).toMatchObject({ room: { roomId: ann.room!.roomId } });
    for (const bytes of [MOST_BYTES + 1, 20_000_000]) {
      const response = await post(padded(bytes));
      expect([response.status, await response.text()]).toEqual([413, expect.stringContaining(`got ${bytes}`)]);
    }
    expect((await post(new Blob([padded(100)]).stream())).status).toBe(411);
    expect((await join(server, 'a'.repeat(MOST_BYTES))).ended).toContain(`at most ${MOST_BYTES} bytes`);
    expect((await join(server, 'a')).room!.roomId).toBe(ann.room!.roomId);
  });

  test('a client cannot make a second room for a match', async () => {
    const server = await serve();
    await expect(new Client(server.origin).create('match', { match: 'a', key: 'k' })).rejects.toThrow('invalid method');
  });

  test('the page draws the match, and its keys move the hero', async () => {
    const server = await serve();
    const watcher = await join(server, 'yard');
    const browser = (await launchChromium()) as Browser;
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1040, height: 660 } });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.origin);
    await page.getByText(/yard, \d+ s/).waitFor();
    await page.keyboard.down('KeyD');
    await page.keyboard.down('KeyW');
    await page.mouse.move(420, 200);
    await page.mouse.down();
    await until(() => [...stateOf(watcher).figures.values()].some(({ kind, y }) => kind === 'player' && y < 260));
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: joinPath(SCREENSHOTS, 'colyseus.png') });
    const greenPixels = await page.evaluate(() => {
      const { data } = document.querySelector('canvas')!.getContext('2d')!.getImageData(0, 0, 960, 512);
      return data.filter((red, i) => i % 4 === 0 && red === 0x06 && data[i + 1] === 0xd6).length;
    });
    expect(greenPixels).toBeGreaterThan(100);
    expect(errors).toEqual([]);
  });

  test('a Redis address that is malformed, or where nothing answers, is refused', async () => {
    await expect(startServer('')).rejects.toThrow('--redis must be like');
    await expect(startServer(`redis://127.0.0.1:${await freePort()}`)).rejects.toThrow('Redis did not answer');
  });
});

describe('two processes, with Redis', () => {
  test('rooms are shared out, and one whose process is killed carries on in the other from its last save', async () => {
    const { ann, bob, host, other, lastSave } = await fight();
    const more: Connection[] = [];
    while (more.length < 6 && !more.some((client) => isOn(client, other))) more.push(await join(host, randomUUID()));
    const bystander = more.at(-1)!;
    const undisturbed = bystander.room;
    expect(isOn(bystander, other)).toBe(true);

    const { me } = ann;
    const reached = stateOf(ann).time;
    await host.stop('SIGKILL');
    const expected = await lastSave();
    expect(expected.world.time).toBeGreaterThan(reached - 1.1);
    expect(expected.figures().get(me)!.x).toBeGreaterThan(START.x);
    await until(() => !ann.room && !bob.room);
    await until(() => ann.room && bob.room && stateOf(ann).time > expected.world.time + 0.5);

    // Nobody has touched a key since, so playing the save here has to give just what the new room shows.
    const { time, figures } = stateOf(ann).toJSON();
    while (expected.world.time < time - 0.01) await expected.step();
    expect(Object.keys(figures).sort()).toEqual([...expected.figures().keys()].sort());
    for (const [id, { x, y, alert }] of expected.figures()) {
      expect(figures[id]).toMatchObject({ x: Math.fround(x), y: Math.fround(y), alert });
    }
    expect([ann.me, isOn(ann, other), bob.room!.roomId]).toEqual([me, true, ann.room!.roomId]);
    expect(bystander.room).toBe(undisturbed);
    expect(other.output()).not.toContain('baddies:');
  });

  test('a process that is told to stop hands its rooms over with nothing lost', async () => {
    const { ann, host, other, lastSave } = await fight();
    await until(() => stateOf(ann).time % 1 > 0.3 && stateOf(ann).time % 1 < 0.7);
    const reached = stateOf(ann).time;
    await host.stop('SIGTERM');
    expect((await lastSave()).world.time).toBeGreaterThanOrEqual(reached);
    await until(() => ann.room && isOn(ann, other));
    expect(stateOf(ann).time).toBeGreaterThanOrEqual(reached);
  });

  test('a process that was only stalled gives way when it wakes, and its players follow the match', async () => {
    const { redis, name, ann, host, other } = await fight();
    host.child.kill('SIGSTOP');
    const late = await join(other, name);
    host.child.kill('SIGCONT');
    await until(() => ann.room?.roomId === late.room!.roomId);
    expect(await redis.call('get', `baddies:lease:${name}`)).toBe(late.room!.roomId);
  });
});
