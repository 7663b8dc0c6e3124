import { angleTo, cos, distance, sin, turnBetween } from '../../index.js';
import type { Agent, Area, Channel, Path, PathOptions, PlannedPath, Point, Terrain } from '../../index.js';
import { SOLID } from '../map/cells.js';
import type { Foothold } from '../map/surfaces.js';
import type { Guide } from './guide.js';

/** In cells: how far above or below its own centre that of someone on the same floor may be, beyond half its height. */
const LEVEL = 0.35;
/** In cells: how far below a point it looks for a place to stand, and the longest straight move in mid-air. */
const DROP = 3;
const IN_AIR = 1.5;
/** A search for a goal that is near looks at no more spans than this. */
const NEARBY = 40;
/** For this many seconds after a hit, it may look up or down for whoever did it. */
const SMARTING = 3;
/** The cosine of the widest angle from someone at which it is still looking at them. */
const WATCHING = 0.7;
/** In cells: one that is steered straight at someone on the move may be making for a place this far behind them. */
const LAG = 2;

/** The map as a body with gravity meets it. To walk is to follow the floor, and a path may jump, fall and climb. */
export class SideTerrain implements Terrain {
  readonly cellSize: number;
  readonly costOfWalk: Terrain['costOfWalk'];

  constructor(readonly guide: Guide) {
    this.cellSize = guide.atlas.cells.grid.cellSize;
    this.costOfWalk = guide.graph.physique.hasCosts ? (from, to) => this.#costOfWalk(from, to) : undefined;
  }

  get version(): number {
    return this.guide.atlas.cells.grid.version;
  }

  changeAt(version: number): Area | undefined {
    return this.guide.atlas.cells.grid.changeAt(version);
  }

  raycast(from: Point, to: Point, channel: Channel): number {
    return this.guide.atlas.cells.grid.raycast(from, to, channel);
  }

  materialAt(point: Point): string | undefined {
    return this.guide.atlas.cells.grid.materialAt(point);
  }

  /** The floor has to lead there, or to no further under or over it than a body's centre might be. */
  canWalk(from: Point, to: Point, radius: number): boolean {
    const { graph, waist } = this.#fresh;
    const { surfaces, physique, unit } = graph;
    const dx = to.x - from.x;
    if (dx === 0 && to.y === from.y) return this.#fits(from, radius);
    if (!Number.isFinite(dx + to.y - from.y)) return false;
    const start = this.#standing(from);
    if (!start) return distance(from, to) < IN_AIR * unit && this.#fits(to, radius);

    const side = Math.sign(dx);
    const own = Math.min(radius, physique.half);
    const { x, stop } = surfaces.walk(start.span, start.x, to.x + side * physique.half);
    // A slimmer body may go nearer to a wall, and none goes so far over an edge that its middle is in the air.
    const spare = stop === 'edge' ? 0.9 * own : own - physique.half - physique.hair;
    if (stop && side * (x - to.x) < spare) return false;
    const end = surfaces.walk(start.span, start.x, to.x);
    const rise = surfaces.floorOf(end.span, end.x) - start.y;
    const dy = to.y - from.y;
    const astray = Math.max(dy - Math.max(0, rise), Math.min(0, rise) - dy);
    return (
      astray <= Math.min(Math.max(waist, unit / 2) + LEVEL * unit, radius > 0 ? Math.abs(dx) : Infinity) + physique.hair
    );
  }

  findPath(from: Point, to: Point, { nearest = false }: PathOptions = {}): Path {
    return this.#fresh.plan(from, to, { nearest, waits: false, most: Infinity }).path!;
  }

  planPath(from: Point, to: Point, { nearest = false }: PathOptions = {}): PlannedPath {
    return this.#fresh.plan(from, to, { nearest, waits: false, most: NEARBY }) as PlannedPath;
  }

  planWay(from: Point, to: Point, { nearest = false }: PathOptions): { path?: Path; work: number } {
    return this.#fresh.plan(from, to, { nearest, waits: true, most: Infinity });
  }

