import { GridCells, type GridLayout, type GridOptions } from './grid-cells.js';
import { checkOptions, checkString, isObject, refuse } from '../../core/check.js';
import { movementOf, type Movement } from '../movement.js';
import type { Area, Point, Vector } from '../point.js';
import type { Channel, Path, PathOptions, PlannedPath, Terrain, TerrainHistory } from '../terrain.js';
import { propertiesOf, SIGHT, WALKING, type Cell, type CellProperties } from './cell.js';
import { checkWhole, flagsOf } from './checks.js';
import { wallsOfShapes, type GridShapesOptions } from './from-shapes.js';
import { historyOf } from './grid-history.js';
import { GridView } from './grid-view.js';
import { castRay } from './ray.js';

export interface GridRowsOptions extends GridLayout {
  /** What characters stand for. Unless it says otherwise, `#` is a wall and every other character is floor. */
  readonly legend?: Readonly<Record<string, Cell>>;
}

/**
 * A map of rectangular cells, each of which blocks walking, sight, shots and sound separately. All outside is wall.
 *
 * @example
 * const grid = Grid.fromRows(['#####', '#...#', '#####'], { cellSize: 16 });
 * grid.findPath(grid.centreOf(1, 1), grid.centreOf(3, 1), { radius: 6 });
 */
export class Grid implements Terrain {
  declare readonly columns: number;
  declare readonly rows: number;
  declare readonly cellWidth: number;
  declare readonly cellHeight: number;
  /** The smaller side of a cell. */
  declare readonly cellSize: number;
  /** The world point of the top-left corner. */
  declare readonly origin: Point;

  /** @internal */
  declare readonly cells: GridCells;
  /** @internal The grid as a plain walker meets it. */
  declare readonly onFoot: GridView;
  /** Made by the first save, because its fingerprint reads every cell. */
  declare private saved: TerrainHistory | undefined;

  /** Builds a grid from text, one string a row and one character a cell. */
  static fromRows(rows: readonly string[], options: GridRowsOptions = {}): Grid {
    const owner = 'Grid.fromRows';
    checkOptions(owner, options, ['cellSize', 'origin', 'legend']);
    if (!Array.isArray(rows)) refuse(`${owner}: rows`, 'an array of strings', rows);
    const { legend = {}, ...layout } = options;
    if (!isObject(legend)) refuse(`${owner}: legend`, 'an object', legend);
    for (const [character, cell] of Object.entries(legend)) {
      if (character.length !== 1) refuse(`${owner}: a legend key`, 'one character', character);
      flagsOf(`${owner}: legend["${character}"]`, cell);
    }
    for (const [row, text] of rows.entries()) {
      checkString(`${owner}: row ${row}`, text);
      const wanted: number = rows[0].length;
      if (text.length !== wanted) refuse(`${owner}: the length of row ${row}`, `${wanted}, like row 0`, text.length);
    }
    const cell = (column: number, row: number): Cell => {
      const character: string = rows[row][column];
      return legend[character] ?? character === '#';
    };
    return new Grid(owner, { ...layout, rows: rows.length, columns: rows[0]?.length, cell });
  }

  /** Builds a grid from a host's own tilemap. */
  static from(options: GridOptions): Grid {
    checkOptions('Grid.from', options, ['columns', 'rows', 'cellSize', 'origin', 'cell']);
    return new Grid('Grid.from', options);
  }

  /**
   * Builds a grid from polygons and circles, such as a physics engine's static bodies. Every cell that a shape overlaps
   * is a wall, so nothing passes a thin or slanted one. A shape that only touches a cell leaves it open.
   */
  static fromShapes(options: GridShapesOptions): Grid {
    return new Grid('Grid.fromShapes', wallsOfShapes(options));
  }

  private constructor(owner: string, options: GridOptions) {
    const cells = (this.cells = new GridCells(owner, options));
    const { columns, rows, cellWidth, cellHeight, cellSize, origin } = cells;
    Object.assign(this, { columns, rows, cellWidth, cellHeight, cellSize, origin });
    this.onFoot = new GridView(cells, movementOf(owner));
  }

  /** Goes up whenever a cell changes. */
  get version(): number {
    return this.cells.version;
  }

