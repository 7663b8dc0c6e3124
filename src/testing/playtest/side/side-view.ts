/** All that the playtest knows of `baddies/side-view`. It imports none of that, so a top-down game ships none. */
import { refuse } from '../../../core/check.js';
import type { Cell } from '../../../terrain/grid/cell.js';
import { Grid } from '../../../terrain/grid/grid.js';
import type { Terrain } from '../../../terrain/terrain.js';
import type { Agent } from '../../../world/agent.js';
import type { System } from '../../../world/base/systems.js';
import type { EnemyType } from '../../../world/enemy-type.js';
import { World } from '../../../world/world.js';

const NAME = 'sideView';
const TRAITS = ['height', 'jumpHeight', 'stepHeight', 'climbs'];

/** @internal */
export const [LEDGE, LADDER, SLOPE_UP, SLOPE_DOWN] = ['-', 'H', '/', '\\'] as const;
/** @internal The option of `sideView` that lists the materials for each of those. */
export const LISTS = {
  [LEDGE]: 'oneWay',
  [LADDER]: 'ladders',
  [SLOPE_UP]: 'slopesUp',
  [SLOPE_DOWN]: 'slopesDown',
} as const;

type Options = Record<(typeof LISTS)[keyof typeof LISTS], readonly string[]> & { readonly bottom: 'pit' | 'floor' };

/** @internal */
export interface SideView {
  readonly system: System<{ stanceOf(agent: Agent): string | undefined; readonly options: Options }>;
  readonly options: Options;
}

/** @internal Checks the option of that name. */
export function sideViewOf(given: System | undefined): SideView | undefined {
  if (given === undefined) return undefined;
  if (typeof given !== 'object' || given?.name !== NAME)
    refuse('playtest: sideView', 'what sideView() returns, from baddies/side-view', given);
  const system = given as SideView['system'];
  return { system, options: new World({ terrain: Grid.fromRows(['.']) }).use(system).options };
}

/** @internal Refuses a type that was made for a side view. */
export function checkTopDown(type: EnemyType): void {
  const isOwn = (trait: string): boolean => !!type.systems?.some(({ traits = {} }) => trait in traits);
  const trait = TRAITS.find((name) => Reflect.get(type, name) !== undefined && !isOwn(name));
  const sign = trait ? `the trait ${trait}` : type.systems?.some(({ name }) => name === NAME) && `the system ${NAME}`;
  if (sign) throw new TypeError(`playtest: this type has ${sign}; give playtest the option sideView: sideView()`);
}

/** @internal The cells of a made-up map, in the materials that the game has chosen. */
export function sideLegend({ options }: SideView): Record<string, Cell> {
  return Object.fromEntries(Object.entries(LISTS).map(([letter, list]) => [letter, { material: options[list][0] }]));
}

/** @internal Whether a body that meets the map so has gravity. A flyer has none, even in a side view. */
export function hasGravity(terrain: Terrain): boolean {
  return terrain.footholds !== undefined;
}
