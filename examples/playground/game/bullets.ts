import { pointAt } from 'baddies';
import type { Point } from 'baddies';
import { GOLD } from './colours.js';
import type { Enemy, Game } from './game.js';
import { HERO_RADIUS, hurtHero } from './hero.js';
import type { Bullet } from './state.js';

export function shoot({ state }: Game, bullet: Bullet): void {
  state.bullets.push(bullet);
}

export function flyBullets(game: Game, dt: number): void {
  game.state.bullets = game.state.bullets.filter((bullet) => fly(game, bullet, dt));
}

/** Tests the whole of the frame's flight, so that a long frame lets no bullet through anything. False: it is spent. */
function fly(game: Game, bullet: Bullet, dt: number): boolean {
  const { grid, cell, effects, state } = game;
  const flight = bullet.speed * cell * dt;
  const clear = grid.raycast(bullet, pointAt(bullet, bullet.angle, flight), 'shots');
  const [cos, sin] = [Math.cos(bullet.angle), Math.sin(bullet.angle)];
  let reach = clear * flight;
  const meets = ({ x, y }: Point, radius: number): boolean => {
    const along = (x - bullet.x) * cos + (y - bullet.y) * sin;
    const aside = (y - bullet.y) * cos - (x - bullet.x) * sin;
    if (Math.abs(aside) > radius || along < -radius || along - radius > reach) return false;
    reach = Math.max(0, along - radius);
    return true;
  };

  let victim: Enemy | undefined;
  if (bullet.owner === 'hero') {
    for (const enemy of game.enemies) if (meets(enemy, enemy.radius + 0.1 * cell)) victim = enemy;
    victim?.hit(state.hero, bullet.damage);
  } else if (state.hero.health > 0 && meets(state.hero, HERO_RADIUS * cell)) {
    hurtHero(game, bullet.damage);
    return false;
  }
  Object.assign(bullet, pointAt(bullet, bullet.angle, reach));
  bullet.range -= bullet.speed * dt;
  // It takes more than one swarmer to stop a bullet.
  const pierces = victim?.body.kind === 'swarmer' && victim.removed;
  if (pierces) bullet.range -= 2;
  if (pierces || (!victim && clear === 1)) return bullet.range > 0;
  effects.burst(bullet, GOLD, { count: 4, angle: bullet.angle + Math.PI, arc: 2.4 });
  return false;
}
