import type { RequestListener, Server, ServerResponse } from 'node:http';
import { TOO_LONG } from '../game/protocol.js';

export const MOST_BYTES = 1024;

/** Colyseus reads a join of any size into memory. Call this once it has put its routes on `http`, to go before them. */
export function limitRequests(http: Server): void {
  const routes = http.listeners('request') as RequestListener[];
  http.removeAllListeners('request').on('request', (request, response) => {
    const bytes = Number(request.headers['content-length'] ?? 0);
    if (request.headers['transfer-encoding']) refuse(response, 411, 'A request must have a Content-Length');
    else if (bytes > MOST_BYTES)
      refuse(response, TOO_LONG, `A request must be at most ${MOST_BYTES} bytes, got ${bytes}`);
    else for (const route of routes) route(request, response);
  });
}

function refuse(response: ServerResponse, status: number, error: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
}
