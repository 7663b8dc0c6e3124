/** How a map's cells are drawn. */
import { type Projection, isometric } from '../../terrain/isometric.js';
import type { Point } from '../../terrain/point.js';
import type { Area } from '../draft.js';
import { type Fields, excerpt } from '../files/fields.js';

const ORIGIN: Point = { x: 0, y: 0 };

/** Undefined for an orthogonal map, whose picture is its world. Refuses a map whose cells are not a square grid. */
export function readProjection(map: Fields): Projection | undefined {
  const orientation = map.text('orientation', 'orthogonal');
  if (orientation === 'orthogonal') return undefined;
  if (orientation !== 'isometric') {
    map.fail(`its orientation is ${excerpt(orientation)}, and only orthogonal and isometric maps can be read`);
  }
  const [width, height] = [map.whole('tilewidth', 1), map.whole('tileheight', 1)];
  // Tiled leaves room on the left for the rows in the header, even if the map is infinite, and rounds that down.
  const top = { x: Math.floor((map.whole('height', 0, 0) * width) / 2), y: 0 };
  return isometric({ width, height, world: ORIGIN, screen: top });
}

/** In world units. Tiled measures the objects of an isometric map in tile heights, along both axes. */
export function cellSize(map: Fields): Pick<Area, 'cellWidth' | 'cellHeight'> {
  const across = map.text('orientation', '') === 'isometric' ? 'tileheight' : 'tilewidth';
  return { cellWidth: map.whole(across, 1), cellHeight: map.whole('tileheight', 1) };
}

/** The step in the world that is drawn as this step across the picture. */
export function stepInWorld(step: Point, projection: Projection | undefined): Point {
  if (!projection) return step;
  const from = projection.toScreen(ORIGIN);
  return projection.toWorld({ x: from.x + step.x, y: from.y + step.y });
}
