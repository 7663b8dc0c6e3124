import { cancellation } from '../core/cancellation.js';
import { pathOf } from '../core/describe.js';
import { MOST_REFUSALS } from '../core/limits.js';
import { stepInto } from '../core/loop-guard.js';
import { END, START, type TaskNode } from '../core/node.js';
import { checkTask, labelOf, type TaskFor } from '../core/task.js';
import type { ScriptContext } from './script.js';

interface Pending {
  readonly step: TaskNode;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Keeps a script's async function in step with its run. A native `await` cannot be resumed by a plain call: settling its
 * promise only queues a microtask. So the two take turns. Settling a step's promise marks the script as awake, and the
 * run stands still. When the function asks for its next step, or returns, the script is asleep and the run goes on.
 */
export class Coroutine {
  readonly #node: TaskNode;
  /** The step in progress. It stays pending until the function can have seen its promise settle. */
  #pending: Pending | undefined;
  /** A step that the function has asked for, and that the cursor has yet to start. */
  #asked: TaskNode | undefined;
  #returned = false;
  /** How often it has been refused a step: for misuse since its last good one, and after being cancelled. */
  #misuses = 0;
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
    else if (!node.first && !this.#returned) this.#warnOfPromise();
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
    let step: TaskNode;
    try {
      checkTask('s.start: the argument', task);
      if (this.#pending) {
        throw new Error(
          `s.start(${labelOf(task)}) was called while ${this.#pending.step.name} was pending; ` +
            'await each step, or use Race or Parallel',
        );
      }
      step = node.adopt(task, node.progress++);
      this.#misuses = 0;
    } catch (error) {
      if (++this.#misuses <= MOST_REFUSALS) throw error;
      // The throw comes before the `await`, so a loop that catches it never gives way. Only a promise can stop it.
      node.runner.abort(node, error);
      node.end('cancelled', undefined);
      return this.#refuseStep();
    }
    // A function that the run has stopped waiting for is outside the tick, so its step starts with the next.
    if (this.#sleep()) this.#asked = step;
    else step.post(START);

    const promise = new Promise((resolve, reject) => (this.#pending = { step, resolve, reject }));
    // This handler is attached before the function's own `await`, so it runs just before the function goes on. Until
    // then the step counts as pending, which is how a missing `await` is caught even on a step that ends at once.
    promise.then(this.#forgetStep, this.#forgetStep);
    return promise as Promise<Result>;
  }

  /** Rejects with the cancellation. A loop that catches even that is in the end given a promise that never settles. */
  #refuseStep(): Promise<never> {
    const node = this.#node;
    if (this.#returned) node.runner.warn(`${pathOf(node)}: s.start was called after the script had returned; await it`);
    if (this.#returned || ++this.#refusals > MOST_REFUSALS) {
      this.#sleep();
      return new Promise(() => {});
    }
    // The rejection has to climb through the function's helpers, so the run's count of microtasks begins again.
    if (node.runner.awake === node) node.runner.waitFor(node);
    const refusal = Promise.reject(cancellation);
    refusal.catch(() => {});
    return refusal;
  }

  #finish(reason: 'completed' | 'failed', value: unknown): void {
    const node = this.#node;
    const { runner } = node;
    const inStep = this.#sleep();
    this.#returned = true;
    if (node.phase !== 'running') {
      if (reason === 'failed' && value !== cancellation) runner.reportError(value, node);
    } else if (this.#pending) {
      const misuse = `${node.name} returned while ${this.#pending.step.name} was pending; put await before s.start`;
      this.#failNow(reason === 'failed' ? value : new Error(misuse));
    } else {
      if (reason === 'failed') runner.noteOrigin(node, value);
      if (inStep) node.end(reason, value);
      else node.endLater(reason, value);
    }
  }

  /** Fails a script that has returned with a step pending. The cursor has left by now, and has to be called back. */
  #failNow(error: unknown): void {
    const node = this.#node;
    const { runner } = node;
    runner.noteOrigin(node, error);
    node.reason = 'failed';
    node.value = error;
    node.due |= END;
    runner.enlist(node);
    runner.rota.settle(runner);
    runner.expectSignals();
  }

  #warnOfPromise(): void {
    const { runner } = this.#node;
    runner.recorder?.strayed(this.#node);
    if (runner.strayed) return;
    runner.strayed = true;
    runner.warn(
      `${pathOf(this.#node)} awaited a promise that is not a step, and rejoins late; ` +
        'write await s.start(new WaitFor(promise))',
    );
  }
}
