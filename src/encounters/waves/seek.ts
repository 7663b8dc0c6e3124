import { distance, type Agent, type Player } from '../../index.js';

/** In seconds. It is short, so that one who has found a fight soon picks its own targets again. */
const SEEKS_FOR = 3;

/** Sends an agent that has nobody in sight after the nearest hostile player, unless it is going for someone already. */
export function seek(agent: Agent): void {
  const { world } = agent;
  if (agent.seesPlayer || agent.effects.some(({ focusesOn }) => focusesOn)) return;
  let quarry: Player | undefined;
  for (const player of world.players) {
    const isNearer = !quarry || distance(agent, player) < distance(agent, quarry);
    if (isNearer && player.visibility > 0 && world.hostile(agent, player)) quarry = player;
  }
  if (quarry) agent.addEffect('seek', { focusesOn: quarry, seconds: SEEKS_FOR });
}
