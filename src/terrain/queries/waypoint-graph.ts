import { checkAmount, checkOptions, refuse } from '../../core/check.js';
import { Heap } from '../heap.js';
import { checkPoint, distance, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

export interface WaypointGraphOptions {
  readonly terrain: Terrain;
  /** Half the side of a follower's square body. Default 0. */
  readonly radius?: number;
  /** Two-way links, as pairs of indices, taken on trust. Default: every pair that the body can walk straight between. */
  readonly links?: readonly (readonly [number, number])[];
}

/** The shortest routes to one waypoint, by the index of the waypoint at which each starts. */
interface Routes {
  readonly distances: Float64Array;
  readonly hops: Float64Array;
  readonly next: Int32Array;
}

/** How much longer than the shortest, as a fraction, a route can be and still attract a biased follower. */
const DETOUR = 0.3;

/**
 * Routes between waypoints that a designer placed, shared by any number of followers. Waypoints are named by index.
 * Links are fixed when the graph is made, and the routes to each waypoint are worked out once, when first asked for.
 *
 * @example
 * const graph = new WaypointGraph(points, { terrain: grid, radius: 12 });
 * const towards = graph.points[graph.next(graph.nearest(enemy), graph.nearest(player))];
 */
export class WaypointGraph {
  readonly points: readonly Point[];
  private readonly terrain: Terrain;
  private readonly radius: number;
  private readonly neighbours: number[][];
  private readonly routes: (Routes | undefined)[];
  private readonly heap = new Heap();

  constructor(points: readonly Point[], options: WaypointGraphOptions) {
    checkOptions('WaypointGraph', options, ['terrain', 'radius', 'links']);
    const { terrain, radius = 0, links } = options;
    if (typeof terrain?.canWalk !== 'function') refuse('WaypointGraph: terrain', 'a Grid or other Terrain', terrain);
    if (!Array.isArray(points)) refuse('WaypointGraph: points', 'an array of points', points);
    this.terrain = terrain;
    this.radius = checkAmount('WaypointGraph: radius', radius);
    this.points = points.map((point: Point, i) => {
      checkPoint(`WaypointGraph: points[${i}]`, point);
      return { x: point.x, y: point.y };
    });
    this.neighbours = points.map(() => []);
    this.routes = points.map(() => undefined);

    if (links === undefined) {
      this.points.forEach((point, a) => {
        for (let b = 0; b < a; b++) if (terrain.canWalk(point, this.points[b]!, radius)) this.link(a, b);
      });
      return;
    }
    if (!Array.isArray(links)) refuse('WaypointGraph: links', 'an array of pairs of indices', links);
    for (const [i, link] of links.entries()) {
      const subject = `WaypointGraph: links[${i}]`;
      if (!Array.isArray(link) || link.length !== 2) refuse(subject, 'a pair of indices', link);
      this.link(this.checkIndex(`${subject}[0]`, link[0]), this.checkIndex(`${subject}[1]`, link[1]));
    }
  }

  /** The nearest waypoint that the body can walk straight to from a point, or -1 if there is none. */
  nearest(point: Point): number {
    const { points, heap } = this;
    // Usually the nearest of all will do, and nothing need be sorted.
    let closest = -1;
    for (let i = 0, least = Infinity; i < points.length; i++) {
      const away = distance(point, points[i]!);
      if (away < least) closest = i;
      least = Math.min(least, away);
    }
    if (closest < 0 || this.terrain.canWalk(point, points[closest]!, this.radius)) return closest;

    heap.size = 0;
    for (let i = 0; i < points.length; i++) heap.push(i, distance(point, points[i]!));
    while (heap.size > 0) {
      const i = heap.pop();
      if (this.terrain.canWalk(point, points[i]!, this.radius)) return i;
    }
    return -1;
  }

  /** The number of links on the shortest route. Infinity if there is no route, or either index is -1. */
  hops(from: number, to: number): number {
    return this.routesFor(from, to)?.hops[from] ?? Infinity;
  }

  /** The length of the shortest route, in world units. Infinity if there is no route, or either index is -1. */
  distance(from: number, to: number): number {
    return this.routesFor(from, to)?.distances[from] ?? Infinity;
  }

  /**
   * The waypoint after `from` on the way to `to`: `to` itself on arrival, and -1 if there is no route.
   *
   * `bias`, from -1 to 1, should stay the same for each follower. At 0 it takes the shortest route; otherwise it takes
   * one that is nearly as short to its left (below 0) or right. Every step gets nearer, so nobody circles.
   */
  next(from: number, to: number, bias = 0): number {
    const routes = this.routesFor(from, to);
    const shortest = routes?.next[from] ?? -1;
    if (!routes || shortest < 0 || shortest === to || !bias) return shortest;

    const { distances } = routes;
    const here = this.points[from]!;
    const usual = this.points[shortest]!;
    let best = shortest;
    let mostAppeal = 0;
    for (const neighbour of this.neighbours[from]!) {
      if (distances[neighbour]! >= distances[from]!) continue;
      const there = this.points[neighbour]!;
      const length = distance(here, there);
      const cross = (usual.x - here.x) * (there.y - here.y) - (usual.y - here.y) * (there.x - here.x);
      // From -1 to 1, which it reaches 30° to the right of the shortest route.
      const side = Math.max(-1, Math.min((2 * cross) / (length * distance(here, usual)), 1));
      const appeal = bias * side * DETOUR - ((length + distances[neighbour]!) / distances[from]! - 1);
      if (appeal > mostAppeal) {
        best = neighbour;
        mostAppeal = appeal;
      }
    }
    return best;
  }

  private link(a: number, b: number): void {
    this.neighbours[a]!.push(b);
    this.neighbours[b]!.push(a);
  }

  private routesFor(from: number, to: number): Routes | undefined {
    if (from === -1 || to === -1) return undefined;
    this.checkIndex('WaypointGraph: from', from);
    this.checkIndex('WaypointGraph: to', to);
    return (this.routes[to] ??= this.routesTo(to));
  }

  /** Dijkstra's algorithm, outwards from the goal. */
  private routesTo(goal: number): Routes {
    const { points, heap } = this;
    const distances = new Float64Array(points.length).fill(Infinity);
    const hops = distances.slice();
    const next = new Int32Array(points.length).fill(-1);
    const settled = new Uint8Array(points.length);
    distances[goal] = hops[goal] = heap.size = 0;
    next[goal] = goal;
    for (heap.push(goal, 0); heap.size > 0;) {
      const here = heap.pop();
      if (settled[here]) continue;
      settled[here] = 1;
      for (const neighbour of this.neighbours[here]!) {
        const length = distances[here]! + distance(points[here]!, points[neighbour]!);
        if (length >= distances[neighbour]!) continue;
        distances[neighbour] = length;
        hops[neighbour] = hops[here]! + 1;
        next[neighbour] = here;
        heap.push(neighbour, length);
      }
    }
    return { distances, hops, next };
  }

  private checkIndex(subject: string, index: number): number {
    const valid = Number.isInteger(index) && index >= 0 && index < this.points.length;
    return valid ? index : refuse(subject, `the index of one of the ${this.points.length} waypoints`, index);
  }
}
