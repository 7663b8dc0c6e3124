/** The game's side of the old boss, which waits for its wind-ups to be played and has its bullets made for it. */
import { cells, pointAt } from 'baddies';
import type { Agent } from 'baddies';
import type { Animation } from '../../../boss/signals.js';
import { bossOf } from '../../game/boss-host.js';
import { DANGER } from '../../game/colours.js';
import type { Game } from '../../game/game.js';

export interface BossData {
  phase: number;
  /** The animation that the boss is waiting for, if any. */
  awaiting: Animation | null;
  stunned: boolean;
}

export type Boss = Agent<BossData>;

declare module 'baddies' {
  interface WorldEvents {
    animation: { name: Animation; action: 'play' | 'pause' | 'resume' | 'cancel' };
    /** `count` bullets, spread evenly over an arc whose middle is `angle`. */
    barrage: { angle: number; arc: number; count: number };
  }
}

export function hostOldBoss(game: Game): () => void {
  const { world, state } = game;
  world.on('animation').subscribe(({ name, action }) => {
    if (action === 'pause' || action === 'resume') state.windUp.paused = action === 'pause';
    else state.windUp = { name: action === 'play' ? name : 'none', played: 0, paused: false };
  });
  world.on('barrage').subscribe(({ agent, angle: middle, arc, count }) => {
    for (let i = 0; i < count; i++) {
      const angle = middle + arc * ((i + 0.5) / count - 0.5);
      const muzzle = pointAt(agent, angle, 0.9 * agent.radius);
      game.bullets.fire({ ...muzzle, angle, speed: cells(7), range: cells(30), damage: 10, source: agent });
    }
    game.effects.flash(agent, DANGER, 4);
  });

  return () => {
    const boss = bossOf(game) as Boss | undefined;
    if (!boss) return;
    if (state.windUp.name !== 'none' && state.windUp.played >= 1) {
      state.windUp.name = 'none';
      boss.data.awaiting = null;
      boss.wake();
    }
    // It looks at its data only when it is woken, and a stone does not wake it.
    if (boss.data.stunned) boss.wake();
  };
}
