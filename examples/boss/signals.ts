/** All that passes between the boss and the game that hosts it: its own data, its own events, and two calls. */
import type { Agent } from 'baddies';

export type Animation = 'roar' | 'volley' | 'charge' | 'nova';

/** Plain data, so a save holds it. */
export interface BossData {
  /** From 1 to 3, or 0 before the fight. */
  phase: number;
  /** The animation that the boss is waiting for, if any. */
  awaiting: Animation | null;
  stunned: boolean;
}

export type Boss = Agent<BossData>;

declare module 'baddies' {
  interface WorldEvents {
    /** What the host should do with one of the boss's animations. When one has played out, call `finishAnimation`. */
    animation: { name: Animation; action: 'play' | 'pause' | 'resume' | 'cancel' };
    /** `count` bullets, spread evenly over an arc whose middle is `angle`. They are the host's to make. */
    barrage: { angle: number; arc: number; count: number };
    /** A phase has begun. */
    phase: { phase: number };
  }
}

/** Tells the boss that the animation it asked for has played out. */
export function finishAnimation(boss: Boss): void {
  boss.data.awaiting = null;
  boss.wake();
}

/** Stuns the boss. It does nothing to one that is stunned already. */
export function stun(boss: Boss): void {
  boss.data.stunned = true;
  boss.wake();
}
