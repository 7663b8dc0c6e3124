import { lineOfFire } from '../../../systems/spots/searching.js';
import { distance, type Point } from '../../../terrain/point.js';
import type { Actor } from '../../../world/actors/actor.js';
import type { Enemy, Game } from '../game.js';
import { reachableFrom } from '../scenes/lie-of-the-land.js';
import { arrearsOf, canMove, isDashing, isJostled, isReeling } from './chances.js';
import { fallsOut } from './falls-out.js';
import { inSeconds, stopwatch, type Sign } from './rule.js';

/** @internal Makes a function that gives the foe of whom a roused enemy has fresh word. */
export function quarryOf({ agent }: Enemy, { world }: Game): () => Actor | undefined {
  // In seconds and cells: how old its word may be, and how far out.
  const FRESH = 3.5;
  const WRONG = 1;
  return () => {
    const { contact, alert } = agent;
    const foe = contact?.target;
    const isKnown = foe && world.time - contact.time < FRESH && distance(foe, contact.position) < WRONG * world.unit;
    const isRoused = alert === 'searching' || alert === 'combat';
    return isKnown && isRoused && foe.visibility > 0 && world.hostile(agent, foe) ? foe : undefined;
  };
}

/** @internal Whether the ways across the map are not what they were at first. */
export function hasMapChanged({ twists }: Game): boolean {
  return twists.some(
    ({ kind, places }) =>
      ['shut', 'open', 'crumble', 'collapse', 'block', 'barricade'].includes(kind) && places.length > 0,
  );
}

const idles: Sign = (enemy, game, habits) => {
  const quarry = quarryOf(enemy, game);
  const arrears = arrearsOf(enemy, game, habits, () => (habits.fights && !hasMapChanged(game) ? quarry() : undefined));
  return () => {
    const owed = arrears();
    return owed && `knew where ${owed.foe.id} was for ${inSeconds(owed.seconds)}, could have attacked, and did not`;
  };
};

/** One that minds its allies stays calm, with one of them in plain view who keeps on firing. */
const ignoresFight: Sign = (enemy, game) => {
  const { agent } = enemy;
  const calmFor = stopwatch(game);
  const isFiringNear = ({ agent: ally, frames }: Enemy): boolean =>
    ally.team === agent.team &&
    ally !== agent &&
    !ally.removed &&
    distance(agent, ally) < ally.stats.weapon.loudness / 3 &&
    agent.terrain.raycast(agent, ally, 'sound') === 1 &&
    frames.slice(-2 * game.scene.hz).some(({ attacked, pose }) => attacked && pose === 'aim');
  return () => {
    const isIdle = agent.stats.mindsAllies && agent.alert === 'calm' && !isReeling(enemy);
    const seconds = calmFor(isIdle && game.enemies.some(isFiringNear));
    return seconds > 8 && `stayed calm for ${inSeconds(seconds)} beside an ally who was firing`;
  };
};

const chargesOnTheSpot: Sign = (enemy, { cast, world }) => {
  const MOST_IN_VAIN = 3;
  const { agent, frames } = enemy;
  const hasLine = (): boolean => agent.seesPlayer && lineOfFire(agent, agent.contact!.position) !== 'friend';
  let [inVain, mark]: [number, Point] = [0, agent];
  return () => {
    const [before, now] = frames.slice(-2);
    if (!now || now.attacked || distance(now, mark) > world.unit / 2 || isReeling(enemy))
      [inVain, mark] = [0, frames.at(-1)!];
    // A wind-up that is broken off because its target has ducked, or a friend is in the way, is not in vain.
    else if (cast.windUps.includes(before!.pose!) && now.pose !== before!.pose && hasLine() && canMove(agent)) inVain++;
    return inVain > MOST_IN_VAIN && `wound up ${inVain} times on one spot, and nothing came of it`;
  };
};

const standsInPlayer: Sign = (enemy, game) => {
  const { agent } = enemy;
  const insideFor = stopwatch(game);
  return () => {
    const player = game.intruders.find(
      (one) => !one.hasLeft && one.role.trick !== 'inside' && distance(agent, one) < 0.7 * agent.radius,
    );
    const seconds = insideFor(
      player &&
        canMove(agent) &&
        agent.terrain.canWalk(agent, agent, 1.01 * agent.radius) &&
        !isJostled(enemy, game) &&
        !isDashing(enemy, game),
    );
    return seconds > 3 && `stood inside ${player!.actor.id} for ${inSeconds(seconds)}`;
  };
};

const isStuck: Sign = (enemy, game) => {
  const { agent, frames } = enemy;
  const stillFor = stopwatch(game);
  let mark: Point = { x: agent.x, y: agent.y };
  return () => {
    const hasMoved = distance(agent, mark) > game.world.unit / 2;
    if (hasMoved) mark = { x: agent.x, y: agent.y };
    const hasNews = agent.seesPlayer || enemy.events.some(({ type }) => type === 'noticed');
    const isSeeking = canMove(agent) && agent.alert === 'searching' && !frames.at(-1)!.attacked;
    const seconds = stillFor(isSeeking && !hasMoved && !hasNews);
    if (seconds < 15) return undefined;
    stillFor(false);
    const hasRoom = reachableFrom(game.grid, game.groundFor(agent), agent, agent.radius).length > 8;
    return hasRoom && `has been searching on one spot for ${inSeconds(seconds)}`;
  };
};

const diesForEver: Sign = ({ agent }, game) => {
  const dyingFor = stopwatch(game);
  return () => dyingFor(agent.dying) > 10 && 'has been dying for 10 s, so its last task may never end';
};

const throws: Sign = (_, { errors }) => {
  return () => errors[0] && `has a task that threw, in ${errors[0].path}: ${String(errors[0].error)}`;
};

/** @internal */
export const keepsGoing = [
  idles,
  ignoresFight,
  chargesOnTheSpot,
  standsInPlayer,
  isStuck,
  fallsOut,
  diesForEver,
  throws,
];
