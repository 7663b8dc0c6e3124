import { Heap } from '../../terrain/heap.js';
import { distance, distanceToArea, type Point, type Vector } from '../../terrain/point.js';
import { nudgeClear } from '../../terrain/queries/nearest-fit.js';
import { planPath } from '../../terrain/queries/plan-path.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Contact } from '../../world/actors/contact.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';

/** A point of a path: the cost of the rest, and the index of the next point, which is -1 at the end. */
interface Stop extends Point {
  readonly left: number;
  readonly next: number;
}

/** @internal The paths that a crowd has found to where its target was. It is replaced and never changed. */
export interface Trails extends Point {
  readonly target: Actor | undefined;
  /** Bodies share trails if their radii are alike, and they move in the same way. */
  readonly size: number;
  readonly way: string | undefined;
  readonly terrainVersion: number;
  readonly time: number;
  readonly stops: readonly Stop[];
}

/** What a crowd makes for: a contact, or a goal that has no target. */
export type Lure = Pick<Contact, 'position' | 'time'> & Partial<Pick<Contact, 'target'>>;

interface TrailOwner {
  readonly base: Base;
  trails: readonly Trails[];
}

/** In cells: how far the target may stray in plain view before the trails are dropped, and how near is on a stop. */
const STRAY = 3;
const ON_STOP = 0.25;
const SIZES_A_CELL = 8;
const MOST_STOPS = 256;
/** The seconds after which trails are dropped, so that those which nobody follows do not pile up. */
const STALE = 10;

/** It holds nothing between calls. */
const nearestFirst = /* @__PURE__ */ new Heap();

/**
 * What takes the place of a flow field on a game's own terrain. A member makes for the best point that it can walk
 * straight to on any path that the crowd has found. Only one that can reach none searches, and its path is then shared.
 */
export function followTrails(
  owner: TrailOwner,
  agent: Resident,
  contact: Lure,
  way: string | undefined,
  out: Vector,
): boolean {
  const { unit, frame, workQueue } = owner.base;
  const { terrain, radius } = agent;
  const { target, position } = contact;
  const size = Math.ceil((SIZES_A_CELL * radius) / unit);
  const isTheirs = (trails: Trails): boolean => trails.target === target && trails.size === size && trails.way === way;
  let trails = owner.trails.find(isTheirs);
  if (trails && !(isFresh(trails, owner.base) && leadsNear(trails, contact, agent, unit))) trails = undefined;

  const here = (!terrain.canWalk(agent, agent, radius) && nudgeClear(terrain, agent, radius)) || agent;
  let stop = trails && bestStop(trails.stops, here, agent, unit);
  if (!stop) {
    if (!workQueue.admits(agent)) return false;
    const { terrainVersion, time } = frame;
    trails ??= { target, size, way, terrainVersion, time, x: position.x, y: position.y, stops: [] };
    const { path, work } = planPath(terrain, here, trails, { radius, nearest: true });
    workQueue.spend(work);
    // A failure leaves a trail too, so that the rest of the crowd does not search in vain.
    const stops = withPath(trails.stops, path.points.length > 0 ? path.points : [here], trails, agent);
    owner.trails = [...owner.trails.filter((old) => !isTheirs(old) && isFresh(old, owner.base)), { ...trails, stops }];
    stop = stops[stops.at(-1)!.next] ?? stops.at(-1)!;
  }
  return (stop.next >= 0 || distance(agent, stop) > ON_STOP * unit) && pointTowards(agent, stop, out);
}

/** Writes the unit direction between two points to `out`, and gives true. */
export function pointTowards(from: Point, to: Point, out: Vector): true {
  const length = distance(from, to) || 1;
  out.x = (to.x - from.x) / length;
  out.y = (to.y - from.y) / length;
  return true;
}

/** A change matters if it is about as near to some stop as the next stop is. */
function isFresh({ terrainVersion, time, stops }: Trails, { frame, changes, unit }: Base): boolean {
  const isTouched = changes
    .since(terrainVersion)
    .some((area) =>
      stops.some((stop) => distanceToArea(stop, area) <= distance(stop, stops[stop.next] ?? stop) + STRAY * unit),
    );
  return !isTouched && frame.time - time < STALE && stops.length < MOST_STOPS;
}

function leadsNear(trails: Trails, { position, time }: Lure, { terrain }: Resident, unit: number): boolean {
  const away = distance(trails, position) / unit;
  // Members look at different times, and one whose news is older than the trails must not drop them.
  return time <= trails.time || away < ON_STOP || (away < STRAY && terrain.canWalk(trails, position, 0));
}

function bestStop(stops: readonly Stop[], here: Point, { terrain, radius }: Resident, unit: number): Stop | undefined {
  nearestFirst.size = 0;
  for (let i = 0; i < stops.length; i++) nearestFirst.push(i, distance(here, stops[i]!) + stops[i]!.left);
  while (nearestFirst.size > 0) {
    const index = nearestFirst.pop();
    const stop = stops[index]!;
    const away = distance(here, stop);
    if (away < ON_STOP * unit) return stops[stop.next] ?? stop;
    if (!terrain.canWalk(here, stop, radius)) continue;
    if (!terrain.costOfWalk || terrain.costOfWalk(here, stop, radius) <= away * 1.001) return stop;
    // It crosses dear ground only where a path does. The point before a stop on its path is stored just after it.
    const before = stops[index + 1];
    if (before?.next === index && distance(before, here) + away - distance(before, stop) < ON_STOP * unit) return stop;
  }
  return undefined;
}

/** Adds a path's points, from its end back to its start. */
function withPath(
  known: readonly Stop[],
  points: readonly Point[],
  goal: Point,
  { terrain, radius }: Resident,
): Stop[] {
  const stops = [...known];
  let after: Stop | undefined;
  for (const { x, y } of [...points].reverse()) {
    const point = { x, y };
    const leg = after && (terrain.costOfWalk?.(point, after, radius) ?? distance(point, after));
    after = { x, y, left: after ? after.left + leg! : distance(point, goal), next: after ? stops.length - 1 : -1 };
    stops.push(after);
  }
  return stops;
}
