/**
 * What is kept of a task tree. Nothing in this folder knows of agents, worlds or the format of a save: what a script's
 * inputs are is handed in.
 */
import type { TaskNode } from '../../core/node.js';
import type { Kept } from './copy.js';
import type { NodeState } from './node-state.js';

/** All that code may decide from at one moment, apart from its steps' results: the time, its dice and its agent. */
export type Inputs = readonly unknown[];

/** A moment at which a script ran, and the step that had just finished, unless it was the first. */
export interface Step {
  readonly inputs: Inputs;
  readonly task?: string;
  readonly failed?: boolean;
  readonly value?: Kept;
  readonly asked?: number | undefined;
}

/** What it takes to make one task again. */
export interface Recipe {
  readonly signature: string;
  readonly depth: number;
  readonly slot: number;
  /** What its parent calls it, if anything. */
  readonly key: string | undefined;
  /** If the user's code made it: what that code knew, and what it was given. */
  readonly made: { readonly inputs: Inputs; readonly argument: Kept } | undefined;
  /** If the game's own code asked for it: a fingerprint of that code and of its arguments. */
  readonly asked: number | undefined;
  /** For a script. It only grows, so every image of the task shares it. */
  readonly steps: readonly Step[] | undefined;
  /** For a leaf: its fields as its constructor left them, as far as they are known. */
  readonly original: Readonly<Record<string, unknown>> | undefined;
  /** For a leaf: the fields that its class had, so that one which it has gained since can be told. */
  readonly shape: readonly string[] | undefined;
}

/** One task at one moment. A brain is a list of these, in tree order. */
export interface TaskImage {
  /** What claims and tokens of the same moment know it by. */
  readonly node: TaskNode | SavedNode;
  readonly recipe: Recipe;
  readonly stepCount: number;
  /** Why it cannot be made again, if it cannot. */
  readonly problem: string | undefined;
  readonly state: NodeState;
  /** A leaf's fields. */
  readonly names: readonly string[];
  readonly values: readonly Kept[];
}

/** Stands for the node of a task in a save, until the task has been made again. */
export class SavedNode {
  readonly phase = 'stopped';
}
