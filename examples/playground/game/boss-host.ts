/** The game's side of the boss: it shows the boss's wind-ups, and fires its bullets. */
import { cells, distance, pointAt } from 'baddies';
import type { Point, WorldEvent } from 'baddies';
import { stun, WIND_UPS } from '../../boss/signals.js';
import type { Animation, Boss } from '../../boss/signals.js';
import { DANGER, GOLD } from './colours.js';
import type { Game } from './game.js';

export function bossOf({ scene, enemies }: Game): Boss | undefined {
  const hasOne = scene.layout.recruits[0]?.kind === 'boss';
  return hasOne ? (enemies.find(({ body }) => body.kind === 'boss') as Boss | undefined) : undefined;
}

export function hostBoss(game: Game): void {
  const { world, state } = game;
  world.on('poseChanged').subscribe(({ agent, pose = 'none', previous }) => {
    if (agent !== bossOf(game)) return;
    const { windUp } = state;
    // A stun pauses a wind-up. A retired boss then carries on with it, and today's begins another.
    if (pose === 'stunned' || (previous === 'stunned' && pose === windUp.name)) windUp.paused = pose === 'stunned';
    else state.windUp = { name: pose in WIND_UPS ? (pose as Animation) : 'none', played: 0, paused: false };
  });
  world.on('phase').subscribe(({ agent }) => {
    game.effects.ring(agent, DANGER, 12);
    game.effects.jolt(0.5);
  });
}

/** The boss's bullets are slower than a gunman's, and start at its rim. */
export function shootAsBoss(game: Game, { agent, angle, damage }: WorldEvent<'shot'>): void {
  const { x, y } = pointAt(agent, angle, 0.9 * agent.radius);
  game.bullets.fire({ x, y, angle, speed: cells(7), range: cells(30), damage, source: agent });
  game.effects.flash(pointAt(agent, angle, agent.radius), DANGER, 1.5);
}

export function animateBoss(game: Game, dt: number): void {
  const { windUp } = game.state;
  if (windUp.name !== 'none' && !windUp.paused) windUp.played = Math.min(1, windUp.played + dt / WIND_UPS[windUp.name]);
}

export function stunBossNear(game: Game, place: Point): void {
  const boss = bossOf(game);
  if (!boss || distance(boss, place) > boss.radius + game.cell) return;
  stun(boss);
  game.effects.burst(boss, GOLD, { count: 24, speed: 9 });
}
