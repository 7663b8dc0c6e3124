/** What an enemy could have done. Wherever that is in doubt, the answer is the one that does not accuse it. */
import { closestApproach, stepsAlong } from '../../../terrain/queries/routes.js';
import { lineOfFire, spotAt } from '../../../systems/spots/searching.js';
import type { Grid } from '../../../terrain/grid/grid.js';
import { nearestFit } from '../../../terrain/queries/nearest-fit.js';
import type { Path, Terrain } from '../../../terrain/terrain.js';
import { angleTo, distance, turnBetween, type Point } from '../../../terrain/point.js';
import type { Actor } from '../../../world/actors/actor.js';
import type { Agent } from '../../../world/agent.js';
import type { Stats } from '../../../world/traits/stats.js';
import type { Enemy, Game } from '../game.js';
import { reachableFrom } from '../scenes/lie-of-the-land.js';
import { footholdsAlong } from '../side/footholds.js';
import { hasGravity } from '../side/side-view.js';
import type { Habits } from './rule.js';

/** The seconds between two looks at its chances. */
const INTERVAL = 0.25;

/** @internal Whether something has just been done to it, so that it is not its own master. */
export function isReeling({ agent, pushedAt }: Enemy): boolean {
  const { pace, isHelpless, quarry } = agent.influence;
  return isHelpless || pace !== 1 || !!quarry || agent.dying || agent.world.time - pushedAt < 1.5;
}

/** @internal Whether it is up against another body, so that how it moves is not all its own doing. */
export function isJostled(enemy: Enemy, game: Game): boolean {
  const { agent } = enemy;
  const isCrowded = agent.stats.separation > 0 && game.world.agents.some((other) => touch(agent, other));
  return isCrowded || isShoved(agent, game) || isReeling(enemy);
}

function isShoved(agent: Agent, { intruders }: Game): boolean {
  return intruders.some(({ actor, role }) => role.trick === 'inside' && touch(agent, actor));
}

function touch(a: Actor, b: Actor): boolean {
  return a !== b && distance(a, b) < 1.2 * (a.radius + b.radius);
}

/** @internal */
export function canMove({ stats }: Agent): boolean {
  return stats.topSpeed > 0;
}

/** @internal Whether it has just moved faster than it can run, of its own accord. A jump or a fall does not count. */
export function isDashing(enemy: Enemy, { scene }: Game): boolean {
  const { agent, frames, aloftAt } = enemy;
  const [before, now] = frames.slice(-2);
  if (!now || agent.world.time - aloftAt < 1.5 / scene.hz) return false;
  // A slope adds to a body's speed, as it keeps up the same pace across.
  const gone = hasGravity(agent.terrain) ? Math.abs(now.x - before!.x) : distance(before!, now);
  return gone * scene.hz > 1.3 * agent.stats.topSpeed && !isReeling(enemy);
}

/** It is under fire until so many seconds after a hit. */
const UNDER_FIRE = 2.5;

/** @internal Makes a function that gives whoever is firing at an enemy. Of several, it keeps to one. */
export function attackerOf(enemy: Enemy, { world }: Game): () => Actor | undefined {
  let last: { by: Actor; time: number } | undefined;
  return () => {
    if (last && (world.time - last.time > UNDER_FIRE || !world.hostile(enemy.agent, last.by))) last = undefined;
    for (const event of enemy.events) {
      if (event.type === 'hit' && event.by && event.by === (last?.by ?? event.by))
        last = { by: event.by, time: world.time };
    }
    return last?.by;
  };
}

/** @internal How near it has to be to attack someone, with a margin. */
export function reachOf({ radius, stats }: Agent, foe: Actor, { shoots }: Habits): number {
  return Math.max(shoots ? 0.85 * stats.weapon.range : 0, 1.2 * (radius + foe.radius));
}

