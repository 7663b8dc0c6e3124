/** What a change to the map means for a path. `ahead` is the points that the agent has still to pass. */
import { distance, distanceToArea, type Agent, type Area, type Point } from '../../foundation.js';
import { lengthOf } from './legs.js';

/** Another way has to save this many cells of plain floor. */
const WORTH_SAVING = 0.5;

/** Whether the agent's body would meet any of these areas on its way. */
export function liesOn(agent: Agent, ahead: readonly Point[], areas: readonly Area[]): boolean {
  const { x, y, radius } = agent;
  let from: Point = { x, y };
  for (const to of ahead) {
    for (const area of areas) if (sweepMeets(from, to, radius, area)) return true;
    from = to;
  }
  return false;
}

/** Whether a way through one of the areas could be cheaper, if it were as straight and as cheap as any can be. */
export function mayShorten(agent: Agent, ahead: readonly Point[], areas: readonly Area[]): boolean {
  const start = { x: agent.x, y: agent.y };
  const end = ahead.at(-1)!;
  const cheapest = Math.min(1, ...Object.values(agent.stats.movement.costs));
  const longest = (costOf(agent, ahead) - WORTH_SAVING * agent.world.unit) / cheapest;
  const reach = longest + 4 * agent.radius;
  const isInReach = (area: Area): boolean => distanceToArea(start, area) + distanceToArea(end, area) < reach;
  return distance(start, end) < longest && areas.some(isInReach);
}

export function saves(agent: Agent, way: readonly Point[], old: readonly Point[]): boolean {
  return costOf(agent, way) < costOf(agent, old) - WORTH_SAVING * agent.world.unit;
}

function costOf(agent: Agent, ahead: readonly Point[]): number {
  const { terrain, radius } = agent;
  if (!terrain.costOfWalk) return lengthOf(agent, ahead);
  return ahead.reduce((sum, to, i) => sum + terrain.costOfWalk!(ahead[i - 1] ?? agent, to, radius), 0);
}

/** They meet unless they are apart along x, along y, or across the line. */
function sweepMeets(from: Point, to: Point, radius: number, { left, top, right, bottom }: Area): boolean {
  if (Math.max(from.x, to.x) + radius < left || Math.min(from.x, to.x) - radius > right) return false;
  if (Math.max(from.y, to.y) + radius < top || Math.min(from.y, to.y) - radius > bottom) return false;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = Math.abs(dx * ((top + bottom) / 2 - from.y) - dy * ((left + right) / 2 - from.x));
  // Written so that an area with no bounds, which gives NaN, is met.
  return !(aside > Math.abs(dx) * ((bottom - top) / 2 + radius) + Math.abs(dy) * ((right - left) / 2 + radius));
}
