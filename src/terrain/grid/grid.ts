import { checkFunction, checkOneOf, checkOptions, refuse } from '../../core/check.js';
import { movementOf } from '../movement.js';
import { checkPoint } from '../point.js';
import type { Point, Vector } from '../point.js';
import type { Channel, Path, PathOptions, PlannedPath, Terrain, TerrainHistory, Movement } from '../terrain.js';
import { NUDGE, sweepIsClear } from './body.js';
import { flagsOf, MAX_MATERIALS, propertiesOf, SHOTS, SIGHT, SOUND, WALKING, WALL } from './cell.js';
import type { Cell, CellProperties } from './cell.js';
import type { Frontier } from './frontier.js';
import { wallsOfShapes } from './from-shapes.js';
import type { GridShapesOptions } from './from-shapes.js';
import { changedCells, fingerprint, restoreCells } from './grid-changes.js';
import { findGridPath, planWithinSlice } from './grid-path.js';
import { GridView } from './grid-view.js';
import { Lattice } from './lattice.js';
import type { PathTables } from './path-tables.js';
import { nearestFitOnGrid } from './nearest-fit.js';
import { castRay } from './ray.js';
import { slideOnGrid } from './slide.js';

/** The size of a cell in world units: one number for a square. */
type CellSize = number | { readonly width: number; readonly height: number };

/** Where a grid lies in the world. */
interface GridLayout {
  /** Default 32. */
  readonly cellSize?: CellSize;
  /** The world point of the top-left corner. Default 0, 0. */
  readonly origin?: Point;
}

export interface GridRowsOptions extends GridLayout {
  /** What characters stand for. Unless it says otherwise, `#` is a wall and every other character is floor. */
  readonly legend?: Readonly<Record<string, Cell>>;
}

interface GridOptions extends GridLayout {
  /** From 1 to 4096. */
  readonly columns: number;
  /** From 1 to 4096. */
  readonly rows: number;
  /** Called once for each cell, row by row. */
  readonly cell: (column: number, row: number) => Cell;
}

const MAX_SIDE = 4096;
/** A patch is 2 to this power cells across. */
const PATCH = 5;
const CHANNELS: readonly Channel[] = ['walking', 'sight', 'shots', 'sound'];

/**
 * A map of rectangular cells, each of which blocks walking, sight, shots and sound separately. All outside is wall.
 *
 * @example
 * const grid = Grid.fromRows(['#####', '#...#', '#####'], { cellSize: 16 });
 * grid.findPath(grid.centreOf(1, 1), grid.centreOf(3, 1), { radius: 6 });
 */
export class Grid implements Terrain {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The smaller side of a cell. */
  readonly cellSize: number;
  /** The world point of the top-left corner. */
  readonly origin: Point;

  /** @internal What each cell blocks, row by row, inside a border of wall that spares the loops a bounds check. */
  readonly flags: Uint8Array;
  /** @internal The length of a row of `flags`. */
  readonly stride: number;
  /** @internal What each cell that was ever set held when the grid was built, by index. */
  readonly asBuilt = new Map<number, CellProperties>();
  /** @internal One for each size of body and way of moving that has asked the way. */
  readonly pathTables: PathTables[] = [];
  /** @internal Scratch space for searches, made by the first. */
  frontier: Frontier | undefined;
  /** @internal Every material met so far. The first entry stands for none. */
  readonly materialNames: (string | undefined)[] = [undefined];
  /** @internal Worked out by the first save. */
  fingerprint: string | undefined;
  /** @internal Each cell's place in `materialNames`, laid out like `flags`. It is made for the first material. */
  materials: Uint8Array | undefined;
  /** @internal How many cells have each material. The border counts as cells with none. */
  readonly materialCounts: number[];
  /** @internal The grid as a plain walker meets it. */
  declare readonly onFoot: GridView;

  private edits = 0;
  /** The version at which each patch of cells last changed, if it ever has. */
  private readonly patchVersions = new Map<number, number>();

