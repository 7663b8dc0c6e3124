import { Branch } from '../core/branch.js';
import { guardOptions, checkString, refuse } from '../core/check.js';
import type { TaskNode } from '../core/node.js';
import type { Random } from '../core/random.js';
import { labelOf, Task, type TaskFor } from '../core/task.js';
import { Coroutine } from './coroutine.js';

/** What a script's function is given. */
export interface ScriptContext<A = unknown> {
  /** Whoever the script runs on. */
  readonly agent: A;
  /** The run's seeded dice. */
  readonly random: Random;
  /** Runs one task as the script's next step. Await it: it gives the task's result, or throws its error. */
  readonly start: <Result>(task: TaskFor<Result, A>) => Promise<Result>;
}

export interface ScriptOptions {
  /** Its name in errors and the inspector. Default: the function's name, which a minifier changes. */
  readonly name?: string;
}

/**
 * Runs an async function, one `await s.start(task)` at a time. It ends when the function returns, and the result is
 * what it returns. Cancelling it cancels the step in progress, then makes that `await` throw, so `finally` blocks run.
 *
 * @example
 * new Script(async (s: ScriptContext<Agent>) => {
 *   const contact = await s.start(new SpotPlayer());
 *   await s.start(new FindPath(contact.position));
 * });
 */
export class Script<Result = void, A = unknown> extends Branch<Result, A> {
  static label = 'Script';
  readonly #body: (s: ScriptContext<A>) => Promise<Result>;
  readonly #name: string | undefined;
  #coroutine: Coroutine | undefined;

  constructor(body: (s: ScriptContext<A>) => Promise<Result>, options?: ScriptOptions) {
    super();
    if (typeof body !== 'function') {
      const wanted =
        (body as unknown) instanceof Task ? 'async (s) => s.start(task), not the task' : 'an async function';
      refuse('Script: the first argument', wanted, body);
    }
    if (options !== undefined) guardOptions('Script', options, { name: checkString });
    this.#body = body;
    this.#name = options?.name;
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    if (!this.#coroutine) {
      this.#coroutine = new Coroutine(node);
      this.#coroutine.begin(this.#body as (s: ScriptContext<unknown>) => Promise<unknown>);
    }
    return this.#coroutine.proceed();
  }

  /** @internal */
  childEnded(_node: TaskNode, child: TaskNode): void {
    this.#coroutine!.resumeFrom(child);
  }

  /** @internal */
  unwind(): void {
    this.#coroutine?.cancel();
  }

  /** @internal */
  givenBody(): object {
    return this.#body;
  }

  /** @internal */
  fullName(): string {
    const name = this.#name ?? (labelOf(this) === 'Script' ? this.#body.name : '');
    return name ? `${labelOf(this)}(${name})` : labelOf(this);
  }
}
