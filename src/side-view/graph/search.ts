/** A* over spans. It keeps one way onto each, and measures a walk along it from where that way arrives. */
import { Heap, type Point } from '../../index.js';
import { clamp, type Foothold } from '../map/surfaces.js';
import type { Graph, Node } from './graph.js';
import { isShunned, type Link } from './link.js';

export interface Query {
  readonly from: Foothold;
  /** Where it wants its feet, and the place to stand that is good for that, if there is one. */
  readonly towards: Point;
  readonly goal: Foothold | undefined;
  /** The names of the links that it will not use. */
  readonly shunned: readonly string[];
  /** Whether it may use a node's links. If not, the search is put off. */
  readonly mayUse: (node: Node) => boolean;
  /**
   * What it does once it has long got no nearer. It may ask whether any way leads to the goal, which takes all the links
   * that it could reach, or go on a little and then be put off, or go on to the end.
   */
  readonly inDoubt: 'ask' | 'wait' | 'go on';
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

/**
 * In cells. Ways across platforms zigzag, so the distance says little of what is left, and an exact search would look
 * at half the map. Beyond this far from the goal, each unit of distance counts this many times more.
 */
const EXACT_WITHIN = 24;
const HASTE = 1;

/** After looking at this many spans without getting nearer, it is in doubt. It then waits after this many more. */
const DOUBT = 128;
const WAIT = 1000;

/** Reused by every search. They hold nothing that matters between calls. */
const frontier = /* @__PURE__ */ new Heap();
const queued: Node[] = [];

/** With no route, it has been put off. */
export function search(graph: Graph, query: Query): { route: Route | undefined; work: number } {
  const { from, goal, shunned, towards } = query;
  const { x: goalX, y: goalY } = goal ?? towards;
  const { cheapest } = graph.physique;
  const exact = EXACT_WITHIN * graph.unit;
  const stamp = ++graph.searches;
  const first = graph.nodeOf(from.span);
  first.stamp = stamp;
  first.isClosed = false;
  first.cost = 0;
  first.x = from.x;
  first.by = undefined;
  let nearest = first;
  let route: Route | undefined;
  let [least, work, count, inVain] = [Infinity, WORK.search, 1, 0];
  let { most } = query;
  frontier.size = 0;
  frontier.push(0, 0);
  queued[0] = nearest;

  for (let looked = 0; !route;) {
    const node = frontier.size > 0 && looked < most ? queued[frontier.pop()]! : undefined;
    if (!node) route = routeTo(graph, nearest, endOn(graph, nearest, towards));
    else if (node.span === goal?.span) route = routeTo(graph, node, goal);
    if (!node || route || node.isClosed) continue;
    if (!query.mayUse(node)) break;
    node.isClosed = true;
    looked++;
    const shortfall = shortfallOf(graph, node, towards);
    if (shortfall < least - graph.unit / 4) [nearest, least, inVain] = [node, shortfall, 0];
    else if (++inVain === DOUBT && isHopeless(graph, first, query)) most = 0;
    else if (inVain === DOUBT + WAIT && query.inDoubt === 'wait') break;

    const { links } = graph.exitsOf(node);
    work += WORK.span + WORK.link * links.length;
    for (let i = 0; i < links.length; i++) {
      const next = node.onward[i]!;
      const link = links[i]!;
      if ((next.stamp === stamp && next.isClosed) || isShunned(link, shunned)) continue;
      const start = clamp(node.x, link.lo, link.hi);
      const cost = node.cost + Math.abs(start - node.x) * node.span.cost + link.cost;
      const away = Math.abs(goalX - start - link.shift) + Math.abs(goalY - next.y);
      const estimate = cost + cheapest * (away + HASTE * Math.max(0, away - exact));
      if (next.stamp === stamp && estimate >= next.estimate) continue;
      next.stamp = stamp;
      next.isClosed = false;
      next.cost = cost;
      next.estimate = estimate;
      next.x = start + link.shift;
      next.by = link;
      queued[count] = next;
      frontier.push(count++, estimate);
    }
  }
  graph.wasExhausted ||= frontier.size === 0 && inVain > DOUBT;
  // They would keep a world that has ended in memory.
  queued.fill(undefined!, 0, count);
  return { route, work };
}

function isHopeless(graph: Graph, first: Node, { goal, inDoubt }: Query): boolean {
  return !goal || (inDoubt === 'ask' && !graph.groups.leads(first, graph.nodeOf(goal.span)));
}

function endOn({ surfaces }: Graph, { span }: Node, towards: Point): Foothold {
  const x = clamp(towards.x, span.lo, span.hi);
  return surfaces.backFromEdge({ span, x, y: surfaces.floorOf(span, x) });
}

/** How far short of a point a span would leave it. Nobody stops on costly ground, or on a ladder, to be a little nearer. */
function shortfallOf({ unit }: Graph, { span, y: floor }: Node, { x, y }: Point): number {
  const dx = x - clamp(x, span.lo, span.hi);
  const dy = y - floor;
  return Math.sqrt(dx * dx + dy * dy) + (span.cost > 1 ? span.cost * unit : span.footing === 'rung' ? unit : 0);
}

function routeTo(graph: Graph, last: Node, end: Foothold): Route {
  const hops: Route['hops'][number][] = [];
  for (let node = last; node.by; node = graph.nodeOf(node.by.from))
    if (node.by.kind !== 'walk') hops.push({ link: node.by, x: clamp(node.x - node.by.shift, node.by.lo, node.by.hi) });
  return { hops: hops.reverse(), end };
}
