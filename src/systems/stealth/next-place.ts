import { square } from '../../core/math.js';
import { distance, type Point } from '../../terrain/point.js';
import type { Place, SearchMap } from './search-map.js';

/** In cells: what is added to every walk, so that the likelier of two near places wins and not just the nearer. */
const SETTING_OFF = 4;
/** In cells. A place this near to another hunter's goal is worth less, down to this share for the goal itself. */
const ELBOW_ROOM = 9;
const TAKEN = 0.02;
/** What a place is worth if all those beside it have been seen. A large dark patch is worth more than a sliver. */
const SLIVER = 0.5;

/**
 * The place that is most worth a hunter's while: likely, a short walk away, and not where another is going. The work
 * is the number of places that it weighed.
 */
export function nextPlace(
  map: SearchMap,
  hunter: Point,
  others: readonly Point[],
  unit: number,
): { place: Place | undefined; work: number } {
  let best: Place | undefined;
  let bestWorth = 0;
  const worthAt = (cells: number): number => 1 / square(cells + SETTING_OFF);
  const weigh = (place: Place, cells: number): void => {
    let worth = place.chance * worthAt(cells);
    if (worth <= bestWorth) return;
    const unseenBeside = place.links.reduce((count, { chance }) => count + (chance > 0 ? 1 : 0), 0);
    worth *= Math.min(1, SLIVER + ((1 - SLIVER) * unseenBeside) / 3);
    for (const other of others) worth *= Math.min(1, TAKEN + square(distance(place, other) / (ELBOW_ROOM * unit)));
    if (worth > bestWorth) [best, bestWorth] = [place, worth];
  };

  const start = map.placeAt(hunter);
  if (!start) {
    // It is not yet where the target could be, so the map cannot say how far it has to walk.
    for (const place of map.places) weigh(place, (distance(hunter, map.places[0]!) + place.cell.walked) / unit);
    return { place: best, work: map.places.length };
  }

  const visit = ++map.visits;
  const stride = map.flood.width / unit;
  const queue = [Object.assign(start, { visit, steps: 0 })];
  for (const place of queue) {
    if (worthAt(place.steps * stride) <= bestWorth) break;
    weigh(place, place.steps * stride);
    for (const next of place.links) {
      if (next.visit === visit) continue;
      next.visit = visit;
      next.steps = place.steps + 1;
      queue.push(next);
    }
  }
  return { place: best, work: queue.length };
}
