import { checkFunction, checkOptions, checkSize, isObject, refuse } from '../../core/check.js';
import { checkPoint, type Area, type Point } from '../point.js';
import { MAX_MATERIALS, MAX_SIDE, NUDGE, WALL, type Cell } from './cell.js';
import { checkWhole, flagsOf } from './checks.js';
import type { Frontier } from './search/frontier.js';

/** The size of a cell in world units: one number for a square. */
export type CellSize = number | { readonly width: number; readonly height: number };

/** Where a grid lies in the world. */
export interface GridLayout {
  /** Default 32. */
  readonly cellSize?: CellSize;
  /** The world point of the top-left corner. Default 0, 0. */
  readonly origin?: Point;
}

export interface GridOptions extends GridLayout {
  /** From 1 to 4096. */
  readonly columns: number;
  /** From 1 to 4096. */
  readonly rows: number;
  /** Called once for each cell, row by row. */
  readonly cell: (column: number, row: number) => Cell;
}

/** Where a cell or a node lies in a grid. */
export type Place = [column: number, row: number];

/** How many of the latest changes are remembered. */
export const CHANGES_KEPT = 1024;

type Contents = readonly [index: number, flags: number, material: string | undefined];

/** A cell that was changed, and what it held before. */
export interface Change extends Area {
  readonly was?: Contents;
}

/** @internal What a `Grid` holds, and where in the world that lies. It knows nothing of rays or paths. */
export class GridCells {
  declare readonly columns: number;
  declare readonly rows: number;
  declare readonly cellWidth: number;
  declare readonly cellHeight: number;
  declare readonly cellSize: number;
  declare readonly origin: Point;
  version = 0;
  /** What each cell blocks, row by row, inside a border of wall that spares the loops a bounds check. */
  declare readonly flags: Uint8Array;
  /** The length of a row of `flags`. */
  declare readonly stride: number;
  /** Every material met so far. The first entry stands for none. */
  readonly materialNames: (string | undefined)[] = [undefined];
  /** Each cell's place in `materialNames`, laid out like `flags`. It is made for the first material. */
  materials: Uint8Array | undefined;
  /** How many cells have each material. The border counts as cells with none. */
  declare readonly materialCounts: number[];
  /** For each row that was ever set: what those of its cells held when the grid was built, by index. */
  readonly asBuilt: Map<number, readonly [flags: number, material: string | undefined]>[] = [];
  /** For each of those rows: its cells in the latest snapshot, unless it has been set since. */
  readonly savedRows: (readonly unknown[] | undefined)[] = [];
  /** The tables that have been worked out from the cells. Each is told of every change. */
  readonly tables: { invalidate(index: number): void }[] = [];
  /** Scratch space for searches, made by the first. */
  frontier: Frontier | undefined;
  /** The latest changes, each at its version's place in a ring. */
  readonly #changes: Change[] = [];

