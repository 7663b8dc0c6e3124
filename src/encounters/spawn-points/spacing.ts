import { distance, type Point } from '../../index.js';

/** Places that have been taken, in squares, so that a new one is measured only against those beside it. */
export class Spacing {
  readonly #squares = new Map<number, Point[]>();

  constructor(
    private readonly apart: number,
    places: readonly Point[] = [],
  ) {
    for (const place of places) this.add(place);
  }

  add(place: Point): void {
    if (this.apart === 0) return;
    const key = this.#keyOf(place, 0, 0);
    if (!this.#squares.get(key)?.push(place)) this.#squares.set(key, [place]);
  }

  /** Adds a place if it is allowed, and says whether it was. */
  take(place: Point): boolean {
    const isAllowed = this.allows(place);
    if (isAllowed) this.add(place);
    return isAllowed;
  }

  /** Whether a place is far enough from all of them. */
  allows(place: Point): boolean {
    const isTooNear = (other: Point): boolean => distance(other, place) < this.apart;
    for (let across = -1; across <= 1; across++)
      for (let down = -1; down <= 1; down++)
        if (this.#squares.get(this.#keyOf(place, across, down))?.some(isTooNear)) return false;
    return true;
  }

  /** Squares that are far apart may share a key, which only costs time. */
  #keyOf({ x, y }: Point, across: number, down: number): number {
    return ((Math.floor(x / this.apart) + across) << 15) ^ (Math.floor(y / this.apart) + down);
  }
}
