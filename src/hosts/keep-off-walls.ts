import type { Agent, Point } from '../index.js';
import { nudgeClear } from '../terrain/queries/nearest-fit.js';

/**
 * An agent's velocity, bent so that the next `dt` seconds end where its square fits. Routes are planned for that square,
 * but physics lets a round body much nearer to a slanted wall. A swarmer there would be off every route, and would
 * push at the wall for ever.
 */
export function keepOffWalls(agent: Agent, dt: number): Point {
  const { velocity, x, y } = agent;
  const speed = Math.hypot(velocity.x, velocity.y);
  const next = { x: x + velocity.x * dt, y: y + velocity.y * dt };
  const { terrain } = agent;
  if (speed * dt === 0 || terrain.canWalk(next, next, agent.radius)) return velocity;
  const free = nudgeClear(terrain, next, agent.radius);
  if (!free) return velocity;
  const seconds = Math.max(dt, Math.hypot(free.x - x, free.y - y) / speed);
  return { x: (free.x - x) / seconds, y: (free.y - y) / seconds };
}
