import { checkNotNegative, hasTag, refuse } from './check.js';
import type { TaskNode } from './node.js';
import type { Random } from './random.js';
import type { Sketch } from './sketch.js';

export type StopReason = 'completed' | 'cancelled' | 'failed';

declare const types: unique symbol;

/** Any task that gives a `Result` and can run on an agent of type `A`. Use it for parameters that take a task. */
export interface TaskFor<Result = unknown, A = unknown> {
  /** Exists only for the compiler. */
  readonly [types]: { readonly result: Result; readonly needs: (agent: A) => void };
}

/**
 * As `TaskFor`, and also a task that needs more of its agent than an `A` is known to have, such as its own `data`. It
 * lets enemy types with different data stand in one list.
 */
export interface TaskAbout<A> {
  readonly [types]: { readonly result: unknown; needs(agent: A): void };
}

/** Any task at all. It says nothing of the agent, so it does not mislead the compiler about an inline script's. */
export interface AnyTask {
  readonly [types]: object;
}

/** @internal Where a task keeps its node. A symbol cannot collide with a subclass's fields. */
export const NODE = Symbol();

/** @internal The result of a task that was completed before it was started. */
export const EARLY = Symbol();

/**
 * One small thing that an agent does, and that finishes. Extend it, fill in the hooks you need, and call `complete`.
 * A task runs once; make a new one to do the same again.
 *
 * @example
 * class Charge extends Task<number> {
 *   power = 0;
 *   protected update(dt: number): void {
 *     this.power += dt;
 *     if (this.power >= 1) this.complete(this.power);
 *   }
 * }
 */
export abstract class Task<Result = void, A = unknown> {
  /** The task's name in errors and the inspector. Without it the class's name is used, which a minifier changes. */
  declare static label?: string;
  /**
   * The fields that a save holds, beside those that its base class lists. The rest must stay as the constructor left
   * them. A list that no longer matches the class restarts the brain with a warning, so a rename cannot quietly lose
   * state. Without a list, every field is saved.
   */
  declare static savedFields?: readonly string[];

  declare readonly [types]: { readonly result: Result; readonly needs: (agent: A) => void };
  /** @internal */
  declare [NODE]?: TaskNode;
  /** @internal */
  declare [EARLY]?: { result: unknown };

  /** Whoever the task runs on. Set before `start`, so not yet in the constructor. */
  declare protected readonly agent: A;
  /** The run's seeded dice. Set before `start`. */
  declare protected readonly random: Random;

  /** Called once, first. Claim intent here, so that no frame passes without it. */
  protected start?(): void;
  /** Called at most once a tick with the seconds that have passed. A task without it costs nothing while it waits. */
  protected update?(dt: number): void;
  /** Called when an `Interrupt` sets the task aside. */
  protected suspend?(): void;
  /** Called when the task carries on after `suspend`. */
  protected resume?(): void;
  /** Called once, last, however the task ends. */
  protected stop?(reason: StopReason): void;
  /** Called at the exact instant that `setAlarm` asked for. */
  protected onAlarm?(): void;
  /** Called at a tick's start after the run was woken: something may have changed, so look again. */
  protected onWake?(): void;
  /** Called before `onRestore` if the save lacks these fields: give them values. Without it, the brain starts again. */
  protected onMigrate?(gained: readonly string[]): void;
  /** Called in place of `start` when a save brings the task back, after its fields are. Subscribe again here. */
  protected onRestore?(): void;
  /** Called by the debug overlay while the task is at work, to show what it intends. It must change nothing. */
  protected draw?(sketch: Sketch): void;

  /**
   * Ends the task. From its own `start`, `update`, `onAlarm` or `onWake` that happens as the hook returns; from
   * anywhere else, at the next tick's start. The first result to take effect stands, and later calls are ignored.
   */
  protected complete(result: Result): void {
    const node = this[NODE];
    if (node) node.complete(result);
    else this[EARLY] ??= { result };
  }

  /** Asks for one `onAlarm` after this much game time, in place of any earlier request. Infinity calls it off. */
  protected setAlarm(seconds: number): void {
    checkNotNegative('setAlarm: seconds', seconds);
    const node = this[NODE];
    if (!node) throw new Error(`${labelOf(this)}: setAlarm was called before it started; call it in start()`);
    node.setAlarm(seconds);
  }

  /** A task is not a promise. This is here to catch `await task`, which would otherwise do nothing. */
  // oxlint-disable-next-line unicorn/no-thenable
  then(): never {
    const label = labelOf(this);
    throw new TypeError(`${label} was awaited or returned without being started; write await s.start(new ${label}(…))`);
  }
}

/** @internal A task as the scheduler sees it, with its hooks in reach. */
export interface OpenTask {
  [NODE]?: TaskNode;
  [EARLY]?: { result: unknown };
  agent: unknown;
  random: Random;
  start?(): void;
  update?(dt: number): void;
  suspend?(): void;
  resume?(): void;
  stop?(reason: StopReason): void;
  onAlarm?(): void;
  onWake?(): void;
  onMigrate?(gained: readonly string[]): void;
  onRestore?(): void;
  draw?(sketch: Sketch): void;
  stepName?: string;
  /** `WaitFor` has these, for the sake of timers on a world's clock. */
  timedSince?: number;
  catchUp?(clock: never): void;
}

/** @internal The name of a task's class. A label is not inherited: a subclass is another task. */
export function labelOf(task: object): string {
  const type = task.constructor as typeof Task;
  return (Object.hasOwn(type, 'label') && type.label) || type.name || 'Task';
}

/** Refuses anything but a task. */
export function checkTask(subject: string, task: unknown): void {
  if (task instanceof Task) return;
  if (typeof task !== 'function') refuse(subject, 'a task, such as new Wait(1)', task);
  refuse(subject, 'a task (call a factory, put new before a class, or an async function in new Script)', task);
}

/** Refuses anything but a function that could return a task. It does not call it. */
export function checkFactory(subject: string, factory: unknown): void {
  if (factory instanceof Task) {
    throw new TypeError(`${subject} must be a function, as a task runs only once: () => new ${labelOf(factory)}(…)`);
  }
  if (hasTag(factory, 'AsyncFunction')) {
    throw new TypeError(`${subject} must return a task, so it cannot be async: () => new Script(async (s) => …)`);
  }
  if (typeof factory !== 'function' || factory.prototype instanceof Task) {
    refuse(subject, 'a function that returns a task, such as () => new Wait(1)', factory);
  }
}
