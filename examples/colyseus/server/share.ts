import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { Store } from './store.js';

const HEARTBEAT_MS = 500;
const RECONNECT_MS = 250;

/** Joins the processes that use this Redis. `address` is where clients can reach this one. */
export async function share(url: string, address: string): Promise<{ store: Store; options: ServerOptions }> {
  if (!/^rediss?:\/\/[^/:]/.test(url)) throw new Error(`--redis must be like redis://127.0.0.1:6379, got "${url}"`);
  // Commands wait for as long as Redis is away, because Colyseus does not recover from one that fails.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let lastError = '';
  const report = ({ message }: Error): void => {
    if (message !== lastError) console.error(`Redis: ${(lastError = message)}`);
  };
  redis.on('error', report).on('ready', () => (lastError = ''));
  await redis.connect().catch(() => Promise.reject(new Error('Redis did not answer; start it, or leave out --redis')));

  const store = new Store(redis);
  const presence = new RedisPresence({ ...redis.options, lazyConnect: false });
  const driver = new RedisDriver({ ...redis.options, lazyConnect: false });
  for (const client of [presence['pub'], presence['sub'], driver['_client']] as Redis[]) client.on('error', report);
  // Colyseus leaves some commands unwatched, so a Redis that is full or read-only would end the process.
  process.on('unhandledRejection', (error) => {
    if (error instanceof Error && error.name === 'ReplyError') report(error);
    else throw error;
  });

  // The lease says which room plays a match. Colyseus's list can keep a room that has gone, and send joins there for ever.
  const findListed = driver.findOne.bind(driver);
  driver.findOne = async ({ roomId, match }) =>
    findListed({ roomId: roomId ?? (await store.holderOf(match as string)) ?? '' });

  void (async () => {
    for (;;) {
      await store.heartbeat(address).catch(report);
      await sleep(HEARTBEAT_MS);
      // A process is given new rooms only while Redis has its count of rooms.
      if (matchMaker.state === matchMaker.MatchMakerState.READY) void matchMaker.stats.persist(true);
    }
  })();
  return { store, options: { presence, driver, publicAddress: address } };
}
