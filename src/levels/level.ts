import type { Grid } from '../terrain/grid/grid.js';
import type { Point } from '../terrain/point.js';

/** A map as the game needs it. World units are the editor's pixels, and a cell of an isometric map is a square. */
export interface Level {
  /** The LDtk level's name, or the Tiled map's file name without its folder and extension. */
  readonly name: string;
  readonly grid: Grid;
  /** Every object of every object layer (LDtk: every entity), hidden ones too, from the bottom layer up. */
  readonly objects: readonly LevelObject[];
  /** The custom properties of the map itself. */
  readonly properties: Properties;
  /** The rules that made cells solid: those given as the option `solid`, or else those found in the map. */
  readonly solid: readonly SolidRule[];
  /** The rules that made cells one-way platforms, given or found. The loaders always give it. */
  readonly oneWay?: readonly SolidRule[];
  /** The rules that made cells ladders, given or found. The loaders always give it. */
  readonly ladders?: readonly SolidRule[];
  /** The rules that made cells hazards, given or found. The loaders always give it. */
  readonly hazards?: readonly SolidRule[];
  /** The name of every level in the file, in the editor's order. A Tiled map holds one. */
  readonly levels: readonly string[];
  /** Where an LDtk level's top-left corner lies in its world, and on which floor. Absent for a Tiled map. */
  readonly worldPosition?: Point & { readonly depth: number };
  /** Where a point of the world is drawn, in the editor's pixels. That is the same point unless the map is isometric. */
  toScreen(this: void, point: Point): Point;
  /** The point of the world that is drawn at these pixels. */
  toWorld(this: void, point: Point): Point;
}

/** Something placed in the editor, with its template, anchor, rotation and layer offsets already applied. */
export interface LevelObject {
  /** Tiled's number (0 in maps too old to have one), or LDtk's `iid`. */
  readonly id: number | string;
  /** In LDtk, the entity's field `name`. Empty if it has none. */
  readonly name: string;
  /** Tiled's class or type, or LDtk's entity name. Empty if it has none. */
  readonly class: string;
  /** The name of the layer that holds it. */
  readonly layer: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  /** The centre, in world units. For a tile on an isometric map, this and the size are of the square that it stands on. */
  readonly x: number;
  readonly y: number;
  /** The size before rotation. */
  readonly width: number;
  readonly height: number;
  /** In radians, clockwise. */
  readonly rotation: number;
  /** The direction in the world that it faces, after its rotation and any flip. The loaders always give it. */
  readonly facing?: number;
  /** The vertices of a polygon or polyline, in world units. Empty for other shapes. */
  readonly points: readonly Point[];
  /** Whether the editor hides it, its layer or one of its groups. The loaders always give it. */
  readonly hidden?: boolean;
  readonly properties: Properties;
}

/** Custom properties (LDtk: fields) by name. */
export interface Properties {
  readonly [name: string]: PropertyValue;
}

/**
 * A value of the type it has in the editor. A Tiled class is nested properties, an LDtk point is `{ x, y }` in world
 * units, a reference to an object is `{ objectId }`, and a value or reference left unset is null.
 */
export type PropertyValue = string | number | boolean | null | readonly PropertyValue[] | Properties;

/**
 * Picks out the tiles and shapes that are solid, or that are one-way platforms, ladders or hazards: those that meet
 * every condition given. Letter case is ignored.
 */
export interface SolidRule {
  /** On the layer, or in the group, with this name or path (`'Town/Walls'`). `'/Walls'` is outside any group. */
  readonly layer?: string;
  /** On a layer, or in a group, of this Tiled class. */
  readonly layerClass?: string;
  /** On a layer, or in a group, where this property is true. */
  readonly layerProperty?: string;
  /** A tile for which this property is true (LDtk: that has this enum tag). */
  readonly tileProperty?: string;
  /** A tile that has a collision shape. */
  readonly tileShapes?: true;
  /** An IntGrid value with this name or number, or a tile or object of this class. */
  readonly value?: string | number;
  /** An object of this shape. */
  readonly shape?: LevelObject['shape'];
  /** An object with this name, or with this name and a number. */
  readonly name?: string;
  /** An object for which this property is true. */
  readonly objectProperty?: string;
  /** Every cell that none of these rules picks: all that is not floor. It is only for `solid`, and stands alone. */
  readonly outside?: SolidRule | readonly SolidRule[];
}
