/** The game's side of the boss: it plays the animations that the boss waits for, and makes its bullets. */
import { distance, pointAt } from 'baddies';
import type { Point } from 'baddies';
import { finishAnimation, stun } from '../../boss/signals.js';
import type { Animation, Boss } from '../../boss/signals.js';
import { shoot } from './bullets.js';
import { DANGER, GOLD } from './colours.js';
import type { Game } from './game.js';

const SECONDS: Record<Animation, number> = { roar: 1.1, volley: 0.7, charge: 0.8, nova: 1 };

export function bossOf({ scene, enemies }: Game): Boss | undefined {
  return scene.id === 'boss' ? (enemies.find(({ body }) => body.kind === 'boss') as Boss | undefined) : undefined;
}

export function hostBoss(game: Game): void {
  const { world, state } = game;
  world.on('animation').subscribe(({ name, action }) => {
    if (action === 'play' || action === 'cancel') {
      state.windUp = { name: action === 'play' ? name : 'none', played: 0, paused: false };
    } else state.windUp.paused = action === 'pause';
  });
  world.on('barrage').subscribe(({ agent, angle: middle, arc, count }) => {
    for (let i = 0; i < count; i++) {
      const angle = middle + arc * ((i + 0.5) / count - 0.5);
      shoot(game, {
        ...pointAt(agent, angle, 0.9 * agent.radius),
        angle,
        speed: 7,
        range: 30,
        damage: 10,
        owner: 'boss',
      });
    }
    game.effects.flash(agent, DANGER, 4);
  });
  world.on('phase').subscribe(({ agent }) => {
    game.effects.ring(agent, DANGER, 12);
    game.effects.jolt(0.5);
  });
}

export function animateBoss(game: Game, dt: number): void {
  const { windUp } = game.state;
  if (windUp.name === 'none' || windUp.paused) return;
  windUp.played += dt / SECONDS[windUp.name];
  if (windUp.played < 1) return;
  windUp.name = 'none';
  const boss = bossOf(game);
  if (boss) finishAnimation(boss);
}

export function stunBossNear(game: Game, place: Point): void {
  const boss = bossOf(game);
  if (!boss || distance(boss, place) > boss.radius + game.cell) return;
  stun(boss);
  game.effects.burst(boss, GOLD, { count: 24, speed: 9 });
}
