import { angleTo, distance } from 'baddies';
import type { Point } from 'baddies';
import type { Figure, Input } from './protocol.js';

/** A player for tests and measurements: it roams the map, and fires at the nearest enemy now and then. */
export function botInput(me: Point, figures: Iterable<Figure>, step: number, seat: number): Input {
  const lap = Math.floor(step / 30) * 2.4 + seat;
  const [nearest] = [...figures]
    .filter(({ kind }) => kind !== 'player')
    .sort((a, b) => distance(me, a) - distance(me, b));
  const aim = nearest && step % 40 < 10 ? angleTo(me, nearest) : undefined;
  return { x: Math.cos(lap) + 0.4, y: Math.sin(lap) - 0.4, aim };
}
