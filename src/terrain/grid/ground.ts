import { refuse } from '../../core/check.js';
import { waysThrough, type Movement } from '../movement.js';
import type { Point } from '../point.js';
import { halfSide, KINDS, SHOTS, WALKING } from './cell.js';
import type { GridCells } from './grid-cells.js';
import { costOfLine } from './line-cost.js';

/** What each material that is on the map means to one way of moving. The lists go by the grid's ids for materials. */
interface Materials {
  /** For each, and each set of flags: what such a cell costs. `priceOf` reads it. */
  readonly costs: Float64Array;
  readonly isDoor: Uint8Array;
  /** The least cost on the map, and whether every cell has it. */
  cheapest: number;
  isUniform: boolean;
}

/**
 * @internal A grid's cells as one way of moving meets them, which is what the algorithms take. A shut door stops a body
 * here as a wall does, and only paths go through it.
 */
export class Ground {
  declare readonly cellSize: number;
  /** Columns and rows to a world unit. */
  declare readonly scaleX: number;
  declare readonly scaleY: number;
  /** A cell stops a body if it has all of these flags. */
  declare readonly solid: number;
  /** The same for all grounds with the same way of moving. */
  declare readonly name: string;
  /** The same for all grounds in which paths may go through the same cells. */
  declare readonly barriers: string;
  /** Only a way of moving with costs has this. */
  readonly costOfWalk?: (from: Point, to: Point, radius: number) => number;
  /** The materials of the solid cells that paths may go through. */
  declare readonly ways: readonly string[];
  #materials: Materials | undefined;
  #readAt = -1;

  constructor(
    readonly grid: GridCells,
    readonly movement: Movement,
  ) {
    this.cellSize = grid.cellSize;
    this.scaleX = 1 / grid.cellWidth;
    this.scaleY = 1 / grid.cellHeight;
    this.solid = movement.flies ? WALKING | SHOTS : WALKING;
    this.ways = waysThrough(movement);
    this.name = JSON.stringify(movement);
    this.barriers = `${this.solid} ${JSON.stringify(this.ways)}`;
    if (Object.keys({ ...movement.costs, ...movement.breaks }).length > 0)
      this.costOfWalk = (...line) => costOfLine(this, ...line);
  }

  get materials(): Materials {
    const { version, materialNames } = this.grid;
    const isCurrent = this.#readAt === version && this.#materials!.isDoor.length === materialNames.length;
    return isCurrent ? this.#materials! : this.#readMaterials();
  }

  #readMaterials(): Materials {
    const { grid, movement, solid } = this;
    this.#readAt = grid.version;
    const names = grid.materialNames;
    const tables = [movement.costs, { ...movement.costs, ...movement.breaks }];
    // Rubble keeps its material, but costs nothing to break.
    const prices = names.map((name) =>
      tables.map((table) => (name !== undefined && Object.hasOwn(table, name) ? table[name]! : 1)),
    );
    // The grid remembers the names of materials that have gone, and those must not sway a search.
    const present = prices.filter((_, id) => grid.materialCounts[id]! > 0).flat();
    const cheapest = Math.min(...present);
    const isDoor = Uint8Array.from(names, (name) => +this.ways.includes(name!));
    const costs = new Float64Array(KINDS * names.length).map((_, kind) => {
      const id = Math.floor(kind / KINDS);
      return prices[id]![kind & WALKING]! * ((kind & solid) === solid && !isDoor[id] ? -1 : 1);
    });
    return (this.#materials = { costs, isDoor, cheapest, isUniform: cheapest === Math.max(...present) });
  }

  /** Whether the cell at this index is one that it would open or break, if it were shut. */
  isDoor(index: number): boolean {
    return this.ways.length > 0 && this.materials.isDoor[this.grid.materials?.[index] ?? 0] === 1;
  }

  canWalk(from: Point, to: Point, radius: number): boolean {
    if (!(radius >= 0)) refuse('Grid.canWalk: radius', '0 or more', radius);
    return this.isClear(from, to, radius);
  }

  /** Whether a square body meets no solid cell on its way between two points, other than those that `doors` opens. */
  isClear(
    from: Point,
    to: Point,
    radius: number,
    doors?: { opens(index: number): boolean; readonly locked?: readonly number[] },
  ): boolean {
    const { grid, solid } = this;
    const { flags, stride, cellWidth, cellHeight } = grid;
    const locked = doors?.locked?.[0] && doors.locked;
    const halfX = halfSide(radius, cellWidth);
    const halfY = halfSide(radius, cellHeight);
    const upper = from.y <= to.y ? from : to;
    const lower = upper === from ? to : from;
    const x0 = grid.columnAt(upper);
    const y0 = grid.rowAt(upper);
    const x1 = grid.columnAt(lower);
    const y1 = grid.rowAt(lower);

    // Written so that NaN fails too.
    const withinRows = y0 >= halfY && y1 + halfY < grid.rows;
    const withinColumns = x0 >= halfX && x1 >= halfX && x0 + halfX < grid.columns && x1 + halfX < grid.columns;
    if (!withinRows || !withinColumns) return false;

    const slope = (x1 - x0) / (y1 - y0);
    const lastRow = (y1 + halfY) | 0;
    for (let row = (y0 - halfY) | 0; row <= lastRow; row++) {
      // Where the centre is when the body enters this row, and when it leaves.
      const enterY = row - halfY;
      const leaveY = row + 1 + halfY;
      const enterX = enterY > y0 && y1 > y0 ? x0 + (enterY - y0) * slope : x0;
      const leaveX = leaveY < y1 && y1 > y0 ? x0 + (leaveY - y0) * slope : x1;
      const rowStart = (row + 1) * stride + 1;
      const last = rowStart + (((x0 < x1 ? leaveX : enterX) + halfX) | 0);
      for (let index = rowStart + (((x0 < x1 ? enterX : leaveX) - halfX) | 0); index <= last; index++) {
        if (((flags[index]! & solid) === solid && !doors?.opens(index)) || (locked && locked.includes(index)))
          return false;
      }
    }
    return true;
  }
}
