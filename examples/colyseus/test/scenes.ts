// What the tests set up. Each thing is taken down when its test ends.
import { randomUUID } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { Match } from '../game/match.js';
import type { SavedMatch } from '../game/match.js';
import type { Figure } from '../game/protocol.js';
import { Connection } from '../page/connection.js';
import type { MatchState } from '../server/state.js';
import { startRedis, startServer } from './processes.js';
import type { GameServer, RedisServer } from './processes.js';

export interface Fight {
  readonly redis: RedisServer;
  readonly name: string;
  readonly ann: Connection;
  readonly bob: Connection;
  /** The process that plays the match. */
  readonly host: GameServer;
  readonly other: GameServer;
  readonly lastSave: () => Promise<Match>;
}

export const until = (holds: () => unknown): Promise<unknown> => vi.waitUntil(holds, { timeout: 40_000, interval: 5 });
export const stateOf = (client: Connection): MatchState => client.room!.state;
export const heroOf = (client: Connection): Figure => stateOf(client).figures.get(client.me)!;
export const isOn = (client: Connection, { origin }: GameServer): boolean =>
  (client.room!.connection.transport as unknown as { ws: WebSocket }).ws.url.startsWith(
    `${origin.replace('http', 'ws')}/`,
  );

export async function serve(redis?: string): Promise<GameServer> {
  const server = await startServer(redis);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** A client that has begun to look for a match. */
export function connect({ origin }: GameServer, match: string, key: string = randomUUID()): Connection {
  const client = new Connection(origin, { match, key });
  onTestFinished(() => void client.close());
  return client;
}

/** Resolves once the client has its hero, or has been refused. */
export async function seated(client: Connection): Promise<Connection> {
  await until(() => client.ended ?? (client.room && heroOf(client)));
  return client;
}

export function join(server: GameServer, match: string, key?: string): Promise<Connection> {
  return seated(connect(server, match, key));
}

/** A Redis that has settled, as one in use has. It saves each test the wait that follows a start. */
export async function settledRedis(): Promise<RedisServer> {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  await redis.call('set', 'baddies:awake', '1');
  return redis;
}

/** Two players, who came in by different processes, three seconds into a fight. Their keys are their names. */
export async function fight(): Promise<Fight> {
  const redis = await settledRedis();
  const servers = await Promise.all([serve(redis.url), serve(redis.url)]);
  const name = 'yard';
  const [ann, bob] = [await join(servers[0], name, 'ann'), await join(servers[1], name, 'bob')];
  ann.send({ x: 1, y: -1, aim: 0 });
  await until(() => stateOf(ann).time > 3 && stateOf(bob).figures.has(ann.me));
  const [host, other] = isOn(ann, servers[0]) ? servers : [servers[1], servers[0]];
  const lastSave = async (): Promise<Match> =>
    Match.from(JSON.parse(await redis.call('hget', `baddies:match:${name}`, 'save')) as SavedMatch);
  return { redis, name, ann, bob, host, other, lastSave };
}
