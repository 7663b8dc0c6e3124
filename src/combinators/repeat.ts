import { Branch } from '../core/branch.js';
import { checkCount, checkFunction, guardOptions } from '../core/check.js';
import { stepInto } from '../core/loop-guard.js';
import type { TaskNode } from '../core/node.js';
import { checkFactory, checkTask, type TaskFor } from '../core/task.js';

export interface RepeatOptions<Result> {
  /** How many laps to run. Default Infinity. */
  readonly times?: number;
  /** Asked with each lap's result; true makes that lap the last. */
  readonly until?: (result: Result) => boolean;
}

/**
 * Runs a fresh task from the factory, which is given the lap's number from 0, each time the last one completes. It
 * never ends unless an option says when, and has no result. Cancelling it cancels the lap in progress.
 *
 * @example
 * new Repeat(() => new PullTrigger(), { times: 3 });
 */
export class Repeat<A = unknown, Result = unknown> extends Branch<void, A> {
  static label = 'Repeat';
  readonly #factory: (lap: number) => TaskFor<Result, A>;
  readonly #times: number;
  readonly #until: ((result: Result) => boolean) | undefined;

  constructor(factory: (lap: number) => TaskFor<Result, A>, options: RepeatOptions<Result> = {}) {
    super();
    checkFactory('Repeat: the first argument', factory);
    guardOptions('Repeat', options, { times: null, until: checkFunction });
    this.#factory = factory;
    this.#times = checkCount('Repeat: times', options.times ?? Infinity, 0);
    this.#until = options.until;
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    if (node.first) return undefined;
    if (node.progress < this.#times) return stepInto(this.childFor(node, node.progress++));
    node.end('completed', undefined);
    return undefined;
  }

  /** @internal */
  childEnded(node: TaskNode, child: TaskNode): void {
    super.childEnded(node, child);
    if (child.reason === 'completed' && this.#until?.(child.value as Result)) node.end('completed', undefined);
  }

  /** @internal */
  childFor(node: TaskNode, lap: number): TaskNode {
    node.runner.recorder?.asking(node, undefined);
    const task = this.#factory(lap);
    checkTask('Repeat: what the factory returns', task);
    return node.adopt(task, lap);
  }
}
