import { distance, type Agent, type Path, type Point } from '../../index.js';
import type { Graph } from '../graph/graph.js';
import { isShunned, nameOf, type Link } from '../graph/link.js';
import { search, type Query, type Route } from '../graph/search.js';
import { clamp, type Foothold, type Span } from '../map/surfaces.js';
import type { Body, Move } from '../motor/body.js';
import { LONGEST_STEP } from '../motor/physics.js';
import { runUp } from '../motor/speeds.js';
import type { Atlas } from './atlas.js';

/** How a search is run: whether it waits for the graph to be built, and how many spans it may look at. */
export interface Effort {
  readonly nearest: boolean;
  readonly waits: boolean;
  readonly most: number;
}

const NO_PATH: Path = { found: false, points: [], length: 0 };
const NO_NAMES: readonly string[] = [];
/** In units of the search budget: a way that needs no search. */
const WALK_WORK = 10;
/** In cells: a link is looked for this far from a body, and its start is left out of a path if it is this near. */
const NEAR_LINK = 1.5;
const AT_LINK = 0.25;

/** Finds the ways of one kind of body. Given an agent, it goes by what that one is doing, and has given up on. */
export class Guide {
  /** What the agent is steered by, as its `Drive` has it. These are not saved, so go by them only while bodies move. */
  readonly steering = { x: 0, y: 0 };
  hasPlace = false;

  constructor(
    readonly atlas: Atlas,
    readonly graph: Graph,
    readonly agent?: Agent,
    readonly body?: Body,
  ) {}

  get waist(): number {
    return this.graph.physique.waist;
  }

  centreOf({ x, y }: Point): Point {
    return { x, y: y - this.waist };
  }

  /** Where a body with its centre here stands, or would land, within a drop. */
  footholdOf({ x, y }: Point, drop = Infinity): Foothold | undefined {
    const { surfaces, physique } = this.graph;
    // One that stands may have a ledge or a rung between its centre and its feet.
    const feet = y + this.waist;
    const span = surfaces.spanNear(x, physique.floorRow(feet), physique.half / 100);
    const along = span ? clamp(x, span.lo, span.hi) : x;
    const floor = span ? surfaces.floorOf(span, along) : NaN;
    if (span && Math.abs(floor - feet) < physique.half / 100) return { span, x: along, y: floor };
    return surfaces.below({ x, y }, drop + this.waist);
  }

  /** Where a way from a point begins. The agent's begins where it will be once it has landed. */
  startOf(from: Point): Foothold | undefined {
    const { body } = this;
    if (from !== this.agent || !body || body.state === 'new') return this.footholdOf(from);
    const move = body.state === 'air' || body.state === 'ladder' ? body.move : undefined;
    return this.footholdOf(this.centreOf(move ? { x: move.toX, y: move.toY } : body));
  }

