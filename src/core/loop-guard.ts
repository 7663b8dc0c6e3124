/** Holds runs to `limits.ts`. */
import { pathOf } from './describe.js';
import {
  BURST_GAP,
  BURST_STEPS,
  BURST_STEPS_AFTER_WARNING,
  LOOPING,
  MOST_DEPTH,
  MOST_DEPTH_AFTER_WARNING,
  MOST_TASKS,
  stepsEarned,
  TURN_STEPS,
} from './limits.js';
import { START, type TaskNode } from './node.js';

/** The steps that a run, or one task with its ancestors, has taken in one turn. It is never changed, so it is shared. */
export interface StepCount {
  /** Which turn it was, by the count that the run keeps. */
  readonly ticks: number;
  /** The instants of its first and last steps. */
  readonly first: number;
  readonly last: number;
  readonly inTurn: number;
  readonly inBurst: number;
}

function plusOne(count: StepCount | undefined, ticks: number, now: number): StepCount {
  if (count?.ticks !== ticks) return { ticks, first: now, last: now, inTurn: 1, inBurst: 1 };
  const inBurst = now - count.last > BURST_GAP ? 1 : count.inBurst + 1;
  return { ticks, first: count.first, last: now, inTurn: count.inTurn + 1, inBurst };
}

/**
 * Counts a step, and says whether the node has to wait for the next tick to take it. The limits are on the whole run,
 * or nested loops would multiply them.
 */
export function mustPark(node: TaskNode): boolean {
  const { runner } = node;
  const { now, ticks, end, warnedOfLoop } = runner;
  const { first, inTurn, inBurst } = (runner.steps = plusOne(runner.steps, ticks, now));
  node.steps = plusOne(node.steps, ticks, now);

  const isSpinning =
    inBurst > (warnedOfLoop ? BURST_STEPS_AFTER_WARNING : BURST_STEPS) && node.steps.inBurst >= LOOPING;
  const earned = stepsEarned(now - first, end - first);
  if (!isSpinning && inTurn <= TURN_STEPS + earned) return false;
  if (!warnedOfLoop) {
    runner.warnedOfLoop = true;
    runner.warn(
      `${pathOf(node)} loops ${isSpinning ? 'without time passing' : 'too often for this dt'}, so it was parked ` +
        'until the next tick; give it a step that takes time, such as new Wait(1)',
    );
  }
  return true;
}

/** Takes a looping branch's next step: returns the child to start now, or parks it until the next tick. */
export function stepInto(child: TaskNode): TaskNode | undefined {
  if (!mustPark(child.parent!)) return child;
  child.post(START);
  return undefined;
}

/** Fails the whole run of a tree that keeps growing. An error that a script could catch would let it grow again. */
export function checkGrowth(node: TaskNode): void {
  const { runner, depth } = node;
  if (runner.size > MOST_TASKS || depth > (runner.warnedOfLoop ? MOST_DEPTH_AFTER_WARNING : MOST_DEPTH)) {
    runner.abort(
      node,
      new RangeError(`${node.name} was started ${depth} deep in ${runner.size} tasks; loop with Repeat`),
    );
  }
}
