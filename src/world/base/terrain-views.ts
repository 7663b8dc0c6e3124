import { getOrMake } from '../../core/get-or-make.js';
import { waysThrough, type Movement } from '../../terrain/movement.js';
import { fromPerch, isInSolid } from '../../terrain/queries/surface.js';
import type { Point } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';

interface Resident extends Point {
  readonly radius: number;
  readonly stats: { readonly movement: Movement; readonly topSpeed: number };
}

const IN_AIR = { movement: { flies: true, costs: {}, opens: [] } };

/** Whether an agent stands on a solid cell, which only one that cannot move may. */
export function isPerched(agent: Resident, terrain: Terrain): boolean {
  return agent.stats.topSpeed === 0 && isInSolid(terrain, agent);
}

/** The map as each way of moving meets it. */
export class TerrainViews {
  readonly #terrain: Terrain;
  readonly #views = new WeakMap<Movement, Terrain>();

  /** A game's `Locomotion` puts this here. */
  declare ownView?: (stats: never, agent: never) => Terrain | undefined;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** The map as an agent meets it where it now is. */
  of(agent: Resident): Terrain {
    const view = this.for(agent.stats, agent);
    return isPerched(agent, view) ? fromPerch(view, agent) : view;
  }

  /** The map as an agent with these stats meets it. It throws if the terrain cannot say. */
  for(stats: { readonly movement: Movement }, agent?: Resident): Terrain {
    const { movement } = stats;
    return (
      this.ownView?.(stats as never, agent as never) || getOrMake(this.#views, movement, () => this.#make(movement))
    );
  }

  #make(movement: Movement): Terrain {
    const terrain = this.#terrain;
    // A map with no materials has nothing to break, so a type that breaks things can be used on any.
    const ways = (terrain.materialAt ? waysThrough(movement) : movement.opens).length;
    if (!movement.flies && ways + Object.keys(movement.costs).length === 0) return terrain;
    if (!terrain.forMovement) {
      throw new TypeError('movement: this terrain knows only walking; give it a forMovement method, or use a Grid');
    }
    const view = terrain.forMovement(movement);
    if (ways > 0 && !view.firstDoor) throw new TypeError('movement.opens needs a Grid, as breaks does; leave it out');
    return view;
  }

  /** The map as a body that has been knocked off its feet meets it. A terrain that knows only walking has no pits. */
  get inAir(): Terrain {
    return this.#terrain.forMovement ? this.for(IN_AIR) : this.#terrain;
  }
}
