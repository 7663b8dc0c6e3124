// What the tests of where an agent chooses to go share.
import { distance } from 'baddies';
import type { Agent } from 'baddies';
import type { Stage } from 'baddies/testing';

/** Sight all round, so that the way an agent faces plays no part. */
export const watchful = { sight: { angle: 2 * Math.PI, range: 30 } };

/** A map and its mirror images, for `test.each`. A choice that holds in all four is not the luck of a tie. */
export function mirrors(map: string[]): [string, string[]][] {
  const mirrored = map.map((row) => Array.from(row).toReversed().join(''));
  return [
    ['as drawn', map],
    ['mirrored', mirrored],
    ['upside down', map.toReversed()],
    ['turned round', mirrored.toReversed()],
  ];
}

/**
 * Plays until something is true, and measures the agent's way: its length, how much of it was open to the player's
 * shots, and how near to the player it came.
 */
export async function measureWay(t: Stage & { agent: Agent }, isDone: () => unknown) {
  const { agent, grid, player } = t;
  const way = { length: 0, exposed: 0, nearest: Infinity };
  let last = { x: agent.x, y: agent.y };
  await t.until(() => {
    const step = distance(last, agent);
    last = { x: agent.x, y: agent.y };
    way.length += step;
    if (grid.raycast(player, agent, 'shots') === 1) way.exposed += step;
    way.nearest = Math.min(way.nearest, distance(agent, player));
    return isDone();
  });
  return way;
}
