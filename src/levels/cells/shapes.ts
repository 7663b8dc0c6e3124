/** Which cells a shape drawn in the editor takes up. */
import { cos, sin } from '../../core/math.js';
import { type Point, distance } from '../../index.js';
import { scanRows } from '../../terrain/grid/rasterise.js';
import { pointBetween } from '../../terrain/point.js';
import { type Area, type Draft, turnedAbout } from '../draft.js';
import type { LevelObject } from '../level.js';
import type { Fence } from './fences.js';

/** Corners of the polygon that stands in for an ellipse or a capsule. */
const CURVE_STEPS = 32;
/** A line within this part of a cell from an edge was meant to lie on it. */
export const ON_EDGE = 0.15;
/** The part of a cell by which each end of a polyline is lengthened. A doorway of one cell stays open. */
const OVERSHOOT = 0.25;

/** Points, labels and shapes of no size are markers, and take up no room. */
export function takesRoom({ shape, width, height }: LevelObject): boolean {
  return shape !== 'text' && (width !== 0 || height !== 0);
}

/** The shape's vertices, in cells from the area's top-left corner. */
export function outlineOf(object: LevelObject, area: Area, { projection }: Draft): Point[] {
  const toWorld = turnedAbout(object, object.rotation, projection);
  const points = object.points.length > 0 ? object.points : aroundCentre(object).map(toWorld);
  return points.map(({ x, y }) => ({ x: (x - area.x) / area.cellWidth, y: (y - area.y) / area.cellHeight }));
}

function aroundCentre({ shape, width, height }: LevelObject): Point[] {
  const [x, y] = [width / 2, height / 2];
  if (shape !== 'ellipse' && shape !== 'capsule') {
    return [-1, 1].flatMap((side) => [-1, 1].map((end) => ({ x: side * x, y: side * end * y })));
  }
  const [radiusX, radiusY] = shape === 'ellipse' ? [x, y] : [Math.min(x, y), Math.min(x, y)];
  return Array.from({ length: CURVE_STEPS }, (_, step) => {
    const angle = (2 * Math.PI * (step + 0.5)) / CURVE_STEPS;
    const [cosine, sine] = [cos(angle), sin(angle)];
    return {
      x: Math.sign(cosine) * (x - radiusX) + cosine * radiusX,
      y: Math.sign(sine) * (y - radiusY) + sine * radiusY,
    };
  });
}

/** About how many steps `fillShape` takes. Each crossing of a row or a column is kept and sorted, so it counts more. */
export function costOf(outline: readonly Point[], { columns, rows }: Area): number {
  const span = (axis: 'x' | 'y', cells: number, points: readonly Point[]): number => {
    const least = points.reduce((sofar, point) => Math.min(sofar, point[axis]), cells);
    const most = points.reduce((sofar, point) => Math.max(sofar, point[axis]), 0);
    return Math.max(0, Math.min(cells, most) - Math.max(0, least));
  };
  const crossings = outline.reduce((sum, point, index) => {
    const edge = [outline.at(index - 1)!, point];
    return sum + 1 + span('x', columns, edge) + span('y', rows, edge);
  }, 0);
  return span('x', columns, outline) * span('y', rows, outline) + 16 * crossings;
}

/**
 * Visits the cells whose centres are inside the outline, so a rectangle drawn a little too large takes no extra row.
 * Where the shape passes between two centres and holds neither, it visits the nearer, so a thin wall has no gaps.
 * If a shape that is thin all over runs along the edge between two cells, it visits neither, and returns a fence.
 */
export function fillShape(
  outline: readonly Point[],
  isClosed: boolean,
  area: Area,
  visit: (cell: number) => void,
): Fence[] {
  const { columns, rows } = area;
  const fences: Fence[] = [];
  let [isThin, isMissed] = [true, true];

  type CellAt = (line: number, place: number) => number;
  const scan = (points: readonly Point[], lines: number, length: number, cellAt: CellAt): void =>
    scanRows(points, { isClosed, rows: lines }, (line, enter, leave) => {
      isMissed = false;
      const [first, end] = [Math.ceil(enter - 0.5), Math.ceil(leave - 0.5)];
      for (let place = Math.max(0, first); place < Math.min(length, end); place++) visit(cellAt(line, place));
      if (first < end) {
        isThin = false;
        return;
      }
      const middle = (enter + leave) / 2;
      const [near, edge] = [Math.floor(middle), Math.round(middle)];
      if (near < 0 || near >= length) return;
      if (Math.abs(middle - edge) > ON_EDGE) visit(cellAt(line, near));
      // Along the rim of the map it needs no cell, since all outside is wall.
      else if (edge > 0 && edge < length)
        fences.push({ near: cellAt(line, near), far: cellAt(line, 2 * edge - 1 - near) });
    });

  const points = isClosed ? outline : withLongerEnds(outline);
  scan(points, rows, columns, (row, column) => row * columns + column);
  const transposed = points.map(({ x, y }) => ({ x: y, y: x }));
  scan(transposed, columns, rows, (column, row) => row * columns + column);
  if (isMissed) {
    const middle = (axis: 'x' | 'y'): number => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
    const [x, y] = [middle('x'), middle('y')];
    const isStub = !isClosed && [x, y].some((value) => Math.abs(value - Math.round(value)) <= ON_EDGE);
    if (!isStub && x >= 0 && x < columns && y >= 0 && y < rows) visit(Math.floor(y) * columns + Math.floor(x));
  }
  if (isThin) return fences;
  for (const { near } of fences) visit(near);
  return [];
}

/** Lines drawn by hand do not quite meet, and a centre line that slipped between two would open a whole cell. */
function withLongerEnds(line: readonly Point[]): Point[] {
  const beyond = (points: readonly Point[]): Point => {
    const end = points[0]!;
    const inner = points.find((point) => distance(point, end) > 0);
    return inner ? pointBetween(end, inner, -OVERSHOOT / distance(end, inner)) : end;
  };
  return [beyond(line), ...line, beyond([...line].reverse())];
}
