/** Which cells a shape drawn in the editor takes up. */
import type { Point } from '../../terrain/point.js';
import type { Area } from '../draft.js';
import type { LevelObject } from '../level.js';

/** Corners of the polygon that stands in for an ellipse or a capsule. */
const CURVE_STEPS = 32;

/** The shape's vertices, in cells of the area, with the centre of the top-left cell at (0, 0). */
export function outlineOf(object: LevelObject, area: Area): Point[] {
  const [cos, sin] = [Math.cos(object.rotation), Math.sin(object.rotation)];
  const toWorld = ({ x, y }: Point): Point => ({ x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos });
  const points = object.points.length > 0 ? object.points : aroundCentre(object).map(toWorld);
  return points.map(({ x, y }) => ({
    x: (x - area.x) / area.cellWidth - 0.5,
    y: (y - area.y) / area.cellHeight - 0.5,
  }));
}

function aroundCentre({ shape, width, height }: LevelObject): Point[] {
  const [x, y] = [width / 2, height / 2];
  if (shape !== 'ellipse' && shape !== 'capsule') {
    return [-1, 1].flatMap((side) => [-1, 1].map((end) => ({ x: side * x, y: side * end * y })));
  }
  const [radiusX, radiusY] = shape === 'ellipse' ? [x, y] : [Math.min(x, y), Math.min(x, y)];
  return Array.from({ length: CURVE_STEPS }, (_, step) => {
    const angle = (2 * Math.PI * (step + 0.5)) / CURVE_STEPS;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: Math.sign(cos) * (x - radiusX) + cos * radiusX, y: Math.sign(sin) * (y - radiusY) + sin * radiusY };
  });
}

/** About how many steps `fillShape` takes. */
export function costOf(outline: readonly Point[], area: Area): number {
  const [left, right] = linesCrossed(outline, area.columns, 'x');
  const [top, bottom] = linesCrossed(outline, area.rows, 'y');
  const [columns, rows] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  return columns * rows + outline.length * (1 + columns + rows);
}

/**
 * Visits the cells whose centres are inside the outline, so a rectangle drawn a little too large takes no extra row.
 * Where the shape is too thin to hold a centre it visits the cells that it runs through, so a thin wall has no gaps.
 */
export function fillShape(
  outline: readonly Point[],
  isClosed: boolean,
  area: Area,
  visit: (cell: number) => void,
): void {
  let isMissed = true;
  const visitCell = (column: number, row: number): void => {
    isMissed = false;
    if (column >= 0 && column < area.columns && row >= 0 && row < area.rows) visit(row * area.columns + column);
  };
  scan(outline, isClosed, area, visitCell);
  const transposed = outline.map(({ x, y }) => ({ x: y, y: x }));
  scan(transposed, isClosed, { columns: area.rows, rows: area.columns }, (row, column) => visitCell(column, row));
  if (!isClosed) {
    for (const { x, y } of outline) visitCell(Math.round(x), Math.round(y));
  } else if (isMissed) {
    const middle = (axis: 'x' | 'y'): number => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
    visitCell(Math.round(middle('x')), Math.round(middle('y')));
  }
}

/** Follows the centre line of each row through the outline. */
function scan(
  outline: readonly Point[],
  isClosed: boolean,
  { columns, rows }: Pick<Area, 'columns' | 'rows'>,
  visit: (column: number, row: number) => void,
): void {
  const [top, bottom] = linesCrossed(outline, rows, 'y');
  for (let row = top; row < bottom; row++) {
    const crossings: number[] = [];
    for (let index = isClosed ? 0 : 1; index < outline.length; index++) {
      const [a, b] = [outline.at(index - 1)!, outline[index]!];
      if (a.y <= row !== b.y <= row) crossings.push(a.x + ((b.x - a.x) * (row - a.y)) / (b.y - a.y));
    }
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += isClosed ? 2 : 1) {
      const [enter, leave] = [crossings[index]!, crossings[isClosed ? index + 1 : index]!];
      const [first, end] = [Math.ceil(enter), Math.ceil(leave)];
      if (first === end) visit(Math.round((enter + leave) / 2), row);
      for (let column = Math.max(0, first); column < Math.min(columns, end); column++) visit(column, row);
    }
  }
}

function linesCrossed(outline: readonly Point[], count: number, axis: 'x' | 'y'): [first: number, end: number] {
  const least = outline.reduce((sofar, point) => Math.min(sofar, point[axis]), Infinity);
  const most = outline.reduce((sofar, point) => Math.max(sofar, point[axis]), -Infinity);
  return [Math.max(0, Math.ceil(least)), Math.min(count, Math.ceil(most))];
}
