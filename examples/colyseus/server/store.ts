import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';

/** A room holds its match for this long after each save. Once that has passed, another may take the match over. */
const LEASE_MS = 4000;
/** If Redis hears no heartbeat for this long, it has been away, and leases may have run out through no room's fault. */
const SILENCE_MS = 2000;
const SAVE_LIFE_MS = 3_600_000;
const RETRY_MS = 500;
const SERVERS = 'baddies:servers';
const AWAKE = 'baddies:awake';
const SETTLING = 'baddies:settling';

// A Redis that has been away or emptied does not know which matches are in play. It gives none out for the length of a
// lease, in which the rooms that still play them save again.
const HEARTBEAT = `
  local awake, settling = unpack(KEYS)
  if redis.call('exists', awake) == 0 then redis.call('set', settling, 1, 'px', ${LEASE_MS}) end
  redis.call('set', awake, 1, 'px', ${SILENCE_MS})
  return redis.call('exists', settling)`;

const TAKE = `
  local lease, match, awake, settling = unpack(KEYS)
  if redis.call('exists', awake) == 0 or redis.call('exists', settling) == 1 then return end
  if not redis.call('set', lease, ARGV[1], 'nx', 'px', ${LEASE_MS}) then return end
  local time = redis.call('time')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('hsetnx', match, 'began', now)
  redis.call('hset', match, 'taken', math.max(now, (redis.call('hget', match, 'taken') or 0) + 1))
  if redis.call('pttl', match) < 0 then redis.call('pexpire', match, ${SAVE_LIFE_MS}) end
  return redis.call('hmget', match, 'began', 'taken', 'save')`;

// Two rooms have one name if a process was stalled or cut off for longer than its lease. The match that began first
// wins, so a new one never replaces one in play. Within one match the last room to take it wins, so a process that
// wakes up cannot write its old game over the new. Each room knows its own times, so this holds whatever Redis forgets.
const SAVE = `
  local lease, match = unpack(KEYS)
  local room, began, taken, save, leaseMs = unpack(ARGV)
  local other = redis.call('hmget', match, 'began', 'taken')
  if other[1] and tonumber(other[1]) < tonumber(began) then return 0 end
  if other[1] == began and tonumber(other[2]) > tonumber(taken) then return 0 end
  redis.call('hset', match, 'began', began, 'taken', taken, 'save', save)
  redis.call('set', lease, room, 'px', leaseMs)
  return redis.call('pexpire', match, ${SAVE_LIFE_MS})`;

/** A room's right to play a match. */
export interface Hold {
  readonly name: string;
  readonly roomId: string;
  /** When the match was first made, and when this room took it, by Redis's clock. */
  readonly began: string;
  readonly taken: string;
}

/** What the processes share in Redis, beside Colyseus's own list of rooms: saves, and who may play each match. */
export class Store {
  /** The addresses of the processes that were alive at the last heartbeat. */
  servers: string[] = [];
  #isSettled = false;

  constructor(private readonly redis: Redis) {}

  /** Whether Redis is there, and knows which matches are in play. */
  get isReady(): boolean {
    return this.#isSettled && this.redis.status === 'ready';
  }

  /** The id of the room that plays a match, if one does. */
  holderOf(name: string): Promise<string | null> {
    return this.redis.get(keysOf(name)[0]);
  }

  /** Gives a match to a room, with its last save if it has one. Throws if another room may be playing it. */
  async take(name: string, roomId: string): Promise<{ hold: Hold; save: string | null }> {
    const reply = await this.redis.eval(TAKE, 4, ...keysOf(name), AWAKE, SETTLING, roomId);
    if (!reply) throw new Error(`Another room may hold "${name}"; try again`);
    const [began, taken, save] = reply as [string, string, string | null];
    return { hold: { name, roomId, began, taken }, save };
  }

  /** Returns false, and writes nothing, if the match has gone to another room. */
  async save({ name, roomId, began, taken }: Hold, save: string, leaseMs = LEASE_MS): Promise<boolean> {
    return (await this.redis.eval(SAVE, 2, ...keysOf(name), roomId, began, taken, save, leaseMs)) === 1;
  }

  /** Makes a room's last save, and gives the match up. No later save would make up for it, so it tries until it can. */
  async release(hold: Hold, save: string): Promise<void> {
    for (;;) {
      try {
        await this.save(hold, save, 1);
        return;
      } catch {
        await sleep(RETRY_MS);
      }
    }
  }

  /** Resolves once Redis has answered all that was sent before. */
  async drain(): Promise<void> {
    await this.redis.ping();
  }

  async heartbeat(address: string): Promise<void> {
    try {
      this.#isSettled = (await this.redis.eval(HEARTBEAT, 2, AWAKE, SETTLING)) === 0;
    } catch (error) {
      this.#isSettled = false;
      throw error;
    }
    await this.redis.zadd(SERVERS, Date.now(), address);
    await this.redis.zremrangebyscore(SERVERS, 0, Date.now() - 30_000);
    this.servers = (await this.redis.zrange(SERVERS, 0, -1)).sort();
  }
}

function keysOf(name: string): [lease: string, match: string] {
  return [`baddies:lease:${name}`, `baddies:match:${name}`];
}
