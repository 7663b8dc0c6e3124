import type { TaskNode } from './node.js';

/** Told of everything that happens to a run's tasks. The inspector is one. A run without one pays nothing. */
export interface Tracer {
  started(node: TaskNode): void;
  suspended(node: TaskNode): void;
  resumed(node: TaskNode): void;
  /** Called while the node is still in the tree, with its reason and value set. */
  stopped(node: TaskNode): void;
}

/** An agent, to its brain's run. */
export interface RunOwner {
  /** Its run's rate is multiplied by the `pace`. */
  readonly influence?: { readonly pace: number };
  /** Some tasks may have started, stopped or been suspended, or the run's rate has changed. */
  reviewClaims(): void;
  /** The last task has been cleaned up. */
  runFinished(): void;
}

/** Keeps what it takes to build a run's tree again. A saveable world gives each brain one. */
export interface Recorder {
  /** A task has been put in the tree, and is as its constructor left it. */
  adopted(node: TaskNode): void;
  /** A branch is about to ask the user's factory for a child. */
  asking(node: TaskNode, input: unknown): void;
  /** A script is about to run: from its beginning, or from the step that has just ended. */
  resuming(node: TaskNode, step: TaskNode | undefined): void;
  /** A script has awaited something that is not a step, so it cannot be replayed. */
  strayed(node: TaskNode): void;
}
