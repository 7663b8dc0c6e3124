import { cancellation } from '../core/cancellation.js';
import { pathOf } from '../core/describe.js';
import { stepInto } from '../core/loop-guard.js';
import { END, START } from '../core/node.js';
import type { TaskNode } from '../core/node.js';
import { checkTask, labelOf } from '../core/task.js';
import type { TaskFor } from '../core/task.js';
import type { ScriptContext } from './script.js';

/** How often a cancelled script may ask for another step before it is left hanging, as it would loop for ever. */
const TRIES_WHEN_CANCELLED = 100;

interface Pending {
  readonly step: TaskNode;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Keeps a script's async function in step with its run, which stands still whenever the function is awake. */
export class Coroutine {
  readonly #node: TaskNode;
  /** The step in progress. It stays pending until the function can have seen its promise settle. */
  #pending: Pending | undefined;
  /** A step that the function has asked for, and that the cursor has yet to start. */
  #asked: TaskNode | undefined;
  #returned = false;
  #refusals = 0;
  readonly #forgetStep = (): void => (this.#pending = undefined);

  constructor(node: TaskNode) {
    this.#node = node;
  }

  begin(body: (s: ScriptContext<unknown>) => Promise<unknown>): void {
    const { runner } = this.#node;
    const context = { agent: runner.agent, random: runner.random, start: this.#start.bind(this) };
    runner.recorder?.resuming(this.#node, undefined);
    runner.waitFor(this.#node);
    try {
      Promise.resolve(body(context)).then(
        (result) => this.#finish('completed', result),
        (error: unknown) => this.#finish('failed', error),
      );
    } catch (error) {
      this.#finish('failed', error);
    }
  }

  /** Where the cursor goes next: nowhere while the function is awake, then into the step that it asked for. */
  proceed(): TaskNode | undefined {
    const node = this.#node;
    const asked = this.#asked;
    this.#asked = undefined;
    if (node.runner.awake === node) return node;
    if (node.due & END) node.end(node.reason, node.value);
    else if (asked) return stepInto(asked);
    else if (!node.first && !this.#returned) this.#stray();
    return undefined;
  }

  resumeFrom(step: TaskNode): void {
    if (this.#returned) return;
    this.#node.runner.recorder?.resuming(this.#node, step);
    this.#wake(step.reason === 'failed', step.value);
  }

  cancel(): void {
    // A function that has returned has no `await` left to throw at, and a rejection would go unhandled.
    if (this.#pending && !this.#returned) this.#wake(true, cancellation);
  }

  #wake(throwing: boolean, value: unknown): void {
    this.#node.runner.waitFor(this.#node);
    if (throwing) this.#pending!.reject(value);
    else this.#pending!.resolve(value);
  }

  /** Lets the run go on. Returns false if it has gone on already, having given up waiting. */
  #sleep(): boolean {
    const { runner } = this.#node;
    if (runner.awake !== this.#node) return false;
    runner.awake = undefined;
    return true;
  }

  #start<Result>(task: TaskFor<Result, unknown>): Promise<Result> {
    const node = this.#node;
    if (node.phase !== 'running' || this.#returned) return this.#refuseStep();
    checkTask('s.start: the argument', task);
    if (this.#pending) {
      throw new Error(
        `s.start(${labelOf(task)}) was called while ${this.#pending.step.name} was pending; ` +
          'await each step, and run several at once with Race or Parallel',
      );
    }
    const step = node.adopt(task, node.progress++);
    if (this.#sleep()) this.#asked = step;
    else step.post(START);

    const promise = new Promise((resolve, reject) => (this.#pending = { step, resolve, reject }));
    // Ahead of the function's own `await`, so a step that is over at once is still pending if it was never awaited.
    promise.then(this.#forgetStep, this.#forgetStep);
    return promise as Promise<Result>;
  }

  #refuseStep(): Promise<never> {
    const node = this.#node;
    if (this.#returned) node.runner.warn(`${pathOf(node)}: s.start was called after the script had returned; await it`);
    if (this.#returned || ++this.#refusals > TRIES_WHEN_CANCELLED) {
      this.#sleep();
      return new Promise(ignore);
    }
    if (node.runner.awake === node) node.runner.waitFor(node);
    const refusal = Promise.reject(cancellation);
    refusal.catch(ignore);
    return refusal;
  }

  #finish(reason: 'completed' | 'failed', value: unknown): void {
    const node = this.#node;
    const { runner } = node;
    const inStep = this.#sleep();
    this.#returned = true;
    if (node.phase !== 'running') {
      if (reason === 'failed' && value !== cancellation) runner.report(value, node);
    } else if (this.#pending) {
      const misuse = `${node.name} returned while ${this.#pending.step.name} was pending; put await before s.start`;
      this.#failNow(reason === 'failed' ? value : new Error(misuse));
    } else {
      if (reason === 'failed') runner.blame(node, value);
      if (inStep) node.end(reason, value);
      else node.endLater(reason, value);
    }
  }

  /** The run moved on when the step was asked for, so the cursor has to be called back. */
  #failNow(error: unknown): void {
    const node = this.#node;
    const { runner } = node;
    runner.blame(node, error);
    node.reason = 'failed';
    node.value = error;
    node.due |= END;
    runner.changed = true;
    runner.roster.settle(runner);
    runner.expectSignals();
  }

  #stray(): void {
    const { runner } = this.#node;
    runner.recorder?.strayed(this.#node);
    if (runner.warnedOfPromise) return;
    runner.warnedOfPromise = true;
    runner.warn(
      `${pathOf(this.#node)} awaited a promise that is not a step, and rejoins in a later tick. ` +
        'Write await s.start(new WaitFor(promise)), which can be cancelled.',
    );
  }
}

function ignore(): void {}