  canFollow(from: Point, to: Point): boolean {
    const guide = this.#fresh;
    const start = guide.startOf(from);
    const end = start && guide.footholdOf(to, guide.graph.unit);
    return !!end && (guide.graph.surfaces.areJoined(start, end) || !!guide.moveTo(start, to));
  }

  /** Nobody is sent to stand on a ladder. */
  footholds(points: readonly Point[]): Point[] {
    const guide = this.#fresh;
    const { surfaces, unit } = guide.graph;
    const places = new Map<string, Point>();
    for (const point of points) {
      const under = guide.footholdOf(point, DROP * unit);
      const place = under && under.span.footing !== 'rung' && surfaces.backFromEdge(under);
      if (place) places.set(`${place.x} ${place.y}`, guide.centreOf(place));
    }
    return [...places.values()];
  }

  cellForBody(point: Point): Point & { readonly width: number; readonly height: number } {
    const guide = this.#fresh;
    const { cells } = guide.atlas;
    const middle = { x: cells.leftOf(cells.columnOf(point.x) + 0.5), y: point.y };
    const under = guide.footholdOf(middle);
    const { x, y } = under ? guide.centreOf(under) : middle;
    return { x, y, width: cells.width, height: cells.height };
  }

  nearestFit(point: Point, radius: number): Point | undefined {
    const guide = this.#fresh;
    const { physique } = guide.graph;
    if (radius < physique.half / 2) return guide.atlas.cells.grid.forMovement({}).nearestFit?.(point, radius);
    const feet = physique.nearestFit(point.x, point.y + guide.waist);
    return feet && guide.centreOf(feet);
  }

  /** It faces left or right, but while it has someone to aim at. Straight up or down leaves it as it was. */
  facingFor(angle: number): number | undefined {
    const { agent } = this.guide;
    if (!agent) return undefined;
    const { contact, world } = agent;
    const isSmarting = contact?.via === 'hit' && world.time - contact.time < SMARTING;
    // If the sight of someone freed it to look away from them, it would lose and find them in every other tick.
    const isWatching = agent.seesPlayer && cos(angle - angleTo(agent, contact!.position)) > WATCHING;
    const mayAim = isWatching || agent.alert === 'combat' || isSmarting;
    if (mayAim && Math.abs(sin(angle)) > 1e-9 && !this.#isAlongWay(agent, angle)) return undefined;
    const across = cos(angle);
    return (Math.abs(across) < 0.1 ? cos(agent.facing) : across) < 0 ? -Math.PI : 0;
  }

  /** Whether an angle is only that of the next point of its way. To look at each would have it nod at every jump. */
  #isAlongWay(agent: Agent, angle: number): boolean {
    const { atlas, steering, hasPlace } = this.guide;
    if (!atlas.isMoving || !hasPlace) return false;
    const near = agent.seesPlayer ? LAG * agent.world.unit : agent.radius;
    const isContact = !!agent.contact && distance(steering, agent.contact.position) < near;
    return !isContact && Math.abs(turnBetween(angle, angleTo(agent, steering))) < 1e-9;
  }

  get #fresh(): Guide {
    this.guide.graph.catchUp();
    return this.guide;
  }

  #fits({ x, y }: Point, radius: number): boolean {
    const { physique } = this.guide.graph;
    const { cells } = physique;
    if (!Number.isFinite(x + y)) return false;
    if (radius < 0.95 * physique.half) return cells.kindAt(cells.columnOf(x), cells.rowOf(y)) !== SOLID;
    return physique.fits(x, y + this.guide.waist);
  }

  #standing(point: Point): Foothold | undefined {
    return this.guide.footholdOf(point, (0.5 + LEVEL) * this.guide.graph.unit);
  }

  /** What is not floor costs 1. */
  #costOfWalk(from: Point, to: Point): number {
    const { surfaces } = this.#fresh.graph;
    const start = this.#standing(from);
    const length = distance(from, to);
    if (!start) return length;
    const { x, cost } = surfaces.walk(start.span, start.x, start.x + to.x - from.x);
    return length * (x === start.x ? start.span.cost : cost / Math.abs(x - start.x));
  }
}
