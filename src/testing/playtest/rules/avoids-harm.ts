import { spotAt } from '../../../systems/spots/searching.js';
import { distance, type Point } from '../../../terrain/point.js';
import { reachableFrom } from '../scenes/lie-of-the-land.js';
import { canMove, isReeling } from './chances.js';
import { inSeconds, stopwatch, type Sign } from './rule.js';

/** @internal Ground that costs this many times as much as plain floor is taken to hurt. */
export const HARMFUL = 4;

const standsInIt: Sign = (enemy, game) => {
  // It has stopped if it is this many seconds within this many cells of one place, and could leave within this many.
  const SECONDS = 4.5;
  const STRAYING = 1.5;
  const WAY_OUT = 4;
  const { agent } = enemy;
  const { unit } = game.world;
  const stoppedFor = stopwatch(game);
  let mark: Point = { x: agent.x, y: agent.y };

  const hasWayOut = (): boolean =>
    reachableFrom(game.obstacles.forMovement(agent.stats.movement), agent, agent.radius, WAY_OUT * unit).filter(
      (place) => spotAt(agent, place).cost <= 1,
    ).length >=
    2 * game.enemies.length;
  return () => {
    if (!agent.terrain.costOfWalk) return undefined;
    const isHurting =
      agent.terrain.costOfWalk(agent, { x: agent.x + 1e-3 * unit, y: agent.y }, 0) > HARMFUL * 1e-3 * unit;
    const hasStayed = distance(agent, mark) < STRAYING * unit;
    if (!isHurting || !hasStayed) mark = { x: agent.x, y: agent.y };
    const isAble = canMove(agent) && !agent.dormant && !isReeling(enemy) && agent.pose !== 'stunned';
    const seconds = stoppedFor(isHurting && hasStayed && isAble);
    if (seconds < SECONDS) return undefined;
    stoppedFor(false);
    return hasWayOut() && `stayed on costly ground for ${inSeconds(seconds)}, with plain floor near`;
  };
};

/** @internal */
export const avoidsHarm = [standsInIt];
