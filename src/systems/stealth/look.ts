import { cos, hypot, sin } from '../../core/math.js';
import { isMostlyVisible } from '../../terrain/queries/mostly-visible.js';
import type { Base } from '../../world/base/base.js';
import type { Agent } from '../../world/agent.js';
import type { Place, SearchMap } from './search-map.js';

/** In cells. A place counts as seen only if most of a box of this half-side is, as the target may not be at its centre. */
const MARGIN = 0.45;
/** In cells. A place that it has stood this near to is done with, even if it is full of smoke. */
const ARMS_REACH = 0.8;

/** Clears the places at which an agent would now notice a target that stood still. Returns the rays that it cast. */
export function lookOver(map: SearchMap, agent: Agent, { terrain, unit }: Base): number {
  const { x, y, facing, stats } = agent;
  const cones = stats.sight
    .filter(({ movementOnly }) => !movementOnly)
    .map(({ range, angle, throughWalls }) => ({
      range,
      throughWalls,
      cosine: angle < 2 * Math.PI ? cos(angle / 2) : -2,
    }));
  const reach = Math.max(ARMS_REACH * unit, stats.senseRange);
  const [aheadX, aheadY] = [cos(facing), sin(facing)];

  const seen: Place[] = [];
  let rays = 0;
  const weigh = (place: Place): void => {
    const apart = hypot(place.x - x, place.y - y);
    if (apart > reach) return;
    const ahead = (place.x - x) * aheadX + (place.y - y) * aheadY;
    let isInView = false;
    let isSensed = apart < ARMS_REACH * unit;
    for (let j = 0; j < cones.length; j++) {
      const cone = cones[j]!;
      if (apart > cone.range - MARGIN * unit || ahead < apart * cone.cosine) continue;
      isInView = true;
      isSensed ||= cone.throughWalls;
    }
    if (isInView && !isSensed) {
      rays++;
      isSensed = terrain.raycast(agent, place, 'sight') === 1 && isMostlyVisible(agent, place, MARGIN * unit, terrain);
    }
    if (isSensed) seen.push(place);
  };
  for (const block of map.unseenNear(agent, reach)) block.forEach(weigh);
  map.clear(seen);
  return rays + 3 * seen.length;
}
