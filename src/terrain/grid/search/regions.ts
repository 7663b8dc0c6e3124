import { Heap } from '../../heap.js';
import type { Point } from '../../point.js';
import type { Bounds } from '../grid-cells.js';
import type { Lattice } from '../lattice.js';

/** The side of a tile, in nodes. */
const TILE = 32;

/**
 * Knows which nodes connect, so that no search has to flood the map to find that there is no way. The map is cut into
 * tiles, and each tile into the pieces that connect within it. A change redoes its tile, and joins the pieces again.
 */
export class Regions {
  /** The work of the last call to `nearest`. */
  work = 0;
  readonly #lattice: Lattice;
  readonly #open: Uint8Array;
  /** For each open node, its piece of its tile, counting from 1. */
  readonly #pieceOf: Uint16Array;
  readonly #tilesAcross: number;
  /** For each tile: its number of pieces, and where they meet others, as [own piece, other tile, its piece, …]. */
  readonly #pieceCounts: Uint16Array;
  readonly #links: number[][] = [];
  /** All the pieces are numbered tile after tile. For each: another piece of its region, or itself at the root. */
  readonly #piecesBefore: Int32Array;
  #parents = new Int32Array();

  constructor(lattice: Lattice, open: Uint8Array) {
    this.#lattice = lattice;
    this.#open = open;
    this.#pieceOf = new Uint16Array(open.length);
    this.#tilesAcross = Math.ceil(lattice.grid.columns / TILE);
    this.#pieceCounts = new Uint16Array(this.#tilesAcross * Math.ceil(lattice.grid.rows / TILE));
    this.#piecesBefore = new Int32Array(this.#pieceCounts.length);
  }

