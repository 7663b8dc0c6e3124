import { Heap } from '../../heap.js';
import type { Point } from '../../point.js';
import type { Place } from '../grid-cells.js';
import type { Lattice } from '../lattice.js';

/** The side of a tile, in nodes. */
const TILE = 32;

/**
 * Knows which nodes connect, so that no search has to flood the map to find that there is no way. The map is cut into
 * tiles, and each tile into the pieces that connect within it. A change redoes its tile, and joins the pieces again.
 */
export class Regions {
  readonly #lattice: Lattice;
  readonly #open: Uint8Array;
  /** For each open node, its piece of its tile, counting from 1. */
  readonly #pieceOf: Uint16Array;
  readonly #tilesAcross: number;
  /** For each tile: its number of pieces, and where they meet others, as [own piece, other tile, its piece, …]. */
  readonly #pieceCounts: number[] = [];
  readonly #links: number[][] = [];
  /** All the pieces are numbered tile after tile. For each: another piece of its region, or itself at the root. */
  readonly #piecesBefore: number[] = [];
  #parents = new Int32Array();

  constructor(lattice: Lattice, open: Uint8Array) {
    this.#lattice = lattice;
    this.#open = open;
    this.#pieceOf = new Uint16Array(open.length);
    this.#tilesAcross = Math.ceil(lattice.grid.columns / TILE);
  }

  /** Yields the number of nodes in each step. */
  *prepare(): Generator<number, void> {
    const tiles = this.#tilesAcross * Math.ceil(this.#lattice.grid.rows / TILE);
    for (let tile = 0; tile < tiles; tile++) {
      this.#divide(tile);
      this.#link(tile);
      yield TILE * TILE;
    }
    this.#join();
  }