  constructor(owner: string, { columns, rows, cellSize = 32, origin = { x: 0, y: 0 }, cell }: GridOptions) {
    this.rows = checkWhole(`${owner}: the number of rows`, rows, 1, MAX_SIDE);
    this.columns = checkWhole(`${owner}: the number of columns`, columns, 1, MAX_SIDE);
    if (isObject(cellSize)) {
      checkOptions(`${owner}: cellSize`, cellSize, ['width', 'height']);
      this.cellWidth = checkSize(`${owner}: cellSize.width`, cellSize.width);
      this.cellHeight = checkSize(`${owner}: cellSize.height`, cellSize.height);
    } else this.cellWidth = this.cellHeight = checkSize(`${owner}: cellSize`, cellSize);
    this.cellSize = Math.min(this.cellWidth, this.cellHeight);
    checkPoint(`${owner}: origin`, origin);
    this.origin = { x: origin.x, y: origin.y };
    checkFunction(`${owner}: cell`, cell);

    this.stride = columns + 2;
    this.flags = new Uint8Array(this.stride * (rows + 2)).fill(WALL);
    this.materialCounts = [this.flags.length];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const index = this.cellIndex(column, row);
        const value = cell(column, row);
        try {
          this.flags[index] = flagsOf(owner, value);
        } catch {
          // Refuses it again by name. Naming every cell beforehand would take longer than building the grid.
          flagsOf(`${owner}: cell(${column}, ${row})`, value);
        }
        if (typeof value !== 'boolean') this.#setMaterial(index, value.material);
      }
    }
  }

  /** Changes the cell at an index, unless it is so already. */
  set(index: number, flags: number, material: string | undefined): void {
    const before = [this.flags[index]!, this.materialOf(index)] as const;
    if (flags === before[0] && material === before[1]) return;
    this.#setMaterial(index, material); // First, because it can refuse.
    this.flags[index] = flags;
    for (const tables of this.tables) tables.invalidate(index);
    const { origin, cellWidth, cellHeight } = this;
    const [column, row] = this.placeOf(index);
    const asBuilt = (this.asBuilt[row] ??= new Map());
    if (!asBuilt.has(index)) asBuilt.set(index, before);
    this.savedRows[row] = undefined;
    const left = origin.x + column * cellWidth;
    const top = origin.y + row * cellHeight;
    const was = [index, ...before] as const;
    this.#changes[++this.version % CHANGES_KEPT] = {
      left,
      top,
      right: left + cellWidth,
      bottom: top + cellHeight,
      was,
    };
  }

  changeAt(version: number): Change | undefined {
    const isKnown = version <= this.version && version > this.version - CHANGES_KEPT;
    return isKnown ? this.#changes[version % CHANGES_KEPT] : undefined;
  }

  /** Does some work that only reads cells, with these latest changes undone meanwhile. */
  asItWas<T>(changes: readonly Change[], work: () => T): T {
    if (changes.length === 0) return work();
    const swap = ([index, flags, material]: Contents): Contents => {
      const held = [index, this.flags[index]!, this.materialOf(index)] as const;
      const id = this.#idOf(material);
      this.flags[index] = flags;
      if (this.materials) this.materials[index] = id;
      return held;
    };
    const undone = changes.toReversed().map(({ was }) => swap(was!));
    try {
      return work();
    } finally {
      undone.reverse().forEach(swap);
    }
  }

  centreOf(column: number, row: number): Point {
    return { x: this.origin.x + (column + 0.5) * this.cellWidth, y: this.origin.y + (row + 0.5) * this.cellHeight };
  }

  /** How many cells from the left a point lies. Rounded down, it is the point's column. */
  columnAt(point: Point): number {
    return (point.x - this.origin.x) / this.cellWidth + NUDGE;
  }

  rowAt(point: Point): number {
    return (point.y - this.origin.y) / this.cellHeight + NUDGE;
  }

  cellAt(point: Point): { column: number; row: number } {
    return { column: Math.floor(this.columnAt(point)), row: Math.floor(this.rowAt(point)) };
  }

  /** A cell's place in `flags`. Anything that is not a cell of the grid gets a corner of the border. */
  cellIndex(column: number, row: number): number {
    const inside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return inside ? ((row | 0) + 1) * this.stride + (column | 0) + 1 : 0;
  }

  /** The reverse of `indexOf`. */
  placeOf(index: number): Place {
    return [(index % this.stride) - 1, Math.floor(index / this.stride) - 1];
  }

  materialOf(index: number): string | undefined {
    return this.materials && this.materialNames[this.materials[index]!];
  }

  #idOf(material: string | undefined): number {
    const id = this.materialNames.indexOf(material ?? undefined);
    if (id >= 0) return id;
    if (this.materialNames.length > MAX_MATERIALS)
      refuse('Grid: a material', `one of the ${MAX_MATERIALS} already in use`, material);
    this.materialCounts.push(0);
    this.materials ??= new Uint8Array(this.flags.length);
    return this.materialNames.push(material) - 1;
  }

  #setMaterial(index: number, material: string | undefined): void {
    const id = this.#idOf(material);
    if (!this.materials) return;
    this.materialCounts[this.materials[index]!]!--;
    this.materialCounts[id]!++;
    this.materials[index] = id;
  }
}
