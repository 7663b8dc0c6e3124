// Real servers, clients and Redis. Set REDIS_URL to use a Redis that is running; without it, one is started.
import { randomUUID } from 'node:crypto';
import { join as joinPath } from 'node:path';
import { Redis } from 'ioredis';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
// @ts-expect-error: the build scripts are plain JavaScript.
import { launchChromium } from '../../../scripts/chromium.js';
import type { Browser } from 'playwright-core';
import { Match } from '../game/match.js';
import type { SavedMatch } from '../game/match.js';
import { START } from '../game/protocol.js';
import { Connection } from '../page/connection.js';
import type { MatchState } from '../server/state.js';
import { freePort, startRedis, startServer } from './processes.js';
import type { GameServer } from './processes.js';

const until = (holds: () => unknown): Promise<unknown> => vi.waitUntil(holds, { timeout: 40_000, interval: 5 });
const stateOf = (client: Connection): MatchState => client.room!.state;
const heroOf = (client: Connection) => stateOf(client).figures.get(client.me)!;
const isOn = (client: Connection, { origin }: GameServer): boolean =>
  (client.room!.connection.transport as unknown as { ws: WebSocket }).ws.url.startsWith(
    `${origin.replace('http', 'ws')}/`,
  );

async function serve(redis?: string): Promise<GameServer> {
  const server = await startServer(redis);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

async function join({ origin }: GameServer, match: string, key: string = randomUUID()): Promise<Connection> {
  const client = new Connection(origin, { match, key });
  onTestFinished(() => void client.close());
  await until(() => client.ended ?? (client.room && heroOf(client)));
  return client;
}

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

describe('two processes, with Redis', async () => {
  const own = process.env.REDIS_URL ? undefined : await startRedis();
  const url = own?.url ?? process.env.REDIS_URL!;
  const redis = new Redis(url);
  afterAll(async () => {
    redis.disconnect();
    await own?.stop('SIGTERM');
  });

  /** Two players, who came in by different processes, three seconds into a fight. */
  async function fight() {
    const servers = [await serve(url), await serve(url)] as const;
    const name = randomUUID();
    const [ann, bob] = [await join(servers[0], name), await join(servers[1], name)];
    ann.send({ x: 1, y: -1, aim: 0 });
    await until(() => stateOf(ann).time > 3 && stateOf(bob).figures.has(ann.me));
    const [host, other] = isOn(ann, servers[0]) ? servers : [servers[1], servers[0]];
    const lastSave = async () =>
      Match.from(JSON.parse((await redis.hget(`baddies:match:${name}`, 'save'))!) as SavedMatch);
    return { name, ann, bob, host, other, lastSave };
  }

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
    const { name, ann, host, other } = await fight();
    host.child.kill('SIGSTOP');
    const late = await join(other, name);
    host.child.kill('SIGCONT');
    await until(() => ann.room?.roomId === late.room!.roomId);
    expect(await redis.hget(`baddies:match:${name}`, 'room')).toBe(late.room!.roomId);
  });
});
