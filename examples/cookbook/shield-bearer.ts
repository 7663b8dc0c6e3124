import { angleTo, cells, turnBetween } from 'baddies';
import type { EnemyType } from 'baddies';
import { shooter } from 'baddies/presets';

/** It turns slowly, so a player can run round it. */
export const shieldBearer: EnemyType = shooter({
  turnRate: 1.5,
  runSpeed: cells(2),
  strafe: 0,
  weapon: { range: cells(4), magazine: 4 },
  armour({ agent, from, damage }) {
    const isInFront = Math.abs(turnBetween(agent.facing, angleTo(agent, from))) < Math.PI / 3;
    return isInFront && agent.pose !== 'reload' ? 0 : damage;
  },
});
