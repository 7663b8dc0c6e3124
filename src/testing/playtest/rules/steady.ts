import { angleTo, distance, turnBetween } from '../../../terrain/point.js';
import type { Actor } from '../../../world/actors/actor.js';
import { hasGravity } from '../side/side-view.js';
import { isJostled } from './chances.js';
import { tally, type Sign } from './rule.js';

/** It is flickering if it goes back on itself so many times within so many seconds. */
const WINDOW = 2;
const TOO_OFTEN = 8;

/** Only a swing of a tenth of a cell counts, as a smaller one cannot be seen. */
const shakes: Sign = (enemy, game) => {
  const { agent } = enemy;
  const reversals = tally(game, WINDOW);
  let [mark, heading] = [{ x: agent.x, y: agent.y }, NaN];
  return () => {
    if (distance(agent, mark) < 0.1 * game.world.unit) return undefined;
    const turn = Math.abs(turnBetween(heading, (heading = angleTo(mark, agent))));
    mark = { x: agent.x, y: agent.y };
    const count = reversals(turn > 0.75 * Math.PI && !isJostled(enemy, game) && !agent.heldUp);
    return count >= TOO_OFTEN && `went back on its tracks ${count} times in ${WINDOW} s`;
  };
};

const twitches: Sign = (enemy, game) => {
  // In radians: the least swing that counts.
  const SWING = 0.3;
  const { agent } = enemy;
  const reversals = tally(game, WINDOW);
  let [mark, side] = [agent.facing, 0];
  let target: Actor | undefined;
  return () => {
    const turn = turnBetween(mark, agent.facing);
    if (Math.abs(turn) < SWING) return undefined;
    const isFollowing =
      agent.seesPlayer &&
      target === (target = agent.contact!.target) &&
      target!.gait !== 'still' &&
      Math.abs(turnBetween(agent.facing, angleTo(agent, target!))) < SWING;
    // Every flip from left to right undoes the one before, whatever its sign.
    const isBack = side === -Math.sign(turn) || (hasGravity(agent.terrain) && Math.abs(turn) === Math.PI);
    const count = reversals(isBack && !isFollowing && !isJostled(enemy, game));
    [mark, side] = [agent.facing, Math.sign(turn)];
    return count >= TOO_OFTEN && `swung its aim to and fro ${count} times in ${WINDOW} s`;
  };
};

const changesMood: Sign = (enemy, game) => {
  const changes = tally(game, WINDOW);
  return () => {
    const [before, now] = enemy.frames.slice(-2);
    const count = changes(now && now.alert !== before!.alert);
    return count >= TOO_OFTEN && `changed its alert ${count} times in ${WINDOW} s`;
  };
};

/** It counts only if nothing came between them, and the target kept its distance or stood still. */
const blinks: Sign = (enemy, game) => {
  const { agent } = enemy;
  const losses = tally(game, 2 * WINDOW);
  return () => {
    const foe = enemy.events.find((event) => event.type === 'lost')?.contact.target;
    const isPlain =
      foe && foe.visibility > 0 && (foe.gait === 'still' || agent.terrain.raycast(agent, foe, 'sight') === 1);
    const count = losses(isPlain && !isJostled(enemy, game));
    return count >= TOO_OFTEN && `lost sight of ${foe?.id} ${count} times in ${2 * WINDOW} s, by its own doing`;
  };
};

/** @internal */
export const steady = [shakes, twitches, changesMood, blinks];
