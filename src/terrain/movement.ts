import { checkBoolean, checkOptions, refuse } from '../core/check.js';
import type { Movement } from './terrain.js';

/** Checks the `movement` trait, and fills in its defaults. What it gives shares nothing with what it was given. */
export function movementOf(subject: string, movement: Partial<Movement> = {}): Movement {
  checkOptions(subject, movement, ['flies', 'costs', 'opens']);
  const { flies = false, costs = {}, opens = [] } = movement;
  if (Object.prototype.toString.call(costs) !== '[object Object]') {
    refuse(`${subject}.costs`, 'an object such as { lava: 30 }', costs);
  }
  const given = Object.entries(costs).filter(([, cost]) => cost !== undefined);
  for (const [material, cost] of given) {
    if (!(Number.isFinite(cost) && cost > 0)) refuse(`${subject}.costs.${material}`, 'a finite number above 0', cost);
  }
  if (!Array.isArray(opens)) refuse(`${subject}.opens`, "an array of materials, such as ['door']", opens);
  opens.forEach((name, i) => typeof name === 'string' || refuse(`${subject}.opens[${i}]`, 'a string', name));
  return { flies: checkBoolean(`${subject}.flies`, flies), costs: Object.fromEntries(given), opens: [...opens] };
}
