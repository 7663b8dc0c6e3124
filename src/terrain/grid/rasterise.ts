/** Which cells a shape covers. Everything is measured in cells, from the top-left corner of the grid. */
import { getOrMake } from '../../core/get-or-make.js';
import type { Point } from '../point.js';

/** Receives the cells of a row from `first` up to, but not including, `end`. They may lie beyond the grid's sides. */
type Fill = (row: number, first: number, end: number) => void;

/** The cells that the stretch between two coordinates reaches into. `end` is one past the last. */
export function cellsBetween(a: number, b: number): [first: number, end: number] {
  // A shape that reaches no further than this into a cell only touches it: in binary, 0.3 / 0.1 is not quite 3.
  const TOUCH = 1e-6;
  return [Math.floor(Math.min(a, b) + TOUCH), Math.ceil(Math.max(a, b) - TOUCH)];
}

/**
 * Follows the centre line of each row, and reports where it enters and leaves the outline. An open outline has no
 * inside, so the line enters and leaves it at the same place.
 */
export function scanRows(
  outline: readonly Point[],
  { isClosed, rows }: { isClosed: boolean; rows: number },
  visit: (row: number, enter: number, leave: number) => void,
): void {
  const crossings = new Map<number, number[]>();
  for (let index = isClosed ? 0 : 1; index < outline.length; index++) {
    const [a, b] = [outline.at(index - 1)!, outline[index]!];
    // An edge owns its upper end and not its lower, so a vertex on a centre line is not counted twice.
    const end = Math.min(rows, Math.ceil(Math.max(a.y, b.y) - 0.5));
    for (let row = Math.max(0, Math.ceil(Math.min(a.y, b.y) - 0.5)); row < end; row++) {
      getOrMake(crossings, row, () => []).push(xAt(a, b, row + 0.5));
    }
  }
  for (const [row, xs] of crossings) {
    xs.sort((a, b) => a - b);
    for (let index = 0; index < xs.length; index++) visit(row, xs[index]!, xs[isClosed ? ++index : index]!);
  }
}

/** Fills every cell that a polygon overlaps: those inside it, and those that its edges run through. */
export function fillPolygon(outline: readonly Point[], rows: number, fill: Fill): void {
  // For each row, where the edges cross its centre line.
  const crossings: number[][] = [];
  const edges = outline.map((b, index) => [outline.at(index - 1)!, b] as const);
  const winding = edges.reduce((sum, [a, b]) => sum + (a.x - b.x) * (a.y + b.y), 0);
  for (const [a, b] of edges) {
    const [top, bottom] = cellsAlongEdge(a.y, b.y, winding * (b.x - a.x));
    for (let row = Math.max(0, top); row < Math.min(rows, bottom); row++) {
      const [from, to] = [a, b].map(({ x, y }) => (bottom - top === 1 ? x : xAt(a, b, clamp(y, row, row + 1))));
      fill(row, ...cellsAlongEdge(from!, to!, winding * (a.y - b.y)));
      // An edge owns its upper end and not its lower, so a vertex on a centre line is not counted twice.
      const middle = row + 0.5;
      if (a.y > middle !== b.y > middle) (crossings[row] ??= []).push(xAt(a, b, middle));
    }
  }
  crossings.forEach((xs, row) => {
    xs.sort((a, b) => a - b);
    for (let i = 0; i < xs.length; i += 2) fill(row, ...cellsBetween(xs[i]!, xs[i + 1]!));
  });
}

/** Fills every cell that a circle overlaps. */
export function fillCircle({ x, y }: Point, radius: number, rows: number, fill: Fill): void {
  const [top, bottom] = cellsBetween(y - radius, y + radius);
  for (let row = Math.max(0, top); row < Math.min(rows, bottom); row++) {
    const rise = clamp(y, row, row + 1) - y;
    const reach = Math.sqrt(radius * radius - rise * rise);
    fill(row, ...cellsBetween(x - reach, x + reach));
  }
}

/**
 * An edge that lies on the line between two cells reaches into neither, and a wall of no thickness would vanish. So it
 * takes the cell on the polygon's inner side, which is the earlier of the two if `inwards` is below 0.
 */
function cellsAlongEdge(a: number, b: number, inwards: number): [first: number, end: number] {
  const [first, end] = cellsBetween(a, b);
  if (first < end) return [first, end];
  return inwards < 0 ? [first - 1, first] : [first, first + 1];
}

function xAt(a: Point, b: Point, y: number): number {
  return a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