  /** Builds a grid from text, one string a row and one character a cell. */
  static fromRows(rows: readonly string[], options: GridRowsOptions = {}): Grid {
    const owner = 'Grid.fromRows';
    checkOptions(owner, options, ['cellSize', 'origin', 'legend']);
    if (!Array.isArray(rows)) refuse(`${owner}: rows`, 'an array of strings', rows);
    const { legend = {}, ...layout } = options;
    if (typeof legend !== 'object' || legend === null) refuse(`${owner}: legend`, 'an object', legend);
    for (const [character, cell] of Object.entries(legend)) {
      if (character.length !== 1) refuse(`${owner}: a legend key`, 'one character', character);
      flagsOf(`${owner}: legend["${character}"]`, cell);
    }
    for (const [row, text] of rows.entries()) {
      if (typeof text !== 'string') refuse(`${owner}: row ${row}`, 'a string', text);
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
    const walls = wallsOfShapes(options, MAX_SIDE);
    return new Grid('Grid.fromShapes', { ...walls, cellSize: options.cellSize, origin: options.bounds });
  }

  private constructor(owner: string, { columns, rows, cellSize = 32, origin = { x: 0, y: 0 }, cell }: GridOptions) {
    this.rows = checkWhole(`${owner}: the number of rows`, rows, 1, MAX_SIDE);
    this.columns = checkWhole(`${owner}: the number of columns`, columns, 1, MAX_SIDE);
    const oblong = typeof cellSize === 'object' && cellSize !== null;
    if (oblong) checkOptions(`${owner}: cellSize`, cellSize, ['width', 'height']);
    this.cellWidth = checkSide(`${owner}: cellSize${oblong ? '.width' : ''}`, oblong ? cellSize.width : cellSize);
    this.cellHeight = oblong ? checkSide(`${owner}: cellSize.height`, cellSize.height) : cellSize;
    this.cellSize = Math.min(this.cellWidth, this.cellHeight);
    checkPoint(`${owner}: origin`, origin);
    this.origin = { x: origin.x, y: origin.y };
    checkFunction(`${owner}: cell`, cell);

    this.stride = columns + 2;
    this.flags = new Uint8Array(this.stride * (rows + 2)).fill(WALL);
    this.materialCounts = [this.flags.length];
    // It leads back to the grid, which logging or comparing a grid should not follow.
    Object.defineProperty(this, 'onFoot', { value: new GridView(this, { flies: false, costs: {}, opens: [] }) });
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const index = this.indexOf(column, row);
        const value = cell(column, row);
        try {
          this.flags[index] = flagsOf(owner, value);
        } catch {
          // Refuses it again by name. Naming every cell beforehand would take longer than building the grid.
          flagsOf(`${owner}: cell(${column}, ${row})`, value);
        }
        if (typeof value !== 'boolean') this.setMaterial(index, value.material);
      }
    }
  }

  /** Goes up whenever a cell changes. */
  get version(): number {
    return this.edits;
  }

  /** What a cell blocks, and its material. Outside the grid: a wall. */
  get(column: number, row: number): CellProperties {
    const index = this.indexOf(column, row);
    return propertiesOf(this.flags[index]!, this.materialOf(index));
  }

  /** Whether a cell blocks walking. True outside the grid. */
  isSolid(column: number, row: number): boolean {
    return (this.flags[this.indexOf(column, row)]! & WALKING) !== 0;
  }

  /**
   * Changes a cell, at any time. `true` and `false` keep its material; an object replaces everything.
   * Setting what is already there does nothing, and leaves `version` alone.
   */
  set(column: number, row: number, cell: Cell): void {
    checkWhole('Grid.set: column', column, 0, this.columns - 1);
    checkWhole('Grid.set: row', row, 0, this.rows - 1);
    const flags = flagsOf('Grid.set: cell', cell);
    const index = this.indexOf(column, row);
    const before = this.get(column, row);
    const material = typeof cell === 'boolean' ? before.material : cell.material;
    const flipped = flags ^ this.flags[index]!;
    if (flipped === 0 && material === before.material) return;

    this.setMaterial(index, material); // First, because it can refuse.
    this.flags[index] = flags;
    this.edits++;
    if (!this.asBuilt.has(index)) this.asBuilt.set(index, before);
    for (const tables of this.pathTables) tables.cellChanged(index);
    this.patchVersions.set((row >> PATCH) * MAX_SIDE + (column >> PATCH), this.edits);
  }

  /** @internal Whether a cell in or near a rectangle of columns and rows has changed since this version. */
  changedSince(version: number, left: number, top: number, right: number, bottom: number): boolean {
    for (let row = Math.max(top, 0) >> PATCH; row <= Math.min(bottom, this.rows) >> PATCH; row++) {
      for (let column = Math.max(left, 0) >> PATCH; column <= Math.min(right, this.columns) >> PATCH; column++) {
        if (this.patchVersions.get(row * MAX_SIDE + column)! > version) return true;
      }
    }
    return false;
  }

  /** The world point at the middle of a cell. */
  centreOf(column: number, row: number): Point {
    return { x: this.origin.x + (column + 0.5) * this.cellWidth, y: this.origin.y + (row + 0.5) * this.cellHeight };
  }

  /** The cell that holds a world point, which may be outside the grid. A cell owns its top and left edges. */
  cellAt(point: Point): { column: number; row: number } {
    return {
      column: Math.floor((point.x - this.origin.x) / this.cellWidth + NUDGE),
      row: Math.floor((point.y - this.origin.y) / this.cellHeight + NUDGE),
    };
  }

  /** The material of the cell that holds a world point, if it has one. */
  materialAt(point: Point): string | undefined {
    const { column, row } = this.cellAt(point);
    return this.materialOf(this.indexOf(column, row));
  }

  /** Whether nothing blocks sight between two points. The same both ways. Walls that touch at a corner block it. */
  lineOfSight(from: Point, to: Point): boolean {
    // Always cast from the same end, so that rounding cannot tell the two directions apart.
    const forwards = from.x < to.x || (from.x === to.x && from.y < to.y);
    return castRay(this, forwards ? from : to, forwards ? to : from, SIGHT) === 1;
  }

  /**
   * How far a ray gets before a cell blocks the channel: from 0 at `from` to exactly 1 when the way is clear.
   * It is 0 from inside such a cell, and for a point that is not finite.
   */
  raycast(from: Point, to: Point, channel: Channel): number {
    return castRay(this, from, to, maskOf(channel));
  }

  /**
   * Whether an axis-aligned square of half-side `radius` can go straight between the points. It may touch walls.
   * With one point twice: whether it fits there. False for a point that is not finite.
   */
  canWalk(from: Point, to: Point, radius: number): boolean {
    if (!(radius >= 0)) refuse('Grid.canWalk: radius', '0 or more', radius);
    return sweepIsClear(this.onFoot, from, to, radius);
  }

  /**
   * The shortest eight-way path that cuts no corner, then smoothed unless `smooth` is false.
   * It is found whenever the body fits at both ends and there is any way between them that is wide enough.
   */
  findPath(from: Point, to: Point, options?: PathOptions): Path {
    return findGridPath(this.onFoot, from, to, options);
  }

  /** The cell where a body at this point would stand. One wider than a cell stands in the middle of several. */
  cellForBody(point: Point, radius: number): Point & { readonly width: number; readonly height: number } {
    const lattice = new Lattice(this.onFoot, radius);
    return { ...lattice.centreOf(lattice.nodeAt(point)), width: this.cellWidth, height: this.cellHeight };
  }

  /** The grid as a body meets it that flies, has costs or opens doors. It follows the grid's changes. */
  forMovement(movement: Partial<Movement>): Terrain {
    return new GridView(this, movementOf('Grid.forMovement', movement));
  }

  /** @internal */
  slide(position: Vector, step: Vector, radius: number): void {
    slideOnGrid(this.onFoot, position, step, radius);
  }

  /** @internal */
  nearestFit(point: Point, radius: number): Point | undefined {
    return nearestFitOnGrid(this.onFoot, point, radius);
  }

  /** @internal */
  planPath(from: Point, to: Point, options?: PathOptions): PlannedPath {
    return planWithinSlice(this.onFoot, from, to, options);
  }

  /** @internal */
  gridView(): GridView {
    return this.onFoot;
  }

  /** @internal */
  history(): TerrainHistory {
    return {
      fingerprint: fingerprint(this),
      changes: () => changedCells(this),
      restore: (changes, isOtherMap) => restoreCells(this, changes, isOtherMap),
    };
  }

  /** @internal A cell's place in `flags`. Anything that is not a cell of the grid gets a corner of the border. */
  indexOf(column: number, row: number): number {
    const inside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return inside ? ((row | 0) + 1) * this.stride + (column | 0) + 1 : 0;
  }

  /** @internal The reverse of `indexOf`. */
  placeOf(index: number): [column: number, row: number] {
    return [(index % this.stride) - 1, Math.floor(index / this.stride) - 1];
  }

  /** @internal */
  materialOf(index: number): string | undefined {
    return this.materials && this.materialNames[this.materials[index]!];
  }

  private setMaterial(index: number, material: string | undefined): void {
    let id = this.materialNames.indexOf(material ?? undefined);
    if (id < 0) {
      id = this.materialNames.length;
      if (id > MAX_MATERIALS) refuse('Grid: a material', `one of the ${MAX_MATERIALS} already in use`, material);
      this.materialNames.push(material);
      this.materialCounts.push(0);
      this.materials ??= new Uint8Array(this.flags.length);
    }
    if (!this.materials) return;
    this.materialCounts[this.materials[index]!]!--;
    this.materialCounts[id]!++;
    this.materials[index] = id;
  }
}

function maskOf(channel: Channel): number {
  if (channel === 'sight') return SIGHT;
  if (channel === 'shots') return SHOTS;
  return checkOneOf('Grid.raycast: channel', channel, CHANNELS) === 'sound' ? SOUND : WALKING;
}

function checkWhole(subject: string, value: number, least: number, most: number): number {
  const valid = Number.isInteger(value) && value >= least && value <= most;
  return valid ? value : refuse(subject, `a whole number from ${least} to ${most}`, value);
}

function checkSide(subject: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(subject, 'a finite number above 0', value);
}
