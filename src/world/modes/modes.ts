import { Branch } from '../../core/branch.js';
import { checkBoolean, guardOptions, show } from '../../core/check.js';
import { stopChild } from '../../core/lifecycle.js';
import { stepInto } from '../../core/loop-guard.js';
import { childIn, WAKE, type TaskNode } from '../../core/node.js';
import { checkModes, type Mode, type ModeTable } from './mode.js';
import { resume, suspend } from '../../core/suspension.js';
import { checkTask, NODE, Task } from '../../core/task.js';
import type { Contact } from '../actors/contact.js';
import type { Agent } from '../agent.js';
import { leadFor, resumeLead, takeUp } from '../leads.js';
import { Conditions, PolledConditions } from './conditions.js';

export interface ModesOptions {
  /** Whether it ends when a mode's task does. Default false. */
  readonly once?: boolean;
}

/** What the node's `progress` means. Its `kept` is the name of the latest mode. */
const CHOOSING = 0;
const SETTLED = 1;
const RESUMED = 2;

/** What comes before a mode's name in the key of its watcher. */
const ON = 'on ';

/**
 * Runs the first mode of a table that can begin, until its task ends or an earlier one can, which it asks in every
 * tick. When a task ends it chooses again from the top, as it does after a suspension. While none can begin, it waits.
 * It never ends unless `once` says so, and the result is then the mode's name. Cancelling it cancels them all.
 *
 * @example
 * new Modes({
 *   attack: { when: (me) => me.seesPlayer, alert: 'combat', run: () => new Race([new LosePlayer(1), new AimAndShoot()]) },
 *   reach: { lead: true, alert: 'searching', run: (me, lead) => new Pursue(lead.position) },
 *   patrol: { alert: 'calm', resume: true, run: () => new Patrol(route) },
 * });
 */
export class Modes<Results, A = Agent> extends Branch<string, A> {
  static label = 'Modes';
  /** @internal */ readonly names: readonly string[];
  /** @internal */ readonly modes: readonly Mode[];
  readonly #once: boolean;
  #polls = true;
  // These hold only within one instant, so no save needs them.
  /** @internal The mode that needs seeing to, or -1. */ next = -1;
  /** The watcher that has ended for that mode, if that is why. */
  #watcher: TaskNode | undefined;
  #changes = 0;
  #changedIn = -1;
  #changedAt = 0;

  constructor(table: ModeTable<Results, A>, options: ModesOptions = {}) {
    super();
    checkModes(table as Record<string, Mode>);
    guardOptions('Modes', options, { once: checkBoolean });
    this.#once = options.once ?? false;
    this.names = Object.keys(table);
    this.modes = Object.values(table as Record<string, Mode>);
  }

  /**
   * The same, but the conditions are asked only when a mode begins or ends, and when the agent is woken: by its senses,
   * a lead, its health or `agent.wake()`. So waiting is free, and a condition must depend on nothing else.
   */
  static onWake<Results, A = Agent>(table: ModeTable<Results, A>, options?: ModesOptions): Modes<Results, A> {
    const modes = new Modes(table, options);
    modes.#polls = false;
    return modes;
  }