  /** With no path, it has to be asked again. A goal in the air stands for the ground under it, if a jump would touch it. */
  plan(from: Point, to: Point, { nearest, waits, most }: Effort): { path?: Path; work: number } {
    const { graph, waist } = this;
    const { surfaces, physique, unit } = graph;
    const start = this.startOf(from);
    if (!start) return { path: from === this.agent && waits ? undefined : NO_PATH, work: WALK_WORK };
    const under = this.footholdOf(to);
    const goal = under && surfaces.backFromEdge(under);
    const isInReach = !!goal && goal.y - to.y <= 2 * waist + physique.figures.jumpHeight + unit / 2;
    if (!isInReach && !nearest) return { path: NO_PATH, work: WALK_WORK };
    if (isInReach && surfaces.areJoined(start, goal, 1))
      return { path: this.#pathOf(from, start, { hops: [], end: goal }, true), work: WALK_WORK };

    // This changes no answer, so a search that is not charged for may go by what is in the cache.
    const mayAsk = !waits && !nearest && most === Infinity && graph.wasExhausted;
    if (mayAsk && !graph.groups.leads(graph.nodeOf(start.span), graph.nodeOf(goal!.span)))
      return { path: NO_PATH, work: WALK_WORK };

    const mayUse = waits ? this.atlas.permitFor(graph) : (): boolean => true;
    const towards = { x: to.x, y: to.y + waist };
    const inDoubt: Query['inDoubt'] = !waits ? 'go on' : this.atlas.isWhole(graph) ? 'ask' : 'wait';
    const shunned = this.#shunned();
    const query = { from: start, towards, goal: isInReach ? goal : undefined, shunned, mayUse, inDoubt, most };
    const { route, work } = search(graph, query);
    if (!route) return { work };
    const found = route.end === goal;
    return { path: found || nearest ? this.#pathOf(from, start, route, found) : NO_PATH, work };
  }

  /** The move, from near a foothold, that ends with the body's centre just at a point. */
  moveTo(from: Foothold, { x, y }: Point): Move | undefined {
    const { graph, waist } = this;
    const { surfaces, physique, unit } = graph;
    if (!physique.roams) return undefined;
    const shunned = this.#shunned();
    const slack = 1000 * physique.hair;
    let best: Link | undefined;
    let least = Infinity;
    for (const span of this.#spansNear(
      from,
      NEAR_LINK * unit + runUp(physique, 0, physique.figures.speed, LONGEST_STEP),
    )) {
      for (const link of graph.exitsOf(graph.nodeOf(span)).links) {
        const start = x - link.shift;
        const away = Math.abs(start - from.x) + link.cost;
        if (link.kind === 'walk' || start < link.lo - slack || start > link.hi + slack || away >= least) continue;
        if (Math.abs(surfaces.floorOf(link.to, x) - waist - y) > slack || isShunned(link, shunned)) continue;
        [best, least] = [link, away];
      }
    }
    if (!best) return undefined;
    const { kind, flight, shift, lo, hi } = best;
    const arc = flight?.marks.length === 0 ? { ...flight, marks: [0, x] } : flight;
    return { kind, name: nameOf(best), x: clamp(x - shift, lo, hi), toX: x, toY: y + waist, flight: arc };
  }

  #spansNear({ span, x }: Foothold, within: number): Span[] {
    const spans = [span];
    for (const side of [-1, 1]) {
      for (let last = span; Math.abs((side > 0 ? last.hi : last.lo) - x) < within;) {
        const next = this.graph.surfaces.beyond(last, side);
        // A move may begin on costly ground, but is not walked to across it.
        if (typeof next === 'string' || (last.cost > Math.max(1, span.cost) && next.cost < last.cost)) break;
        spans.push((last = next));
      }
    }
    return spans;
  }

  #shunned(): readonly string[] {
    const { time } = this.atlas.world;
    const { body } = this;
    return body?.shunned.length ? body.shunned.flatMap(({ name, until }) => (until > time ? name : [])) : NO_NAMES;
  }

  /** Its points are where each jump, fall or climb begins, with its run-up, and where it ends. */
  #pathOf(from: Point, start: Foothold, { hops, end }: Route, found: boolean): Path {
    const { surfaces, unit } = this.graph;
    const points: Point[] = [{ x: from.x, y: from.y }];
    let length = 0;
    const add = (feet: Point, unlessWithin: number): void => {
      const point = this.centreOf(feet);
      const gap = distance(points.at(-1)!, point);
      if (gap < unlessWithin) return;
      points.push(point);
      length += gap;
    };
    if (hops.length > 0 && from === this.agent && this.body!.state === 'air') add(start, 0);
    for (const [i, { link, x }] of hops.entries()) {
      if (i > 0 || !this.#isRunningUp(from, start, link, x)) add(this.#runUpFor(link, x), AT_LINK * unit);
      add({ x: x + link.shift, y: surfaces.floorOf(link.to, x + link.shift) }, 0);
    }
    add(end, points.length > 1 ? unit / 1000 : 0);
    return { found, points, length };
  }

  /** Where the run-up for a link begins. */
  #runUpFor({ from, flight }: Link, x: number): Point {
    const { surfaces, physique } = this.graph;
    const vx = flight?.vx ?? 0;
    const start = clamp(x, from.lo, from.hi);
    const back = surfaces.walk(from, start, start - Math.sign(vx) * runUp(physique, 0, Math.abs(vx), LONGEST_STEP));
    return { x: back.x, y: surfaces.floorOf(back.span, back.x) };
  }

  /** Whether the agent is past that place already, and going the right way. */
  #isRunningUp(from: Point, start: Foothold, link: Link, x: number): boolean {
    const side = Math.sign(link.flight?.vx ?? 0);
    if (from !== this.agent || this.body!.state !== 'ground' || this.body!.vx * side <= 0) return false;
    const back = this.#runUpFor(link, x);
    const isLevel = Math.abs(start.y - back.y) <= Math.abs(start.x - back.x);
    return isLevel && side * (start.x - back.x) > 0 && side * (x - start.x) >= 0;
  }
}
