// npm run bench [-- NAME... FOLDER]: the named benchmarks, or all. FOLDER holds Moving AI maps, for `paths`.
// To profile one: node --cpu-prof scripts/run.js bench/main.ts NAME
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { benchAllocation } from './allocation.js';
import { benchBlast } from './blast.js';
import { benchBrains } from './brains.js';
import { benchPatterns } from './bullets-patterns.js';
import { benchBullets } from './bullets.js';
import { benchBusy } from './busy.js';
import { benchHunt } from './hunt.js';
import { benchSides } from './sides.js';
import { benchCrowd } from './crowd.js';
import { benchDormant } from './dormant.js';
import { benchEffects } from './effects.js';
import { benchGrowth } from './growth/growth.js';
import { benchLevels } from './levels.js';
import { benchMemory } from './memory.js';
import { benchPaths } from './paths.js';
import { benchSaving } from './saving.js';
import { benchScale } from './scale.js';
import { benchSideView } from './side-view.js';
import { benchSize } from './size.js';
import { benchSwarm } from './swarm.js';
import { benchWaves } from './waves.js';

const BENCHMARKS: Record<string, (folder?: string) => void | Promise<void>> = {
  brains: benchBrains,
  paths: benchPaths,
  swarm: benchSwarm,
  blast: benchBlast,
  busy: benchBusy,
  scale: benchScale,
  hunt: benchHunt,
  sides: benchSides,
  crowd: benchCrowd,
  dormant: benchDormant,
  effects: benchEffects,
  bullets: benchBullets,
  patterns: benchPatterns,
  waves: benchWaves,
  'side-view': benchSideView,
  memory: benchMemory,
  allocation: benchAllocation,
  saving: benchSaving,
  size: benchSize,
  levels: benchLevels,
  growth: benchGrowth,
};

/** With the usual young generation, a small game never fills it and one ten times as large does, whatever its code is. */
const FLAGS: Record<string, string[]> = { growth: ['--min-semi-space-size=128', '--max-semi-space-size=128'] };

const CHILD = '--child';
const args = process.argv.slice(2);
if (args[0] === CHILD) await BENCHMARKS[args[1]!]!(args[2]);
else runEachAlone();

/** Each has a process to itself, so that what the compiler learned in one does not slow another. */
function runEachAlone(): void {
  const names = args.filter((arg) => Object.hasOwn(BENCHMARKS, arg));
  const others = args.filter((arg) => !names.includes(arg));
  const folders = others.map((other) => resolve(process.env.INIT_CWD ?? '.', other));
  if (folders.length > 1 || folders.some((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory())) {
    const known = Object.keys(BENCHMARKS).join(', ');
    console.error(`Expected at most one folder of Moving AI maps and any of ${known}; got ${others.join(', ')}`);
    process.exit(2);
  }

  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  console.log(`${hardware}; Node ${process.version} on ${process.platform}; load ${loadavg()[0]!.toFixed(1)}`);
  const failed = (names.length > 0 ? names : Object.keys(BENCHMARKS)).filter((name) => {
    console.log(`\n== ${name}`);
    const command = [...process.execArgv, ...(FLAGS[name] ?? []), process.argv[1]!, CHILD, name, ...folders];
    return spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0;
  });
  if (failed.length === 0) return;
  console.error(`\nFAILED: ${failed.join(', ')}`);
  process.exit(1);
}
