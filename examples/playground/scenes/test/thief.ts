import { angleTo, distance, Grid, pointAt } from 'baddies';
import type { Point } from 'baddies';
import type { Enemy, Game } from '../../game/game.js';
import type { Controls } from '../../game/hero.js';
import { isExitOpen } from '../../game/goal.js';
import { victimOf } from '../../game/sneaking.js';
import { keysTowards, nearest, STILL, wayTo } from './play.js';

/** The seconds ahead for which it allows for where a guard is walking. */
const FORESIGHT = [0, 1];
/** Where it waits while the exit is shut. */
const BUSH = [29, 4] as const;

/** Never fires. It keeps out of the torches on its way to each core and the exit, and takes down a guard who comes to look. */
export function thief(game: Game): Partial<Controls> {
  const { state, scene } = game;
  const { hero } = state;
  const victim = victimOf(game);
  if (victim && victim.alert !== 'calm') return { fire: !hero.pressing };
  const prize = nearest(state.cores, hero) ?? (isExitOpen(game) ? scene.layout.exit! : game.grid.centreOf(...BUSH));
  const next = wayTo(game, prize, withTorches(game));
  const ahead = pointAt(hero, angleTo(hero, next), 0.7 * game.cell);
  const waits = !isWatched(game, hero) && game.enemies.some((guard) => guard.gait !== 'still' && watches(guard, ahead));
  return { move: waits ? STILL : keysTowards(game, next) };
}

function isWatched({ enemies }: Game, place: Point): boolean {
  return enemies.some((guard) => watches(guard, place));
}

/** In its main cone, or near enough to be heard. The corner of a guard's eye is never enough for it to be sure. */
function watches({ x, y, velocity, facing, stats, world }: Enemy, place: Point): boolean {
  const { range, angle } = stats.sight[0]!;
  return FORESIGHT.some((seconds) => {
    const eye = { x: x + seconds * velocity.x, y: y + seconds * velocity.y };
    const gap = distance(eye, place);
    if (gap > 1.2 * range) return false;
    const isInCone = Math.cos(angleTo(eye, place) - facing) > Math.cos(angle / 2 + 0.2);
    return gap < 0.95 * world.unit || (isInCone && world.terrain.raycast(eye, place, 'sight') === 1);
  });
}

function withTorches(game: Game): Grid {
  const { grid } = game;
  const cell = (column: number, row: number): ReturnType<Grid['get']> | { material: string } =>
    !grid.isSolid(column, row) && isWatched(game, grid.centreOf(column, row))
      ? { material: 'watched' }
      : grid.get(column, row);
  return Grid.from({ columns: grid.columns, rows: grid.rows, cell });
}
