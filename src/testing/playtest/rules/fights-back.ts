import { spotAt } from '../../../systems/spots/searching.js';
import { distance, type Point } from '../../../terrain/point.js';
import type { Actor } from '../../../world/actors/actor.js';
import { reachableFrom } from '../scenes/lie-of-the-land.js';
import { arrearsOf, attackerOf, canMove, isJostled, isOutranged } from './chances.js';
import { inSeconds, stopwatch, type Sign } from './rule.js';

const takesIt: Sign = (enemy, game, habits) => {
  const arrears = arrearsOf(enemy, game, habits, attackerOf(enemy, game));
  return () => {
    const owed = arrears();
    return owed && `was shot at by ${owed.foe.id} for ${inSeconds(owed.seconds)}, could have attacked, and did not`;
  };
};

const staysExposed: Sign = (enemy, game, habits) => {
  // The seconds in which it has to be out of harm's way, beside twice the time that the run there takes.
  const GRACE = 8;
  const { agent } = enemy;
  const attacker = attackerOf(enemy, game);
  const helplessFor = stopwatch(game);
  let [isHelpless, run] = [false, Infinity];
  let from: Point | undefined;

  const secondsToCover = (foe: Actor): number => {
    const isCover = (place: Point): boolean => spotAt(agent, place).isHiddenFrom(foe) && spotAt(agent, place).cost <= 1;
    const ground = game.groundFor(agent);
    // Each of a group may need a place of its own.
    const cover = reachableFrom(game.grid, ground, agent, agent.radius).filter(isCover)[2 * game.enemies.length];
    return cover ? ground.findPath(agent, cover, { radius: agent.radius }).length / agent.stats.topSpeed : Infinity;
  };
  return () => {
    const foe = attacker();
    const hasStayed = foe && from && distance(foe, from) < game.world.unit;
    if (foe && !hasStayed) from = { x: foe.x, y: foe.y };
    if (enemy.events.some(({ type }) => type === 'hit')) {
      const wasHelpless = isHelpless;
      isHelpless = !!hasStayed && canMove(agent) && isOutranged(agent, foe, habits);
      if (isHelpless && !wasHelpless) run = secondsToCover(foe!);
    }
    isHelpless &&= !!hasStayed;
    const seconds = helplessFor(isHelpless && !isJostled(enemy, game) && !enemy.frames.at(-1)!.attacked);
    return (
      seconds > GRACE + 2 * run && `could not answer ${foe!.id}'s fire, and stayed in it for ${inSeconds(seconds)}`
    );
  };
};

/** @internal */
export const fightsBack = [takesIt, staysExposed];
