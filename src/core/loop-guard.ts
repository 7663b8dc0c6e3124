import { pathOf } from './describe.js';
import { START } from './node.js';
import type { TaskNode } from './node.js';
import type { Runner } from './runner.js';

/** A run may take this many steps within one window of game time; fewer once it has been caught spinning. */
const ALLOWANCE = 1000;
const ALLOWANCE_AFTER_WARNING = 100;
export const WINDOW = 1e-4;
/** Past the allowance, a task is looping if it and its ancestors took this many of the steps. The rest go on. */
const LOOPING = 10;

/**
 * Keeps a loop of instant steps from freezing the game. Steps are counted for the run, or nested loops multiply. Runs
 * take turns, so one guard serves them all.
 */
export class LoopGuard {
  #runner: Runner | undefined;
  #window = 0;
  #openedAt = 0;
  #openedIn = -1;
  #steps = 0;

  /** Counts a step, and says whether the node has to wait for the next tick to take it. */
  stops(node: TaskNode): boolean {
    const { runner } = node;
    const { now, ticks } = runner;
    if (runner !== this.#runner || ticks !== this.#openedIn || now - this.#openedAt >= WINDOW) {
      this.#window++;
      this.#runner = runner;
      this.#openedAt = now;
      this.#openedIn = ticks;
      this.#steps = 0;
    }
    node.steps = this.#stepsOf(node) + 1;
    node.stepWindow = this.#window;
    return ++this.#steps > (runner.warnedOfLoop ? ALLOWANCE_AFTER_WARNING : ALLOWANCE) && this.#isLooping(node);
  }

  #stepsOf(node: TaskNode): number {
    return node.stepWindow === this.#window ? node.steps : 0;
  }

  #isLooping(node: TaskNode): boolean {
    let total = 0;
    let busiest = node;
    for (let above: TaskNode | undefined = node; above; above = above.parent) {
      total += this.#stepsOf(above);
      if (this.#stepsOf(above) > busiest.steps) busiest = above;
    }
    if (total < LOOPING) return false;
    if (!node.runner.warnedOfLoop) {
      node.runner.warnedOfLoop = true;
      node.runner.warn(
        `${pathOf(busiest)} loops without time passing, so it was parked until the next tick. ` +
          'Give the loop a step that takes time, such as new Wait(0.1).',
      );
    }
    return true;
  }
}

/** Takes a looping branch's next step: returns the child to start now, or parks it until the next tick. */
export function stepInto(child: TaskNode): TaskNode | undefined {
  if (!child.runner.roster.guard.stops(child.parent!)) return child;
  child.post(START);
  return undefined;
}
