import type { Box } from './box.js';
import { Torus } from './torus.js';

/** So many cells for each item keep most cells empty. */
const CELLS_PER_ITEM = 8;
const LONGEST_SIDE = 256;

/**
 * Finds the items whose boxes may overlap a box. It may give some that are far away as well. Items are numbered from
 * 0, in the order in which they are added.
 */
export class BoxGrid {
  /** What the last `search` found. */
  found = new Int32Array(0);
  readonly #torus: Torus;
  /** Each cell is a linked list of entries. Entry 0 ends a list. */
  #firstEntry = new Int32Array(0);
  readonly #nextEntry = [0];
  readonly #itemOfEntry = [0];
  #entries = 1;
  #items = 0;
  /** The last search that gave each item, so that one in several cells is given once. */
  #lastSearch = new Int32Array(0);
  #searches = 0;

  constructor(cellSize: number) {
    this.#torus = new Torus(cellSize, LONGEST_SIDE);
  }

  /** Empties it, and makes room for this many items. */
  empty(items: number): void {
    const cells = this.#torus.resize(CELLS_PER_ITEM * items);
    this.#firstEntry = cells === this.#firstEntry.length ? this.#firstEntry.fill(0) : new Int32Array(cells);
    if (items > this.found.length) {
      this.found = new Int32Array(2 * items);
      this.#lastSearch = new Int32Array(2 * items);
    }
    this.#lastSearch.fill(0, 0, items);
    this.#entries = 1;
    this.#items = this.#searches = 0;
  }

  add(box: Box): void {
    const torus = this.#torus;
    torus.cover(box);
    for (let row = 0; row < torus.rows; row++) {
      for (let column = 0; column < torus.columns; column++) {
        const cell = torus.coveredCell(column, row);
        this.#nextEntry[this.#entries] = this.#firstEntry[cell]!;
        this.#itemOfEntry[this.#entries] = this.#items;
        this.#firstEntry[cell] = this.#entries++;
      }
    }
    this.#items++;
  }

  /** Returns how many items it has put in `found`. */
  search(box: Box): number {
    const torus = this.#torus;
    const search = ++this.#searches;
    let count = 0;
    torus.cover(box);
    for (let row = 0; row < torus.rows; row++) {
      for (let column = 0; column < torus.columns; column++) {
        let entry = this.#firstEntry[torus.coveredCell(column, row)]!;
        for (; entry !== 0; entry = this.#nextEntry[entry]!) {
          const item = this.#itemOfEntry[entry]!;
          if (this.#lastSearch[item] !== search) this.found[count++] = item;
          this.#lastSearch[item] = search;
        }
      }
    }
    return count;
  }
}
