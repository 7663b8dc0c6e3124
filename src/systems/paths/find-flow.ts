import { FlowMap } from '../../terrain/grid/flow-map.js';
import type { Ground } from '../../terrain/grid/ground.js';
import { blockSide, Lattice } from '../../terrain/grid/lattice.js';
import { distance, type Point, type Vector } from '../../terrain/point.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import type { Agent } from '../../world/agent.js';
import type { Base } from '../../world/base/base.js';
import { advance, newDraft, resume } from '../../world/base/draft.js';
import { URGENT } from '../../world/base/work-queue.js';
import type { Flow, Routes } from './flow-state.js';
import { paths, type Paths } from './paths.js';
import { followTrails, pointTowards, type Lure } from './trails.js';

/** In seconds: how much newer a contact must be to move a field, and how old a field may get before it is dropped. */
const REFRESH = 0.2;
const STALE = 10;
/** A field reaches this many times as far as its followers sense, rounded up to so many cells so that more share it. */
const DETOUR = 2;
const ROUNDING = 8;

/**
 * Writes to `out` the unit direction from an agent towards its contact, by routes that all agents who hunt that target
 * share, if they are of its size and move as it does: a flow field on a `Grid`, and on any other terrain the paths that
 * some of them have found. Returns false if there is no route, or none yet. For `bias`, see `FlowField.steer`.
 * Given a `goal` that stays where it is, the routes lead there instead, from all over the map.
 */
export function findFlow(agent: Agent, bias: number, out: Vector, goal?: Point): boolean {
  const owner = agent.world.use(paths);
  const { base } = owner;
  const { terrain, radius } = agent;
  const contact: Lure | undefined = goal ? { position: goal, time: base.frame.time } : agent.contact;
  if (!contact || terrain.planWay) return false;
  const view = terrain.gridView?.();
  const locked = owner.doors.lockedFor(agent);
  let way =
    terrain === base.terrain ? undefined : `${view?.name ?? JSON.stringify(agent.stats.movement)}${locked.join()}`;
  if (goal) way = `${way} ${goal.x} ${goal.y}`;
  if (!view) return followTrails(owner, agent, contact, way, out);
  if (view.costOfWalk && isBestLine(view, agent, contact.position)) return pointTowards(agent, contact.position, out);

  owner.passOnMaps ??= passOnMaps;
  const flow = flowFor(owner, agent, contact, view, way, goal ? Infinity : agent.stats.senseRange);
  if (flow.refreshedIn !== base.frame.ticks) {
    flow.refreshedIn = base.frame.ticks;
    refresh(base, flow, contact, () => new FlowMap(new Lattice(view, flow.radius, locked), flow.range));
  }
  if (steer(flow, agent, bias, out)) return true;
  // The host's physics may let a round body stand where its square does not fit.
  const place = !terrain.canWalk(agent, agent, radius) && nearestFit(terrain, agent, radius);
  return place ? steer(flow, place, bias, out) : false;
}

function isBestLine(view: Ground, agent: Agent, to: Point): boolean {
  const least = view.materials.cheapest * distance(agent, to);
  return view.canWalk(agent, to, agent.radius) && view.costOfWalk!(agent, to, agent.radius) <= least * (1 + 1e-9);
}

function steer({ cache, previous }: Flow, from: Point, bias: number, out: Vector): boolean {
  return cache!.steer(from, bias, out) || (previous !== undefined && previous.cache!.steer(from, bias, out));
}

/** Routes are never given up half way. Once they are whole, new ones begin if the target or the map has changed. */
function refresh(base: Base, flow: Flow, { position, time }: Lure, newMap: () => FlowMap): void {
  const { frame, workQueue, terrain } = base;
  const mapOf = (routes: Routes): FlowMap =>
    resume(base, routes, () => {
      const map = flow.spare ?? newMap();
      flow.spare = undefined;
      return map.begin(routes);
    });
  let map = mapOf(flow);
  if (map.isComplete) {
    const { x, y, steps, floodedOn } = flow;
    if (time >= flow.time + REFRESH) Object.assign(flow, { x: position.x, y: position.y, time });
    if (floodedOn !== frame.terrainVersion || !map.leadsTo(flow)) {
      Object.assign(flow, newDraft(base), { previous: { x, y, steps, floodedOn, cache: map } });
      map = mapOf(flow);
    }
  }
  map.endAt(flow);
  const { target, radius, range, way, previous } = flow;
  if (!map.isComplete)
    workQueue.share(`flow ${target?.id} ${radius} ${range} ${way}`, (most) => advance(base, flow, most), URGENT);
  if (previous && map.isComplete) Object.assign(flow, { spare: previous.cache, previous: undefined });
  else if (previous) mapOf(previous).endAt(previous);
  flow.holdsFor = flow.floodedOn === frame.terrainVersion ? terrain.version : NaN;
}

function flowFor(
  owner: Paths,
  agent: Agent,
  contact: Lure,
  view: Ground,
  way: string | undefined,
  reach: number,
): Flow {
  const { flows, base } = owner;
  const { radius } = agent;
  const { target, position, time } = contact;
  const { cellWidth, cellHeight } = view.grid;
  const range = Math.ceil((DETOUR * reach) / (ROUNDING * base.unit) - 1e-9) * ROUNDING * base.unit;
  for (let i = 0; i < flows.length; i++) {
    const flow = flows[i]!;
    if (flow.target !== target || flow.range !== range || flow.way !== way) continue;
    if (flow.radius === radius) return flow;
    const isAsWide = blockSide(flow.radius, cellWidth) === blockSide(radius, cellWidth);
    if (isAsWide && blockSide(flow.radius, cellHeight) === blockSide(radius, cellHeight)) return flow;
  }
  const flow = { target, radius, range, way, x: position.x, y: position.y, time, ...newDraft(base) };
  owner.flows = [...flows.filter((old) => !old.target?.removed && base.frame.time - old.time < STALE), flow];
  return flow;
}

/** A restore keeps the maps that it can use, since a rollback seldom goes back far enough to change them. */
function passOnMaps(this: Paths, restored: Flow[]): void {
  const { terrain, frame } = this.base;
  const old = [...this.flows];
  for (const flow of restored) {
    const { radius, range, way, steps, floodedOn } = flow;
    const i = old.findIndex((like) => like.radius === radius && like.range === range && like.way === way);
    if (i < 0) continue;
    const { cache, spare, holdsFor, steps: had } = old.splice(i, 1)[0]!;
    const isSame = holdsFor === terrain.version && floodedOn === frame.terrainVersion && had === steps;
    Object.assign(flow, isSame && cache?.leadsTo(flow) ? { cache, spare, holdsFor } : { spare: cache ?? spare });
  }
}
