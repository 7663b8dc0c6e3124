// The garbage that a frame makes. Starting a task allocates; a quiet frame, in which none starts, should not.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { Race, Scheduler, Script, Task, Until, Wait } from 'baddies';
import { shooter } from 'baddies/presets';
import { BRAINS } from './brain-contenders.js';
import { populate } from './brain-work.js';
import { DT, median, play } from './measure.js';
import type { Frame } from './measure.js';
import { figure, insist, result, table } from './report.js';
import { horde, patrollers, scene, sleepingTown } from './scenes.js';

const COUNT = 2000;
const WARM_UP = 360;
const FRAMES = 180;

/** Scenes in which the median frame is quiet, or nearly so: a few guards reach a corner in each. */
const QUIET: Record<string, () => Frame> = {
  'the scheduler alone': () => scheduled(() => new Count()),
  'strolling shooters': () => scene({ count: COUNT, cellsEach: 20, cast: () => shooter(), players: false }).frame,
  'patrolling guards': () => scene({ count: COUNT, cellsEach: 20, cast: patrollers, players: false }).frame,
  'awake swarmers': () => scene({ count: COUNT, cellsEach: 30, cast: horde() }).frame,
  'dormant swarmers': () => sleepingTown({ count: COUNT, cellsEach: 6 }).frame,
};

class Count extends Task<never> {
  seconds = 0;
  protected update(dt: number): void {
    this.seconds += dt;
  }
}

/** Allocates a known amount, to prove the meter: 100 slots of 8 bytes, and the array's headers. */
class Litter extends Task<never> {
  litter: number[] = [];
  protected update(): void {
    this.litter = Array<number>(100);
  }
}

export async function benchAllocation(): Promise<void> {
  const rows = new Map<string, number[]>();
  for (const [name, build] of Object.entries(QUIET)) rows.set(name, await bytesEach(build()));
  const worst = Math.max(...Array.from(rows.values(), ([typical]) => typical!));
  rows.set('brains that change state (not quiet)', await bytesEach(populate(BRAINS.baddies, COUNT).frame));
  const [, litter] = await bytesEach(scheduled(() => new Litter()));
  const seen = litter! - rows.get('the scheduler alone')![1]!;
  insist(seen > 800 && seen < 900, `the meter read ${seen} bytes for an array of 100`);

  console.log(`Bytes allocated for each of ${figure(COUNT)} agents in a frame, the frame's own fixed cost included`);
  table([['', 'median frame', 'mean'], ...Array.from(rows, ([name, bytes]) => [name, ...bytes])]);
  // The smallest object takes 16 bytes, so less than this is not one for each agent.
  result('the most in a quiet frame', worst, ' bytes an agent');
}

function scheduled(leaf: () => Task<never>): Frame {
  const scheduler = new Scheduler();
  for (let i = 0; i < COUNT; i++) {
    scheduler.run(new Script((s) => s.start(new Race([new Until(() => false), new Wait(1000), leaf()]))));
  }
  return () => scheduler.tick(DT);
}

/** In the median frame, and on average. */
async function bytesEach(frame: Frame): Promise<number[]> {
  await play(frame, WARM_UP);
  const frames: number[] = [];
  for (let i = 0; i < FRAMES; i++) frames.push((await allocatedBy(frame)) - (await allocatedBy(() => {})));
  return [median(frames), frames.reduce((sum, bytes) => sum + bytes) / FRAMES].map((bytes) => bytes / COUNT);
}

/** How much the heap grew, plus whatever a collection took from it meanwhile. */
async function allocatedBy(frame: Frame): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await frame();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}
