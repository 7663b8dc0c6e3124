import { Branch } from '../core/branch.js';
import { checkOptions, refuse } from '../core/check.js';
import { stepInto } from '../core/loop-guard.js';
import { childIn, type TaskNode } from '../core/node.js';
import { resume, suspend } from '../core/suspension.js';
import { checkFactory, checkTask, type TaskFor } from '../core/task.js';

/** One reason to be interrupted, and what to do about it. */
export interface Interruption<Value, A> {
  /** Makes the task to watch for. A new one is made after each reaction. */
  readonly when: () => TaskFor<Value, A>;
  /** Makes the reaction, given the result of the task from `when`. */
  readonly run: (value: Value) => TaskFor<unknown, A>;
}

/** Spelt out entry by entry, because the compiler cannot infer both the values and the agent from a mapped type. */
export type Interruptions<A, V0, V1, V2, V3, Rest> = readonly [
  Interruption<V0, A>?,
  Interruption<V1, A>?,
  Interruption<V2, A>?,
  Interruption<V3, A>?,
  ...Interruption<Rest, A>[],
];

/**
 * Runs a body, and sets it aside whenever a trigger completes, until that trigger's reaction has. The body then carries
 * on where it was. Earlier entries outrank later ones, and set their reactions and triggers aside in the same way.
 * Triggers come before the body in tree order, so one that holds from the outset delays the body's start.
 * It ends with the body, and the result is the body's. Cancelling it cancels them all.
 *
 * @example
 * new Interrupt(new Patrol(route), [{ when: () => new Notice('hit'), run: () => new TakeCover() }]);
 */
export class Interrupt<
  Result,
  A = unknown,
  V0 = unknown,
  V1 = unknown,
  V2 = unknown,
  V3 = unknown,
  Rest = unknown,
> extends Branch<Result, A> {
  static label = 'Interrupt';
  readonly #body: TaskFor<Result, A>;
  readonly #entries: readonly Interruption<unknown, A>[];

  constructor(body: TaskFor<Result, A>, entries: Interruptions<A, V0, V1, V2, V3, Rest>) {
    super();
    checkTask('Interrupt: body', body);
    if (!Array.isArray(entries)) refuse('Interrupt: the second argument', 'an array of { when, run }', entries);
    this.#body = body;
    this.#entries = [...(entries as Interruption<unknown, A>[])];
    for (const entry of this.#entries) {
      checkOptions('Interrupt', entry, ['when', 'run']);
      checkFactory('Interrupt: when', entry.when);
      checkFactory('Interrupt: run', entry.run);
    }
  }

  /**
   * Slots nest like brackets: trigger 0, trigger 1, the body, reaction 1, reaction 0. An entry's reaction sets aside
   * everything between its own two slots.
   */
  #mirror(slot: number): number {
    return 2 * this.#entries.length - slot;
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    // A trigger that has just completed was left here by `childEnded`, which cannot start a task itself.
    const fired = node.kept as TaskNode | undefined;
    node.kept = undefined;
    if (fired) return stepInto(this.childFor(node, this.#mirror(fired.slot), fired.value));

    // From the highest rank down, make what is missing and resume the rest, as far as the first reaction in progress.
    for (let slot = 0; slot <= this.#entries.length; slot++) {
      const child = childIn(node, slot) ?? childIn(node, this.#mirror(slot));
      if (!child) return this.childFor(node, slot, undefined);
      resume(child);
      if (child.slot !== slot) break;
    }
    return undefined;
  }

  /** @internal */
  childEnded(node: TaskNode, child: TaskNode): void {
    const body = this.#entries.length;
    if (child.slot === body || child.reason === 'failed') node.end(child.reason, child.value);
    else if (child.slot < body) {
      node.kept = child;
      for (let inner = node.last; inner && inner.slot > child.slot; inner = inner.previous) suspend(inner);
    }
  }

  /** @internal */
  childFor(node: TaskNode, slot: number, value: unknown): TaskNode {
    const body = this.#entries.length;
    if (slot === body) return node.adopt(this.#body, slot, 'body');
    node.runner.recorder?.asking(node, value);
    const part = slot < body ? 'when' : 'run';
    const task = slot < body ? this.#entries[slot]!.when() : this.#entries[this.#mirror(slot)]!.run(value);
    checkTask(`Interrupt: what ${part} returns`, task);
    return node.adopt(task, slot, part);
  }
}
