/** Tiles whose collision shape is half of the tile, cut along a diagonal. */
import type { Point } from '../../terrain/point.js';
import { type Tile, turnedAbout } from '../draft.js';
import { type Fields, isRecord, toNumber } from '../files/fields.js';

/** A vertex within this part of a tile from a corner was meant to lie on it. */
const ON_CORNER = 0.15;

export const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;

/** A tile's `wedge`. A shape that is damaged is simply not one, since its form matters to nothing else. */
export function readWedge(tile: Fields, size: { width: number; height: number }): Point | undefined {
  const [shape, ...more] = tile.record('objectgroup').array('objects', []);
  if (!isRecord(shape) || more.length > 0) return undefined;
  const vertices: unknown = shape['polygon'];
  if (!Array.isArray(vertices)) return undefined;
  const toTile = turnedAbout(pointOf(shape), (toNumber(shape['rotation'] ?? 0) * Math.PI) / 180);
  const points = vertices.map((vertex) => toTile(pointOf(vertex)));
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x, y })));
  const isAt = (point: Point, { x, y }: Point): boolean =>
    Math.abs(point.x / size.width - x) <= ON_CORNER && Math.abs(point.y / size.height - y) <= ON_CORNER;
  const bare = corners.filter((corner) => !points.some((point) => isAt(point, corner)));
  const isHalf = bare.length === 1 && points.every((point) => corners.some((corner) => isAt(point, corner)));
  return isHalf ? { x: 1 - bare[0]!.x, y: 1 - bare[0]!.y } : undefined;
}

function pointOf(value: unknown): Point {
  return isRecord(value) ? { x: toNumber(value['x'] ?? 0), y: toNumber(value['y'] ?? 0) } : { x: NaN, y: NaN };
}

/** The tile as the flip bits of `gid` place it. Tiled flips along the diagonal first. */
export function flipped(tile: Tile, gid: number): Tile {
  if (!tile.wedge) return tile;
  const { x, y } = gid & FLIPPED_DIAGONALLY ? { x: tile.wedge.y, y: tile.wedge.x } : tile.wedge;
  return { ...tile, wedge: { x: gid & FLIPPED_ACROSS ? 1 - x : x, y: gid & FLIPPED_DOWN ? 1 - y : y } };
}
