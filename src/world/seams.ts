/** What our own systems use to keep to the work budget and to follow the map, for a game's systems and atoms. */
import { checkAmount, checkFinite, checkFunction, checkString } from '../core/check.js';
import type { Area } from '../terrain/point.js';
import { basics } from './base/base.js';
import type { World } from './world.js';

/**
 * Does one tick's part of some long work, in the queue that the world's own searches share. `work` is told how much it
 * may do, in units of about one step of a path search, and returns how much it did. If nothing is left in this tick, it
 * is not called. Each `lane` that has more to do gets an equal share, so ask again in the next tick with the same one.
 *
 * @example
 * shareWork(world, 'survey', (allowance) => surveyCells(state, allowance));
 */
export function shareWork(world: World, lane: string, work: (allowance: number) => number): void {
  checkString('shareWork: lane', lane);
  checkFunction('shareWork: work', work);
  const subject = 'shareWork: the amount that work returns';
  const checked = (allowance: number): number => checkAmount(subject, work(allowance));
  // A lane has one turn in a tick, so a game's must not have the name of one of ours.
  world.use(basics).workQueue.share(`game ${lane}`, checked);
}

/**
 * The areas of the map that have changed since `world.terrainVersion` was `version`. If they are not known, there is
 * one area with no bounds. The world remembers the last 1,024 changes, each for 10 seconds.
 */
export function changesSince(world: World, version: number): readonly Area[] {
  return world.use(basics).changes.since(checkFinite('changesSince: version', version));
}
