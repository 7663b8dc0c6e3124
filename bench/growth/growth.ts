// Every feature at a usual size and at ten times it. CASES is a pattern that picks cases by name, and SEED the inputs.
import { figure, insist } from '../report.js';
import { ATOMS } from './atoms.js';
import { timeCase, type Case, type Cases, type Times } from './case.js';
import { COMBINATORS } from './combinators.js';
import { DEBUG } from './debug.js';
import { ENCOUNTERS } from './encounters.js';
import { GRID } from './grid.js';
import { HOSTS } from './hosts.js';
import { LEVELS } from './levels.js';
import { PRESET_CASES } from './presets.js';
import { PROJECTILES } from './projectiles.js';
import { SAVING } from './saving.js';
import { SIDE_VIEW } from './side-view.js';
import { TESTING } from './testing.js';
import { WORLD } from './world.js';

/** The hosts come last, since Phaser is given a page among the globals. */
const AREAS: Record<string, Cases> = {
  core: COMBINATORS,
  world: WORLD,
  grid: GRID,
  atoms: ATOMS,
  presets: PRESET_CASES,
  saving: SAVING,
  projectiles: PROJECTILES,
  encounters: ENCOUNTERS,
  'side-view': SIDE_VIEW,
  levels: LEVELS,
  debug: DEBUG,
  testing: TESTING,
  hosts: HOSTS,
};

/** Ten times the work may take this many times as long. */
const STEEPEST = 15;
/** The milliseconds that a case is given, and those for the second look at one that seems too steep. */
const FIRST_LOOK = 200;
const SECOND_LOOK = 1000;

export async function benchGrowth(): Promise<void> {
  const pattern = new RegExp(process.env['CASES'] ?? '', 'i');
  const cases = Object.entries(AREAS)
    .flatMap(([area, all]) => Object.entries(all).map(([name, subject]) => [`${area}: ${name}`, subject] as const))
    .filter(([name]) => pattern.test(name));
  insist(cases.length > 0, `no case has a name that matches ${pattern}`);

  const width = Math.max(...cases.map(([name]) => name.length));
  const print = (name: string, size: string, figures: string[]): void =>
    console.log(`  ${name.padEnd(width)} ${size.padStart(18)}${figures.map((text) => text.padStart(11)).join('')}`);
  print('', 'usual size', ['usual ms', '10× ms', 'ratio']);
  const failed: string[] = [];
  for (const [name, subject] of cases) {
    const size = `${figure(subject.size)} ${subject.unit}`;
    try {
      const times = await measure(subject);
      const figures = [times.usual, times.tenfold, times.tenfold / times.usual].map(figure);
      print(name, size, isSteep(times) ? [...figures, 'TOO STEEP'] : figures);
      if (isSteep(times)) failed.push(name);
    } catch (error) {
      print(name, size, [` ${String(error)}`]);
      failed.push(name);
    }
  }
  console.log(`> ${cases.length - failed.length} of ${cases.length} cases take at most ${STEEPEST} times as long`);
  if (failed.length === 0) return;
  console.error(`These do not: ${failed.join('; ')}`);
  process.exitCode = 1;
}

async function measure(subject: Case): Promise<Times> {
  const times = await timeCase(subject, FIRST_LOOK);
  if (!isSteep(times)) return times;
  globalThis.gc!();
  return timeCase(subject, SECOND_LOOK);
}

function isSteep({ usual, tenfold }: Times): boolean {
  return tenfold > STEEPEST * usual;
}
