// npm start [-- --port 2567 --host 127.0.0.1 --address HOST:PORT --redis redis://HOST:PORT]
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { ServerResponse } from 'node:http';
import { parseArgs } from 'node:util';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { limitRequests } from './limit-requests.js';
import { MatchRoom } from './match-room.js';
import { share } from './share.js';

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
  const { store, options } = redis === undefined ? {} : await share(redis, address);
  MatchRoom.store = store;
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false, ...options });
  limitRequests(http);
  // `create` would let a client make a second room for a match.
  matchMaker.controller.exposedMethods = ['joinOrCreate'];
  server.define('match', MatchRoom).filterBy(['match']);
  // A room that emptied while Redis was away may still be waiting to save.
  server.onShutdown(() => store?.drain());
  await server.listen(Number(port), host);
  console.log(`Open http://${address}/`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
