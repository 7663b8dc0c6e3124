import type { Agent, Point, Terrain } from '../index.js';
import { nearestFit } from '../terrain/queries/nearest-fit.js';
import { slide } from '../terrain/queries/slide.js';

/** A velocity, cut so that the next `dt` seconds slide along the walls. It is for walls that the engine does not have. */
export function stopAtWalls(agent: Agent, velocity: Point, { walls, dt }: { walls: Terrain; dt: number }): Point {
  const step = { x: velocity.x * dt, y: velocity.y * dt };
  if (step.x === 0 && step.y === 0) return velocity;
  const { x, y } = agent;
  // A frame that is longer than the last carries a body a little way into a wall, and it has to come out again.
  const start = nearestFit(walls, agent, agent.radius);
  if (!start) return velocity;
  const end = { ...start };
  slide(walls, end, step, agent.radius);
  const seconds = Math.max(dt, Math.hypot(end.x - x, end.y - y) / Math.hypot(velocity.x, velocity.y));
  return { x: (end.x - x) / seconds, y: (end.y - y) / seconds };
}
