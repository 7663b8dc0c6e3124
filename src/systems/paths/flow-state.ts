import type { FlowMap } from '../../terrain/grid/flow-map.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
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
  /** Tells apart the ways of moving, other than plain walking. */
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

/** A restore keeps the maps that it can use, since a rollback seldom goes back far enough to change them. */
export function flowsField(owner: { readonly base: Base; flows: Flow[] }): Field<void> {
  const { terrain, frame } = owner.base;
  return field<void, Flow[]>({
    read: () =>
      owner.flows.map(({ spare: _spare, refreshedIn: _tick, holdsFor: _version, previous, ...flow }) => ({
        ...withoutCache(flow),
        previous: previous && withoutCache(previous),
      })),
    write(_, flows) {
      const old = [...owner.flows];
      for (const flow of flows) {
        const { radius, range, way, steps, floodedOn } = flow;
        const i = old.findIndex((like) => like.radius === radius && like.range === range && like.way === way);
        if (i < 0) continue;
        const { cache, spare, holdsFor, steps: had } = old.splice(i, 1)[0]!;
        const isSame = holdsFor === terrain.version && floodedOn === frame.terrainVersion && had === steps;
        Object.assign(flow, isSame && cache?.leadsTo(flow) ? { cache, spare, holdsFor } : { spare: cache ?? spare });
      }
      owner.flows = flows;
    },
    absent: [],
  });
}
