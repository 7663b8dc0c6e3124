import { pointAt } from '../../foundation.js';
import type { Agent, Pace, Point, Vector } from '../../foundation.js';

export const ORIGIN = { x: 0, y: 0 } as const;

/** It starts with fractions, so that the engine stores it from the outset as it will need to. */
const scratch: Vector = { x: 0.5, y: 0.5 };

/** As `pointAt`, for use at once: every call returns the same object, so that looking ahead allocates nothing. */
export function probe(from: Point, angle: number, length: number): Point {
  const { x, y } = pointAt(from, angle, length);
  scratch.x = x;
  scratch.y = y;
  return scratch;
}

/** Whether the agent can go this far in a direction. It asks for a slimmer body, as a wall that it touches is no bar. */
export function hasRoom(agent: Agent, angle: number, length: number): boolean {
  return agent.terrain.canWalk(agent, probe(agent, angle, length + agent.radius * 0.1), agent.radius * 0.9);
}

/** How far ahead an agent has to look, at this speed, to turn before a wall if it looks again after `interval`. */
export function lookAhead(agent: Agent, speed: number, interval: number): number {
  const { unit } = agent.world;
  return speed * interval + Math.min(unit, (speed * speed) / (2 * agent.stats.acceleration) || 0) + unit / 5;
}

/** The speed at which the agent will really go, when it is asked for this pace. */
export function speedAt(agent: Agent, pace: Pace): number {
  return Math.min(agent.speedOf(pace), agent.stats.topSpeed);
}
