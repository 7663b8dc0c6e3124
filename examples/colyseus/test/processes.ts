// Starts real processes on free ports of the loopback address, for the tests and the measurement.
import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Running {
  readonly child: ChildProcess;
  /** All that it has printed. */
  readonly output: () => string;
  readonly stop: (signal: NodeJS.Signals) => Promise<void>;
}

export interface GameServer extends Running {
  readonly origin: string;
  readonly cpuSeconds: () => Promise<number>;
}

export interface RedisServer {
  readonly url: string;
  /** Runs a command, and returns the reply as text. */
  readonly call: (...command: string[]) => Promise<string>;
  /** Kills it. It keeps only what it had at the last `save` command, and nothing if there was none. */
  readonly stop: () => Promise<void>;
  readonly restart: () => Promise<void>;
  /** Stops it for good, and deletes its files. */
  readonly remove: () => Promise<void>;
}

/** Loaded into a server, so that it can be asked for its processor time and does not outlive whoever started it. */
const PROBE = `process.on('message', () => process.send(process.cpuUsage())).on('disconnect', () => process.exit())`;

export async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

function start(command: string, args: string[], ready: string): Promise<Running> {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const exited = new Promise((resolve) => child.on('exit', resolve));
  const stop = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on(
        'data',
        (text) => (output += String(text)).includes(ready) && resolve({ child, output: () => output, stop }),
      );
    }
    child.on('error', (error) => reject(new Error(`${command} did not start; is it installed? ${error.message}`)));
    child.on('close', () => reject(new Error(output)));
  });
}

export async function startServer(redis?: string): Promise<GameServer> {
  const port = await freePort();
  const args = ['--import', `data:text/javascript,${PROBE}`, 'out/server.js', '--port', port];
  const running = await start(process.execPath, redis === undefined ? args : [...args, '--redis', redis], 'Open http');
  const cpuSeconds = (): Promise<number> =>
    new Promise((resolve) => {
      // Colyseus sends its parent messages of its own too.
      running.child.on('message', ({ user, system }: NodeJS.CpuUsage) => user && resolve((user + system) / 1e6));
      running.child.send('?');
    });
  return { ...running, origin: `http://127.0.0.1:${port}`, cpuSeconds };
}

export async function startRedis(): Promise<RedisServer> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'redis-'));
  const launch = (): Promise<Running> =>
    start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', ''], 'Ready to accept');
  let running = await launch();
  const stop = (): Promise<void> => running.stop('SIGKILL');
  return {
    url: `redis://127.0.0.1:${port}`,
    call: async (...command) =>
      (await promisify(execFile)('redis-cli', ['-h', '127.0.0.1', '-p', port, ...command])).stdout.trim(),
    stop,
    restart: async () => void (running = await launch()),
    remove: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}
