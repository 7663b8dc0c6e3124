/** What the reader of each format produces: the level in common terms, before anything is known to be solid. */
import { cos, sin } from '../core/math.js';
import type { Projection } from '../terrain/isometric.js';
import type { Point } from '../terrain/point.js';
import type { Level, LevelObject, Properties } from './level.js';

export interface Draft {
  readonly file: string;
  readonly name: string;
  readonly levels: readonly string[];
  readonly properties: Properties;
  readonly worldPosition?: Level['worldPosition'];
  /** The map's own extent and cells. */
  readonly area: Area;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  /** How the world is drawn, if the map is isometric. */
  readonly projection?: Projection | undefined;
}

/** A block of cells. `x, y` is its top-left corner in world units. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

export type Layer = TileLayer | ObjectLayer;

export interface LayerHeading {
  /** The names of its groups, outermost first, and then its own. */
  readonly path: readonly string[];
  /** The classes of its groups and its own, in the same order, where they have one. */
  readonly classes: readonly string[];
  /** Its own, over those of its groups. */
  readonly properties: Properties;
}

export interface TileLayer extends LayerHeading {
  readonly kind: 'tiles';
  /** Whether it only pictures another layer, so that its name says nothing about what is solid. */
  readonly isArt?: boolean;
  /** Whether it holds just the tagged tiles that an IntGrid draws on itself. Only a rule for a tag picks those. */
  readonly isOnlyTags?: boolean;
  /** How many pixels higher than its cells it is drawn, on an isometric map. */
  readonly rise?: number;
  readonly patches: readonly Patch[];
  /** Every tile that can appear in the patches, by its number there. 0 is an empty cell, and has no entry. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

interface ObjectLayer extends LayerHeading {
  readonly kind: 'objects';
  readonly objects: readonly LevelObject[];
}

/** A whole layer's cells, or one chunk of them. */
export interface Patch extends Area {
  /** Tile numbers, row by row. They may be decoded at each call, so that not every layer is in memory at once. */
  readonly decode: () => Uint32Array;
}

export interface Tile {
  /** The tile's class, or the IntGrid value's name. May be empty. */
  readonly name: string;
  /** The IntGrid value. */
  readonly value?: number;
  readonly properties: Properties;
  readonly hasShape?: boolean;
  /** If its collision shape is half of it, the corner that this fills: (0, 0) is the top left, (1, 1) the bottom right. */
  readonly wedge?: Point | undefined;
  /** The shape and the name of the object that it stands for. */
  readonly shape?: LevelObject['shape'];
  readonly objectName?: string;
}

/** The smallest block of `lattice`'s cells that holds all the areas, each rounded to the nearest cell edges. */
export function enclose(lattice: Area, areas: readonly Area[]): Area {
  const { cellWidth, cellHeight } = lattice;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const area of areas) {
    const x = area.x - lattice.x;
    const y = area.y - lattice.y;
    left = Math.min(left, Math.floor(x / cellWidth + 0.5));
    top = Math.min(top, Math.floor(y / cellHeight + 0.5));
    right = Math.max(right, Math.ceil((x + area.columns * area.cellWidth) / cellWidth - 0.5));
    bottom = Math.max(bottom, Math.ceil((y + area.rows * area.cellHeight) / cellHeight - 0.5));
  }
  const corner = { x: lattice.x + left * cellWidth, y: lattice.y + top * cellHeight };
  return { ...corner, columns: right - left, rows: bottom - top, cellWidth, cellHeight };
}

/**
 * Gives the place in the world of a point on an object that is turned about `pivot`. It is the object's picture that
 * turns, so under a projection its form in the world is skewed too.
 */
export function turnedAbout(pivot: Point, rotation: number, projection?: Projection): (point: Point) => Point {
  if (projection && rotation !== 0) {
    const drawnPivot = projection.toScreen(pivot);
    const turn = turnedAbout(drawnPivot, rotation);
    return ({ x, y }) => {
      const drawn = projection.toScreen({ x: pivot.x + x, y: pivot.y + y });
      return projection.toWorld(turn({ x: drawn.x - drawnPivot.x, y: drawn.y - drawnPivot.y }));
    };
  }
  const [cosine, sine] = [cos(rotation), sin(rotation)];
  return ({ x, y }) => ({ x: pivot.x + x * cosine - y * sine, y: pivot.y + x * sine + y * cosine });
}