/** @internal Whether there is nowhere that it can get to from which it could attack someone. */
export function isOutranged(agent: Agent, foe: Actor, habits: Habits): boolean {
  const { terrain, radius, world, stats } = agent;
  // One that has only been seen to strike may yet have a long arm.
  const reach = Math.max(stats.weapon.range, reachOf(agent, foe, habits)) + 1.5 * world.unit;
  const hasShot = (from: Point): boolean => distance(from, foe) < reach && terrain.raycast(from, foe, 'shots') === 1;
  return !hasShot(agent) && !terrain.findPath(agent, foe, { radius, nearest: true }).found
    ? !reachableFrom(world.terrain as Grid, terrain, agent, radius).some(hasShot)
    : false;
}

/** Whether it would know just where someone is from a place: by touch, by a shot that has hit it, or by sight. */
function couldMakeOut({ stats, radius, terrain }: Agent, from: Point, foe: Actor, isFiring: boolean): boolean {
  const apart = distance(from, foe);
  const isInView = (cone: Stats['sight'][number]): boolean =>
    isFiring
      ? apart < 0.85 * cone.range
      : apart < 0.85 * cone.range * foe.visibility && !cone.movementOnly && terrain.raycast(from, foe, 'sight') === 1;
  return apart < radius + foe.radius || stats.sight.some((cone) => !cone.peripheral && isInView(cone));
}

/** @internal Its way towards someone on a map of obstacles, although it may be pressed into the cell of one. */
export function wayOn(ground: Terrain, agent: Agent, foe: Point): Path {
  const { radius } = agent;
  const start = hasGravity(ground) ? agent : nearestFit(ground, agent, radius);
  return ground.findPath(start ?? agent, foe, { radius, nearest: true });
}

/** The seconds that it would need to get to where it could attack someone, on plain floor. Infinity if it cannot. */
function secondsToShot(agent: Agent, foe: Actor, game: Game, habits: Habits, isFiring: boolean): number {
  const { stats, world } = agent;
  const isInReach = (from: Point): boolean =>
    distance(from, foe) <= reachOf(agent, foe, habits) && couldMakeOut(agent, from, foe, isFiring);
  const isSafe = (point: Point): boolean => spotAt(agent, point).cost <= 1;
  if (isInReach(agent) && lineOfFire(agent, foe) === 'clear' && (isSafe(agent) || !canMove(agent))) return 0;
  if (!canMove(agent)) return Infinity;
  const ground = game.groundFor(agent);
  const { points } = wayOn(ground, agent, foe);
  const stride = world.unit / 4;
  const steps = [...stepsAlong(points, stride).map(({ at }) => at), ...points.slice(-1)];
  const stands = hasGravity(ground) ? footholdsAlong(ground, steps) : steps;
  const hasShot = (from: Point | undefined): boolean =>
    !!from && isInReach(from) && ground.raycast(from, foe, habits.shoots ? 'shots' : 'walking') === 1 && isSafe(from);
  // One step with a line may be a crack between two corners, so it asks for two.
  const index = stands.findIndex((step, i) => hasShot(step) && (i === stands.length - 1 || hasShot(stands[i + 1])));
  const leash = stats.leash * (isFiring ? 2 : 1);
  const isTethered =
    !!agent.memory.post &&
    [foe, ...steps.slice(0, index + 1)].some((at) => distance(agent.memory.post!, at) > leash - world.unit);
  return index < 0 || isTethered ? Infinity : (stride * (index + 1)) / stats.topSpeed;
}

/** @internal The places within a range on foot that it can get to without going through any of these. */
export function placesPast(others: readonly Actor[], agent: Agent, range: number): readonly Point[] {
  const isFree = (from: Point, to: Point): boolean =>
    others.every(
      (one) =>
        closestApproach([from, to], one) > agent.radius + one.radius ||
        distance(to, one) > 0.5 * agent.world.unit + distance(from, one),
    );
  const places = reachableFrom(agent.world.terrain as Grid, agent.terrain, agent, agent.radius, { range, isFree });
  // With gravity it goes through them, but may not stop inside one.
  return hasGravity(agent.terrain)
    ? places.filter((place) => others.every((one) => isApart(agent, place, one)))
    : places;
}

function isApart({ radius }: Agent, place: Point, other: Actor): boolean {
  return distance(place, other) > radius + other.radius;
}

