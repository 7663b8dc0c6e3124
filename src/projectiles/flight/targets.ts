import { angleTo, isFoeOf, type Actor, type Point, type World } from '../../index.js';
import { isAgent, type Bodies } from './bodies.js';
import { BORN, FROM, ID, SOURCE, TARGET, X, Y } from './columns.js';
import type { State } from './state.js';
import type { Table } from './table.js';

/** Whom a pattern aims at and a bullet homes on. A row keeps its target for as long as that can be hit. */
export class Targets {
  readonly #from = { x: 0.5, y: 0.5 };
  readonly #place = { x: 0.5, y: 0.5 };

  constructor(
    private readonly world: World,
    private readonly state: State,
    private readonly table: Table,
    private readonly bodies: Bodies,
  ) {}

  /** The way to a row's target as its leg begins, if it has one. If it has lost its own, `maySeek` finds it another. */
  bearing(rows: Float64Array, at: number, maySeek: boolean): number | undefined {
    const { table } = this;
    const from = this.#from;
    from.x = rows[at + X]!;
    from.y = rows[at + Y]!;
    const source = table.actor(rows[at + SOURCE]!);
    const passed = this.#passedBy(rows[at + ID]!);
    let target = table.actor(rows[at + TARGET]!);
    if (!target || !this.#isFair(target, source, passed)) {
      target = maySeek ? this.#seek(from, source, passed) : undefined;
      rows[at + TARGET] = table.indexOfActor(target);
    }
    return target && angleTo(from, this.bodies.whereWas(target, rows[at + BORN]! + rows[at + FROM]!, this.#place));
  }

  /** Those whom a bullet can no longer hit. */
  #passedBy(id: number): readonly Actor[] | undefined {
    const pierced = this.state.pierced.get(id);
    const spared = this.state.spared.get(id);
    return spared ? [spared, ...(pierced ?? [])] : pierced;
  }

  /** Whoever the source is after, or else the nearest. */
  #seek(from: Point, source: Actor | undefined, passed: readonly Actor[] | undefined): Actor | undefined {
    const known = source && !source.removed && isAgent(source) ? source.contact?.target : undefined;
    if (known && this.#isFair(known, source, passed)) return known;
    return this.bodies.nearest(from, (actor) => this.#isFair(actor, source, passed));
  }

  #isFair(target: Actor, source: Actor | undefined, passed: readonly Actor[] | undefined): boolean {
    if (target.removed || target.visibility === 0 || passed?.includes(target)) return false;
    return !source || isFoeOf(this.world, source, target);
  }
}
