import { statusOf } from './explain-agent.js';
import { checkCount, checkFinite, checkOptions, refuse } from '../core/check.js';
import { depthOf, titleOf } from '../core/describe.js';
import { subtree, type TaskNode } from '../core/node.js';
import type { Run } from '../core/run.js';
import { Runner } from '../core/runner.js';
import type { StopReason } from '../core/task.js';
import { Agent } from '../world/agent.js';
import { basics } from '../world/base/base.js';
import { WorldScript } from '../world/scripts.js';
import { isConditions } from './explain-modes.js';
import { explain, isRace, verdictsOf } from './explain.js';
import { tap, type Change } from './tap.js';

export interface InspectorOptions {
  /** How many lines of history to keep. The oldest go first. Default 200. */
  readonly limit?: number;
}

/** @internal One line of history. */
export interface Entry {
  /** On the clock of the world or scheduler: when this happened, and when the task started. */
  readonly time: number;
  readonly since: number;
  readonly what: Exclude<Change, 'stopped'> | StopReason | 'restored';
  readonly title: string;
  readonly name: string;
  readonly why: string;
  readonly depth: number;
  readonly leaf: boolean;
}

/** @internal Times closer than this differ only by rounding. */
export const ROUNDING = 1e-4;

/**
 * Records what one agent or run does from now on, and gives that and its live tasks as text. It needs no DOM and never
 * changes the game. It follows an agent through a new brain or a restore, and keeps its history after removal.
 *
 * @example
 * const inspector = new Inspector(t.agent);
 * await t.advance(2);
 * expect(t.status, inspector.history()).toBe('completed');
 */
export class Inspector {
  readonly #subject: Agent | WorldScript | Runner;
  readonly #limit: number;
  readonly #untap: () => void;
  readonly #winners = new WeakMap<TaskNode, string>();
  readonly #entries: Entry[] = [];

  constructor(subject: Agent | Run, options: InspectorOptions = {}) {
    if (!(subject instanceof Agent || subject instanceof WorldScript || subject instanceof Runner)) {
      refuse('Inspector: the first argument', 'an agent or a run; from testTask, pass t.agent', subject);
    }
    checkOptions('Inspector', options, ['limit']);
    this.#limit = checkCount('Inspector: limit', checkFinite('Inspector: limit', options.limit ?? 200), 1);
    // An agent's next brain inherits the tracer of its last, so to watch its run is to watch the agent.
    const owner = subject instanceof Runner ? subject.agent : undefined;
    this.#subject = owner instanceof Agent && owner.runner === subject ? owner : subject;
    this.#untap = tap(
      () => this.runner,
      (change, node) => this.#record(change, node),
    );
  }

  /** The live tasks, one a line with its age, indented under their parents. A `Choose` and a `Modes` give their reasons. An agent's effects come first. */
  describe(): string {
    const lines = this.runner.describe().split('\n');
    const nodes = subtree(this.runner.root);
    const reasons = (node: TaskNode | undefined): string[] =>
      !node ? [] : verdictsOf(node).map((line) => `${'  '.repeat(depthOf(node))}  - ${line}`);
    const status = this.#subject instanceof Agent ? statusOf(this.#subject).map((line) => `[${line}]`) : [];
    return [...status, ...lines.flatMap((line, index) => [line, ...reasons(nodes[index])])].join('\n');
  }

  /** Each start, suspension, resumption and stop, oldest first, with who won each race and why each task stopped. */
  history(): string {
    const line = ({ time, what, depth, title, why }: Entry): string =>
      `${time.toFixed(2).padStart(6)}s ${what.padEnd(9)} ${'  '.repeat(depth)}${title}${why && ` (${why})`}`;
    return this.entries.map(line).join('\n');
  }

  /** Stops recording, after which the run costs what it did before. The history so far stays. Can be repeated. */
  dispose(): void {
    this.#untap();
  }

  /** @internal */
  get runner(): Runner {
    return this.#subject instanceof Runner ? this.#subject : this.#subject.runner;
  }

  /** @internal */
  get entries(): readonly Entry[] {
    this.#forgetAfter(this.runner.rota.time);
    this.#trim();
    return this.#entries;
  }

  #record(change: Change, node: TaskNode): void {
    if (isConditions(node)) return;
    const { parent, runner, name } = node;
    const title = titleOf(node);
    // A restore stops every task and builds them again. That is one event, and none of the brain's doing.
    const subject = this.#subject;
    const restoring =
      !(subject instanceof Runner) && (subject instanceof Agent ? subject.world.use(basics) : subject.base).restoring;
    if (restoring && (parent || change !== 'started')) return;
    const what = restoring ? 'restored' : change === 'stopped' ? node.reason : change;
    if (what === 'completed' && parent?.phase === 'running' && isRace(parent)) this.#winners.set(parent, title);

    const time = timeOf(runner, runner.clock);
    const since = timeOf(runner, node.startedAt);
    const why = change === 'stopped' ? explain(node, this.#winners) : '';
    this.#forgetAfter(runner.rota.time);
    this.#entries.push({ time, since, what, title, name, why, depth: depthOf(node), leaf: !node.branch });
    // Taking the first line off a long list moves all the rest, so lines are taken off many at a time.
    if (this.#entries.length > 2 * this.#limit) this.#trim();
  }

  #trim(): void {
    this.#entries.splice(0, Math.max(0, this.#entries.length - this.#limit));
  }

  /** A restore can turn the clock back, and what came after has then not happened. */
  #forgetAfter(time: number): void {
    const isUndone = (): boolean => (this.#entries.at(-1)?.time ?? -1) > time + ROUNDING;
    // The lines that are past the limit must not come back in their place.
    if (isUndone()) this.#trim();
    while (isUndone()) this.#entries.pop();
  }
}

/** @internal An instant on a run's clock as a time on its world's, had the run always gone at its present speed. */
export function timeOf(runner: Runner, instant: number): number {
  const ago = Math.max(runner.end, runner.clock) - instant;
  return Math.max(0, runner.rota.time - ago / (runner.timeScale * (runner.owner?.influence?.pace ?? 1) || 1));
}
