import type { Random } from '../index.js';

/** A number to save, by which a task names its share of the search budget, so that it has the same one after a restore. */
export function rollLane(random: Random): number {
  return Math.floor(random.between(0, 2 ** 30));
}