  get #me(): Agent {
    return this.agent as Agent;
  }

  /** An agent that is not calm has yet to see its contact through, unless a table above this one is seeing to that. */
  protected start(): void {
    let above = this[NODE]!.parent;
    while (above && !(above.branch instanceof Modes)) above = above.parent;
    if (!above && this.modes.some(({ lead }) => lead)) resumeLead(this.#me);
  }

  protected resume(): void {
    this.next = -1;
    this[NODE]!.progress = RESUMED;
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    const { length } = this.modes;
    // It may have been suspended again in the instant in which it was resumed.
    while (node.progress !== SETTLED && !node.suspensions) {
      if (node.progress === RESUMED && runningIn(node, length)) {
        this.start();
        const inTheWay = this.#cutOff(node, length);
        if (inTheWay) return inTheWay;
      }
      node.progress = CHOOSING;
      if (this.next < 0) this.next = this.#review(node);
      if (this.next < 0) node.progress = SETTLED;
      const step = this.next < 0 ? !childIn(node, length) && this.childFor(node, 0) : this.#attend(node, this.next);
      if (step) return step;
    }
    return undefined;
  }

  /** The first mode that should begin, or whose watcher should start or stop; or -1. */
  #review(node: TaskNode): number {
    const { modes } = this;
    const running = runningIn(node, modes.length);
    const current = running ? running.slot - modes.length - 1 : modes.length;
    for (let index = 0; index < current; index++) {
      const mode = modes[index]!;
      const beside = mode.on || mode.alongside ? childIn(node, index) : undefined;
      if (beside?.key !== this.names[index] && this.#holds(node, index) === !beside) return index;
    }
    return modes[current]?.lead && this.#holds(node, current) ? current : -1;
  }

  #holds(node: TaskNode, index: number): boolean {
    const { when, lead, resume } = this.modes[index]!;
    // It was set aside by a suspension alone, so it has begun, and need not be able to again.
    if (resume && node.kept === this.names[index] && childIn(node, this.modes.length + 1 + index)) return true;
    if (lead && !leadFor(this.#me, lead)) return false;
    const answer = !when || when(this.#me, node.kept as string | undefined);
    if (answer instanceof Task || answer instanceof Promise)
      throw new TypeError(`Modes: ${this.names[index]}.when must answer at once; to wait for a task, use on`);
    return !!answer;
  }

  /** Takes the next step for a mode, and returns the child that has to start or stop, if one has. */
  #attend(node: TaskNode, index: number): TaskNode | undefined {
    const { on, lead, alert, alongside } = this.modes[index]!;
    const { length } = this.modes;
    const name = this.names[index]!;
    const running = runningIn(node, length);
    // A newer lead begins a mode again without its watcher.
    const watcher = (this.#watcher ??= running?.key === name ? running : undefined);
    const isWatching = on && !watcher;
    const inTheWay = !isWatching && !alongside && this.#cutOff(node, index);
    if (inTheWay) return inTheWay;
    this.next = -1;
    this.#watcher = undefined;
    this.#count(node, name);
    if (isWatching) return stopChild(childIn(node, index)) ?? this.childFor(node, 0, undefined, ON + name);

    const me = this.#me;
    const cue = lead ? takeUp(me, leadFor(me, lead)) : watcher?.value;
    if (!alongside) node.kept = name;
    const level = typeof alert === 'function' ? alert(me, (cue ?? me.contact) as Contact) : alert;
    if (level) me.setAlert(level, level === 'calm' ? undefined : me.contact?.position);
    const held = childIn(node, length + 1 + index);
    if (!held) return stepInto(this.childFor(node, 0, cue, name)!);
    resume(held);
    return undefined;
  }

  /** Makes way for a mode, one child at a time. It returns the next that has to stop, until none is left. */
  #cutOff(node: TaskNode, index: number): TaskNode | undefined {
    const { length } = this.modes;
    const running = runningIn(node, length);
    if (running) {
      this.unwind(node);
      if (!this.#latest(node)!.resume) return stopChild(running);
      suspend(running);
    }
    let child: TaskNode | undefined;
    for (let later = index; later < length; later++) child ??= childIn(node, later);
    return stopChild(child);
  }

  #latest({ kept }: TaskNode): Mode | undefined {
    return this.modes[this.names.indexOf(kept as string)];
  }

  /** @internal A mode that is cut off gives its lead back. */
  unwind(node: TaskNode): void {
    if (node.reason !== 'completed' && this.#latest(node)?.lead) resumeLead(this.#me);
  }

  #count({ runner, kept }: TaskNode, name: string): void {
    // How often it may change at one instant.
    const MOST_CHANGES = 100;
    if (this.#changedIn !== runner.ticks || this.#changedAt !== runner.now) this.#changes = 0;
    this.#changedIn = runner.ticks;
    this.#changedAt = runner.now;
    if (++this.#changes <= MOST_CHANGES) return;
    throw new Error(
      `Modes: ${show(kept ?? name)} hands over to "${name}" again and again in one tick; ` +
        'give it a step that takes time, such as new Wait(1)',
    );
  }

  /** @internal */
  childEnded(node: TaskNode, child: TaskNode): void {
    super.childEnded(node, child);
    const { slot, key, reason } = child;
    if (node.progress === SETTLED) node.progress = CHOOSING;
    if (reason !== 'completed') return;
    if (slot > this.modes.length && this.#once) node.end('completed', key);
    if (key !== ON + this.names[slot] || !this.#holds(node, slot)) return;
    this.next = slot;
    this.#watcher = child;
  }

  /**
   * @internal A child goes by its key, so that a save outlives a change of the table. The slots are: for each mode its
   * watcher, or its task if that runs alongside; then the conditions; then each mode's task.
   */
  childFor(node: TaskNode, _slot: number, cue?: unknown, key?: string): TaskNode | undefined {
    const { names, modes } = this;
    if (key === undefined) {
      const ask = (): boolean => node.progress === RESUMED || (this.next = this.#review(node)) >= 0;
      return node.adopt(this.#polls ? new PolledConditions(ask) : new Conditions(ask), modes.length);
    }
    const part = names.includes(key) ? 'run' : 'on';
    const index = names.findIndex((name) => key === (part === 'on' ? ON + name : name));
    const make = modes[index]?.[part];
    if (!make) return undefined;
    node.runner.recorder?.asking(node, cue);
    const task = make(this.#me, (cue ?? this.#me.contact) as Contact);
    checkTask(`Modes: what ${names[index]}.${part} returns`, task);
    return node.adopt(task, part === 'on' || modes[index]!.alongside ? index : modes.length + 1 + index, key);
  }

  /** @internal */
  refit(node: TaskNode): void {
    childIn(node, this.modes.length)?.post(WAKE);
  }
}

/** @internal The task of the mode that is running, in a table of this many. */
export function runningIn(node: TaskNode, length: number): TaskNode | undefined {
  let child = node.last;
  while (child?.held) child = child.previous;
  return child && child.slot > length ? child : undefined;
}
