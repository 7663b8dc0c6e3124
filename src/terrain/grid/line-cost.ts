import { distance, type Point } from '../point.js';
import { halfSide, priceOf } from './cell.js';
import type { Ground } from './ground.js';

/** The length of a line, with each part of it multiplied by the cost of the dearest cell under the body there. */
export function costOfLine(view: Ground, from: Point, to: Point, radius: number): number {
  const { costs, cheapest, isUniform } = view.materials;
  if (isUniform) return cheapest * distance(from, to);
  const { cellWidth, cellHeight, columns, rows, stride } = view.grid;
  const halfX = halfSide(radius, cellWidth);
  const halfY = halfSide(radius, cellHeight);
  const x = view.grid.columnAt(from);
  const y = view.grid.rowAt(from);
  const dx = (to.x - from.x) / cellWidth;
  const dy = (to.y - from.y) / cellHeight;

  let mean = 0;
  // The cells under the body change only when one of its four edges crosses a line of the grid.
  for (let done = 0, next; done < 1; done = next) {
    next = Math.min(
      1,
      crossing(x - halfX, dx, done),
      crossing(x + halfX, dx, done),
      crossing(y - halfY, dy, done),
      crossing(y + halfY, dy, done),
    );
    const middleX = x + (dx * (done + next)) / 2;
    const middleY = y + (dy * (done + next)) / 2;
    const isOnMap = middleX >= halfX && middleY >= halfY && middleX + halfX < columns && middleY + halfY < rows;
    if (!isOnMap) return Infinity;
    let dearest = 0;
    for (let row = (middleY - halfY) | 0; row <= middleY + halfY; row++) {
      for (let column = (middleX - halfX) | 0; column <= middleX + halfX; column++) {
        dearest = Math.max(dearest, Math.abs(priceOf(view.grid, costs, (row + 1) * stride + column + 1)));
      }
    }
    mean += dearest * (next - done);
  }
  return mean * distance(from, to);
}

/** The fraction of a move, beyond `done`, at which a coordinate is next a whole number. */
function crossing(start: number, move: number, done: number): number {
  // Mirrored so that it goes forwards. The small lead keeps rounding from giving the same crossing twice.
  const first = move < 0 ? -start : start;
  return (Math.floor(first + Math.abs(move) * done + 1e-10) + 1 - first) / Math.abs(move);
}
