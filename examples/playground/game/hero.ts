import { angleTo, cells, pointAt } from 'baddies';
import type { Point } from 'baddies';
import { defineBullet } from 'baddies/projectiles';
import { DANGER, HERO } from './colours.js';
import { roll } from './dice.js';
import type { Game } from './game.js';
import { useHands } from './sneaking.js';
import { throwStone } from './stones.js';

/** What the player asks for in one frame. */
export interface Controls {
  /** Each of `x` and `y` is -1, 0 or 1. */
  readonly move: Point;
  readonly run: boolean;
  /** Where the mouse is in the world, if it has been over the game. */
  readonly aim: Point | undefined;
  readonly fire: boolean;
  readonly throw: boolean;
}

/** In cells, and cells a second. */
export const HERO_RADIUS = 0.3;
const WALK = 4;
const RUN = 6.8;
const DRAG = 2.6;
/** After a blow, the seconds in which no other lands, so that a crowd does not kill in one frame. */
const MERCY = 0.15;

const RIFLE_BULLET = defineBullet({ radius: cells(0.1), range: cells(20) });
/** It takes more than one swarmer to stop it. */
const BUCKSHOT = defineBullet({ ...RIFLE_BULLET, range: cells(10), pierce: 3 });
const RIFLE = { every: 0.15, pellets: 1, spread: 0.04, damage: 20, bullet: RIFLE_BULLET };
const SCATTERGUN = { every: 0.11, pellets: 6, spread: 0.3, damage: 20, bullet: BUCKSHOT };

export function controlHero(game: Game, controls: Controls, dt: number): void {
  const { hero } = game.state;
  const { move, aim } = controls;
  if (hero.health <= 0) return;
  const moves = move.x !== 0 || move.y !== 0;
  if (moves || controls.fire) hero.cloaked = false;
  const isBusy = useHands(game, controls.fire);
  if (moves) {
    const stride = ((isBusy ? DRAG : controls.run ? RUN : WALK) * game.cell * dt) / Math.hypot(move.x, move.y);
    slide(game, move.x * stride, move.y * stride);
  }
  if (aim) hero.aim = angleTo(hero, aim);
  if (controls.fire && !isBusy) fire(game);
  if (controls.throw && aim) throwStone(game, aim);
}

export function hurtHero({ state, world, effects }: Game, damage: number): void {
  const { hero } = state;
  if (state.outcome !== 'playing' || world.time - hero.hurtAt < MERCY) return;
  hero.hurtAt = world.time;
  hero.health = Math.max(0, hero.health - damage);
  effects.burst(hero, DANGER, { count: 8 });
  effects.jolt(0.15);
  if (hero.health > 0) return;
  state.outcome = 'lost';
  effects.burst(hero, HERO, { count: 50, speed: 10 });
  effects.ring(hero, HERO, 3);
}

/** Short steps, one axis at a time, so that the hero slides along walls and never passes through one. */
function slide({ state: { hero }, grid, cell }: Game, dx: number, dy: number): void {
  const steps = Math.ceil(Math.hypot(dx, dy) / (0.04 * cell));
  for (let step = 0; step < steps; step++) {
    if (grid.canWalk(hero, { x: hero.x + dx / steps, y: hero.y }, HERO_RADIUS * cell)) hero.x += dx / steps;
    if (grid.canWalk(hero, { x: hero.x, y: hero.y + dy / steps }, HERO_RADIUS * cell)) hero.y += dy / steps;
  }
}

function fire(game: Game): void {
  const { state, world, effects, scene } = game;
  const { hero } = state;
  const { every, pellets, spread, damage, bullet } = scene.heavyArms ? SCATTERGUN : RIFLE;
  if (world.time - hero.firedAt < every) return;
  hero.firedAt = world.time;
  for (let pellet = 0; pellet < pellets; pellet++) {
    const angle = hero.aim + (2 * roll(state) - 1) * spread;
    const speed = cells(22 + 4 * roll(state));
    game.bullets.fire({ x: hero.x, y: hero.y, angle, speed, damage, bullet, source: hero });
  }
  world.noise({ x: hero.x, y: hero.y, radius: cells(11), source: hero });
  effects.flash(pointAt(hero, hero.aim, 0.7 * game.cell), HERO, 2);
  effects.jolt(0.04);
}
