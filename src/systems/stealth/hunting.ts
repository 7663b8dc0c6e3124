/** How agents share a hunt. Nothing here reads where a target is: it all follows from the trail that they were given. */
import { hypot } from '../../core/math.js';
import { distance, type Point } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';
import type { Base } from '../../world/base/base.js';
import { advance, newDraft, resume, type Draft } from '../../world/base/draft.js';
import type { HuntState, Stealth } from './stealth.js';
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
/** While a new map is catching up with the target, hunters wait for at most this many seconds. */
const PATIENCE = 0.5;
/** A map is made again this many seconds after a change has touched it, so that one new map takes in a run of changes. */
const SETTLING = 0.5;

/** One hunter's turn: see `planHunt`. */
export function takeTurn(
  plans: Stealth,
  agent: Agent,
  trail: Trail,
  skip: Point | undefined,
): Point | 'searched' | undefined {
  const { base } = plans;
  const { frame, workQueue, unit } = base;
  const hunt = huntFor(plans, agent, trail, base);
  const map = spread(hunt, base);
  const others = hunt.hunters.filter(({ serial, time }) => serial !== agent.serial && frame.time - time < GOAL_TIME);
  let goal = hunt.hunters.find(({ serial }) => serial === agent.serial)?.goal;
  hunt.until = frame.time + HUNT_TIME;

  let isOver = false;
  if (workQueue.admits(agent)) {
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
    workQueue.spend(work);
    isOver = map.flood.front === Infinity && !hunt.redo && map.unseen === 0;
  } else if (skip) goal = undefined;
  hunt.hunters = [...others, { serial: agent.serial, goal, time: frame.time }];
  return isOver ? 'searched' : goal;
}

/** A hunt's map, or the one that is to take its place. */
export function mapOf(hunt: HuntState, base: Base, draft: Draft = hunt): SearchMap {
  const { terrain, unit } = base;
  return resume(base, draft as Draft<SearchMap>, () => {
    const { opens } = hunt;
    const withDoors = opens.length > 0 ? terrain.forMovement?.({ flies: false, costs: {}, opens }) : undefined;
    return new SearchMap(hunt, withDoors ?? terrain, unit);
  });
}

/** Spreads the map towards as far as the target could have got by now, and returns it. */
function spread(hunt: HuntState, base: Base): SearchMap {
  const { frame, workQueue, unit } = base;
  const front = HEAD_START * unit + hunt.speed * (frame.time - hunt.time);
  let map = mapOf(hunt, base);
  const [firstChange] = base.changes.since(hunt.floodedOn);
  const redo = firstChange && frame.time - firstChange.time >= SETTLING ? (hunt.redo ?? newDraft(base)) : undefined;
  const next = redo && mapOf(hunt, base, redo);
  workQueue.share(`hunt ${hunt.position.x} ${hunt.position.y} ${hunt.squad}`, (allowance) => {
    const spent = advance(base, hunt, allowance, () => map.flood.front <= front);
    return spent + (next ? advance(base, redo, allowance - spent, () => next.flood.front <= front) : 0);
  });
  hunt.redo = redo;
  if (next && next.flood.front >= Math.min(map.flood.front, front)) {
    Object.assign(hunt, redo, { redo: undefined });
    map = next;
    map.clear(map.places.filter((place) => map.hasBeenSeen(place.cell)));
  }
  if (map.flood.front > front) hunt.caughtUpAt = frame.time;
  return map;
}

/** The hunt that an agent is in or should join. If its trail is the newer, that hunt begins again from there. */
function huntFor(plans: Stealth, agent: Agent, trail: Trail, base: Base): HuntState {
  const { frame, unit } = base;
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
  const progress = { ...newDraft(base), caughtUpAt: frame.time, looks: 0, until: frame.time };
  const hunt = { squad, team, ...trail, velocity, ...progress, cleared: new Map<number, number>(), hunters };
  plans.hunts = [...plans.hunts.filter((other) => other !== old), hunt];
  return hunt;
}
