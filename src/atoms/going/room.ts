import { distance, pointAt, type Agent, type Pace, type Point, type Vector } from '../../foundation.js';

export const ORIGIN = { x: 0, y: 0 } as const;

/** The seconds between an atom's looks for walls ahead. */
export const LOOK_INTERVAL = 0.1;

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
  return mayGoStraight(agent, probe(agent, angle, length + agent.radius * 0.1), agent.radius * 0.9);
}

/**
 * Whether the agent may take the straight line to a point when nothing forces it to: no wall is in the way, and the
 * line leads onto no ground that costs it more than plain floor. If it stands on such ground, it may go on and leave.
 */
export function mayGoStraight(agent: Agent, to: Point, radius = agent.radius): boolean {
  const { terrain } = agent;
  if (!terrain.canWalk(agent, to, radius)) return false;
  // A body that already brushes lava gets no dearer by wading in, so its centre is asked about too.
  return !terrain.costOfWalk || !(getsDearer(agent, to, radius) || getsDearer(agent, to, 0));
}

/** Goes piece by piece, so that a stretch of road cannot make up for a stretch of lava. */
function getsDearer(agent: Agent, to: Point, radius: number): boolean {
  const length = distance(agent, to);
  const piece = agent.world.unit / 2;
  const at = (gone: number): Point => ({
    x: agent.x + ((to.x - agent.x) * gone) / length,
    y: agent.y + ((to.y - agent.y) * gone) / length,
  });
  // The first piece is very short, and gives the cost of the ground on which it stands.
  for (let start = 0, end = piece / 1000, allowed = Infinity; start < length; start = end, end += piece) {
    end = Math.min(end, length);
    const cost = agent.terrain.costOfWalk!(at(start), at(end), radius);
    if (cost > allowed * (end - start) + piece * 1e-6) return true;
    allowed = Math.max(1, cost / (end - start));
  }
  return false;
}

/** How far ahead an agent has to look, at this speed, to turn before a wall if it looks again after `interval`. */
export function lookAhead(agent: Agent, speed: number, interval = LOOK_INTERVAL): number {
  const { unit } = agent.world;
  return speed * interval + Math.min(unit, (speed * speed) / (2 * agent.stats.acceleration) || 0) + unit / 5;
}

/** The speed at which the agent will really go, when it is asked for this pace. */
export function speedAt(agent: Agent, pace: Pace): number {
  return Math.min(agent.speedOf(pace), agent.stats.topSpeed);
}

/** How far a body has still to go from a place to get at someone. Where a wall keeps it back, it reaches a little. */
export function gapTo({ radius }: Agent, from: Point, other: Point & { readonly radius: number }): number {
  const REACH = 1.5;
  return distance(from, other) - REACH * radius - other.radius;
}
