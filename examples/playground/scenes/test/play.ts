/** What the scripted players share. They act only through `Controls`, as a person does. */
import { distance } from 'baddies';
import type { Point, WorldEvent } from 'baddies';
import { Game } from '../../game/game.js';
import type { Controls } from '../../game/hero.js';
import { defaultTuning } from '../scene.js';
import type { Scene, Tuning } from '../scene.js';

export type Player = (game: Game) => Partial<Controls>;

/** In seconds. A crowd is played in longer frames, to keep its test short. */
const FRAME = 1 / 30;
const CROWD_FRAME = 1 / 12;
export const STILL: Point = { x: 0, y: 0 };
/** The eight ways that the keys can go. */
export const MOVES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** A game in which an error or a warning from the library fails the test. */
export function start(scene: Scene, tuning: Tuning = {}): { game: Game; events: WorldEvent[] } {
  const fail = (problem: unknown): void => void Promise.reject(new Error(String(problem), { cause: problem }));
  const game = new Game(scene, { ...defaultTuning(scene), ...tuning }, { onError: fail, onWarning: fail });
  const events: WorldEvent[] = [];
  game.world.events.subscribe((event) => events.push(event));
  return { game, events };
}

/** Plays for so many seconds, or until the game is over or `until` holds. */
export async function play(game: Game, player: Player, seconds: number, until = (): boolean => false): Promise<void> {
  const dt = game.enemies.length > 100 ? CROWD_FRAME : FRAME;
  for (let frame = 0; frame < seconds / dt && game.state.outcome === 'playing' && !until(); frame++)
    await game.frame(dt, { move: STILL, run: false, aim: undefined, fire: false, throw: false, ...player(game) });
}

/** The next point to make for on the way to a place, through doors and round bad ground. */
export function wayTo(game: Game, place: Point, grid = game.grid): Point {
  const { hero } = game.state;
  const { cell } = game;
  const ground = grid.forMovement({ opens: ['door'], costs: { lava: 30, gravel: 10, watched: 30 } });
  for (const radius of [0.42, 0.3]) {
    const { points } = ground.findPath(hero, place, { radius: radius * cell, nearest: true });
    if (points.length > 0) return points.find((point) => distance(point, hero) > 0.2 * cell) ?? place;
  }
  return place;
}

export function keysTowards({ cell, state: { hero } }: Game, { x, y }: Point): Point {
  const least = Math.max(0.07 * cell, 0.4 * distance(hero, { x, y }));
  const key = (gap: number): number => (Math.abs(gap) < least ? 0 : Math.sign(gap));
  return { x: key(x - hero.x), y: key(y - hero.y) };
}

export function nearest<Thing extends Point>(things: readonly Thing[], to: Point): Thing | undefined {
  let best = things[0];
  for (const thing of things) if (distance(thing, to) < distance(best!, to)) best = thing;
  return best;
}
