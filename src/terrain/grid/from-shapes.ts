import { checkOptions, checkSize, refuse } from '../../core/check.js';
import { checkPoint, type Point } from '../point.js';
import { MAX_SIDE } from './cell.js';
import type { GridOptions } from './grid-cells.js';
import { cellsBetween, fillCircle, fillPolygon } from './rasterise.js';

/** A polygon, concave or not and wound either way, or a circle. A polygon of two points is a wall of no thickness. */
export type Shape = { readonly points: readonly Point[] } | (Point & { readonly radius: number });

export interface GridShapesOptions {
  /** The part of the world to cover. The grid starts at `x, y`, and is rounded up to whole cells. */
  readonly bounds: Point & { readonly width: number; readonly height: number };
  /** The side of a cell, in world units. */
  readonly cellSize: number;
  /** The walls, in world units. */
  readonly shapes: readonly Shape[];
}

const OWNER = 'Grid.fromShapes';

/** Checks the options of `Grid.fromShapes`, and turns them into those of `Grid.from`. */
export function wallsOfShapes(options: GridShapesOptions): GridOptions {
  checkOptions(OWNER, options, ['bounds', 'cellSize', 'shapes']);
  const { bounds, cellSize, shapes } = options;
  checkPoint(`${OWNER}: bounds`, bounds);
  const width = checkSize(`${OWNER}: bounds.width`, bounds.width);
  const height = checkSize(`${OWNER}: bounds.height`, bounds.height);
  const longest = Math.max(width, height);
  checkSize(`${OWNER}: cellSize`, cellSize);
  const count = (length: number): number => Math.max(1, cellsBetween(0, length / cellSize)[1]);
  if (count(longest) > MAX_SIDE)
    refuse(`${OWNER}: cellSize`, `${longest / MAX_SIDE} or more for these bounds`, cellSize);
  if (!Array.isArray(shapes as unknown)) refuse(`${OWNER}: shapes`, 'an array', shapes);

  const columns = count(width);
  const rows = count(height);
  const walls = new Uint8Array(columns * rows);
  const fill = (row: number, first: number, end: number): void => {
    walls.fill(1, row * columns + Math.max(0, first), row * columns + Math.max(0, Math.min(columns, end)));
  };
  const toCells = (name: string, point: Point): Point => {
    checkPoint(name, point);
    return { x: (point.x - bounds.x) / cellSize, y: (point.y - bounds.y) / cellSize };
  };
  for (const [index, shape] of shapes.entries()) {
    const name = `${OWNER}: shapes[${index}]`;
    if ('points' in Object(shape)) {
      checkOptions(name, shape, ['points']);
      const { points } = shape as Extract<Shape, { points: unknown }>;
      if (!Array.isArray(points) || points.length < 2) refuse(`${name}.points`, '2 or more points', points);
      const outline = points.map((point, at) => toCells(`${name}.points[${at}]`, point));
      fillPolygon(outline, rows, fill);
    } else if ('radius' in Object(shape)) {
      checkOptions(name, shape, ['x', 'y', 'radius']);
      const circle = shape as Extract<Shape, Point>;
      fillCircle(toCells(name, circle), checkSize(`${name}.radius`, circle.radius) / cellSize, rows, fill);
    } else refuse(name, '{ points } or { x, y, radius }', shape);
  }
  return { columns, rows, cellSize, origin: bounds, cell: (column, row) => walls[row * columns + column] === 1 };
}
