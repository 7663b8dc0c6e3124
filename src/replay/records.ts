/**
 * What is kept of a task tree, and what keeping it needs from outside. Nothing in this folder knows of agents or
 * worlds: how values are written, and what a script's inputs are, is handed in.
 */

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** All that code may decide from at one moment, apart from its steps' results: the time, its dice and its agent. */
export type Inputs = readonly Json[];

/** One task of a saved tree. A moment is an index into the inputs that are saved beside the tree. */
export interface TaskRecord {
  readonly task: string;
  readonly slot?: number;
  /** If the user's code made it: the moment of that, and what the code was given. */
  readonly made?: readonly [moment: number, argument: Json];
  /** For a script: the moment that it began, then each finished step and the moment after it. */
  readonly steps?: readonly (readonly [moment: number, task?: string, failed?: boolean, value?: Json])[];
  /** Those of the node's fields that are not at their defaults. */
  readonly node?: Json;
  /** For a leaf: its own fields, and which of them still hold the object that its constructor put there. */
  readonly fields?: Json;
  readonly original?: readonly string[];
  readonly children?: readonly TaskRecord[];
}

export interface ValueEncoder {
  /** How many values it has met that cannot be saved. */
  readonly opaque: number;
  encode(value: unknown): Json;
  /** As `encode`, for a field of a task that runs on this agent. */
  encodeField(value: unknown, agent: unknown, isOriginal: boolean): Json;
  /** Whether a value is saved as a reference to something in the world, and not as a copy. */
  isReference(value: unknown): boolean;
  /** Takes over the references that another has written, because what that one wrote is going into the same save. */
  include(other: this): void;
}

export interface ValueDecoder {
  decode(json: Json | undefined): unknown;
  /** Decodes into the object given, if that is plain, so that whoever holds it sees the saved state. */
  decodeInto(json: Json | undefined, target: unknown): unknown;
  isReference(json: Json | undefined): boolean;
}

/** Whoever a recorded tree runs on. */
export interface InputSource<Encoder extends ValueEncoder = ValueEncoder> {
  newEncoder(): Encoder;
  readInputs(encoder: Encoder): Inputs;
}