  /** Takes in the nodes that have opened or closed. */
  refresh(changed: readonly Place[]): void {
    const stale = new Set(changed.map((place) => this.#tileAt(...place)));
    let differs = false;
    for (const tile of stale) if (this.#pieceCounts[tile] !== this.#divide(tile)) differs = true;
    for (const tile of stale) {
      for (const near of [tile, tile + 1, tile + this.#tilesAcross]) {
        if (near < this.#links.length && this.#links[near]!.join() !== this.#link(near).join()) differs = true;
      }
    }
    if (differs) this.#join();
  }

  /** A number that is the same for open nodes if, and only if, they connect. */
  of(node: number): number {
    return this.#rootOf(this.#tileAt(...this.#lattice.grid.placeOf(node)), this.#pieceOf[node]!);
  }

  /** The node of a region that is nearest to a point. A tie goes to the lowest. It adds its work to the search's. */
  nearest(region: number, point: Point, search: { work: number }): number {
    const lattice = this.#lattice;
    const { cellWidth, cellHeight, stride, rows } = lattice.grid;
    const x = lattice.columnAt(point) - 0.5;
    const y = lattice.rowAt(point) - 0.5;
    const squaredAway = (column: number, row: number): number =>
      (column - x) * (column - x) * cellWidth * cellWidth + (row - y) * (row - y) * cellHeight * cellHeight;
    const across = this.#tilesAcross;
    const leastAway = (tile: number): number => {
      const [left, top] = this.#extentOf(tile);
      return squaredAway(Math.max(left, Math.min(x, left + TILE - 1)), Math.max(top, Math.min(y, top + TILE - 1)));
    };
    // The tiles are visited nearest first, by spreading north and south from the row of them that is nearest of all.
    const tiles = new Heap();
    const offer = (tile: number): void => {
      if (tile >= 0 && tile < this.#links.length) tiles.push(tile, leastAway(tile));
    };
    const rowStart = this.#tileAt(0, Math.max(0, Math.min(y, rows - 1)));
    for (let tile = rowStart; tile < rowStart + across; tile++) offer(tile);

    let best = Infinity;
    let least = Infinity;
    for (let tile; tiles.size > 0 && leastAway((tile = tiles.pop())) <= least; search.work += 5) {
      if (tile >= rowStart) offer(tile + across);
      if (tile < rowStart + across) offer(tile - across);
      let piece = this.#pieceCounts[tile]!;
      while (piece > 0 && this.#rootOf(tile, piece) !== region) piece--;
      if (piece === 0) continue;
      search.work += 2 * TILE;
      const [left, top, first, width, height] = this.#extentOf(tile);
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          const node = first + row * stride + column;
          const away = squaredAway(left + column, top + row);
          const isNearer = away < least || (away === least && node < best);
          if (isNearer && this.#open[node] && this.#rootOf(tile, this.#pieceOf[node]!) === region) {
            best = node;
            least = away;
          }
        }
      }
    }
    return best;
  }

  /** Numbers a tile's pieces by filling each a row at a time, and gives how many there are. */
  #divide(tile: number): number {
    const open = this.#open;
    const pieceOf = this.#pieceOf;
    const { stride } = this.#lattice.grid;
    const [, , first, width, height] = this.#extentOf(tile);
    const end = first + height * stride;
    for (let start = first; start < end; start += stride) pieceOf.fill(0, start, start + width);
    let count = 0;
    const seeds: number[] = [];
    for (let start = first; start < end; start += stride) {
      for (let seed = start; seed < start + width; seed++) {
        if (!open[seed] || pieceOf[seed]) continue;
        count++;
        for (let node: number | undefined = seed; node; node = seeds.pop()) {
          if (pieceOf[node]) continue;
          const rowStart = node - ((node - first) % stride);
          while (node > rowStart && open[node - 1]) node--;
          for (const west = node; node < rowStart + width && open[node]; node++) {
            pieceOf[node] = count;
            const up = node - stride;
            const down = node + stride;
            if (up >= first && open[up] && (node === west || !open[up - 1])) seeds.push(up);
            if (down < end && open[down] && (node === west || !open[down - 1])) seeds.push(down);
          }
        }
      }
    }
    return (this.#pieceCounts[tile] = count);
  }

  /** Lists where a tile's pieces meet those of the tiles west and north of it. */
  #link(tile: number): number[] {
    const open = this.#open;
    const pieceOf = this.#pieceOf;
    const { stride } = this.#lattice.grid;
    const [, , first, width, height] = this.#extentOf(tile);
    const links: number[] = [];
    const alongEdge = (length: number, along: number, across: number, other: number): void => {
      let wasJoined = 0;
      for (let node = first; node < first + length * along; node += along) {
        const isJoined = open[node]! & open[node - across]!;
        if (isJoined > wasJoined) links.push(pieceOf[node]!, other, pieceOf[node - across]!);
        wasJoined = isJoined;
      }
    };
    alongEdge(height, stride, 1, tile - 1);
    alongEdge(width, 1, stride, tile - this.#tilesAcross);
    return (this.#links[tile] = links);
  }

  /** Union-find over all the pieces. */
  #join(): void {
    const counts = this.#pieceCounts;
    let total = 0;
    for (let tile = 0; tile < counts.length; total += counts[tile++]!) this.#piecesBefore[tile] = total;
    const parents = (this.#parents = new Int32Array(total + 1));
    for (let piece = 0; piece <= total; piece++) parents[piece] = piece;
    for (let tile = 0; tile < counts.length; tile++) {
      const links = this.#links[tile]!;
      for (let i = 0; i < links.length; i += 3) {
        parents[this.#rootOf(tile, links[i]!)] = this.#rootOf(links[i + 1]!, links[i + 2]!);
      }
    }
  }

  #rootOf(tile: number, piece: number): number {
    const parents = this.#parents;
    let root = this.#piecesBefore[tile]! + piece;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  }

  #tileAt(column: number, row: number): number {
    return Math.floor(row / TILE) * this.#tilesAcross + Math.floor(column / TILE);
  }

  /** The column, row and number of a tile's top-left node, and the tile's size in nodes. */
  #extentOf(tile: number): [left: number, top: number, first: number, width: number, height: number] {
    const { grid } = this.#lattice;
    const left = (tile % this.#tilesAcross) * TILE;
    const top = Math.floor(tile / this.#tilesAcross) * TILE;
    return [left, top, grid.cellIndex(left, top), Math.min(grid.columns - left, TILE), Math.min(grid.rows - top, TILE)];
  }
}
