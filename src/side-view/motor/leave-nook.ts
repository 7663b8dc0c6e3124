import type { Guide } from '../paths/guide.js';
import type { Move } from './body.js';

/** The cheapest jump or fall to plain floor elsewhere, for a body that is inside a player and has no room to step aside. */
export function leaveNook(guide: Guide): Move | undefined {
  const { agent, graph } = guide;
  const { surfaces, physique } = graph;
  const here = physique.roams && guide.startOf(agent!);
  if (!here) return undefined;
  const links = graph.exitsOf(graph.nodeOf(here.span)).links.filter(({ flight, to }) => flight && to.cost <= 1);
  for (const { lo, shift, to } of links.sort((a, b) => a.cost - b.cost)) {
    const end = { span: to, x: lo + shift, y: surfaces.floorOf(to, lo + shift) };
    const move = surfaces.areJoined(here, end, 1) ? undefined : guide.moveTo(here, guide.centreOf(end));
    if (move) return move;
  }
  return undefined;
}
