// Four scenes in which walkers are in each other's way, and how they are scored. A cell is one unit.
import type { Point } from 'baddies';

export const RADIUS = 0.35;
export const SPEED = 3;
export const SEPARATION = 0.9;

export interface CrowdScene {
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  readonly isWall: (column: number, row: number) => boolean;
  readonly trips: readonly { readonly from: Point; readonly to: Point }[];
}

/** Two rooms of 12 by 13 with a passage between. Walkers start in files of five, and go to the like place opposite. */
export function passage(name: string, size: { width: number; length: number }, east: number, west: number): CrowdScene {
  const columns = 24 + size.length;
  const trip = (i: number, isEastward: boolean): CrowdScene['trips'][number] => {
    const [depth, y] = [Math.floor(i / 5) * 2, 2.5 + (i % 5) * 2];
    const [start, end] = [8.5 - depth, columns - 1.5 - depth];
    return { from: { x: isEastward ? start : columns - start, y }, to: { x: isEastward ? end : columns - end, y } };
  };
  return {
    name,
    columns,
    rows: 13,
    isWall: (column, row) => column >= 12 && column < 12 + size.length && Math.abs(row - 6) > size.width / 2,
    trips: Array.from({ length: east + west }, (_, i) => (i < east ? trip(i, true) : trip(i - east, false))),
  };
}

export const SCENES: readonly CrowdScene[] = [
  {
    name: '32 swap places across a circle',
    columns: 26,
    rows: 26,
    isWall: () => false,
    trips: Array.from({ length: 32 }, (_, i) => {
      const [x, y] = [10 * Math.cos((i * Math.PI) / 16), 10 * Math.sin((i * Math.PI) / 16)];
      return { from: { x: 13 + x, y: 13 + y }, to: { x: 13 - x, y: 13 - y } };
    }),
  },
  passage('10 against 10 in a corridor 3 wide', { width: 3, length: 12 }, 10, 10),
  passage('20 through a one-cell door', { width: 1, length: 1 }, 20, 0),
  passage('5 against 5 through that door', { width: 1, length: 1 }, 5, 5),
];

/** How many have their centres within one and a half radii of another's. */
export function countSunk(places: readonly Point[]): number {
  const sorted = places.toSorted((a, b) => a.x - b.x);
  const sunk = new Set<Point>();
  for (const [i, a] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j]!.x - a.x < 1.5 * RADIUS; j++) {
      const b = sorted[j]!;
      if (Math.hypot(a.x - b.x, a.y - b.y) < 1.5 * RADIUS) sunk.add(a).add(b);
    }
  }
  return sunk.size;
}
