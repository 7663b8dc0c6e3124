/** How agents share a hunt. Nothing here reads where a target is: it all follows from the trail that they were given. */
import { hypot } from '../../core/math.js';
import { distance } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import { FLOOD_STEP_WORK } from '../../terrain/queries/flood.js';
import type { Base } from '../../world/base/base.js';
import type { Observer } from '../senses/observer.js';
import type { HuntState, Plans } from './stealth.js';
import { lookOver } from './look.js';
import { nextPlace } from './next-place.js';
import { SearchMap } from './search-map.js';

export type Trail = Pick<HuntState, 'position' | 'time' | 'velocity' | 'range' | 'speed' | 'opens'>;

/** In seconds without a word: after which a hunter's goal is free for others, and a hunt with no hunters is dropped. */
const GOAL_TIME = 1;
const HUNT_TIME = 5;
/** A trail this few cells and seconds from a hunt's is the same sighting, through another's eyes. */
const SAME_PLACE = 3;
const SAME_TIME = 3;
/** In cells: how far the target may be from the trail's end at the very start, and the speed below which it stood. */
const HEAD_START = 2;
const STANDING = 0.5;
/** The most places that one turn adds to the map, and what each costs. */
const SLICE = 64;
const PLACE_WORK = FLOOD_STEP_WORK + 4;
/** While a map is being made again after a change to the terrain, hunters wait for at most this many seconds. */
const PATIENCE = 0.5;

/** One hunter's turn: see `planHunt`. */
export function takeTurn(
  { base, plans }: { readonly base: Base<Observer>; readonly plans: Plans },
  agent: Observer,
  trail: Trail,
  skip: Point | undefined,
): Point | 'searched' | undefined {
  const { frame, budget, unit } = base;
  const hunt = huntFor(plans, agent, trail, base);
  const map = mapOf(hunt, base);
  const others = hunt.hunters.filter(({ serial, time }) => serial !== agent.serial && frame.time - time < GOAL_TIME);
  let goal = hunt.hunters.find(({ serial }) => serial === agent.serial)?.goal;
  hunt.until = frame.time + HUNT_TIME;

  let isOver = false;
  if (budget.admits(agent)) {
    const isWhole = spread(hunt, map, base);
    let work = 2 * lookOver(map, agent, base);
    const members = agent.squad?.members ?? [];
    const bystander = members[hunt.looks++ % members.length];
    if (
      bystander &&
      bystander !== agent &&
      !bystander.dormant &&
      others.every(({ serial }) => serial !== bystander.serial)
    )
      work += 2 * lookOver(map, bystander, base);
    const skipped = skip && map.placeAt(skip);
    if (skipped) map.clear([skipped]);

    if (goal && (skip || map.placeAt(goal)?.chance === 0)) goal = undefined;
    const isReady = hunt.caughtUpAt === frame.time || frame.time - hunt.caughtUpAt > PATIENCE;
    if (!goal && isReady) {
      const next = nextPlace(
        map,
        agent,
        others.flatMap((other) => other.goal ?? []),
        unit,
      );
      goal = next.place && { x: next.place.x, y: next.place.y };
      work += next.work;
    }
    budget.spend(work);
    isOver = isWhole && map.unseen === 0;
  } else if (skip) goal = undefined;
  hunt.hunters = [...others, { serial: agent.serial, goal, time: frame.time }];
  return isOver ? 'searched' : goal;
}

/** The map of a hunt, which is made again if it has been restored. It is begun again if the terrain has changed. */
export function mapOf(hunt: HuntState, { terrain, frame, unit }: Base): SearchMap {
  if (hunt.floodedOn !== frame.terrainVersion)
    Object.assign(hunt, { floodedOn: frame.terrainVersion, steps: 0, cache: undefined });
  if (!hunt.cache) {
    const { opens } = hunt;
    const withDoors = opens.length > 0 ? terrain.forMovement?.({ flies: false, costs: {}, opens }) : undefined;
    hunt.cache = new SearchMap(hunt, withDoors ?? terrain, unit);
  }
  return hunt.cache as SearchMap;
}

/** Spreads the map towards as far as the target could have got by now. Returns whether it can spread no further. */
function spread(hunt: HuntState, map: SearchMap, { frame, budget, unit }: Base): boolean {
  const front = HEAD_START * unit + hunt.speed * (frame.time - hunt.time);
  const isBehind = (): boolean => (map.places.at(-1)?.cell.walked ?? 0) <= front;
  let isWhole = false;
  while (!isWhole && isBehind() && map.places.length < hunt.steps + SLICE) isWhole = !map.spread();
  budget.spend((map.places.length - hunt.steps) * PLACE_WORK);
  hunt.steps = map.places.length;
  if (isWhole || !isBehind()) hunt.caughtUpAt = frame.time;
  return isWhole;
}

/** The hunt that an agent is in or should join. If its trail is the newer, that hunt begins again from there. */
function huntFor(plans: Plans, agent: Observer, trail: Trail, { frame, unit }: Base): HuntState {
  const { team } = agent;
  const squad = agent.squad?.name;
  const ours = plans.hunts.filter((hunt) => hunt.squad === squad && hunt.team === team);
  const old =
    ours.find(({ hunters }) => hunters.some(({ serial }) => serial === agent.serial)) ??
    ours.find(({ position, range }) => distance(position, trail.position) <= range);
  const velocity =
    trail.velocity && hypot(trail.velocity.x, trail.velocity.y) > STANDING * unit ? trail.velocity : undefined;
  if (old) {
    const isNear = distance(old.position, trail.position) <= SAME_PLACE * unit;
    if (trail.time <= old.time || (isNear && (!trail.velocity || trail.time - old.time < SAME_TIME))) return old;
  }

  const hunters = old?.hunters.map((hunter) => ({ ...hunter, goal: undefined })) ?? [];
  const progress = { steps: 0, floodedOn: frame.terrainVersion, caughtUpAt: frame.time, looks: 0, until: frame.time };
  const hunt = { squad, team, ...trail, velocity, ...progress, cleared: new Map<number, number>(), hunters };
  plans.hunts = [...plans.hunts.filter((other) => other !== old), hunt];
  return hunt;
}
