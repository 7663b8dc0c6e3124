// Plays a preset against a scripted player, with no browser: npm run simulate -- [MAP] [PRESET] [OPTIONS]
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadLevel } from 'baddies/levels';
import { readArguments, USAGE } from './arguments.js';
import { drawGame } from './draw.js';
import { play } from './play.js';
import { summary, timeline } from './report.js';

async function main(): Promise<void> {
  const { help, map, ...options } = readArguments(process.argv.slice(2));
  const { preset, player, seed, seconds } = options;
  if (help) return console.log(USAGE);
  // npm runs scripts in the project's root, and says in INIT_CWD where the command was typed.
  const level = await loadLevel(map ? resolve(process.env.INIT_CWD ?? '.', map) : 'examples/simulate/depot.tmx');
  const game = await play(level, options);

  const title = `${game.enemies.length} x ${preset} on ${level.name}, player ${player}, seed ${seed}, ${seconds} s`;
  const file = `out/${level.name.replace(/[^\w-]/g, '_')}-${preset}${player === 'raid' ? '' : `-${player}`}.png`;
  mkdirSync('out', { recursive: true });
  writeFileSync(file, drawGame(game, title));
  console.log([title, '', ...timeline(game), '', ...summary(game), '', `Trails: ${file}`].join('\n'));
}

await main().catch((error: unknown) => {
  console.error(`simulate: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
