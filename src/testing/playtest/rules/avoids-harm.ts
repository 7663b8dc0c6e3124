import { spotAt } from '../../../systems/spots/searching.js';
import { distance, type Point } from '../../../terrain/point.js';
import { canMove, isReeling, placesPast } from './chances.js';
import { inSeconds, stopwatch, type Sign } from './rule.js';

/** @internal Ground that costs this many times as much as plain floor is taken to hurt. */
export const HARMFUL = 4;

const standsInIt: Sign = (enemy, game) => {
  // It has stopped if it is this many seconds within this many cells of one place, and could leave within this many.
  const SECONDS = 4.5;
  const STRAYING = 1.5;
  const WAY_OUT = 4;
  // One that a crowd has held up is given this many seconds more.
  const QUEUEING = 3;
  const { agent } = enemy;
  const { unit } = game.world;
  const stoppedFor = stopwatch(game);
  let mark: Point = { x: agent.x, y: agent.y };
  let hasQueued = false;

  const hasWayOut = (): boolean => {
    const others = [...game.world.players, ...game.world.agents].filter((one) => one !== agent && one.visibility > 0);
    const places = placesPast(others, agent, WAY_OUT * unit);
    const isPinned = others.some((one) => distance(one, agent) < agent.radius);
    return !isPinned && places.filter((place) => spotAt(agent, place).cost <= 1).length > 2;
  };
  return () => {
    if (!agent.terrain.costOfWalk) return undefined;
    const isHurting =
      agent.terrain.costOfWalk(agent, { x: agent.x + 1e-3 * unit, y: agent.y }, 0) > HARMFUL * 1e-3 * unit;
    const hasStayed = distance(agent, mark) < STRAYING * unit;
    if (!isHurting || !hasStayed) mark = { x: agent.x, y: agent.y };
    const isAble = canMove(agent) && !agent.dormant && !isReeling(enemy) && agent.pose !== 'stunned';
    // There may be no other ground from which it can reach its target.
    const hasStruck = enemy.events.some(({ type }) => type === 'strike');
    const seconds = stoppedFor(isHurting && hasStayed && isAble && !hasStruck);
    hasQueued = seconds > 0 && (hasQueued || agent.heldUp);
    if (seconds < SECONDS + (hasQueued ? QUEUEING : 0)) return undefined;
    stoppedFor(false);
    return hasWayOut() && `stayed on costly ground for ${inSeconds(seconds)}, with plain floor near`;
  };
};

/** @internal */
export const avoidsHarm = [standsInIt];
