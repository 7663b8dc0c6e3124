import { Wait } from '../../atoms/time/index.js';
import type { Point, Vector } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';
import type { EnemyType } from '../../world/enemy-type.js';
import type { WorldOptions } from '../../world/world.js';
import type { Scene } from './scenes/scene.js';
import type { SideView } from './side/side-view.js';

/** Where an enemy starts, for a type that needs places on the map, such as a route. */
export interface Site {
  readonly home: Point;
  /** Gives a place a few cells off that it can walk to, and another each time. */
  readonly nearby: () => Point;
}

/** @internal The enemy that is being tested, and what is known of it. */
export interface Cast {
  readonly typeAt: (site: Site) => EnemyType;
  readonly body: (place: Point) => Vector;
  readonly world: Omit<WorldOptions, 'terrain' | 'seed' | 'onError' | 'saveable'>;
  /** The events that are attacks, and the poses that warn of one. */
  readonly attacks: readonly string[];
  readonly windUps: readonly string[];
  readonly side: SideView | undefined;
}

/** @internal What the material of a made-up hazard or a fire costs. */
export const HAZARD_COST = 30;
/** @internal The material of a barricade, and what it costs to break through. */
export const BARRICADE = { material: 'barricade', cost: 6 };

/** @internal The type, changed as little as lets it take part in a scene. */
export function fitted(type: EnemyType, { map, twists }: Scene, radius: number | undefined): EnemyType {
  const has = (kind: string): boolean => twists.some((twist) => twist.kind === kind);
  const shows = (letter: string): boolean => map.some((line) => line.includes(letter));
  const { costs, breaks, opens = [] } = type.movement ?? {};
  const movement = {
    ...type.movement,
    ...((has('fire') || shows('~')) && { costs: { ...costs, hazard: HAZARD_COST } }),
    ...(has('barricade') && { breaks: { ...breaks, [BARRICADE.material]: BARRICADE.cost } }),
    ...(shows('D') && { opens: [...opens, 'door'] }),
  };
  // Nobody here steps the game's physics, or takes hits off a body's health.
  const health = typeof type.health === 'function' ? (type.maxHealth ?? 100) : type.health;
  return {
    ...type,
    health,
    move: undefined,
    movement,
    ...(radius && { radius }),
  };
}

/** @internal An ally that stands in the way, as a turret does. */
export function blockerFor({ team }: Agent, radius: number): EnemyType {
  return {
    team,
    radius,
    walkSpeed: 0,
    runSpeed: 0,
    separation: 2.5 * radius,
    sight: [],
    brain: () => new Wait(Infinity),
  };
}
