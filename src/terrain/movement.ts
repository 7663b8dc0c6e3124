import { checkBoolean, checkOptions, checkSize, checkString, hasTag, refuse } from '../core/check.js';

/** How a body gets about. Costs and doors go by the material of a cell. */
export interface Movement {
  /** Whether it crosses what blocks walking but not shots, such as pits and water. Default false. */
  readonly flies: boolean;
  /** How many times its length a step on each material counts for, in choosing a way. The rest count for 1. */
  readonly costs: Readonly<Record<string, number>>;
  /** The materials of the solid cells that it plans through, and asks the host to open with an `atDoor` event. */
  readonly opens: readonly string[];
  /** The materials of the solid cells that it plans through at these costs, and attacks with `breaking` events. */
  readonly breaks?: Readonly<Record<string, number>>;
}

/** Checks the `movement` trait, and fills in its defaults. What it gives shares nothing with what it was given. */
export function movementOf(subject: string, movement: Partial<Movement> = {}): Movement {
  checkOptions(subject, movement, ['flies', 'costs', 'opens', 'breaks']);
  const { flies = false, opens = [] } = movement;
  const costs = tableOf(`${subject}.costs`, movement.costs);
  const breaks = tableOf(`${subject}.breaks`, movement.breaks);
  if (!Array.isArray(opens)) refuse(`${subject}.opens`, "an array of materials, such as ['door']", opens);
  opens.forEach((name, i) => checkString(`${subject}.opens[${i}]`, name));
  return { flies: checkBoolean(`${subject}.flies`, flies), costs, opens: [...opens], breaks };
}

function tableOf(subject: string, costs: Movement['costs'] = {}): Movement['costs'] {
  if (!hasTag(costs, 'Object')) refuse(subject, 'an object such as { lava: 30 }', costs);
  const given = Object.entries(costs).filter(([, cost]) => cost !== undefined);
  for (const [material, cost] of given) checkSize(`${subject}.${material}`, cost);
  return Object.fromEntries(given);
}

/** @internal The materials of the solid cells that paths may go through. */
export function waysThrough({ opens, breaks = {} }: Movement): string[] {
  return [...opens, ...Object.keys(breaks)];
}
