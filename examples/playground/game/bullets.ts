/** The library flies every bullet and hurts the enemies. This hurts the hero, and makes sparks. */
import { cells } from 'baddies';
import { projectiles } from 'baddies/projectiles';
import type { Bullets } from 'baddies/projectiles';
import { GOLD } from './colours.js';
import type { Game } from './game.js';
import { hurtHero } from './hero.js';
import type { Body } from './state.js';

export function useBullets(game: Game): Bullets {
  const { world, state, player } = game;
  const bullets = world.use(
    projectiles({
      speed: cells(11),
      // The boss's start at its rim, so `shootAsBoss` fires those.
      shots: ({ agent }) => (agent.body as Body).kind !== 'boss',
      canHit: (target) => target !== player || state.hero.health > 0,
    }),
  );
  bullets.hits.subscribe((hit) => {
    if (hit.target === player) hurtHero(game, hit.damage);
    else if (!hit.target?.removed) game.effects.burst(hit, GOLD, { count: 4, angle: hit.angle + Math.PI, arc: 2.4 });
  });
  return bullets;
}
