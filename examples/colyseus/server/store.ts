import type { Redis } from 'ioredis';
import type { SavedMatch } from '../game/match.js';

/** A room holds its match for this long after each save. Once that has passed, another may take the match over. */
const LEASE_MS = 4000;
const SAVE_LIFE_MS = 3_600_000;
const SERVERS = 'baddies:servers';

const TAKE = `
  if not redis.call('set', KEYS[1], ARGV[1], 'nx', 'px', ${LEASE_MS}) then return 0 end
  return redis.call('hset', KEYS[2], 'room', ARGV[1]) + redis.call('pexpire', KEYS[2], ${SAVE_LIFE_MS})`;

// The save names the last room to have taken the match, and only that one may write. A process that was stalled rather
// than dead would otherwise wake up and write its old game over the new one.
const SAVE = `
  if (redis.call('hget', KEYS[2], 'room') or ARGV[1]) ~= ARGV[1] then return 0 end
  redis.call('hset', KEYS[2], 'room', ARGV[1], 'save', ARGV[2])
  redis.call('set', KEYS[1], ARGV[1], 'px', ARGV[3])
  return redis.call('pexpire', KEYS[2], ${SAVE_LIFE_MS})`;

/** What the processes share in Redis, beside Colyseus's own list of rooms: saves, and who may play each match. */
export class Store {
  /** The addresses of the processes that were alive at the last heartbeat. */
  servers: string[] = [];

  constructor(private readonly redis: Redis) {}

  /** Gives a match to a room, and returns its last save if it has one. Throws if another room holds it. */
  async take(name: string, roomId: string): Promise<SavedMatch | undefined> {
    const keys = keysOf(name);
    if (!(await this.redis.eval(TAKE, 2, ...keys, roomId))) throw new Error(`Another room holds "${name}"; try again`);
    const text = await this.redis.hget(keys[1], 'save');
    return text ? (JSON.parse(text) as SavedMatch) : undefined;
  }

  /** Returns false, and writes nothing, if the match has gone to another room. The last save gives the match up. */
  async save(name: string, roomId: string, saved: SavedMatch, isLast: boolean): Promise<boolean> {
    return (
      (await this.redis.eval(SAVE, 2, ...keysOf(name), roomId, JSON.stringify(saved), isLast ? 1 : LEASE_MS)) === 1
    );
  }

  async heartbeat(address: string): Promise<void> {
    await this.redis.zadd(SERVERS, Date.now(), address);
    await this.redis.zremrangebyscore(SERVERS, 0, Date.now() - 30_000);
    this.servers = (await this.redis.zrange(SERVERS, 0, -1)).sort();
  }
}

function keysOf(name: string): [lease: string, save: string] {
  return [`baddies:lease:${name}`, `baddies:match:${name}`];
}
