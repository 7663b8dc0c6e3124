import type { Actor } from '../../index.js';
import type { Kind } from '../language/compile.js';
import { COUNTERS, ID, KIND, nextRow, NOBODY, PLAIN_WIDTH, SOURCE, TARGET, WIDTH } from './columns.js';
import { KindList } from './kind-list.js';
import { PackedNumbers } from './packed-numbers.js';
import type { State } from './state.js';

/**
 * The rows of the bullets, and the kinds and actors that they refer to. A row is known by `at`, the index of its first
 * number.
 */
export class Table {
  readonly #kinds: KindList;
  readonly #numbers: PackedNumbers;
  #closings = 0;
  /** Where each actor was last found. It is checked before it is believed, so a restore cannot spoil it. */
  readonly #hints = new WeakMap<object, number>();

  constructor(
    private readonly state: State,
    unit: number,
  ) {
    this.#numbers = new PackedNumbers(state, 'rows');
    this.#kinds = new KindList(state, unit);
  }

  get kinds(): readonly Kind[] {
    return this.#kinds.all;
  }

  /** It is replaced as it grows, so read it again after anything that may fire a bullet. */
  get rows(): Float64Array {
    return this.#numbers.array;
  }

  /** Changes whenever a row may have come to begin somewhere else. */
  get shifts(): number {
    return this.#closings + this.#numbers.loads;
  }

  /** Where the last row ends. */
  get end(): number {
    return this.#numbers.length;
  }

  /** Call it before each use: a restore or a rewind may have replaced what the state holds. */
  open(): void {
    this.#numbers.touch();
    this.#kinds.open();
  }

  kindAt(at: number): Kind {
    return this.kinds[this.rows[at + KIND]! | 0]!;
  }

  actor(index: number): Actor | undefined {
    return index === NOBODY ? undefined : this.state.involved[index | 0];
  }

  indexOfActor(actor: Actor | undefined): number {
    if (!actor) return NOBODY;
    const actors = this.state.involved;
    let index = this.#hints.get(actor) ?? 0;
    if (actors[index] === actor) return index;
    index = actors.indexOf(actor);
    if (index < 0) index = actors.push(actor) - 1;
    this.#hints.set(actor, index);
    return index;
  }

  /** Adds a row of zeros, but for its width, id and kind. */
  add(kind: Kind): number {
    const { state, end: at } = this;
    const width = kind.isSteered ? COUNTERS + kind.counters : PLAIN_WIDTH;
    this.#numbers.resize(at + width);
    const { rows } = this;
    for (let column = 0; column < width; column++) rows[at + column] = 0;
    rows[at + WIDTH] = width;
    rows[at + ID] = ++state.lastId;
    rows[at + KIND] = this.#kinds.indexOf(kind);
    state.rowCount++;
    if (!kind.isEmitter) state.count++;
    return at;
  }

  /** Marks a row as ended. It stays in its place until `dropEnded`. */
  retire(at: number): void {
    const { state, rows } = this;
    const kind = this.kindAt(at);
    if (kind.pierce > 0) state.pierced.delete(rows[at + ID]!);
    if (state.spared.size > 0) state.spared.delete(rows[at + ID]!);
    if (!kind.isEmitter) state.count--;
    rows[at + ID] = 0;
    this.#numbers.touch();
  }

  /** Closes up the rows, by moving each run of live ones at once. */
  dropEnded(): void {
    const { rows, end } = this;
    let kept = 0;
    for (let at = 0; at < end;) {
      const first = at;
      while (at < end && rows[at + ID] !== 0) at = nextRow(rows, at);
      if (kept < first) rows.copyWithin(kept, first, at);
      kept += at - first;
      for (; at < end && rows[at + ID] === 0; at = nextRow(rows, at)) this.state.rowCount--;
    }
    if (kept < end) this.#closings++;
    this.#numbers.resize(kept);
  }

  /** Drops the rows that have ended, and lets go of the kinds and actors that no row refers to. */
  tidy(): void {
    this.dropEnded();
    const { rows, state, kinds } = this;
    const actors = state.involved;
    const keptKinds = new Map<number, number>();
    const keptActors = new Map<number, number>();
    const renumber = (column: number, kept: Map<number, number>): void => {
      const old = rows[column]!;
      if (old !== NOBODY) rows[column] = kept.get(old) ?? kept.set(old, kept.size).size - 1;
    };
    for (let at = 0; at < this.end; at = nextRow(rows, at)) {
      renumber(at + KIND, keptKinds);
      renumber(at + SOURCE, keptActors);
      if (rows[at + WIDTH]! > PLAIN_WIDTH) renumber(at + TARGET, keptActors);
    }
    this.#kinds.replace([...keptKinds.keys()].map((old) => kinds[old]!));
    const kept = [...keptActors.keys()].map((old) => actors[old]!);
    // The world keeps the list that the state began with, which would keep all who were left in it.
    actors.length = 0;
    for (const actor of kept) this.#hints.set(actor, actors.push(actor) - 1);
    this.#numbers.touch();
  }
}
