import { checkOptions, refuse } from '../../core/check.js';
import { checkPoint } from '../point.js';
import type { Point } from '../point.js';
import { cellsBetween, fillCircle, fillPolygon } from './rasterise.js';

/** A polygon, concave or not and wound either way, or a circle. A polygon of two points is a wall of no thickness. */
type Shape = { readonly points: readonly Point[] } | (Point & { readonly radius: number });

export interface GridShapesOptions {
  /** The part of the world to cover. The grid starts at `x, y`, and is rounded up to whole cells. */
  readonly bounds: Point & { readonly width: number; readonly height: number };
  /** The side of a cell, in world units. */
  readonly cellSize: number;
  /** The walls, in world units. */
  readonly shapes: readonly Shape[];
}

interface Walls {
  readonly columns: number;
  readonly rows: number;
  readonly cell: (column: number, row: number) => boolean;
}

const OWNER = 'Grid.fromShapes';

/** Checks the options of `Grid.fromShapes`, and finds the cells that are walls. */
export function wallsOfShapes(options: GridShapesOptions, maxSide: number): Walls {
  checkOptions(OWNER, options, ['bounds', 'cellSize', 'shapes']);
  const { bounds, cellSize, shapes } = options;
  checkPoint(`${OWNER}: bounds`, bounds);
  const longest = Math.max(checkSize('bounds.width', bounds.width), checkSize('bounds.height', bounds.height));
  checkSize('cellSize', cellSize);
  const count = (length: number): number => Math.max(1, cellsBetween(0, length / cellSize)[1]);
  if (count(longest) > maxSide) refuse(`${OWNER}: cellSize`, `${longest / maxSide} or more for these bounds`, cellSize);
  if (!Array.isArray(shapes as unknown)) refuse(`${OWNER}: shapes`, 'an array', shapes);

  const [columns, rows] = [count(bounds.width), count(bounds.height)];
  const walls = new Uint8Array(columns * rows);
  const fill = (row: number, first: number, end: number): void => {
    walls.fill(1, row * columns + Math.max(0, first), row * columns + Math.max(0, Math.min(columns, end)));
  };
  const toCells = (name: string, point: Point): Point => {
    checkPoint(`${OWNER}: ${name}`, point);
    return { x: (point.x - bounds.x) / cellSize, y: (point.y - bounds.y) / cellSize };
  };
  for (const [index, shape] of shapes.entries()) {
    const name = `shapes[${index}]`;
    const isPolygon = 'points' in Object(shape);
    if (!isPolygon && !('radius' in Object(shape)))
      refuse(`${OWNER}: ${name}`, '{ points } or { x, y, radius }', shape);
    checkOptions(`${OWNER}: ${name}`, shape, isPolygon ? ['points'] : ['x', 'y', 'radius']);
    if ('points' in shape) {
      const { points } = shape;
      if (!Array.isArray(points) || points.length < 2) refuse(`${OWNER}: ${name}.points`, '2 or more points', points);
      const outline = points.map((point, at) => toCells(`${name}.points[${at}]`, point));
      fillPolygon(outline, rows, fill);
    } else {
      fillCircle({ ...toCells(name, shape), radius: checkSize(`${name}.radius`, shape.radius) / cellSize }, rows, fill);
    }
  }
  return { columns, rows, cell: (column, row) => walls[row * columns + column] === 1 };
}

function checkSize(name: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(`${OWNER}: ${name}`, 'a finite number above 0', value);
}
