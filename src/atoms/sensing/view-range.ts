import type { Agent } from '../../foundation.js';

/** How far off the agent can keep and still see its contact, as plain as that is. It leaves a margin. */
export function viewRange({ stats, contact }: Agent): number {
  const MARGIN = 0.8;
  const ranges = stats.sight.map((cone) => (cone.peripheral || cone.movementOnly ? 0 : cone.range));
  return MARGIN * Math.max(0, ...ranges) * (contact?.target?.visibility ?? 1) || Infinity;
}
