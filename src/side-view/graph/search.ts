/** A* over spans. It keeps one way onto each, and measures a walk along it from where that way arrives. */
import { Heap, type Point } from '../../index.js';
import { clamp, type Foothold } from '../map/surfaces.js';
import type { Graph, Node } from './graph.js';
import { nameOf, type Link } from './link.js';

export interface Query {
  readonly from: Foothold;
  /** Where it wants its feet, and the place to stand that is good for that, if there is one. */
  readonly towards: Point;
  readonly goal: Foothold | undefined;
  /** The names of the links that it will not use. */
  readonly shunned: readonly string[];
  /** Whether it may use a chunk's links. If not, the search is put off. */
  readonly mayUse: (chunk: number) => boolean;
  /** After looking at this many spans it takes the best that it has. */
  readonly most: number;
}

export interface Route {
  /** Each link but the walks, with the `x` at which it is taken. */
  readonly hops: readonly { readonly link: Link; readonly x: number }[];
  /** The goal, or else the nearest that it can get. */
  readonly end: Foothold;
}

/** In units of the search budget: a search, a span that it looks at, and each link from there. */
const WORK = { search: 12, span: 1.5, link: 0.25 };

/** Reused by every search. It holds nothing between calls. */
const frontier = /* @__PURE__ */ new Heap();

/** With no route, it has been put off. */
export function search(graph: Graph, query: Query): { route: Route | undefined; work: number } {
  const { from, goal, shunned } = query;
  const { cells, figures } = graph.physique;
  const { x: goalX, y: goalY } = goal ?? query.towards;
  const cheapest = Math.min(1, ...Object.values(figures.costs));
  const stamp = ++graph.searches;
  const queued: Node[] = [];
  frontier.size = 0;

  const offer = (node: Node, cost: number, x: number, by: Link | undefined): void => {
    const estimate = cost + cheapest * (Math.abs(goalX - x) + Math.abs(goalY - cells.topOf(node.span.row)));
    if (node.stamp === stamp && (node.isClosed || estimate >= node.estimate)) return;
    node.stamp = stamp;
    node.isClosed = false;
    node.cost = cost;
    node.estimate = estimate;
    node.x = x;
    node.by = by;
    frontier.push(queued.push(node) - 1, estimate);
  };

  let nearest = graph.nodeOf(from.span);
  let [least, work, allowed] = [Infinity, WORK.search, -1];
  offer(nearest, 0, from.x, undefined);
  for (let looked = 0; frontier.size > 0 && looked < query.most;) {
    const node = queued[frontier.pop()]!;
    const { span, x, cost } = node;
    if (node.isClosed) continue;
    if (span === goal?.span) return { route: routeTo(graph, node, goal), work };
    if (node.chunk !== allowed && !query.mayUse((allowed = node.chunk))) return { route: undefined, work };
    node.isClosed = true;
    looked++;

    const shortfall = shortfallOf(graph, node, query.towards);
    if (shortfall < least - graph.unit / 4) [nearest, least] = [node, shortfall];
    const { links } = graph.exitsOf(node);
    work += WORK.span + WORK.link * links.length;
    for (const link of links) {
      if (shunned.length > 0 && shunned.includes(nameOf(link))) continue;
      const start = clamp(x, link.lo, link.hi);
      offer(graph.nodeOf(link.to), cost + Math.abs(start - x) * span.cost + link.cost, start + link.shift, link);
    }
  }
  const { span } = nearest;
  const x = clamp(query.towards.x, span.lo, span.hi);
  const end = graph.surfaces.backFromEdge({ span, x, y: graph.surfaces.floorOf(span, x) });
  return { route: routeTo(graph, nearest, end), work };
}

/** How far short of a point a span would leave it. Nobody stops on costly ground, or on a ladder, to be a little nearer. */
function shortfallOf({ physique, unit }: Graph, { span }: Node, { x, y }: Point): number {
  const dx = x - clamp(x, span.lo, span.hi);
  const dy = y - physique.cells.topOf(span.row);
  return Math.sqrt(dx * dx + dy * dy) + (span.cost > 1 ? span.cost * unit : span.footing === 'rung' ? unit : 0);
}

function routeTo(graph: Graph, last: Node, end: Foothold): Route {
  const hops: Route['hops'][number][] = [];
  for (let node = last; node.by; node = graph.nodeOf(node.by.from))
    if (node.by.kind !== 'walk') hops.push({ link: node.by, x: clamp(node.x - node.by.shift, node.by.lo, node.by.hi) });
  return { hops: hops.reverse(), end };
}
