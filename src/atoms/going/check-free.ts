import type { Agent } from '../../foundation.js';

/** For an atom that steers up and down the screen as freely as across it. */
export function checkFree(owner: string, { terrain, id }: Agent, instead: string): void {
  if (terrain.footholds)
    throw new Error(
      `${owner}: ${id} has gravity, and cannot move so; use ${instead}, or give it movement: { flies: true }`,
    );
}
