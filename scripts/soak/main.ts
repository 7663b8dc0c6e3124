// npm run soak [-- --minutes 60 --seed 1]: plays two long, hostile games and checks after every tick that all is well.
import { parseArgs } from 'node:util';
import { getHeapCodeStatistics } from 'node:v8';
import { Chaos } from './chaos.js';
import { Platforms } from './platforms.js';
import { Rooms } from './rooms.js';

const { values } = parseArgs({ options: { minutes: { type: 'string' }, seed: { type: 'string' } } });
const minutes = Number(values.minutes ?? 60);
const seed = Number(values.seed ?? 1);
if (!(minutes >= 5)) throw new RangeError(`soak: --minutes must be 5 or more, got ${values.minutes}`);

/** The heap is measured this many times, and the last quarter may be this much above the second. */
const SAMPLES = 20;
const HEAP_GROWTH = 1.05;
/** A run of this many minutes is long enough to meet every feature. */
const THOROUGH = 10;

const games = [Rooms, Platforms].map((Setting) => ({ chaos: new Chaos(seed, Setting), ticks: 0, longest: 0 }));
process.on('unhandledRejection', (error) => fail(`an unhandled rejection: ${String(error)}`));

const measured: number[] = [];
const tasks: number[] = [];
for (let sample = 1; sample <= SAMPLES; sample++) {
  for (const game of games) await playUntil(game, (game.chaos.setting.share * sample * minutes * 60) / SAMPLES);
  // Lets Node report any unhandled rejection.
  await new Promise(setImmediate);
  globalThis.gc!();
  // The compiler goes on adding code for many minutes, as rare paths grow warm. That is no leak.
  const code = getHeapCodeStatistics();
  const agents = games.flatMap(({ chaos }) => chaos.world.agents);
  tasks.push(agents.reduce((sum, { run }) => sum + run.describe().split('\n').length, 0));
  measured.push(
    (process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size) / 2 ** 20,
  );
}
for (const { chaos } of games) {
  const { world, watchdog, bell, untried } = chaos;
  world.dispose();
  await new Promise(setImmediate);
  watchdog.inspectRemains(bell);
  if (minutes >= THOROUGH && untried.length > 0) watchdog.fail(`none of these: ${untried.join(', ')}`);
}

// A fight runs more tasks than a lull, and needs more heap. How much more shows in the swings from one sample to the
// next, to which a steady leak adds nothing. So each sample is brought to the mean number of tasks.
const mean = (list: number[]): number => list.reduce((sum, item) => sum + item) / list.length;
const swings = (list: number[]): number[] => {
  const steps = list.slice(1).map((item, i) => item - list[i]!);
  return steps.map((step) => step - mean(steps));
};
const [heapSwings, taskSwings] = [swings(measured), swings(tasks)];
const perTask =
  mean(taskSwings.map((swing, i) => swing * heapSwings[i]!)) / mean(taskSwings.map((swing) => swing * swing));
const heap = measured.map((size, i) => size - perTask * (tasks[i]! - mean(tasks)));
const [early, late] = [mean(heap.slice(SAMPLES / 4, SAMPLES / 2)), mean(heap.slice(-SAMPLES / 4))];
if (late > early * HEAP_GROWTH) fail(`the heap grew: ${heap.map((size) => size.toFixed(1)).join(', ')} MiB`);

console.log(`Seed ${seed}.`);
for (const { chaos, ticks, longest } of games) {
  const { setting, watchdog, counts } = chaos;
  console.log(
    `${setting.name}, for ${setting.share * minutes} minutes: ${ticks} ticks, the longest taking ${longest.toFixed(0)} ms.`,
  );
  console.log(`  Done to it: ${list(counts)}.`);
  console.log(`  Events: ${list(watchdog.events)}.`);
  console.log(`  Tasks: ${watchdog.started} started, and each stopped once.`);
  console.log(`  The longest that an enemy did nothing: ${watchdog.longestIdle.toFixed(0)} s.`);
}
console.log(`Heap: ${early.toFixed(1)} MiB in the second quarter, ${late.toFixed(1)} MiB in the last.`);

async function playUntil(game: (typeof games)[number], time: number): Promise<void> {
  const { chaos } = game;
  for (; chaos.world.time < time; game.ticks++) {
    const dt = await chaos.meddle();
    const began = performance.now();
    await chaos.world.tick(dt);
    game.longest = Math.max(game.longest, performance.now() - began);
    chaos.watchdog.inspect(chaos.world, chaos.bell);
  }
}

function fail(what: string): never {
  console.error(`The soak failed with ${what}`);
  process.exit(1);
}

function list(counts: Map<string, number>): string {
  return [...counts].map(([name, count]) => `${count} ${name}`).join(', ');
}
