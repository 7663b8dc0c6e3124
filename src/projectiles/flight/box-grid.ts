/** A rectangle that is written to again and again. */
export class Box {
  // Fractions, or the engine would lay these out as whole numbers and have to change its mind.
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;

  /** Makes it hold the line between two points, with a margin all round. */
  around(x0: number, y0: number, x1: number, y1: number, margin: number): this {
    this.left = (x0 < x1 ? x0 : x1) - margin;
    this.top = (y0 < y1 ? y0 : y1) - margin;
    this.right = (x0 < x1 ? x1 : x0) + margin;
    this.bottom = (y0 < y1 ? y1 : y0) + margin;
    return this;
  }
}

/** So many cells for each item keep most cells empty. */
const CELLS_PER_ITEM = 8;
const LONGEST_SIDE = 256;

/**
 * Finds the items whose boxes may overlap a box. The cells wrap round at the edges, so it needs no bounds, and may
 * give items that are far away as well. Items are numbered from 0, in the order in which they are added.
 */
export class BoxGrid {
  /** What the last `search` found. */
  found = new Int32Array(0);
  #side = 1;
  /** Each cell is a linked list of entries. Entry 0 ends a list. */
  #firstEntry = new Int32Array(1);
  #nextEntry: number[] = [0];
  #itemOfEntry: number[] = [0];
  #entries = 1;
  #items = 0;
  /** The last search that gave each item, so that one in several cells is given once. */
  #lastSearch = new Int32Array(0);
  #searches = 0;

  constructor(private readonly cellSize: number) {}

  /** Empties it, and makes room for this many items. */
  reset(items: number): void {
    let side = 1;
    while (side * side < CELLS_PER_ITEM * items && side < LONGEST_SIDE) side *= 2;
    if (side === this.#side) this.#firstEntry.fill(0);
    else this.#firstEntry = new Int32Array(side * side);
    if (items > this.found.length) {
      this.found = new Int32Array(2 * items);
      this.#lastSearch = new Int32Array(2 * items);
    }
    this.#lastSearch.fill(0, 0, items);
    this.#side = side;
    this.#entries = 1;
    this.#items = this.#searches = 0;
  }

  add(box: Box): void {
    const side = this.#side;
    const left = this.#cellOf(box.left);
    const top = this.#cellOf(box.top);
    const columns = this.#span(left, box.right);
    const rows = this.#span(top, box.bottom);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = ((top + row) & (side - 1)) * side + ((left + column) & (side - 1));
        this.#nextEntry[this.#entries] = this.#firstEntry[cell]!;
        this.#itemOfEntry[this.#entries] = this.#items;
        this.#firstEntry[cell] = this.#entries++;
      }
    }
    this.#items++;
  }

  /** Returns how many items it has put in `found`. */
  search(box: Box): number {
    const side = this.#side;
    const left = this.#cellOf(box.left);
    const top = this.#cellOf(box.top);
    const columns = this.#span(left, box.right);
    const rows = this.#span(top, box.bottom);
    const search = ++this.#searches;
    let count = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = ((top + row) & (side - 1)) * side + ((left + column) & (side - 1));
        for (let entry = this.#firstEntry[cell]!; entry !== 0; entry = this.#nextEntry[entry]!) {
          const item = this.#itemOfEntry[entry]!;
          if (this.#lastSearch[item] !== search) this.found[count++] = item;
          this.#lastSearch[item] = search;
        }
      }
    }
    return count;
  }

  #cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.cellSize);
  }

  /** How many cells there are from a first one to a coordinate, but no more than would go all the way round. */
  #span(first: number, coordinate: number): number {
    return Math.min(this.#side, this.#cellOf(coordinate) - first + 1);
  }
}
