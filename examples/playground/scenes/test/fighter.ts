import { angleTo, distance, pointAt } from 'baddies';
import type { Point } from 'baddies';
import type { Enemy, Game } from '../../game/game.js';
import type { Controls } from '../../game/hero.js';
import { MOVES, nearest, STILL, wayTo } from './play.js';

/** The moments ahead, in seconds, at which it imagines where everything will be. */
const AHEAD = [0.07, 0.14, 0.21, 0.28, 0.35];

/** Shoots the nearest enemy in view, dodges what it sees coming, and goes for medkits and for the scene's goal. */
export function fighter(game: Game): Partial<Controls> {
  const { enemies, grid, cell, state, scene } = game;
  const { hero } = state;
  const near = enemies.filter((enemy) => distance(enemy, hero) < (scene.heavyArms ? 6 : 14) * cell);
  const target = nearest(
    near.filter((enemy) => grid.raycast(hero, enemy, 'shots') === 1),
    hero,
  );
  const medkit = hero.health <= 50 ? nearest(state.medkits, hero) : undefined;
  const errand = medkit ?? nearest(state.cores, hero) ?? scene.layout.exit;
  const goal = errand ?? (target && distance(target, hero) < 7 * cell ? undefined : nearest(enemies, hero));
  const next = goal && wayTo(game, goal);

  const cost = (move: Point): number => {
    const path = AHEAD.map((seconds) => pointAt(hero, angleTo(STILL, move), move === STILL ? 0 : 6.8 * cell * seconds));
    const places = path.map((place) => (grid.canWalk(hero, place, 0.3 * cell) ? place : undefined));
    const last = places.findLast(Boolean) ?? hero;
    const danger = AHEAD.reduce((sum, seconds, i) => sum + dangerAt(game, places[i] ?? last, seconds, near), 0);
    if (!next) return danger + (move === STILL ? 0 : 0.01);
    const stride = pointAt(hero, angleTo(STILL, move), 0.15 * cell);
    const gets = move !== STILL && grid.canWalk(hero, stride, 0.3 * cell);
    return danger - (gets ? 0.45 * Math.cos(angleTo(STILL, move) - angleTo(hero, next)) : 0);
  };
  const [best] = [STILL, ...MOVES].map((move) => ({ move, cost: cost(move) })).sort((a, b) => a.cost - b.cost);
  const aim = target && lead(game, target);
  return { move: best!.move, run: true, aim, fire: !!target, throw: !!target };
}

function lead({ state, cell }: Game, enemy: Enemy): Point {
  const seconds = distance(enemy, state.hero) / (24 * cell);
  return { x: enemy.x + enemy.velocity.x * seconds, y: enemy.y + enemy.velocity.y * seconds };
}

function dangerAt(
  { bullets, player, grid, cell }: Game,
  place: Point,
  seconds: number,
  near: readonly Enemy[],
): number {
  let danger = grid.materialAt(place) === 'lava' ? 3 : 0;
  bullets.forEach(({ x, y, vx, vy, source }) => {
    if (source !== player && distance({ x: x + vx * seconds, y: y + vy * seconds }, place) < 0.65 * cell) danger += 2;
  });
  for (const enemy of near) {
    const gap = distance(enemy, place);
    if (gap < enemy.radius + cell) danger += 0.3;
    if (!['windup', 'dash', 'charge'].includes(enemy.pose ?? '')) continue;
    const aside = distance(pointAt(enemy, enemy.facing, gap), place) - enemy.radius;
    danger += Math.max(0, 1 - aside / (0.7 * cell));
  }
  return danger;
}
