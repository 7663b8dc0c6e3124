import type { StopReason } from './task.js';

export type RunStatus = 'running' | StopReason;

/** One task tree at work on one agent. */
export interface Run<Result = unknown> {
  readonly status: RunStatus;
  /** The task's result, once the status is `'completed'`. */
  readonly result: Result | undefined;
  /** What was thrown, once the status is `'failed'`. */
  readonly error: unknown;
  /** While true, ticks pass the run by: its clock stops, and what comes from outside waits. */
  paused: boolean;
  /** How fast the run's clock goes: 1 by default, 0.5 for slow motion. */
  timeScale: number;
  /** Stops every task. Needs no tick: cleanup is over on return, or within microtasks if a script has to unwind. */
  cancel(): void;
  /** Has every task's `onWake` called at the next tick's start. */
  wake(): void;
  /** The live tasks as text, one a line, each with its age. */
  describe(): string;
}
