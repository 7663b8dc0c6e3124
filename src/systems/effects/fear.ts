import { angleTo, distance, pointAt, type Point } from '../../terrain/point.js';
import type { Resident } from '../../world/actors/population.js';

/**
 * The place to run straight to from a threat: the furthest from that, less whatever the ground costs beyond its length.
 * No way that it tries leads back towards the threat, so it cannot run to and fro. Cornered, it stays where it is.
 */
export function escapeFrom(threat: Point, agent: Resident, unit: number): Point {
  // In cells: the lengths of run that it tries on each bearing.
  const RUNS = [6, 2, 1];
  const { terrain, radius } = agent;
  let best: Point = agent;
  // To stay on costly ground is worse than any way off it.
  let most = extraCost(agent, pointAt(agent, 0, unit / 100)) > 0 ? -Infinity : distance(threat, agent);
  for (let turn = -5; turn <= 5; turn++) {
    for (const cells of RUNS) {
      const point = pointAt(agent, angleTo(threat, agent) + (turn * Math.PI) / 10, cells * unit);
      // From the middle of a cell it can turn into a corridor.
      const end = terrain.cellForBody?.(point, radius) ?? point;
      if (!terrain.canWalk(agent, end, radius)) continue;
      const extra = extraCost(agent, end);
      const score = distance(threat, end) - extra;
      if (score > most) [most, best] = [score, end];
      if (extra === 0) break;
    }
  }
  return { x: best.x, y: best.y };
}

function extraCost(agent: Resident, end: Point): number {
  return Math.max(0, (agent.terrain.costOfWalk?.(agent, end, agent.radius) ?? 0) - 1.001 * distance(agent, end));
}
