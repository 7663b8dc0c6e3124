import type { Box } from './box.js';
import { Torus } from './torus.js';

const CELLS_PER_BOX = 100;
const FEWEST_CELLS = 4096;
const LONGEST_SIDE = 512;

/**
 * Says in one look whether a point may be in any of some boxes. It may say yes wrongly, but never no. Most bullets are
 * near nobody, and this is all that they cost.
 */
export class NearMap {
  readonly #torus: Torus;
  #cells = new Uint8Array(0);

  constructor(cellSize: number) {
    this.#torus = new Torus(cellSize, LONGEST_SIDE);
  }

  empty(boxes: number): void {
    const cells = this.#torus.resize(Math.max(FEWEST_CELLS, CELLS_PER_BOX * boxes));
    this.#cells = cells === this.#cells.length ? this.#cells.fill(0) : new Uint8Array(cells);
  }

  add(box: Box): void {
    const torus = this.#torus;
    torus.cover(box);
    for (let row = 0; row < torus.rows; row++)
      for (let column = 0; column < torus.columns; column++) this.#cells[torus.coveredCell(column, row)] = 1;
  }

  mayHave(x: number, y: number): boolean {
    return this.#cells[this.#torus.cellAt(x, y)] === 1;
  }
}
