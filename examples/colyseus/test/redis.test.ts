// Redis is stopped, emptied, filled and put back to an old snapshot while real clients play.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Match } from '../game/match.js';
import type { Connection } from '../page/connection.js';
import { connect, fight, isOn, join, seated, serve, settledRedis, stateOf, until } from './scenes.js';

const roomOf = (client: Connection): string | undefined => client.room?.roomId;

test('a match plays on while Redis is away for 15 s, and those who waited come in when it is back', async () => {
  const { redis, name, ann, bob, host, other } = await fight();
  const [room, reached] = [roomOf(ann), stateOf(ann).time];
  await redis.call('save');
  await redis.stop();
  const [friend, stranger] = [connect(other, name), connect(host, 'elsewhere')];
  // A player who leaves makes Colyseus write to Redis.
  void bob.close();
  await sleep(15_000);
  await until(() => stateOf(ann).time > reached + 5);
  expect(friend.delay).toBe('The server is waiting for Redis');

  await redis.restart();
  await Promise.all([seated(friend), seated(stranger)]);
  expect([roomOf(ann), roomOf(friend), stranger.ended]).toEqual([room, room, undefined]);
  expect(host.output().match(/ECONNREFUSED/g)!.length).toBeLessThan(5);
});

test('a match in play stays open, and is saved again, when Redis restarts empty and when it is flushed', async () => {
  const { redis, name, ann, host, other, lastSave } = await fight();
  const room = roomOf(ann);
  for (const empty of [() => redis.stop().then(redis.restart), () => redis.call('flushall')]) {
    const reached = stateOf(ann).time;
    await empty();
    const friends = await Promise.all([join(other, name), join(host, name)]);
    expect([ann, ...friends].map(roomOf)).toEqual([room, room, room]);
    expect((await lastSave()).world.time).toBeGreaterThan(reached);
  }
  expect(isOn(await join(host, 'elsewhere'), other)).toBe(true);
});

test('a new match gives way to the one in play, whose process was stalled when Redis was emptied', async () => {
  const { redis, name, ann, host, other } = await fight();
  const room = roomOf(ann);
  host.child.kill('SIGSTOP');
  await redis.call('flushall');
  const friend = await join(other, name);
  expect(roomOf(friend)).not.toBe(room);
  host.child.kill('SIGCONT');
  await until(() => roomOf(friend) === room);
  expect(roomOf(ann)).toBe(room);
});

test('a match is not put back by a Redis that restarts from a snapshot of its earlier room', async () => {
  const { redis, name, ann, host, other } = await fight();
  await redis.call('save');
  await host.stop('SIGTERM');
  await until(() => ann.room && isOn(ann, other));
  const room = roomOf(ann);
  await redis.stop();
  await redis.restart();
  await until(async () => (await redis.call('get', `baddies:lease:${name}`)) === room);
  expect([roomOf(await join(other, name)), roomOf(ann)]).toEqual([room, room]);
});

test('a match whose room has closed can be opened, though a snapshot has brought back its listing', async () => {
  const redis = await settledRedis();
  const server = await serve(redis.url);
  const ann = await join(server, 'yard');
  await redis.call('save');
  await ann.close();
  await until(async () => (await redis.call('hlen', 'roomcaches')) === '0');
  await redis.stop();
  await redis.restart();
  expect((await join(server, 'yard')).ended).toBeUndefined();
});

test('a process that is told to stop while Redis is away waits, and hands its match to the empty Redis', async () => {
  const { redis, ann, host, other } = await fight();
  await redis.stop();
  const stopped = host.stop('SIGTERM');
  await sleep(1000);
  const reached = stateOf(ann).time;
  await redis.restart();
  await stopped;
  await until(() => ann.room && isOn(ann, other));
  expect(stateOf(ann).time).toBeGreaterThanOrEqual(reached);
});

test('a Redis that is full ends no process, and a match that empties meanwhile is saved once there is room', async () => {
  const { redis, name, ann, bob, host } = await fight();
  await redis.call('config', 'set', 'maxmemory', '1');
  const full = stateOf(ann).time;
  await until(() => stateOf(ann).time > full + 1);
  const reached = stateOf(ann).time;
  void ann.close();
  await until(() => stateOf(bob).time > reached + 0.5);
  void bob.close();
  await sleep(1000);
  await redis.call('config', 'set', 'maxmemory', '0');
  expect(stateOf(await join(host, name, 'ann')).time).toBeGreaterThanOrEqual(reached);
  expect(host.child.exitCode).toBeNull();
});

test('a player is told of a save that cannot be opened, by any process, and the save is left to expire', async () => {
  const redis = await settledRedis();
  const servers = await Promise.all([serve(redis.url), serve(redis.url)]);
  const good = new Match(1).save();
  const saves = {
    cut: JSON.stringify(good).slice(0, -9),
    newer: JSON.stringify({ ...good, world: { ...good.world, version: 99 } }),
  };
  // With a room in one process, the rest are made in the other.
  const first = await join(servers[0], 'yard');
  const busy = servers.find((server) => isOn(first, server))!;
  for (const [name, save] of Object.entries(saves)) {
    const key = `baddies:match:${name}`;
    await redis.call('hset', key, 'save', save);
    await redis.call('expire', key, '600');
    expect((await join(busy, name)).ended).toBe(`The save of "${name}" cannot be opened; choose another match`);
    expect(await redis.call('hget', key, 'save')).toBe(save);
    expect(Number(await redis.call('ttl', key))).toBeLessThanOrEqual(600);
  }
});
