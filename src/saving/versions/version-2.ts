/** Version 2 of the format, in which state goes by name. The names are those of the systems' `savedState`. */
import type { Json, TaskRecord } from '../../replay/records.js';

/** Encoded values by name. One that is absent has its field's default. */
export type State = Readonly<Record<string, Json | undefined>>;

export interface Version2 {
  /** What tells the map from others, and what has changed on it. */
  readonly map: string;
  readonly cells: Json;
  readonly world: State;
  /** The names of the inputs in every agent's `moments`, in order. */
  readonly inputs: readonly string[];
  readonly players: readonly { readonly id: string | number; readonly state: State }[];
  readonly agents: readonly Agent2[];
  /** What is known of those who have left but are still spoken of, by reference. */
  readonly gone: Readonly<Record<string, Json>>;
}

export interface Agent2 {
  readonly id: string | number;
  readonly serial: number;
  readonly squad?: string;
  readonly state: State;
  /** For each moment: a bit for each input that has changed, then those. The last is the moment of the save. */
  readonly moments: readonly (readonly Json[])[];
  readonly run: State;
  /** The tree, or else the reason that it could not be saved, or nothing if it has finished. */
  readonly brain?: TaskRecord | string;
}
