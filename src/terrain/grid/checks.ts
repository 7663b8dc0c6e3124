import { checkBoolean, checkOptions, checkString, isObject, refuse } from '../../core/check.js';
import { WALL, type Cell } from './cell.js';

/** In the order of a cell's bits. */
const FLAGS = ['blocksWalking', 'blocksSight', 'blocksShots', 'blocksSound'] as const;
const PROPERTIES = [...FLAGS, 'material'];

/** The channels that a cell blocks, as bits. Refuses anything that is not a cell. */
export function flagsOf(subject: string, cell: Cell): number {
  if (typeof cell === 'boolean') return cell ? WALL : 0;
  if (!isObject(cell)) {
    refuse(subject, 'true, false or an object such as { blocksWalking: true }', cell);
  }
  checkOptions(subject, cell, PROPERTIES);
  // This runs for every cell of a map, so a subject is put together only for a value that is wrong.
  if (typeof (cell.material ?? '') !== 'string') checkString(`${subject}.material`, cell.material);
  let flags = 0;
  for (let bit = 0; bit < FLAGS.length; bit++) {
    const blocks = cell[FLAGS[bit]!] ?? false;
    if (typeof blocks !== 'boolean') checkBoolean(`${subject}.${FLAGS[bit]}`, blocks);
    if (blocks) flags |= 1 << bit;
  }
  return flags;
}

export function checkWhole(subject: string, value: number, least: number, most: number): number {
  const valid = Number.isInteger(value) && value >= least && value <= most;
  return valid ? value : refuse(subject, `a whole number from ${least} to ${most}`, value);
}
