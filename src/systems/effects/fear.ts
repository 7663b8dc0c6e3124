import { angleTo, distance, pointAt, type Point } from '../../terrain/point.js';
import type { Resident } from '../../world/actors/population.js';

/**
 * The place to run straight to from a threat: the furthest from that, less whatever the ground costs beyond its length.
 * No way that it tries leads back towards the threat, so it cannot run to and fro. Cornered, it stays where it is.
 */
export function escapeFrom(threat: Point, agent: Resident, unit: number): Point {
  // In cells: the lengths of run that it tries on each bearing, and how much further from the threat one has to end.
  const RUNS = [6, 2, 0.7];
  const GAIN = 0.01;
  const { terrain, radius, x, y } = agent;
  let best: Point = { x, y };
  // To stay on costly ground is worse than any way off it.
  const isInHarm = (terrain.costOfWalk?.(agent, { x: x + GAIN * unit, y }, radius) ?? 0) > 2 * GAIN * unit;
  let most = isInHarm ? -Infinity : distance(threat, agent) + GAIN * unit;
  for (let turn = -5; turn <= 5; turn++) {
    for (const cells of RUNS) {
      const end = pointAt(agent, angleTo(threat, agent) + (turn * Math.PI) / 10, cells * unit);
      if (!terrain.canWalk(agent, end, radius)) continue;
      const extra = Math.max(0, (terrain.costOfWalk?.(agent, end, radius) ?? 0) - cells * unit);
      const score = distance(threat, end) - extra;
      if (score > most) [most, best] = [score, end];
      if (extra === 0) break;
    }
  }
  return best;
}
