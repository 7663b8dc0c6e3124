import { checkPoint, type Point } from '../../terrain/point.js';

export interface ClueOptions {
  /** What it is, in your own words, such as `'body'` or `'footprints'`. Default `'clue'`. */
  readonly kind?: string;
  /** The team to which it means something. Default: all. */
  readonly team?: string;
  /** What a save knows it by. Default `'clue-0'`, `'clue-1'` and so on. */
  readonly id?: string | number;
}

/** @internal All that is saved of a clue. A change replaces it. */
export interface ClueState extends Point {
  readonly id: string | number;
  readonly kind: string;
  readonly team?: string;
  /** Squads by their names, and agents that have no squad by their serials. */
  readonly knownTo: readonly (string | number)[];
}

/** Something to be seen that is not a target. `world.addClue` makes one. It goes by its id, so it outlives a restore. */
export class Clue implements Point {
  declare readonly id: string | number;
  readonly #all: Map<string | number, ClueState>;
  /** As it was when it was last in the world. */
  #last: ClueState;

  /** @internal */
  constructor(all: Map<string | number, ClueState>, state: ClueState) {
    this.id = state.id;
    this.#all = all;
    this.#last = state;
  }

  get kind(): string {
    return this.state.kind;
  }

  get x(): number {
    return this.state.x;
  }

  get y(): number {
    return this.state.y;
  }

  /** Whether anyone has found it. */
  get found(): boolean {
    return this.state.knownTo.length > 0;
  }

  get removed(): boolean {
    return !this.#all.has(this.id);
  }

  /** Puts it somewhere else. Those who have found it do not find it again. */
  moveTo(point: Point): void {
    checkPoint('clue.moveTo: point', point);
    if (!this.removed) this.#all.set(this.id, (this.#last = { ...this.state, x: point.x, y: point.y }));
  }

  /** Takes it out of the world. It can be repeated. */
  remove(): void {
    this.#last = this.state;
    this.#all.delete(this.id);
  }

  /** What `JSON.stringify` gives for it, so that events can be logged or sent. */
  toJSON(): { id: string | number; kind: string; x: number; y: number } {
    return { id: this.id, kind: this.kind, x: this.x, y: this.y };
  }

  /** @internal */
  get state(): ClueState {
    return this.#all.get(this.id) ?? this.#last;
  }
}
