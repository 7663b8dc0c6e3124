import { angleTo, cells, turnBetween } from 'baddies';
import type { Agent, EnemyType, Point } from 'baddies';
import { shooter } from 'baddies/presets';

/** It turns slowly, so a player can run round it. */
export const shieldBearer: EnemyType = shooter({
  turnRate: 1.5,
  runSpeed: cells(2),
  strafe: 0,
  weapon: { range: cells(4), magazine: 4 },
});

/** Call this in place of `agent.hit`. It returns whether the shield took the blow, for your sparks. */
export function hitShield(agent: Agent, from: Point, damage: number): boolean {
  const isInFront = Math.abs(turnBetween(agent.facing, angleTo(agent, from))) < Math.PI / 3;
  const isBlocked = isInFront && agent.pose !== 'reload';
  agent.hit(from, isBlocked ? 0 : damage);
  return isBlocked;
}
