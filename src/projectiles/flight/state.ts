import type { Actor } from '../../index.js';

/** All that lasts from one tick to the next. The world saves, rewinds and hashes it. */
export interface State {
  /** Every bullet's row, oldest first. See `columns.ts`. This and `places` are `PackedNumbers`. */
  rows: string;
  /** The text of each kind that rows refer to. It is a `KindList`. */
  kinds: readonly string[];
  /** The sources and targets that rows refer to. */
  involved: Actor[];
  /** Whom each piercing bullet has gone through, by its id. */
  pierced: Map<number, Actor[]>;
  /** For each fragment of a bullet that split on someone, by its id: who that was. */
  spared: Map<number, Actor>;
  /** How many rows there are, and how many of them are live bullets. The rest have ended, or are emitters. */
  rowCount: number;
  count: number;
  lastId: number;
  /** How many seeds have been dealt to bullets that no pattern fired. */
  seeds: number;
  difficulty: number;
  /** The `terrainVersion` for which each leg's wall was found. */
  terrainVersion: number;
  /** The players and agents as the last tick ended, and the x and y of each. */
  bodies: Actor[];
  places: string;
}

export function freshState(difficulty: number): State {
  return {
    rows: '',
    kinds: [],
    involved: [],
    pierced: new Map(),
    spared: new Map(),
    rowCount: 0,
    count: 0,
    lastId: 0,
    seeds: 0,
    difficulty,
    terrainVersion: 0,
    bodies: [],
    places: '',
  };
}
