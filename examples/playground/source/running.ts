/** Works out which lines an enemy is running, from its live tasks and where they were made. */
import { CallSquad, FindFlank, HearPlayer, InRange, LosePlayer, LoseShot, Notice } from 'baddies';
import { OutOfRange, Outranged, SpotPlayer, Until, Wait } from 'baddies';
import type { InspectorPanel } from 'baddies/debug';
import { originOf } from './origins.js';
import type { Origin } from './origins.js';

/** These run beside what the enemy is doing, to say when it should stop. */
const SENSES = [HearPlayer, InRange, LosePlayer, LoseShot, Notice, OutOfRange, Outranged, SpotPlayer];
const WATCHERS = [...SENSES, CallSquad, FindFlank, Until];

export interface Running {
  /** Where the brain's outermost task was made. */
  readonly root: Origin | undefined;
  /** Where each running task was made, but for those that only hold others which are shown. */
  readonly lit: readonly Origin[];
  /** The one of those that best says what the enemy is doing. */
  readonly main: Origin | undefined;
}

export function whatRuns(tasks: InspectorPanel['running']): Running {
  const made: { origin: Origin; depth: number; rank: number; holdsAnother: boolean }[] = [];
  const above: ((typeof made)[number] | undefined)[] = [];
  let triggerDepth = Infinity;
  for (const { task, key, depth } of tasks) {
    above.length = depth;
    if (depth <= triggerDepth) triggerDepth = key === 'when' ? depth : Infinity;
    const origin = originOf(task);
    if (!origin) continue;
    const holder = above.findLast(Boolean);
    if (holder) holder.holdsAnother = true;
    const rank =
      depth >= triggerDepth ? 0 : WATCHERS.some((type) => task instanceof type) ? 1 : task instanceof Wait ? 2 : 3;
    made.push((above[depth] = { origin, depth, rank, holdsAnother: false }));
  }
  const lit = made.filter(({ holdsAnother }) => !holdsAnother);
  const main = lit.toSorted((a, b) => a.rank - b.rank || a.depth - b.depth).at(-1);
  return { root: made[0]?.origin, lit: lit.map(({ origin }) => origin), main: main?.origin };
}
