/** What it is to get to a point on which a body cannot stand, such as a base, or an exit that is off the map. */
import { distance, type Agent, type Point } from '../../index.js';
import { between } from '../points.js';

/** The point itself if the body fits there, and otherwise the nearest place where it does. */
export function footholdFor({ terrain, radius }: Agent, point: Point): Point {
  const place = (!terrain.canWalk(point, point, radius) && terrain.nearestFit?.(point, radius)) || point;
  return terrain.footholds?.([place])[0] ?? place;
}

/** Whether the body is within `reach` of a point, or is against the solid thing that the point is in. */
export function isAt(agent: Agent, point: Point, foothold: Point, reach: number): boolean {
  const { terrain, radius } = agent;
  const away = distance(agent, point);
  const gap = distance(foothold, point);
  if (away > gap + reach + (gap > 0 ? 1.5 * terrain.cellSize : 0)) return false;
  if (terrain.canWalk(point, point, 0))
    return away <= Math.max(reach, gap + radius) && terrain.canWalk(agent, terrain.footholds ? foothold : point, 0);

  // From where the line meets something, all the way in, it has to be the goal's own stuff and not a tower before that.
  const open = terrain.raycast(agent, point, 'walking');
  if (open * away > reach + (Math.SQRT2 - 1) * radius) return distance(agent, foothold) <= radius / 2;
  const material = terrain.materialAt?.(point);
  for (let along = open * away + terrain.cellSize / 100; along < away; along += terrain.cellSize / 4) {
    const inside = between(agent, point, along / away);
    if (terrain.canWalk(inside, inside, 0) || terrain.materialAt?.(inside) !== material) return false;
  }
  return true;
}
