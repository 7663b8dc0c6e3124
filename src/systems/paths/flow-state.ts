import type { FlowMap } from '../../terrain/grid/flow-map.js';
import type { GridCells } from '../../terrain/grid/grid-cells.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
import { field } from '../../world/base/saved-state.js';
import type { Field } from '../../world/base/saved-state.js';

/** One flow field, as all that decides what it holds. */
interface SavedFlow {
  readonly target: Actor | undefined;
  /** That of its first follower. It serves all who span as many cells. */
  readonly radius: number;
  /** How far it reaches each way. */
  readonly range: number;
  /** Tells apart the ways of moving, other than plain walking. */
  readonly way?: string;
  /** Where it leads, and the time of the contact that said so. */
  x: number;
  y: number;
  time: number;
  /** Set if it is too large to spread in one tick. */
  isLarge?: true;
  /** Only while a large field is still spreading: how many nodes it has settled, and where the last whole one led. */
  settled?: number;
  previous?: Point;
}

/** @internal */
export interface Flow extends SavedFlow {
  /** They are made when first needed, and brought up to date once in each tick that they are. */
  maps?: [present: FlowMap, previous?: FlowMap];
  refreshedIn?: number;
  /** For a large field: the grid's version when that was last looked at. */
  version?: number;
}

/** Has a field spread again if a cell in its range has changed. A small field sees to that itself. */
export function noteChanges(flow: Flow, grid: GridCells): void {
  const { x, y, range, version = grid.version } = flow;
  const first = grid.cellAt({ x: x - range, y: y - range });
  const last = grid.cellAt({ x: x + range, y: y + range });
  if (grid.changedSince(version, first.column, first.row, last.column, last.row)) {
    flow.settled = 0;
    flow.previous = undefined;
  }
  flow.version = grid.version;
}

/** The maps follow from the rest of a flow, so a save leaves them out. A restore keeps those that it can use. */
export function flowsField(owner: { readonly base: Base; flows: Flow[] }): Field<void> {
  const grid = (): GridCells | undefined => owner.base.terrain.gridView?.().grid;
  return field<void, SavedFlow[]>({
    read: () =>
      owner.flows.map((live) => {
        const flow = { ...live };
        if (flow.isLarge) noteChanges(flow, grid()!);
        const { target, radius, range, x, y, time, way, isLarge, settled, previous } = flow;
        const rare = Object.entries({ way, isLarge, settled, previous }).filter(([, value]) => value !== undefined);
        return { target, radius, range, x, y, time, ...Object.fromEntries(rare) };
      }),
    write(_, flows) {
      const old = [...owner.flows];
      owner.flows = flows.map((flow) => {
        const i = old.findIndex(
          ({ radius, range, way }) => radius === flow.radius && range === flow.range && way === flow.way,
        );
        return { ...flow, maps: i < 0 ? undefined : old.splice(i, 1)[0]!.maps, version: grid()?.version };
      });
    },
    absent: [],
  });
}
