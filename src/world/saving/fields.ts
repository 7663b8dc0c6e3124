/** Which fields a save holds. Most are stored as arrays in this order, so a list may only ever grow at its end. */
import type { Runner } from '../../core/runner.js';
import type { Player } from '../../systems/base/actors/player.js';
import type { Claim } from '../../systems/base/claims.js';
import type { Flow } from '../../systems/navigation/flows.js';
import type { Memory } from '../../systems/perception/memory.js';
import type { Ring } from '../../systems/perception/noises.js';
import type { Agent } from '../agent.js';

type Fields<T> = readonly (keyof T)[];

/** What a script can read of its agent. These are recorded each time that one runs. */
export const KNOWN: Fields<Agent> = [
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
];
export const MEMORY: Fields<Memory> = ['sees', 'seenSince', 'contact', 'leads'];

export const CLAIM: Fields<Claim> = ['kind', 'x', 'y', 'speed'];
export const RUN: Fields<Runner> = ['status', 'paused', 'timeScale', 'offset', 'woken', 'warnedOfLoop'];
export const PLAYER: Fields<Player> = ['x', 'y', 'team', 'gait', 'visibility', 'speed', 'stride'];
export const RING: Fields<Ring> = ['x', 'y', 'radius', 'duration', 'age', 'source', 'footstep', 'reached'];
export const FLOW: Fields<Flow> = ['target', 'radius', 'range', 'x', 'y', 'time'];

export function read<T>(from: T, fields: Fields<T>): unknown[] {
  return fields.map((field) => from[field]);
}

export function write<T>(to: T, fields: Fields<T>, values: unknown): T {
  fields.forEach((field, i) => (to[field] = (values as T[keyof T][])[i]!));
  return to;
}
