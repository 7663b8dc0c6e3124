/** What a cell blocks and what its floor is made of. */
export interface CellProperties {
  readonly blocksWalking: boolean;
  readonly blocksSight: boolean;
  readonly blocksShots: boolean;
  readonly blocksSound: boolean;
  readonly material?: string | undefined;
}

/** `true` is a wall and `false` is floor. An object blocks only what it names: `{ blocksWalking: true }` is a pit. */
export type Cell = boolean | Partial<CellProperties>;

// A cell is stored as one bit for each channel, in the order of its properties.
export const WALKING = 1;
export const SIGHT = 2;
export const SHOTS = 4;
export const SOUND = 8;
export const WALL = 15;
/** How many ways there are to combine those. */
export const KINDS = 16;

export const MAX_MATERIALS = 255;
export const MAX_SIDE = 4096;

/** How far, in cells, a body may overlap a wall and still count as touching it. */
export const TOLERANCE = 1e-6;
/** The half-side, in cells, of a body of radius 0. With no size at all it could slip between touching walls. */
const SPECK = 1e-9;
/** Added to coordinates in cells, so that a speck on a cell's top or left edge lies wholly inside that cell. */
export const NUDGE = 2 * SPECK;

export function propertiesOf(flags: number, material: string | undefined): CellProperties {
  return {
    blocksWalking: (flags & WALKING) !== 0,
    blocksSight: (flags & SIGHT) !== 0,
    blocksShots: (flags & SHOTS) !== 0,
    blocksSound: (flags & SOUND) !== 0,
    ...(material !== undefined && { material }),
  };
}

/** The half-side, in cells, of the part of a body that must stay out of walls. */
export function halfSide(radius: number, cellSide: number): number {
  return Math.max(radius / cellSide - TOLERANCE, SPECK);
}

/** @internal What a cell costs, given a ground's `materials.costs`. It is negative for one that no path may go through. */
export function priceOf(
  { materials, flags }: { materials?: ArrayLike<number> | undefined; flags: Uint8Array },
  costs: Float64Array,
  index: number,
): number {
  return costs[KINDS * (materials ? materials[index]! : 0) + flags[index]!]!;
}