  /** What a cell blocks, and its material. Outside the grid: a wall. */
  get(column: number, row: number): CellProperties {
    const index = this.cells.cellIndex(column, row);
    return propertiesOf(this.cells.flags[index]!, this.cells.materialOf(index));
  }

  /** Whether a cell blocks walking. True outside the grid. */
  isSolid(column: number, row: number): boolean {
    return (this.cells.flags[this.cells.cellIndex(column, row)]! & WALKING) !== 0;
  }

  /**
   * Changes a cell, at any time. `true` and `false` keep its material; an object replaces everything.
   * Setting what is already there does nothing, and leaves `version` alone.
   */
  set(column: number, row: number, cell: Cell): void {
    checkWhole('Grid.set: column', column, 0, this.columns - 1);
    checkWhole('Grid.set: row', row, 0, this.rows - 1);
    const flags = flagsOf('Grid.set: cell', cell);
    const index = this.cells.cellIndex(column, row);
    this.cells.set(index, flags, typeof cell === 'boolean' ? this.cells.materialOf(index) : cell.material);
  }

  /** The cell whose change made `version` what is given, if that is one of the last 1,024. */
  changeAt(version: number): Area | undefined {
    return this.cells.changeAt(version);
  }

  /** The world point at the middle of a cell. */
  centreOf(column: number, row: number): Point {
    return this.cells.centreOf(column, row);
  }

  /** The cell that holds a world point, which may be outside the grid. A cell owns its top and left edges. */
  cellAt(point: Point): { column: number; row: number } {
    return this.cells.cellAt(point);
  }

  /** The material of the cell that holds a world point, if it has one. */
  materialAt(point: Point): string | undefined {
    return this.onFoot.materialAt(point);
  }

  /** Whether nothing blocks sight between two points. The same both ways. Walls that touch at a corner block it. */
  lineOfSight(from: Point, to: Point): boolean {
    // Always cast from the same end, so that rounding cannot tell the two directions apart.
    const forwards = from.x < to.x || (from.x === to.x && from.y < to.y);
    return castRay(this.cells, forwards ? from : to, forwards ? to : from, SIGHT) === 1;
  }

  /**
   * How far a ray gets before a cell blocks the channel: from 0 at `from` to exactly 1 when the way is clear.
   * It is 0 from inside such a cell, and for a point that is not finite.
   */
  raycast(from: Point, to: Point, channel: Channel): number {
    return this.onFoot.raycast(from, to, channel);
  }

  /**
   * Whether an axis-aligned square of half-side `radius` can go straight between the points. It may touch walls.
   * With one point twice: whether it fits there. False for a point that is not finite.
   */
  canWalk(from: Point, to: Point, radius: number): boolean {
    return this.onFoot.canWalk(from, to, radius);
  }

  /**
   * The shortest eight-way path that cuts no corner, then smoothed unless `smooth` is false.
   * It is found whenever the body fits at both ends and there is any way between them that is wide enough.
   */
  findPath(from: Point, to: Point, options?: PathOptions): Path {
    return this.onFoot.findPath(from, to, options);
  }

  /** The cell where a body at this point would stand. One wider than a cell stands in the middle of several. */
  cellForBody(point: Point, radius: number): Point & { readonly width: number; readonly height: number } {
    return this.onFoot.cellForBody(point, radius);
  }

  /** The grid as a body meets it that flies, has costs or opens doors. It follows the grid's changes. */
  forMovement(movement: Partial<Movement>): Terrain {
    return new GridView(this.cells, movementOf('Grid.forMovement', movement));
  }

  /** @internal */
  slide(position: Vector, step: Vector, radius: number): void {
    this.onFoot.slide(position, step, radius);
  }

  /** @internal */
  nearestFit(point: Point, radius: number): Point | undefined {
    return this.onFoot.nearestFit(point, radius);
  }

  /** @internal */
  planPath(from: Point, to: Point, options?: PathOptions): PlannedPath {
    return this.onFoot.planPath(from, to, options);
  }

  /** @internal */
  gridView(): GridView {
    return this.onFoot;
  }

  /** @internal */
  history(): TerrainHistory {
    return (this.saved ??= historyOf(this.cells));
  }
}
