import type { Actor } from '../../index.js';
import { Kind } from '../language/compile.js';
import { COUNTERS, ID, KIND, NOBODY, PLAIN_WIDTH, SOURCE, TARGET, WIDTH } from './columns.js';
import type { State } from './state.js';

/** The numbers that there is room for at first, and below which the room is never given back. */
const LEAST_ROOM = 1024;

/**
 * The rows of the bullets, and the kinds and actors that they refer to. A row is known by `at`, the index of its first
 * number. The state has a view of just the rows that are in use, so the spare room is in no save or checksum.
 */
export class Table {
  /** It is replaced as it grows, so read it again after anything that may fire a bullet. */
  rows: Float64Array = new Float64Array(0);
  /** Where the last row ends. */
  end = 0;
  kinds: Kind[] = [];
  #view: Float64Array | undefined;
  #texts: readonly string[] | undefined;
  /** Where each kind or actor was last found. It is checked before it is believed, so a restore cannot spoil it. */
  readonly #hints = new WeakMap<object, number>();

  constructor(
    private readonly state: State,
    private readonly unit: number,
  ) {}

  /** Call it before each use: a restore or a rewind may have replaced what the state holds. */
  open(): void {
    const { state } = this;
    if (state.rows !== this.#view) {
      this.#view = state.rows;
      this.rows = new Float64Array(state.rows.buffer);
      this.end = state.rows.length;
    }
    if (state.kinds === this.#texts) return;
    const known = new Map(this.kinds.map((kind) => [kind.text, kind]));
    this.#setKinds(state.kinds.map((text) => known.get(text) ?? Kind.fromText(text, this.unit)));
  }

  kindAt(at: number): Kind {
    return this.kinds[this.rows[at + KIND]!]!;
  }

  actor(index: number): Actor | undefined {
    return index === NOBODY ? undefined : this.state.actors[index];
  }

  indexOfActor(actor: Actor | undefined): number {
    if (!actor) return NOBODY;
    const { actors } = this.state;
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
    if (at + width > this.rows.length) this.#makeRoom(2 * (at + width));
    const { rows } = this;
    rows.fill(0, at, at + width);
    rows[at + WIDTH] = width;
    rows[at + ID] = ++state.lastId;
    rows[at + KIND] = this.#indexOfKind(kind);
    state.rowCount++;
    if (!kind.isEmitter) state.count++;
    this.#setEnd(at + width);
    return at;
  }

  /** Marks a row as ended. It stays in its place until `dropEnded`. */
  retire(at: number): void {
    const { state, rows } = this;
    const kind = this.kindAt(at);
    if (kind.pierce > 0) state.pierced.delete(rows[at + ID]!);
    if (!kind.isEmitter) state.count--;
    rows[at + ID] = 0;
  }

  /** Closes up the rows, by moving each run of live ones at once. */
  dropEnded(): void {
    const { rows, end } = this;
    let kept = 0;
    for (let at = 0; at < end;) {
      const first = at;
      while (at < end && rows[at + ID] !== 0) at += rows[at + WIDTH]!;
      if (kept < first) rows.copyWithin(kept, first, at);
      kept += at - first;
      for (; at < end && rows[at + ID] === 0; at += rows[at + WIDTH]!) this.state.rowCount--;
    }
    if (kept < end) this.#setEnd(kept);
  }

  /** Lets go of the kinds and actors that no row refers to, and of room that has come to be far more than is needed. */
  tidy(): void {
    const { rows, state, kinds } = this;
    const { actors } = state;
    const keptKinds = new Map<number, number>();
    const keptActors = new Map<number, number>();
    const renumber = (column: number, kept: Map<number, number>): void => {
      const old = rows[column]!;
      if (old !== NOBODY) rows[column] = kept.get(old) ?? kept.set(old, kept.size).size - 1;
    };
    for (let at = 0; at < this.end; at += rows[at + WIDTH]!) {
      renumber(at + KIND, keptKinds);
      renumber(at + SOURCE, keptActors);
      if (rows[at + WIDTH]! > PLAIN_WIDTH) renumber(at + TARGET, keptActors);
    }
    this.#setKinds([...keptKinds.keys()].map((old) => kinds[old]!));
    state.actors = [...keptActors.keys()].map((old) => actors[old]!);
    if (rows.length > Math.max(LEAST_ROOM, 8 * this.end)) this.#makeRoom(2 * this.end);
  }

  #indexOfKind(kind: Kind): number {
    let index = this.#hints.get(kind) ?? 0;
    if (this.kinds[index] === kind) return index;
    index = this.kinds.findIndex(({ text }) => text === kind.text);
    if (index < 0) {
      index = this.kinds.length;
      this.#setKinds([...this.kinds, kind]);
    }
    // Of two kinds with one text either will do, and with this one in the list the hint holds next time.
    this.kinds[index] = kind;
    this.#hints.set(kind, index);
    return index;
  }

  /** A restore never writes to a frozen array, so while the state has this one, it has these kinds. */
  #setKinds(kinds: Kind[]): void {
    this.kinds = kinds;
    this.state.kinds = this.#texts = Object.freeze(kinds.map(({ text }) => text));
  }

  #makeRoom(numbers: number): void {
    const rows = new Float64Array(Math.max(LEAST_ROOM, numbers));
    rows.set(this.rows.subarray(0, this.end));
    this.rows = rows;
    this.#setEnd(this.end);
  }

  #setEnd(end: number): void {
    this.end = end;
    this.state.rows = this.#view = this.rows.subarray(0, end);
  }
}