  /** Yields the number of nodes in each step. It goes backwards, because a tile links to those east and south of it. */
  *prepare(): Generator<number, void> {
    for (let tile = 0; tile < this.#pieceCounts.length; tile++) this.#links.push([]);
    for (let tile = this.#pieceCounts.length - 1; tile >= 0; tile--) {
      this.#divide(tile);
      this.#link(tile);
      yield TILE * TILE;
    }
    this.#join();
  }

  refresh(changed: readonly Bounds[]): void {
    const stale = new Set<number>();
    for (const [left, top, right, bottom] of changed) {
      for (let row = top - (top % TILE); row <= bottom; row += TILE) {
        for (let column = left - (left % TILE); column <= right; column += TILE) stale.add(this.#tileAt(column, row));
      }
    }
    let differs = false;
    for (const tile of stale) if (this.#pieceCounts[tile] !== this.#divide(tile)) differs = true;
    for (const tile of stale) {
      for (const near of [tile, tile - 1, tile - this.#tilesAcross]) {
        if (near >= 0 && this.#links[near]!.join() !== this.#link(near).join()) differs = true;
      }
    }
    if (differs) this.#join();
  }

  /** A number that is the same for open nodes if, and only if, they connect. */
  of(node: number): number {
    const { stride } = this.#lattice.grid;
    return this.#rootOf(this.#tileAt((node % stride) - 1, ((node / stride) | 0) - 1), this.#pieceOf[node]!);
  }

  /** The node of a region that is nearest to a point. A tie goes to the lowest. */
  nearest(region: number, point: Point): number {
    const lattice = this.#lattice;
    const { cellWidth, cellHeight, stride } = lattice.grid;
    const [x, y] = [lattice.columnAt(point) - 0.5, lattice.rowAt(point) - 0.5];
    const squaredAway = (column: number, row: number): number =>
      (column - x) * (column - x) * cellWidth * cellWidth + (row - y) * (row - y) * cellHeight * cellHeight;
    const [across, down] = [this.#tilesAcross, this.#pieceCounts.length / this.#tilesAcross];
    const leastAway = (tile: number): number => {
      const [left, top] = [(tile % across) * TILE, Math.floor(tile / across) * TILE];
      return squaredAway(Math.max(left, Math.min(x, left + TILE - 1)), Math.max(top, Math.min(y, top + TILE - 1)));
    };
    // The tiles are visited nearest first, by spreading out from the one that is nearest of all.
    const first = this.#tileAt(Math.max(0, Math.min(x, across * TILE - 1)), Math.max(0, Math.min(y, down * TILE - 1)));
    const queued = new Set([first]);
    const tiles = new Heap();
    tiles.push(first, 0);

    let best = Infinity;
    let least = Infinity;
    this.work = 0;
    for (let tile; tiles.size > 0 && leastAway((tile = tiles.pop())) <= least; this.work += 5) {
      for (const next of [tile - 1, tile + 1, tile - across, tile + across]) {
        if (next < 0 || next >= across * down || queued.has(next)) continue;
        queued.add(next);
        tiles.push(next, leastAway(next));
      }
      let piece = this.#pieceCounts[tile]!;
      while (piece > 0 && this.#rootOf(tile, piece) !== region) piece--;
      if (piece === 0) continue;
      this.work += 2 * TILE;
      const [left, top, right, bottom] = this.#boundsOf(tile);
      for (let row = top; row <= bottom; row++) {
        for (let column = left, node = (row + 1) * stride + left + 1; column <= right; column++, node++) {
          const away = squaredAway(column, row);
          if (away > least || (away === least && node > best) || !this.#open[node]) continue;
          if (this.#rootOf(tile, this.#pieceOf[node]!) !== region) continue;
          best = node;
          least = away;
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
    const [left, top, right, bottom] = this.#boundsOf(tile);
    const [first, last] = [(top + 1) * stride + left + 1, (bottom + 1) * stride + right + 1];
    for (let start = first; start <= last; start += stride) pieceOf.fill(0, start, start + right - left + 1);
    let count = 0;
    const seeds: number[] = [];
    for (let start = first; start <= last; start += stride) {
      for (let seed = start; seed <= start + right - left; seed++) {
        if (!open[seed] || pieceOf[seed]) continue;
        count++;
        for (let node: number | undefined = seed; node !== undefined; node = seeds.pop()) {
          if (pieceOf[node]) continue;
          const rowStart = node - ((node - first) % stride);
          while (node > rowStart && open[node - 1]) node--;
          for (const west = node; node <= rowStart + right - left && open[node]; node++) {
            pieceOf[node] = count;
            const [up, down] = [node - stride, node + stride];
            if (up >= first && open[up] && (node === west || !open[up - 1])) seeds.push(up);
            if (down <= last && open[down] && (node === west || !open[down - 1])) seeds.push(down);
          }
        }
      }
    }
    return (this.#pieceCounts[tile] = count);
  }

  /** Lists where a tile's pieces meet those of the tiles east and south of it. */
  #link(tile: number): number[] {
    const open = this.#open;
    const { stride } = this.#lattice.grid;
    const [left, top, right, bottom] = this.#boundsOf(tile);
    const links: number[] = [];
    const alongEdge = (length: number, along: number, across: number, other: number): void => {
      let wasJoined = 0;
      for (let i = 0, node = (bottom + 1) * stride + right + 1; i < length; i++, node -= along) {
        const isJoined = open[node]! & open[node + across]!;
        if (isJoined > wasJoined) links.push(this.#pieceOf[node]!, other, this.#pieceOf[node + across]!);
        wasJoined = isJoined;
      }
    };
    alongEdge(bottom - top + 1, stride, 1, tile + 1);
    alongEdge(right - left + 1, 1, stride, tile + this.#tilesAcross);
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
        parents[this.#rootOf(links[i + 1]!, links[i + 2]!)] = this.#rootOf(tile, links[i]!);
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

  #boundsOf(tile: number): Bounds {
    const { columns, rows } = this.#lattice.grid;
    const left = (tile % this.#tilesAcross) * TILE;
    const top = Math.floor(tile / this.#tilesAcross) * TILE;
    return [left, top, Math.min(left + TILE, columns) - 1, Math.min(top + TILE, rows) - 1];
  }
}
