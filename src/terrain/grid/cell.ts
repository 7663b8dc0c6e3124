import { checkOptions, refuse } from '../../core/check.js';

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

// A cell is stored as one bit for each channel, in the order of FLAGS.
export const WALKING = 1;
export const SIGHT = 2;
export const SHOTS = 4;
export const SOUND = 8;
export const WALL = 15;

export const MAX_MATERIALS = 255;

const FLAGS = ['blocksWalking', 'blocksSight', 'blocksShots', 'blocksSound'] as const;
const PROPERTIES = [...FLAGS, 'material'];

/** The channels that a cell blocks, as bits. Refuses anything that is not a cell. */
export function flagsOf(subject: string, cell: Cell): number {
  if (typeof cell === 'boolean') return cell ? WALL : 0;
  if (typeof cell !== 'object' || cell === null) {
    refuse(subject, 'true, false or an object such as { blocksWalking: true }', cell);
  }
  checkOptions(subject, cell, PROPERTIES);
  if (typeof (cell.material ?? '') !== 'string') refuse(`${subject}.material`, 'a string', cell.material);
  let flags = 0;
  for (let bit = 0; bit < FLAGS.length; bit++) {
    const blocks = cell[FLAGS[bit]!] ?? false;
    if (typeof blocks !== 'boolean') refuse(`${subject}.${FLAGS[bit]}`, 'true or false', blocks);
    if (blocks) flags |= 1 << bit;
  }
  return flags;
}

export function propertiesOf(flags: number, material: string | undefined): CellProperties {
  return {
    blocksWalking: (flags & WALKING) !== 0,
    blocksSight: (flags & SIGHT) !== 0,
    blocksShots: (flags & SHOTS) !== 0,
    blocksSound: (flags & SOUND) !== 0,
    ...(material !== undefined && { material }),
  };
}
