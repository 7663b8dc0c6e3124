// npm start [-- --port 2567 --host 127.0.0.1 --address HOST:PORT --redis redis://HOST:PORT]
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { ServerResponse } from 'node:http';
import { parseArgs } from 'node:util';
import { Server } from '@colyseus/core';
import type { ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Redis } from 'ioredis';
import { MatchRoom } from './match-room.js';
import { Store } from './store.js';

const FILES = new Map([
  ['/', ['index.html', 'text/html']],
  ['/main.js', ['main.js', 'text/javascript']],
  ['/style.css', ['style.css', 'text/css']],
]);

async function sendPage(url: string, response: ServerResponse): Promise<void> {
  const [name, type] = FILES.get(url.split('?')[0]!) ?? [];
  if (!name) response.writeHead(404).end('Not found');
  else response.writeHead(200, { 'content-type': type }).end(await readFile(new URL(`page/${name}`, import.meta.url)));
}

/** Joins the processes that use this Redis. `address` is where clients can reach this one. */
async function share(url: string, address: string): Promise<ServerOptions> {
  if (!/^rediss?:\/\/[^/:]/.test(url)) throw new Error(`--redis must be like redis://127.0.0.1:6379, got "${url}"`);
  // Saves are not queued while Redis is away: each would be out of date before it was sent.
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false });
  redis.on('error', (error) => console.error(`Redis: ${error.message}`));
  await redis.connect().catch(() => Promise.reject(new Error('Redis did not answer; start it, or leave out --redis')));
  const store = (MatchRoom.store = new Store(redis));
  await store.heartbeat(address);
  setInterval(() => void store.heartbeat(address).catch(console.error), 1000);
  return { presence: new RedisPresence(url), driver: new RedisDriver(url), publicAddress: address };
}

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '2567' },
      host: { type: 'string', default: '127.0.0.1' },
      address: { type: 'string' },
      redis: { type: 'string' },
    },
  });
  const { port, host, address = `${host}:${port}`, redis } = values;
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be from 1 to 65535, got "${port}"`);
  const http = createServer((request, response) => void sendPage(request.url!, response));
  const shared = redis === undefined ? {} : await share(redis, address);
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false, ...shared });
  server.define('match', MatchRoom).filterBy(['match']);
  await server.listen(Number(port), host);
  console.log(`Open http://${address}/`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
