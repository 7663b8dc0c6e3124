import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { PathFinder } from './path-finder.js';
import { propertyOf, type SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';
import { flowsField, type Flow } from './flow-state.js';
import type { Trails } from './trails.js';
import { Doors } from './doors.js';

export const paths: System<Paths> = { name: 'baddies/paths', install: (base) => new Paths(base) };

/** Finds agents their ways, within the work budget. It owns the routes that crowds share. */
export class Paths {
  flows: Flow[] = [];
  /** `findFlow` sets it, so a game that has no flow fields does not ship it. */
  declare passOnMaps?: (restored: Flow[]) => void;
  trails: readonly Trails[] = [];
  declare readonly doors: Doors;
  declare readonly finder: PathFinder;

  constructor(readonly base: Base) {
    this.doors = new Doors(base);
    this.finder = base.routes = new PathFinder(base, this.doors);
  }

  sense(): void {
    this.finder.longSearches.advance();
  }

  /** One that could not move may have been in someone's way. */
  remove({ stats }: Resident): void {
    if (stats.topSpeed === 0) this.doors.forget();
  }

  savedState(): SavedState<Resident> {
    return {
      agent: { doors: this.doors.field },
      world: {
        flows: flowsField(this),
        trails: propertyOf(() => this as Paths, 'trails', []),
        preparation: this.finder.preparation.field,
        longSearches: this.finder.longSearches.field,
      },
    };
  }
}
