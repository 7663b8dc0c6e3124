import { checkBoolean, checkNotNegative, checkOptions } from '../../core/check.js';
import { checkPoint, distance, pointBetween } from '../point.js';
import type { Point } from '../point.js';
import type { PathOptions, PlannedPath } from '../terrain.js';
import type { GridView } from './grid-view.js';
import { JumpSearch } from './jump-search.js';
import { Lattice } from './lattice.js';
import { fitOnGrid } from './nearest-fit.js';
import type { Region } from './regions.js';

const OPTIONS = ['radius', 'smooth', 'nearest'];
/** How close, in cells, a smoothed path's turns come to the tightest. The slack keeps followers off the corners. */
const PRECISION = 1.5;
const BASE_WORK = 10;
const FALLBACK_WORK = 50;

/** The path and the work both follow from the cells and the arguments alone, never from what is cached. */
export function planGridPath(grid: GridView, from: Point, to: Point, options: PathOptions = {}): PlannedPath {
  checkPoint('findPath: from', from);
  checkPoint('findPath: to', to);
  checkOptions('findPath', options, OPTIONS);
  const radius = checkNotNegative('findPath: radius', options.radius ?? 0);
  const smooth = checkBoolean('findPath: smooth', options.smooth ?? true);
  const nearest = checkBoolean('findPath: nearest', options.nearest ?? false);
  const planner = new Planner(grid, { x: from.x, y: from.y }, radius, smooth);

  const goal = { x: to.x, y: to.y };
  const startFits = grid.canWalk(from, from, radius);
  const direct = startFits ? planner.leadTo(goal) : undefined;
  const points = direct ?? (startFits && nearest ? planner.leadNear(goal) : []);
  let length = 0;
  for (let i = 1; i < points.length; i++) length += distance(points[i - 1]!, points[i]!);
  return { path: { found: direct !== undefined, points, length }, work: planner.work };
}

/** Paths for one body from a place where it fits. */
class Planner {
  work = BASE_WORK;

  constructor(
    private readonly grid: GridView,
    private readonly from: Point,
    private readonly radius: number,
    private readonly smooth: boolean,
  ) {}

  leadTo(to: Point): Point[] | undefined {
    const { grid, from, radius, smooth } = this;
    if (!grid.canWalk(to, to, radius)) return undefined;
    if (smooth && this.#canWalk(from, to)) return [from, to];

    const lattice = Lattice.of(grid, radius);
    const search = (lattice.search ??= new JumpSearch(lattice));
    const nodes = search.route(lattice.nodeAt(from), lattice.nodeAt(to));
    // A failure is not charged: it is slow only the first time after a change, and work may not depend on that.
    if (!nodes) return undefined;
    this.work += search.work;

    const points = [from];
    for (const node of nodes) this.#extend(points, lattice.centreOf(node));
    this.#extend(points, to);
    return smooth ? this.#tighten(points) : points;
  }

  /** For a goal out of reach: to the nearest place beside it that fits, or else the nearest node that connects. */
  leadNear(to: Point): Point[] {
    const { grid, radius } = this;
    this.work += FALLBACK_WORK;
    const beside = fitOnGrid(grid, to, radius, radius + grid.cellSize);
    const points = beside && this.leadTo(beside);
    if (points) return points;

    const lattice = Lattice.of(grid, radius);
    const region = (lattice.search ??= new JumpSearch(lattice)).regionOf(lattice.nodeAt(this.from));
    this.work += region.size >> 1;
    return this.leadTo(lattice.centreOf(nearestNode(lattice, region, to))) ?? [];
  }

  /** Adds a point. When smoothing, first drops each point before it that the body can then skip. */
  #extend(points: Point[], next: Point): void {
    const last = points.at(-1)!;
    if (last.x === next.x && last.y === next.y) return;
    while (this.smooth && points.length > 1 && this.#canWalk(points.at(-2)!, next)) points.pop();
    points.push(next);
  }

  /** An eight-way path turns wide of corners, so each turn is drawn in along one of its legs and then the other. */
  #tighten(points: Point[]): Point[] {
    const taut = [this.from];
    for (let i = 1; i < points.length - 1; i++) {
      const before = taut.at(-1)!;
      const after = points[i + 1]!;
      this.#extend(taut, this.#drawIn(this.#drawIn(points[i]!, after, before), before, after));
    }
    this.#extend(taut, points.at(-1)!);
    return taut;
  }

  /** Moves a turn along one leg, almost to where the body could no longer walk to it from `anchor`. */
  #drawIn(turn: Point, towards: Point, anchor: Point): Point {
    let clear = turn;
    for (let blocked = towards; distance(clear, blocked) > PRECISION * this.grid.cellSize;) {
      const middle = pointBetween(clear, blocked, 0.5);
      if (this.#canWalk(anchor, middle)) clear = middle;
      else blocked = middle;
    }
    // What is left of a leg that only just cleared a corner can fail by rounding.
    return clear !== turn && this.#canWalk(clear, towards) ? clear : turn;
  }

  #canWalk(from: Point, to: Point): boolean {
    this.work += 1 + ((distance(from, to) / this.grid.cellSize) >> 3);
    return this.grid.canWalk(from, to, this.radius);
  }
}

/** A tie goes to the lowest node, because the order of a region's runs depends on where it was explored from. */
function nearestNode(lattice: Lattice, region: Region, point: Point): number {
  let best = Infinity;
  let least = Infinity;
  region.forEach((east, west) => {
    const along = Math.round((point.x - lattice.xOf(west)) / lattice.grid.cellWidth);
    const node = Math.min(west + Math.max(along, 0), east);
    const away = distance(lattice.centreOf(node), point);
    if (away < least || (away === least && node < best)) {
      best = node;
      least = away;
    }
  });
  return best;
}
