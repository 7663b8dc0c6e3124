// npm run measure [-- redis://HOST:PORT]: how many rooms one core can run. It starts a server, fills it with bots from
// this process, and reads the processor time that the server alone uses.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpus } from 'node:os';
import { botInput } from '../game/bot.js';
import { STEP } from '../game/protocol.js';
import { Connection } from '../page/connection.js';
import { startServer } from './processes.js';

const ROOMS = 10;
const PLAYERS = 4;
const WARM_UP_SECONDS = 40;
const SECONDS = 20;

const [redis] = process.argv.slice(2);
const server = await startServer(redis);
try {
  const bots = Array.from({ length: ROOMS * PLAYERS }, (_, i) => {
    return new Connection(server.origin, { match: `measure-${process.pid}-${i % ROOMS}`, key: `bot-${i}` });
  });
  let step = 0;
  setInterval(() => {
    step++;
    for (const [seat, bot] of bots.entries()) {
      const figures = bot.room?.state.figures;
      const me = figures?.get(bot.me);
      if (figures && me) bot.send(botInput(me, figures.values(), step, seat));
    }
  }, 1000 * STEP);
  const played = (): number => bots.reduce((sum, { room }) => sum + (room?.state.time ?? NaN), 0) / PLAYERS;

  for (let tries = 0; tries < 60 && Number.isNaN(played()); tries++) await sleep(1000);
  await sleep(1000 * WARM_UP_SECONDS);
  const before = { used: await server.cpuSeconds(), played: played() };
  await sleep(1000 * SECONDS);
  const rooms = (played() - before.played) / ((await server.cpuSeconds()) - before.used);
  if (Number.isNaN(rooms)) throw new Error(`Some bots found no room, so there is no figure. ${server.output()}`);
  console.log(
    `${cpus()[0]?.model}, Node ${process.version}; ${ROOMS} rooms of ${PLAYERS} players, ${redis ? 'with' : 'no'} Redis`,
  );
  console.log(
    `${(1000 / rooms).toFixed(1)} ms of processor time for a second of play: ${Math.floor(rooms)} rooms a core`,
  );
} finally {
  await server.stop('SIGTERM');
}
process.exit();
