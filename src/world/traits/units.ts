import { checkFinite, checkNotNegative, isObject, refuse } from '../../core/check.js';

/** A length, or a speed per second: so many of the host's world units, or `cells(n)`. */
export type Distance = number | { readonly cells: number };

/** How fast to go: at the agent's own walking or running speed, or at a speed given outright. */
export type Pace = 'walk' | 'run' | Distance;

/** A length in cells of whatever map the agent is on, so one figure suits 16-pixel, 64-pixel and 1-unit maps. */
export function cells(count: number): Distance {
  return Object.defineProperty({ cells: checkNotNegative('cells: count', count) }, 'valueOf', { value: refuseSums });
}

/** Or else, in plain JavaScript, `distance < cells(3)` would quietly be false. */
function refuseSums(): never {
  throw new TypeError('cells(n) is not a number until it is on a map; write agent.measure(cells(n))');
}

/** @internal */
export function toUnits(distance: Distance, unit: number): number {
  return typeof distance === 'number' ? distance : distance.cells * unit;
}

/** A number or `cells(n)`, of 0 or more. Allows Infinity. */
export function checkDistance(subject: string, distance: unknown): Distance {
  const count = isObject(distance) && 'cells' in distance ? distance.cells : distance;
  if (!(typeof count === 'number' && count >= 0)) refuse(subject, '0 or more, in world units or cells(n)', count);
  return distance as Distance;
}

/** A distance, `'walk'` or `'run'`. */
export function checkPace(subject: string, pace: unknown): Pace {
  if (typeof pace !== 'string') return checkDistance(subject, pace);
  return pace === 'walk' || pace === 'run' ? pace : refuse(subject, '"walk", "run" or a speed', pace);
}

/** A distance that is not Infinity. */
export function checkBounded(subject: string, value: unknown): Distance {
  const distance = checkDistance(subject, value);
  checkFinite(subject, toUnits(distance, 1));
  return distance;
}
