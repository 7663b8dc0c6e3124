// Playtests the project's enemies, with no browser: npm run simulate -- [MAP] [ENEMY] [OPTIONS]
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadLevel } from 'baddies/levels';
import { readArguments, USAGE } from './arguments.js';
import { simulate } from './simulate.js';

/** In milliseconds: how often a long run says how far it has got. */
const PROGRESS_INTERVAL = 5000;

async function main(): Promise<void> {
  const { help, map, names, options } = readArguments(process.argv.slice(2));
  if (help) return console.log(USAGE);
  // npm runs scripts in the project's root, and says in INIT_CWD where the command was typed.
  const level = map === undefined ? undefined : await loadLevel(resolve(process.env.INIT_CWD ?? '.', map));

  const [began, total] = [Date.now(), names.length * options.games];
  let [played, toldAt] = [0, began];
  const tellProgress = (): void => {
    played++;
    if (Date.now() - toldAt < PROGRESS_INTERVAL) return;
    toldAt = Date.now();
    const left = ((toldAt - began) / played) * (total - played);
    console.error(`${played} of ${total} games, about ${Math.ceil(left / 1000)} s to go`);
  };

  mkdirSync('out', { recursive: true });
  for (const name of names) {
    const { lines, pictures, faultyGames } = await simulate(name, { ...options, level }, tellProgress);
    for (const [file, picture] of Object.entries(pictures)) writeFileSync(`out/${file}`, picture);
    console.log([...lines, `  The first game's trails are in out/${name}.svg`].join('\n'));
    if (faultyGames > 0) process.exitCode = 1;
  }
}

await main().catch((error: unknown) => {
  console.error(`simulate: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 2;
});
