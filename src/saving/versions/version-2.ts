/** Version 2 of the format, in which state goes by name. The names are those of the systems' `savedState`. */

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** Encoded values by name. One that is absent has its field's default. */
export type State = Readonly<Record<string, Json | undefined>>;

export interface Version2 {
  /** What tells the map from others, and what has changed on it. */
  readonly map: string;
  readonly cells: Json;
  readonly world: State;
  /** The names of the inputs in every agent's `moments`, in order. */
  readonly inputs: readonly string[];
  /** The fields that each class of leaf task had. A save of version 1 does not say. */
  readonly shapes?: Readonly<Record<string, readonly string[]>>;
  readonly players: readonly { readonly id: string | number; readonly state: State }[];
  readonly agents: readonly Agent2[];
  /** What is known of those who have left but are still spoken of, by reference. */
  readonly gone: Readonly<Record<string, Json>>;
}

export interface Agent2 {
  readonly id: string | number;
  readonly serial: number;
  readonly squad?: string;
  /** A hash of the stats that it was spawned with, and the host's note. */
  readonly kind?: number;
  readonly note?: Json;
  /** The paths of the keys in its type's data that it had lost. Any other that it lacks is new. */
  readonly deleted?: readonly (readonly string[])[];
  /** Whether its `maxHealth` was not its type's, and whether it had more rounds than its magazine held. */
  readonly ownMaxHealth?: boolean;
  readonly overfilled?: boolean;
  /** From version 3: the name of its brain, unless that is its type's. */
  readonly brainName?: string;
  readonly state: State;
  /** For each moment: a bit for each input that has changed, then those. The last is the moment of the save. */
  readonly moments: readonly (readonly Json[])[];
  readonly run: State;
  /** The tree, or else the reason that it could not be saved, or nothing if it has finished. */
  readonly brain?: TaskRecord | string;
}

/** From version 3, a number stands for a step at the next moment that is otherwise like the one that far back. */
export type StepRecord = readonly [moment: number, task?: string, failed?: boolean, value?: Json] | number;

/** One task of a saved tree. A moment is an index into its agent's `moments`. */
export interface TaskRecord {
  readonly task: string;
  /** Default: its place among its parent's `children`. */
  readonly slot?: number;
  /** From version 3: what its parent calls it. */
  readonly key?: string;
  /** If the user's code made it: the moment of that, and what the code was given. */
  readonly made?: readonly [moment: number, argument: Json];
  /** For a script: the moment that it began, then each finished step and the moment after it. */
  readonly steps?: readonly StepRecord[];
  /** From version 3: a fingerprint of how the game's code asked for it, and the arguments that are not objects. */
  readonly asked?: number;
  readonly args?: State;
  /** The fingerprint of each of its `steps`, or, below 0, how far back the same one is. */
  readonly asks?: readonly number[];
  /** Those of the node's fields that are not at their defaults. */
  readonly node?: State;
  /** For a leaf: its own fields, and which of them still hold the object that its constructor put there. */
  readonly fields?: State;
  readonly original?: readonly string[];
  readonly children?: readonly TaskRecord[];
}
