import { FlowMap } from '../../terrain/grid/flow-map.js';
import type { Ground } from '../../terrain/grid/ground.js';
import { blockSide, Lattice } from '../../terrain/grid/lattice.js';
import { distance } from '../../terrain/point.js';
import type { Point, Vector } from '../../terrain/point.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import type { Contact } from '../../world/actors/contact.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import type { Doors } from './doors.js';
import { noteChanges } from './flow-state.js';
import type { Flow } from './flow-state.js';
import { followTrails, pointTowards } from './trails.js';
import type { Trails } from './trails.js';

interface FlowOwner {
  readonly base: Base;
  readonly doors: Doors;
  flows: Flow[];
  trails: readonly Trails[];
}

interface Follower extends Resident {
  readonly contact: Contact | undefined;
}

/** In seconds: how much newer a contact must be to move a field, and how old a field may get before it is dropped. */
const REFRESH = 0.2;
const STALE = 10;
/** A field reaches this many times as far as its followers sense, rounded up to so many cells so that more share it. */
const DETOUR = 2;
const ROUNDING = 8;
/** How many nodes of a field take one unit of work. */
const NODES_A_UNIT = 1.5;

/**
 * Writes to `out` the direction from an agent towards its contact. It is not a method of `Paths`, so that a game
 * with no swarm does not ship flow fields.
 */
export function followFlow(navigation: FlowOwner, agent: Follower, bias: number, out: Vector): boolean {
  const { base } = navigation;
  const { contact, terrain, radius } = agent;
  if (!contact) return false;
  const view = terrain.gridView?.();
  const locked = navigation.doors.lockedFor(agent);
  const way =
    terrain === base.terrain ? undefined : `${view?.name ?? JSON.stringify(agent.stats.movement)}${locked.join()}`;
  if (!view) return followTrails(navigation, agent, contact, way, out);
  if (view.costOfWalk && isBestLine(view, agent, contact.position)) return pointTowards(agent, contact.position, out);

  const flow = flowFor(navigation, agent, contact, view, way);
  if (flow.refreshedIn !== base.frame.ticks) {
    flow.refreshedIn = base.frame.ticks;
    refresh(
      flow,
      contact,
      NODES_A_UNIT * base.budget.slice,
      () => new FlowMap(new Lattice(view, flow.radius, locked), flow.range),
    );
  }
  if (steer(flow, agent, bias, out)) return true;
  // The host's physics may let a round body stand where its square does not fit.
  const place = !terrain.canWalk(agent, agent, radius) && nearestFit(terrain, agent, radius);
  return place ? steer(flow, place, bias, out) : false;
}

function isBestLine(view: Ground, agent: Follower, to: Point): boolean {
  const least = view.materials.cheapest * distance(agent, to);
  return view.canWalk(agent, to, agent.radius) && view.costOfWalk!(agent, to, agent.radius) <= least * (1 + 1e-9);
}

function steer({ maps, previous }: Flow, from: Point, bias: number, out: Vector): boolean {
  return maps![0].steer(from, bias, out) || (previous !== undefined && maps![1]!.steer(from, bias, out));
}

/** A field of more than `slice` nodes spreads that many in a tick. Those it has not yet reached follow the last one. */
function refresh(flow: Flow, { position, time }: Contact, slice: number, newMap: () => FlowMap): void {
  const maps = (flow.maps ??= [newMap()]);
  const { lattice, size } = maps[0];
  flow.isLarge = size > slice || undefined;
  if (flow.isLarge) noteChanges(flow, lattice.grid);
  else flow.settled = undefined;

  if (time >= flow.time + REFRESH && flow.settled === undefined) {
    if (flow.isLarge && lattice.nodeAt(position) !== lattice.nodeAt(flow)) {
      flow.previous = { x: flow.x, y: flow.y };
      flow.settled = 0;
      [maps[0], maps[1]] = [maps[1] ?? newMap(), maps[0]];
    }
    Object.assign(flow, { x: position.x, y: position.y, time });
  }

  const [map] = maps;
  map.retarget(flow);
  // After a rewind, a map can be further on than the game is.
  if (map.settled > (flow.settled ?? Infinity)) map.restart();
  map.spread((flow.settled ?? Infinity) + slice);
  flow.settled = map.isComplete ? undefined : map.settled;
  if (map.isComplete) flow.previous = undefined;
  if (!flow.previous) return;
  // This has work to do only after a restore.
  const last = (maps[1] ??= newMap());
  last.retarget(flow.previous);
  last.spread(Infinity);
}

function flowFor(
  navigation: FlowOwner,
  agent: Follower,
  contact: Contact,
  view: Ground,
  way: string | undefined,
): Flow {
  const { flows, base } = navigation;
  const { radius, stats } = agent;
  const { target, position, time } = contact;
  const { cellWidth, cellHeight } = view.grid;
  const range = Math.ceil((DETOUR * stats.senseRange) / (ROUNDING * base.unit) - 1e-9) * ROUNDING * base.unit;
  for (let i = 0; i < flows.length; i++) {
    const flow = flows[i]!;
    if (flow.target !== target || flow.range !== range || flow.way !== way) continue;
    if (flow.radius === radius) return flow;
    const isAsWide = blockSide(flow.radius, cellWidth) === blockSide(radius, cellWidth);
    if (isAsWide && blockSide(flow.radius, cellHeight) === blockSide(radius, cellHeight)) return flow;
  }
  const flow = { target, radius, range, way, x: position.x, y: position.y, time, settled: 0 };
  navigation.flows = [...flows.filter((old) => !old.target?.removed && base.frame.time - old.time < STALE), flow];
  return flow;
}
