import type { Link } from '../graph/link.js';
import type { Span } from '../map/surfaces.js';
import type { Guide } from '../paths/guide.js';
import type { Move } from './body.js';

/** The next climb for a body that has been left on a ladder: towards its foot, or its top if the foot is no place to stand. */
export function leaveLadder(guide: Guide): Move | undefined {
  const { agent, graph } = guide;
  // It may stay to fight, and a stun stops it where it is.
  if (agent!.alert === 'combat' || agent!.effects.some(({ stuns }) => stuns)) return undefined;
  const here = guide.startOf(agent!);
  if (here?.span.footing !== 'rung') return undefined;
  for (const step of [1, -1]) {
    const climbFrom = (span: Span): Link | undefined =>
      graph.exitsOf(graph.nodeOf(span)).links.find(({ kind, to }) => kind === 'climb' && to.row === span.row + step);
    const first = climbFrom(here.span);
    let last = first;
    while (last?.to.footing === 'rung') last = climbFrom(last.to);
    if (first && last && last.to.cost <= 1)
      return guide.moveTo(here, guide.centreOf({ x: first.lo, y: graph.surfaces.floorOf(first.to, first.lo) }));
  }
  return undefined;
}
