import type { AnyTask } from '../../core/task.js';
import type { Point } from '../../terrain/point.js';
import type { Movement } from '../../terrain/movement.js';
import type { Path, PathOptions, Terrain } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { nodeOf } from '../../world/actors/claims.js';
import { propertyOf } from '../../world/base/saved-state.js';
import type { SavedState } from '../../world/base/saved-state.js';
import type { Stats } from '../../world/traits/stats.js';
import { CoverFinder } from '../spots/cover-finder.js';
import { Doors } from './doors.js';
import { flowsField } from './flow-state.js';
import type { Flow } from './flow-state.js';
import { PathFinder } from './path-finder.js';
import type { Trails } from './trails.js';

const IN_AIR = { movement: { flies: true, costs: {}, opens: [] } };

/** Finds agents their ways, within the work budget. It owns the routes that crowds share. */
export class Paths {
  flows: Flow[] = [];
  trails: readonly Trails[] = [];
  readonly doors: Doors;
  readonly #views = new WeakMap<Movement, Terrain>();
  readonly #finder: PathFinder;
  readonly #cover: CoverFinder;

  constructor(readonly base: Base) {
    this.doors = new Doors(base);
    this.#finder = new PathFinder(base, this.doors);
    this.#cover = new CoverFinder(base, this.#finder);
  }

  /** Its phase of the tick, before the brains think: the first of the long searches gets its slice. */
  beginTick(): void {
    this.#finder.longSearches.advance();
  }

  /** The map as an agent with these stats meets it. It throws if the terrain cannot say. */
  terrainFor({ movement }: Pick<Stats, 'movement'>): Terrain {
    const { terrain } = this.base;
    if (!movement.flies && movement.opens.length + Object.keys(movement.costs).length === 0) return terrain;
    if (!terrain.forMovement) {
      throw new TypeError('movement: this terrain knows only walking; give it a forMovement method, or use a Grid');
    }
    if (!this.#views.has(movement)) this.#views.set(movement, terrain.forMovement(movement));
    const view = this.#views.get(movement)!;
    if (movement.opens.length > 0 && !view.firstDoor) throw new TypeError('movement.opens needs a Grid; leave it out');
    return view;
  }

  /** The map as a body that has been knocked off its feet meets it. A terrain that knows only walking has no pits. */
  terrainInAir(): Terrain {
    return this.base.terrain.forMovement ? this.terrainFor(IN_AIR) : this.base.terrain;
  }

  /** A way to the goal, or nothing if the agent has to wait its turn. */
  findPath(agent: Resident, goal: Point, options: PathOptions): Path | undefined {
    return this.#finder.find(agent, goal, options);
  }

  /** A way to a spot that is hidden from the threat, or nothing if the agent has to wait its turn. */
  findCover(agent: Resident, task: AnyTask, threat: Point): Path | undefined {
    return this.base.budget.admits(agent)
      ? this.#cover.find(agent, nodeOf('agent.findCover', task), threat)
      : undefined;
  }

  savedState(): SavedState<Resident> {
    return {
      agent: { doors: this.doors.field },
      world: {
        flows: flowsField(this),
        trails: propertyOf(() => this as Paths, 'trails', []),
        preparation: this.#finder.preparation.field,
        longSearches: this.#finder.longSearches.field,
      },
    };
  }
}
