/** The overlay's picture of a side view. */
import type { Ink, Point, Sketch } from '../index.js';
import { pilotOf } from './engine.js';
import type { Graph } from './graph/graph.js';
import { spansOf } from './graph/works.js';
import type { Span } from './map/surfaces.js';
import { trackOf, type Flight, type Motion } from './motor/physics.js';
import type { Atlas } from './paths/atlas.js';

const SURFACE: Ink = { colour: '#6ef0a0', edge: 0.9, width: 2 };
const HARMFUL: Ink = { ...SURFACE, colour: '#fb5d6b' };
const LINK: Ink = { colour: '#5fd7ff', edge: 0.3 };
const MOVE: Ink = { colour: '#fbd24e', edge: 1, width: 2 };
/** In cells: links are drawn this far round each agent, since all of a level's together are a tangle. */
const NEAR = 2;

/** Each surface that has been built, the links near each agent, and the arc that it is on or is about to be. */
export function draw(atlas: Atlas, sketch: Sketch): void {
  for (const graph of atlas.graphsInUse) drawSurfaces(atlas, graph, sketch);
  for (const agent of atlas.world.agents) {
    const pilot = pilotOf(agent);
    if (!pilot) continue;
    const { body, physique, guide } = pilot;
    const { graph } = guide;
    graph.catchUp();
    const start = guide.startOf(agent);
    const node = start && graph.nodeOf(start.span);
    const links = node && atlas.isBuilt(graph, node.chunk) ? graph.exitsOf(node).links : [];
    for (const { from, lo, hi, flight } of links) {
      const x = Math.max(lo, Math.min(hi, start!.x));
      if (!flight || Math.abs(x - start!.x) > NEAR * graph.unit) continue;
      const marks = flight.marks.length > 0 ? flight.marks : [0, x];
      sketch.line(trackOf(physique, launchOf(x, physique.cells.topOf(from.row), flight), { ...flight, marks }), LINK);
    }
    const { move } = body;
    if (!move?.flight) continue;
    const motion = body.state === 'air' ? { ...body } : launchOf(move.x, body.y, move.flight);
    sketch.line(trackOf(physique, motion, move.flight), MOVE);
  }
}

function drawSurfaces(atlas: Atlas, graph: Graph, sketch: Sketch): void {
  graph.catchUp();
  for (let chunk = 0; chunk < graph.chunks; chunk++) {
    for (const span of atlas.isBuilt(graph, chunk) ? spansOf(graph, chunk) : []) {
      sketch.line(lineOf(graph, span), span.cost > 1 ? HARMFUL : SURFACE);
    }
  }
}

/** Along the floor, as far as the body's middle stays over it; or up a ladder. */
function lineOf({ surfaces, physique }: Graph, span: Span): Point[] {
  const { lo, hi, row, footing } = span;
  const { cells } = physique;
  if (footing === 'rung') return [row, row - 1].map((line) => ({ x: (lo + hi) / 2, y: cells.topOf(line) }));
  return [lo, hi].map((x) => surfaces.backFromEdge({ span, x, y: surfaces.floorOf(span, x) }));
}

function launchOf(x: number, y: number, { vx, vy }: Flight): Motion {
  return { x, y, vx, vy, flown: 0 };
}
