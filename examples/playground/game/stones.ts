import { angleTo, cells, distance, pointAt } from 'baddies';
import type { Point } from 'baddies';
import { stunBossNear } from './boss-host.js';
import { GOLD } from './colours.js';
import type { Game } from './game.js';

/** In seconds. */
const FLIGHT = 0.4;
export const STONE_EVERY = 2.5;
/** In cells. */
const LONGEST_THROW = 12;
const NOISE = 7;
const BLAST = 4.5;

/** Lobs a stone over anything in the way. One that would land on a wall drops short. */
export function throwStone({ state, world, grid, cell }: Game, target: Point): void {
  const { hero } = state;
  if (world.time - hero.threwAt < STONE_EVERY) return;
  hero.threwAt = world.time;
  let length = Math.min(distance(hero, target), LONGEST_THROW * cell);
  const landing = (): Point => pointAt(hero, angleTo(hero, target), length);
  while (length > 0 && !grid.canWalk(landing(), landing(), 0)) length = Math.max(0, length - cell / 4);
  state.stones.push({ from: { x: hero.x, y: hero.y }, to: landing(), flown: 0 });
}

export function flyStones(game: Game, dt: number): void {
  const { state } = game;
  for (const stone of state.stones) {
    stone.flown += dt / FLIGHT;
    if (stone.flown >= 1) (game.scene.heavyArms ? explode : clatter)(game, stone.to);
  }
  state.stones = state.stones.filter(({ flown }) => flown < 1);
}

function clatter(game: Game, place: Point): void {
  // With no source, those who hear it learn of the place and nothing of the player.
  game.world.noise({ ...place, radius: cells(NOISE), duration: 0.5 });
  game.effects.ring(place, '#d8f5ff', NOISE);
  game.effects.burst(place, '#d8f5ff', { speed: 3 });
  stunBossNear(game, place);
}

function explode({ enemies, grid, cell, effects }: Game, place: Point): void {
  effects.flash(place, GOLD, 1.5 * BLAST);
  effects.ring(place, GOLD, BLAST);
  effects.burst(place, GOLD, { count: 60, speed: 18 });
  effects.jolt(0.6);
  const caught = enemies.filter(
    (enemy) => distance(enemy, place) < BLAST * cell && grid.raycast(place, enemy, 'shots') === 1,
  );
  for (const enemy of caught) enemy.hit(place, 100);
}