/** Whether it can get past its allies to somewhere from which it could attack without hitting them. */
function hasRoomToAttack(agent: Agent, foe: Actor, habits: Habits): boolean {
  // In cells: the furthest that it is expected to walk.
  const RANGE = 30;
  const { world } = agent;
  const allies = world.agents.filter((other) => other !== agent && other !== foe);
  const bodies = hasGravity(agent.terrain) ? [...allies, foe] : allies;
  const reach = reachOf(agent, foe, habits) + world.unit / 2;
  return placesPast(bodies, agent, RANGE * world.unit).some(
    (place) => distance(place, foe) <= reach && spotAt(agent, place).lineOfFire(foe) === 'clear',
  );
}

/** @internal */
export interface Arrears {
  readonly foe: Actor;
  readonly seconds: number;
}

/**
 * @internal Makes a function that tells when an enemy has let a chance to attack go by for too long. `foeOf` gives the
 * one whom it ought to attack now, if anyone. A foe on the move is a chance only while it is in reach, and not running
 * rings round it. Time counts for less while allies attack, and while it has a shot but is running somewhere, as to cover.
 */
export function arrearsOf(
  enemy: Enemy,
  game: Game,
  habits: Habits,
  foeOf: () => Actor | undefined,
): () => Arrears | undefined {
  // The seconds that anyone is allowed, beside its own longest pause twice over and the way there.
  const GRACE = 5;
  // An attack by an ally within so many seconds may be a turn for which this one has to wait.
  const TURN = 4;
  const { agent, frames } = enemy;
  const { world } = game;
  const firing = attackerOf(enemy, game);
  let chance: { foe: Actor; place: Point; since: number; owed: number; travel: number; version: number } | undefined;
  let [lookedAt, bearing, pinnedUntil] = [0, 0, 0];

  return () => {
    const [foe, attacker] = [foeOf(), firing()];
    if (frames.at(-1)!.attacked || isDashing(enemy, game) || isReeling(enemy)) chance = undefined;
    const hit = enemy.events.find((event) => event.type === 'hit');
    if (chance && hit?.by && hit.by !== foe && isOutranged(agent, hit.by, habits))
      pinnedUntil = world.time + UNDER_FIRE;
    const elapsed = world.time - lookedAt;
    if (elapsed < INTERVAL) return undefined;
    lookedAt = world.time;
    // It may have been made to run away when it is badly hurt.
    const travel =
      foe && agent.health > agent.maxHealth / 2 ? secondsToShot(agent, foe, game, habits, foe === attacker) : Infinity;
    // Someone else who is firing at it may come first, and someone who is shoving it may keep it from going anywhere.
    const isKeptBack = foe !== (attacker ?? foe) || world.time < pinnedUntil || (travel > 0 && isShoved(agent, game));
    if (!foe || travel === Infinity || isKeptBack) return (chance = undefined);

    const swing = Math.abs(turnBetween(bearing, (bearing = angleTo(agent, foe)))) / elapsed;
    const isInside = distance(agent, foe) < agent.radius;
    const hasStayed = chance?.foe === foe && distance(foe, chance.place) < world.unit;
    const isEasy = chance?.foe === foe && travel === 0 && (swing < 0.6 * agent.stats.turnRate || isInside);
    const { version } = game.obstacles;
    if (!chance || !(hasStayed || isEasy) || (chance.version !== version && travel > 0))
      chance = { foe, place: { x: foe.x, y: foe.y }, since: world.time, owed: 0, travel, version };
    chance.travel = Math.max(chance.travel, travel);

    const isOnErrand = travel === 0 && agent.gait === 'running';
    const isShared = world.time - game.attackedAt < TURN;
    // Among those who are attacking, it goes where it is pushed.
    if (isShared && travel > 0 && isJostled(enemy, game)) return undefined;
    chance.owed += elapsed / (isShared ? world.agents.length : 1) / (isOnErrand ? 2 : 1);
    const isLate = chance.owed > GRACE + 2 * habits.longestPause + 2.5 * chance.travel;
    if (isLate && isShared && travel > 0 && !hasRoomToAttack(agent, foe, habits)) return (chance = undefined);
    return isLate ? { foe, seconds: world.time - chance.since } : undefined;
  };
}
