/** All that passes between the boss and the game that hosts it, beside its poses, shots and strikes. */
import type { Agent } from 'baddies';

/** The poses that telegraph an attack, and the seconds for which each is held. */
export const WIND_UPS = { roar: 1.1, volley: 0.7, charge: 0.8, nova: 1, stomp: 0.5 };

export type Animation = keyof typeof WIND_UPS;

/** Plain data, so a save holds it. */
export interface BossData {
  /** From 1 to 3, or 0 before the fight. */
  phase: number;
  stunned: boolean;
}

export type Boss = Agent<BossData>;

declare module 'baddies' {
  interface WorldEvents {
    /** A phase has begun. */
    phase: { phase: number };
  }
}

/** The cooldown during which it cannot be stunned. Without one, a stream of stones would break off every attack. */
export const SHRUGGING = 'shrugging';

/** Stuns the boss. It does nothing to one that is stunned already, or has only just come round. */
export function stun(boss: Boss): void {
  if (!boss.cooldown(SHRUGGING)) boss.data.stunned = true;
}
