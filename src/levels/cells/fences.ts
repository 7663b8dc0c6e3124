/**
 * A wall drawn along the edge between two cells lies in neither, but a grid can only block whole cells. This chooses
 * the side that costs least: one that is a wall already, or that nobody can stand on, and not a doorway or a corridor.
 */
import type { Area } from '../draft.js';

/** A thin wall between two neighbouring cells, given by index. It lies a little nearer to `near`, or just between. */
export interface Fence {
  readonly near: number;
  readonly far: number;
}

export interface Ground {
  readonly area: Area;
  /** Whether a cell can be walked on now. */
  readonly isOpen: (cell: number) => boolean;
  /** The cells that hold a player, an enemy or any other object that is not a wall. */
  readonly occupied: ReadonlySet<number>;
  /** 1 for each cell where any layer has a tile. */
  readonly drawn: Uint8Array;
}

/** A stretch of open cells that walls and fences shut in. */
interface Room {
  isOccupied: boolean;
  size: number;
  /** Its cells, less those that are blank or that line the edge of the map. */
  floor: number;
}

/** The steps to a cell's four neighbours, in order round it. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** A corner smaller than this, with nobody in it, is no loss if it is shut off. */
const LEAST_ROOM = 4;

/**
 * Calls `take` with the cell that is to stand for each fence. It must make that cell a wall. Where both sides of a
 * fence are passages, one has to be closed: if that cuts a room in two, a cell that did so is returned.
 */
export function placeFences<F extends Fence>(
  fences: readonly F[],
  ground: Ground,
  take: (fence: F, cell: number) => void,
): number | undefined {
  const { area, isOpen, occupied } = ground;
  const floor = new FencedFloor(ground, fences);
  const rooms = floor.findRooms(fences.flatMap(({ near, far }) => [near, far]));
  const harm = (cell: number, other: number): number => {
    const room = rooms(cell)!;
    if (isOutside(room) && !isOutside(rooms(other)!)) return 0;
    return (room.isOccupied ? 2 : 1) + (occupied.has(cell) ? 2 : 0) + (floor.isPassage(cell) ? 4 : 0);
  };
  const taken: number[] = [];

  for (const run of runsOf(fences, area.columns)) {
    // A straight wall stays on one side where it can. This is above 0 if the later row or column is the worse one.
    let [harmOfLater, floorOfLater] = [0, 0];
    for (const [earlier, later] of run.map(inOrder).filter((pair) => pair.every(isOpen))) {
      harmOfLater += harm(later, earlier) - harm(earlier, later);
      floorOfLater += rooms(later)!.floor - rooms(earlier)!.floor;
    }
    for (const fence of run) {
      const [earlier, later] = inOrder(fence);
      if (!isOpen(earlier) || !isOpen(later)) continue;
      const lean = harm(later, earlier) - harm(earlier, later) || harmOfLater || floorOfLater;
      taken.push(lean === 0 ? fence.near : lean > 0 ? earlier : later);
      take(fence, taken.at(-1)!);
    }
  }

  const roomsNow = floor.findRooms(taken.flatMap((cell) => floor.stepsFrom(cell)));
  const remains = new Map<Room, Room>();
  return taken.find((cell) =>
    floor.stepsFrom(cell).some((next) => {
      const [before, now] = [rooms(next)!, roomsNow(next)!];
      if (isOutside(before) || (!now.isOccupied && now.size < LEAST_ROOM)) return false;
      if (!remains.has(before)) remains.set(before, now);
      return remains.get(before) !== now;
    }),
  );
}

function isOutside({ isOccupied, floor }: Room): boolean {
  return !isOccupied && floor === 0;
}

function inOrder({ near, far }: Fence): [earlier: number, later: number] {
  return near < far ? [near, far] : [far, near];
}

/** A number for the edge between two neighbouring cells. */
function edgeOf(a: number, b: number): number {
  return 2 * Math.min(a, b) + (Math.abs(a - b) === 1 ? 1 : 0);
}

/** Groups fences that continue one another in a straight line. */
function runsOf<F extends Fence>(fences: readonly F[], columns: number): F[][] {
  const runs: F[][] = [];
  const runAt = new Map<number, F[]>();
  for (const fence of [...fences].sort((a, b) => edgeOf(a.near, a.far) - edgeOf(b.near, b.far))) {
    const edge = edgeOf(fence.near, fence.far);
    const run = runAt.get(edge - 2 * (edge % 2 === 1 ? columns : 1)) ?? [];
    if (run.push(fence) === 1) runs.push(run);
    runAt.set(edge, run);
  }
  return runs;
}

/** The floor as it was drawn, where a fence stops a step and takes no room. */
class FencedFloor {
  private readonly edges: ReadonlySet<number>;

  constructor(
    private readonly ground: Ground,
    fences: readonly Fence[],
  ) {
    this.edges = new Set(fences.map(({ near, far }) => edgeOf(near, far)));
  }

  /** Whether a wall here would part two of the cell's neighbours that have no other way to each other close by. */
  isPassage(cell: number): boolean {
    let [ways, detours] = [0, 0];
    for (const [place, step] of SIDES.entries()) {
      const [side, turn] = [this.beside(cell, step), SIDES[(place + 1) % SIDES.length]!];
      if (!this.canStep(cell, side)) continue;
      const [corner, next] = [this.beside(side!, turn), this.beside(cell, turn)];
      ways++;
      if (this.canStep(side, corner) && this.canStep(corner, next) && this.canStep(cell, next)) detours++;
    }
    return ways - detours > 1;
  }

  /** The open cells that are one step from a cell. */
  stepsFrom(cell: number): number[] {
    return SIDES.map((side) => this.beside(cell, side)).filter((next): next is number => this.canStep(cell, next));
  }

  /** Gives the room of any cell that can be reached from `starts`. */
  findRooms(starts: readonly number[]): (cell: number) => Room | undefined {
    const { area, isOpen, occupied, drawn } = this.ground;
    const hasNoFloorTiles = !drawn.some((isDrawn, cell) => isDrawn && isOpen(cell));
    const rooms: Room[] = [];
    const roomOf = new Int32Array(area.columns * area.rows).fill(-1);
    for (const start of starts) {
      if (roomOf[start] !== -1 || !isOpen(start)) continue;
      const room = { isOccupied: false, size: 0, floor: 0 };
      roomOf[start] = rooms.push(room) - 1;
      const stack = [start];
      for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
        let isOnEdge = false;
        for (const side of SIDES) {
          const next = this.beside(cell, side);
          if (next === undefined) isOnEdge = true;
          else if (roomOf[next] === -1 && this.canStep(cell, next)) {
            roomOf[next] = roomOf[start];
            stack.push(next);
          }
        }
        room.size++;
        room.isOccupied ||= occupied.has(cell);
        if (!isOnEdge && (hasNoFloorTiles || drawn[cell])) room.floor++;
      }
    }
    return (cell) => rooms[roomOf[cell]!];
  }

  private beside(cell: number, [right, down]: readonly [number, number]): number | undefined {
    const { columns, rows } = this.ground.area;
    const [column, row] = [(cell % columns) + right, Math.floor(cell / columns) + down];
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
  }

  private canStep(from: number | undefined, to: number | undefined): boolean {
    return from !== undefined && to !== undefined && this.ground.isOpen(to) && !this.edges.has(edgeOf(from, to));
  }
}
