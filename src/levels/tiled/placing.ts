/** Where an object lies in the world, and which way it faces. */
import { atan2 } from '../../core/math.js';
import type { Projection } from '../../terrain/isometric.js';
import type { Point } from '../../terrain/point.js';
import { turnedAbout } from '../draft.js';
import type { Fields } from '../files/fields.js';
import type { LevelObject } from '../level.js';
import { stepInWorld } from './orientation.js';
import type { TiledTile } from './tilesets.js';
import { FLIPPED_ACROSS } from './wedges.js';

type Box = Pick<LevelObject, 'x' | 'y' | 'width' | 'height'>;
type Placing = Box & Pick<LevelObject, 'rotation' | 'facing' | 'points'>;

interface Setting {
  readonly shape: LevelObject['shape'];
  readonly tile: TiledTile | undefined;
  /** That of its layer, in world units. */
  readonly offset: Point;
  readonly projection: Projection | undefined;
}

const BOTTOM_LEFT: Point = { x: 0, y: 1 };
const BOTTOM_MIDDLE: Point = { x: 0.5, y: 1 };

/** Tiled gives the point that an object turns about: a shape's top left, or a tile's anchor. */
export function place(object: Fields, setting: Setting): Placing {
  const { shape, offset, projection } = setting;
  const rotation = (object.number('rotation', 0) * Math.PI) / 180;
  const pivot = { x: offset.x + object.number('x', 0), y: offset.y + object.number('y', 0) };
  const toWorld = turnedAbout(pivot, rotation, projection);
  const points = shape === 'polygon' || shape === 'polyline' ? readPoints(object, shape) : [];
  const box = points.length > 0 ? boxAround(points) : boxOf(object, setting);
  const facing = facingOf(object, rotation, setting);
  return { ...box, ...toWorld(box), rotation, facing, points: points.map(toWorld) };
}

function readPoints(object: Fields, shape: 'polygon' | 'polyline'): Point[] {
  const points = object.list(shape).map((point) => ({ x: point.number('x'), y: point.number('y') }));
  return points.length > 0 ? points : object.fail(`its ${shape} has no points`);
}

function boxAround(points: readonly Point[]): Box {
  const [left, width] = extent(points.map(({ x }) => x));
  const [top, height] = extent(points.map(({ y }) => y));
  return { x: left + width / 2, y: top + height / 2, width, height };
}

function extent(values: readonly number[]): [start: number, length: number] {
  const least = values.reduce((a, b) => Math.min(a, b));
  return [least, values.reduce((a, b) => Math.max(a, b)) - least];
}

/** Its size, and its centre from the pivot before it is turned. Tiles and text stand upright on an isometric map. */
function boxOf(object: Fields, { shape, tile, projection }: Setting): Box {
  const width = shape === 'point' ? 0 : object.number('width', 0) || (tile?.width ?? 0);
  const height = shape === 'point' ? 0 : object.number('height', 0) || (tile?.height ?? 0);
  const centre = { x: width / 2, y: height / 2 };
  if (!tile) return { ...(shape === 'text' ? stepInWorld(centre, projection) : centre), width, height };

  const anchor = tile.anchor ?? (projection ? BOTTOM_MIDDLE : BOTTOM_LEFT);
  centre.x += width * (tile.offset.x / Math.max(tile.width, 1) - anchor.x);
  centre.y += height * (tile.offset.y / Math.max(tile.height, 1) - anchor.y);
  if (!projection) return { ...centre, width, height };

  // It stands on the largest diamond that fits at the foot of its picture. A tileset's vertical offset is there to put
  // the art's base on that diamond, so it does not move it.
  const side = Math.min(height, stepInWorld({ x: width, y: 0 }, projection).x);
  const foot = stepInWorld({ x: centre.x, y: height * (1 - anchor.y) - side / 2 }, projection);
  return { ...foot, width: side, height: side };
}

/** Along its own x axis. That of a tile points to the right of its picture, or to the left if it is flipped. */
function facingOf(object: Fields, rotation: number, { tile, projection }: Setting): number {
  const isFlipped = tile !== undefined && (object.whole('gid', -Infinity, 0) & FLIPPED_ACROSS) !== 0;
  if (!projection) return isFlipped ? rotation + (rotation > 0 ? -Math.PI : Math.PI) : rotation;
  const axis = stepInWorld({ x: isFlipped ? -1 : 1, y: 0 }, tile && projection);
  const { x, y } = turnedAbout({ x: 0, y: 0 }, rotation, projection)(axis);
  return atan2(y, x);
}
