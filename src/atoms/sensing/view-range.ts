import type { Agent } from '../../foundation.js';

/** How far off the agent can keep and still see its contact. For one who is hard to see, that leaves a margin. */
export function viewRange({ stats, contact }: Agent): number {
  const MARGIN = 0.8;
  const visibility = contact?.target?.visibility ?? 1;
  const ranges = stats.sight.map((cone) => (cone.peripheral || cone.movementOnly ? 0 : cone.range));
  return Math.max(0, ...ranges) * (visibility < 1 ? MARGIN * visibility : 1) || Infinity;
}
