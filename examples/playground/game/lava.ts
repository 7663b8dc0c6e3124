import { LAVA } from './colours.js';
import type { Game } from './game.js';
import { hurtHero } from './hero.js';

/** What one burn takes from the player, who is burnt several times a second, and what an enemy loses in a second. */
const BURN = 4;
const ENEMY_BURN = 120;

/** Walkers plan their way round lava, but a dash goes where it was aimed, so a rusher can be lured in. */
export function burn(game: Game, dt: number): void {
  const { grid, state, effects } = game;
  if (grid.materialAt(state.hero) === 'lava') hurtHero(game, BURN);
  const burning = game.enemies.filter((enemy) => !enemy.stats.movement.flies && grid.materialAt(enemy) === 'lava');
  for (const enemy of burning) {
    effects.burst(enemy, LAVA, { count: 1, speed: 4 });
    enemy.health -= ENEMY_BURN * dt;
  }
}
