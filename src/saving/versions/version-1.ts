/**
 * Version 1 of the format. It has been released, so this file never changes, and it names nothing that could.
 * A `Value` is anything that the encoder wrote: any number may be a string such as "~Infinity", and "~" is undefined.
 */

type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value | undefined };

export interface Version1 {
  readonly map: string;
  readonly cells: readonly (readonly [column: number, row: number, flags: number, material?: string])[];
  readonly world: {
    readonly seed: Value;
    readonly time: Value;
    readonly ticks: Value;
    readonly spawned: Value;
    readonly joined: Value;
    readonly terrainVersion: Value;
    readonly fittedTo: Value;
    readonly timeScale: Value;
    readonly firstRefused: Value;
    /** In the orders of `NOISE_1` and `FLOW_1`. */
    readonly noises: readonly (readonly Value[])[];
    readonly flows: readonly (readonly Value[])[];
    readonly squads: readonly {
      readonly name: string;
      readonly tokens: Value;
      readonly queue: readonly (readonly [agent: string, task: number, granted: boolean])[];
    }[];
  };
  readonly players: readonly {
    readonly id: string | number;
    /** The fields are in the order of `PLAYER_1`. */
    readonly state: readonly [fields: readonly Value[], bodyX: Value, bodyY: Value];
  }[];
  readonly agents: readonly Agent1[];
  readonly gone: Readonly<Record<string, Value>>;
}

/** A task is named by its index in its tree, in tree order. */
export type Claim1 = readonly [task: number, fields: readonly [kind: string, x: Value, y: Value, speed: Value]];

export interface Agent1 {
  readonly id: string | number;
  readonly serial: number;
  readonly squad?: string;
  /** Its body's x and y. */
  readonly at: Value;
  readonly state: {
    readonly own: readonly [wakeRange: Value, resting: boolean];
    readonly nextLook: Value;
    readonly hint?: Value;
    readonly steering: readonly Claim1[];
    readonly aiming: readonly Claim1[];
    readonly cover?: readonly [spot: Value, task: number | '~'];
  };
  /** For each moment: a bit for each of `INPUTS_1` that has changed, then those. The last is the moment of the save. */
  readonly facts: readonly (readonly Value[])[];
  /** The fields are in the order of `RUN_1`. */
  readonly run: readonly [fields: readonly Value[], outcome: Value];
  /** The tree, or else the reason that it could not be saved, or nothing if it has finished. */
  readonly brain?: Task1 | string;
}

export interface Task1 {
  readonly task: string;
  readonly slot?: number;
  readonly made?: readonly [moment: number, argument: Value];
  readonly steps?: readonly (readonly [moment: number, task?: string, failed?: boolean, value?: Value])[];
  readonly node?: Value;
  readonly fields?: Value;
  readonly original?: readonly string[];
  readonly children?: readonly Task1[];
}

export const NOISE_1 = ['x', 'y', 'radius', 'duration', 'age', 'source', 'footstep', 'reached'];
export const FLOW_1 = ['target', 'radius', 'range', 'x', 'y', 'time'];
export const PLAYER_1 = ['x', 'y', 'team', 'gait', 'visibility', 'speed', 'stride'];
export const RUN_1 = ['status', 'paused', 'timeScale', 'offset', 'woken', 'warnedOfLoop'];
export const INPUTS_1 = [
  'data',
  'now',
  'dt',
  'dice',
  'vx',
  'vy',
  'cooldown',
  'x',
  'y',
  'facing',
  'health',
  'maxHealth',
  'ammo',
  'alert',
  'alertCause',
  'team',
  'dormant',
  'sees',
  'seenSince',
  'contact',
  'leads',
];
