/** Puts the figures in the world, with all that tells the player their state. */
import { conePolygon } from 'baddies';
import type { Boss } from '../../boss/signals.js';
import { ALERTS, DANGER, ENEMIES, GOLD, HERO, INK } from '../game/colours.js';
import type { Enemy, Game } from '../game/game.js';
import { at, disc, fade, glow, hoop, ORIGIN, shape, slab, TURN } from './brush.js';
import type { Context } from './brush.js';
import { brute, colossus, drone, emplacement, gunman, marksman } from './figures.js';
import { drawPose, windUpOf } from './poses.js';

/** From 1 at the moment that something happened, down to 0 after so many seconds. */
function since({ world }: Game, time: number, seconds: number): number {
  return Math.max(0, 1 - (world.time - time) / seconds);
}

export function drawHero(context: Context, game: Game, moving: boolean): void {
  const { hero } = game.state;
  const { time } = game.world;
  if (hero.health <= 0) return;
  at(context, hero, game.cell, () => {
    if (game.scene.heavyArms) {
      context.scale(1.4, 1.4);
      disc(context, ORIGIN, 19, fade(INK, 0.7));
      hoop(context, 19, HERO);
    }
    disc(context, { x: 2, y: 4 }, 13, fade(INK, 0.45));
    if (hero.cloaked) hoop(context, 18 + 14 * (time % 1), fade(HERO, 1 - (time % 1)));
    context.rotate(hero.aim);
    const colour = since(game, hero.hurtAt, 0.1) > 0 ? '#ffffff' : HERO;
    gunman(context, { colour, time, moving, recoil: since(game, hero.firedAt, 0.09) });
  });
}

/** A guard's torch shows its main cone, and more faintly the corner of its eye. */
export function drawTorch(context: Context, { x, y, facing, stats, alert, world }: Enemy): void {
  for (const { angle, range, peripheral } of stats.sight) {
    const radius = Math.min(range, 40 * world.terrain.cellSize);
    const light = glow(context, { x, y, radius: 2 * radius }, ALERTS[alert], peripheral ? 0.08 : 0.3);
    shape(context, conePolygon(world.terrain, { x, y, facing, angle, range: radius }), light);
  }
}

export function drawEnemy(context: Context, game: Game, enemy: Enemy): void {
  const { body } = enemy;
  const { time } = game.world;
  const colour = since(game, body.hurtAt, body.kind === 'boss' ? 0.02 : 0.06) > 0 ? '#ffffff' : ENEMIES[body.kind];
  const pose = {
    colour,
    time,
    moving: enemy.gait !== 'still',
    recoil: since(game, body.firedAt, 0.09),
    name: enemy.pose,
    windUp: windUpOf(game, enemy),
  };
  const size = (32 * enemy.radius) / game.cell;
  at(context, body, game.cell, () => {
    disc(context, body.kind === 'orbiter' ? { x: 5, y: 13 } : { x: 2, y: 4 }, 1.15 * size, fade(INK, 0.45));
    if (body.kind === 'trooper' && enemy.squad && enemy.hasToken) {
      disc(context, ORIGIN, 30, glow(context, { ...ORIGIN, radius: 30 }, GOLD, 0.7));
      hoop(context, 18, GOLD);
    }
    context.rotate(enemy.facing);
    if (body.kind === 'orbiter') return drone(context, pose);
    if (body.kind === 'rusher') return brute(context, pose);
    if (body.kind === 'sniper') return marksman(context, pose);
    if (body.kind === 'turret') return emplacement(context, pose, enemy.facing);
    if (body.kind !== 'boss') return gunman(context, pose);
    const { phase, stunned } = (enemy as unknown as Boss).data;
    const { name, played } = game.state.windUp;
    colossus(context, stunned ? { ...pose, colour: '#8fa3d9', time: 0 } : pose, phase, name === 'none' ? 0 : played);
  });
}

/** Its health, its pose, and "?" or "!", round which its detection meter fills. */
export function drawStatus(context: Context, game: Game, enemy: Enemy): void {
  const { body, alert, awareness, health, maxHealth } = enemy;
  const size = (32 * enemy.radius) / game.cell + (body.kind === 'boss' ? 10 : 0);
  at(context, body, game.cell, () => {
    if (health < maxHealth) {
      slab(context, [-size - 2, size + 7, 2 * size + 4, 5, 2.5], INK);
      slab(context, [-size - 1, size + 8, ((2 * size + 2) * health) / maxHealth, 3, 1.5], ENEMIES[body.kind]);
    }
    drawPose(context, game, enemy, size);
    const isNoticing = awareness > 0 && awareness < 1 && alert !== 'combat';
    if ((alert === 'calm' && !isNoticing) || body.kind === 'boss') return;
    const pop = 1 + 0.9 * since(game, body.alertedAt, 0.25);
    context.translate(0, -size - 15);
    context.scale(pop, pop);
    disc(context, ORIGIN, isNoticing ? 14 : 9.5, INK);
    if (isNoticing) {
      hoop(context, 11, '#ffffff30', { width: 3.5 });
      hoop(context, 11, awareness < 0.7 ? GOLD : DANGER, { width: 3.5, from: -TURN / 4, share: awareness });
    }
    disc(context, ORIGIN, 8, ALERTS[alert]);
    Object.assign(context, { font: '900 13px system-ui, sans-serif', textAlign: 'center', fillStyle: INK });
    context.fillText(alert === 'combat' ? '!' : '?', 0, 4.7);
  });
}

/** Brackets round the enemy that the inspector shows. */
export function drawPick(context: Context, game: Game, enemy: Enemy): void {
  const radius = (32 * enemy.radius) / game.cell + (enemy.body.kind === 'boss' ? 20 : 11);
  at(context, enemy.body, game.cell, () => {
    for (let quarter = 0; quarter < 4; quarter++) {
      hoop(context, radius, '#ffffffcc', { width: 1.5, from: (quarter / 4 + 0.075) * TURN, share: 0.1 });
    }
  });
}
