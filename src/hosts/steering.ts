import type { Agent, Point, Terrain } from '../index.js';
import { movementOf } from '../terrain/movement.js';
import type { Host } from './host.js';
import { keepOffWalls } from './keep-off-walls.js';
import { stopAtWalls } from './stop-at-walls.js';
import type { SceneMap } from './walls/scene-map.js';

/** The velocity to give an agent's sprite for the next `dt` seconds, in the world's units. */
export type Steering = (agent: Agent, dt: number) => Point;

/** It is the agent's own, but for where the engine's walls are not those of the terrain. */
export function steeringFor(
  terrain: Terrain,
  {
    host,
    map,
    isSlanted,
  }: { host: Pick<Host<object>, 'hasShapedWalls'>; map: SceneMap | undefined; isSlanted: boolean },
): Steering {
  const steer: Steering = host.hasShapedWalls ? keepOffWalls : (agent, dt) => map?.steer?.(agent, dt) ?? agent.velocity;
  if (!isSlanted) return steer;
  // No engine collides with an isometric tile by itself. As a flyer meets the map, a push can still end in a pit.
  const walls = terrain.forMovement?.(movementOf('HostWorld', { flies: true })) ?? terrain;
  return (agent, dt) => stopAtWalls(agent, steer(agent, dt), { walls, dt });
}
