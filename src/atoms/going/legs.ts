/** What a follower asks about the legs of its path. `ahead` is the points that it has still to pass. */
import { angleTo, distance, type Actor, type Agent, type Point } from '../../foundation.js';
import { ORIGIN, probe } from './room.js';

/** In cells: how near counts as exactly on a point, and as on a corner. */
export const ON_POINT = 0.002;
const ON_CORNER = 0.2;

export function lengthOf(from: Point, ahead: readonly Point[]): number {
  return ahead.reduce((sum, to, i) => sum + distance(ahead[i - 1] ?? from, to), 0);
}

/** Whether a body of this radius can go along a leg, or as far as a door on it that the agent may open. */
export function isPassable(agent: Agent, from: Point, to: Point, radius: number): boolean {
  const { terrain } = agent;
  return terrain.canFollow?.(from, to) ?? (terrain.canWalk(from, to, radius) || !!agent.doorBetween(from, to));
}

/** Whether that many of the legs ahead are passable. The first may brush a wall, along which the body will slide. */
export function areOpen(agent: Agent, ahead: readonly Point[], legs: number): boolean {
  return ahead.every(
    (to, i) => i >= legs || isPassable(agent, ahead[i - 1] ?? agent, to, agent.radius * (i > 0 ? 1 : 0.5)),
  );
}

/** Whether it can make for the point after a corner. Into a gap that it only just fits, it can only from rest. */
export function canTurn(agent: Agent, corner: Point, next: Point, speed: number): boolean {
  // In cells of plain floor: how much dearer than the way planned a cut corner may be. In a crowd, only one at a time
  // could come to the very corner.
  const slack = agent.heldUp ? 8 : 0.02;
  const { radius, velocity, terrain } = agent;
  const { unit } = agent.world;
  const away = distance(agent, corner) / unit;
  if (terrain.canFollow) return terrain.canFollow(agent, next);
  // The host's physics may hold a body a little inside a wall, from where no line is clear.
  if (!terrain.canWalk(agent, agent, radius)) return away < ON_CORNER;
  if (!terrain.canWalk(agent, next, radius)) {
    return away < ON_CORNER && (agent.doorBetween(agent, next) !== undefined || !terrain.canWalk(corner, next, radius));
  }
  const turnTime = speed / agent.stats.acceleration || 0;
  const drift = probe(agent, angleTo(ORIGIN, velocity), (distance(ORIGIN, velocity) * Math.min(turnTime, 1)) / 2);
  if (!terrain.canWalk(drift, next, radius)) return false;
  if (!terrain.costOfWalk) return true;
  const planned = terrain.costOfWalk(agent, corner, radius) + terrain.costOfWalk(corner, next, radius);
  return terrain.costOfWalk(agent, next, radius) <= planned + slack * unit;
}

/** Whether the agent is up against a body that stands on its goal, and so is as near as it can get. */
export function isGoalTaken(agent: Agent, goal: Point): boolean {
  const { players, agents, unit } = agent.world;
  const isOnGoal = (other: Actor): boolean => {
    const touching = agent.radius + other.radius;
    return other !== agent && distance(other, goal) < touching && distance(other, agent) < touching + 0.3 * unit;
  };
  return (
    agent.stats.separation > 0 &&
    agent.terrain.canWalk(agent, goal, 0) &&
    (players.some(isOnGoal) || agents.some((other) => other.stats.separation > 0 && isOnGoal(other)))
  );
}

export function isOverPit(agent: Agent): boolean {
  return !agent.terrain.canWalk(agent, agent, 0) && agent.terrain.raycast(agent, agent, 'shots') === 1;
}
