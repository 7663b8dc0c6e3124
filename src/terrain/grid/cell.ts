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

export const MAX_MATERIALS = 255;

export function propertiesOf(flags: number, material: string | undefined): CellProperties {
  return {
    blocksWalking: (flags & WALKING) !== 0,
    blocksSight: (flags & SIGHT) !== 0,
    blocksShots: (flags & SHOTS) !== 0,
    blocksSound: (flags & SOUND) !== 0,
    ...(material !== undefined && { material }),
  };
}
