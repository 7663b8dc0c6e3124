import { distance, pointBetween, type Point } from '../point.js';
import type { Door } from '../terrain.js';
import type { Ground } from './ground.js';

/** The shut door that a body would meet first on its way between two points, unless it would meet a wall sooner. */
export function firstDoor(view: Ground, from: Point, to: Point, radius: number): Door | undefined {
  // How far short of a door a body stops, in cells.
  const GAP = 0.1;
  const { grid } = view;
  const reaches = (start: number, end: number, centre: number, side: number): number =>
    Math.abs(centre - start) <= side / 2 + radius
      ? 0
      : (Math.abs(centre - start) - side / 2 - radius) / Math.abs(end - start);
  let door = 0;
  let soonest = Infinity;
  const opens = (index: number): boolean => {
    const centre = grid.centreOf(...grid.placeOf(index));
    const isDoor = view.isDoor(index);
    const fraction = Math.max(
      reaches(from.x, to.x, centre.x, grid.cellWidth),
      reaches(from.y, to.y, centre.y, grid.cellHeight),
    );
    // A body that is a little off centre meets a door and its frame at once, and then the door counts.
    const rank = isDoor ? fraction : fraction + 1e-6;
    if (rank < soonest) [soonest, door] = [rank, isDoor ? index : 0];
    return true;
  };
  // It is let through everything, so that it meets every solid cell on the line.
  view.isClear(from, to, radius, { opens });
  if (!door) return undefined;
  const [column, row] = grid.placeOf(door);
  const stop = pointBetween(from, to, Math.max(0, soonest - (GAP * grid.cellSize) / distance(from, to)));
  return { column, row, material: grid.materialOf(door)!, stop, index: door };
}

/** The indices of a door's cell and of the shut ones of its material that join it, as the leaves of a double door do. */
export function wholeDoor({ grid, solid }: Ground, index: number): number[] {
  // The most cells that are taken to be one door.
  const LARGEST = 64;
  const cells = new Set([index]);
  // A set's iterator also visits what is added on the way.
  for (const cell of cells) {
    for (const next of [cell - 1, cell + 1, cell - grid.stride, cell + grid.stride]) {
      const isShut = (grid.flags[next]! & solid) === solid;
      if (isShut && cells.size < LARGEST && grid.materialOf(next) === grid.materialOf(index)) cells.add(next);
    }
  }
  return [...cells];
}
