import type { FlowMap } from '../../terrain/grid/flow-map.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import { withoutCache, type Draft } from '../../world/base/draft.js';
import { field, type Field } from '../../world/base/saved-state.js';

/** The routes to one place. */
export interface Routes extends Point, Draft<FlowMap> {}

/** One flow field, as all that decides what it holds. */
export interface Flow extends Routes {
  readonly target: Actor | undefined;
  /** That of its first follower. It serves all who span as many cells. */
  readonly radius: number;
  /** How far it reaches each way. */
  readonly range: number;
  /** Tells apart the ways of moving, other than plain walking, and the fixed goals. */
  readonly way: string | undefined;
  /** The time of the contact that said where it leads. */
  readonly time: number;
  /** The last whole routes, which serve those whom the new ones have yet to reach. */
  previous?: Routes | undefined;
  /** These are not saved: a map to use again, and the tick and the terrain's own version when it was last up to date. */
  spare?: FlowMap | undefined;
  refreshedIn?: number;
  holdsFor?: number;
}

interface Owner {
  flows: Flow[];
  /** Hands the old flows' maps on to those that a restore brings. Whoever makes the maps sets it. */
  passOnMaps?: (restored: Flow[]) => void;
}

export function flowsField(owner: Owner): Field<void> {
  return field<void, Flow[]>({
    read: () =>
      owner.flows.map(({ spare: _spare, refreshedIn: _tick, holdsFor: _version, previous, ...flow }) => ({
        ...withoutCache(flow),
        previous: previous && withoutCache(previous),
      })),
    write(_, flows) {
      owner.passOnMaps?.(flows);
      owner.flows = flows;
    },
    absent: [],
  });
}
