import { NONE } from '../../../core/none.js';
import { distance, type Point } from '../../point.js';
import { pathThrough } from '../../queries/plan-path.js';
import type { Path } from '../../terrain.js';
import { EXHAUSTED, FIELDS, NODE, UNFINISHED } from './visits.js';
import { Frontier } from './frontier.js';
import type { Change } from '../grid-cells.js';
import type { Ground } from '../ground.js';
import { Lattice } from '../lattice.js';
import { fitOnGrid } from '../nearest-fit.js';
import { PathTables } from './path-tables.js';
import { StraightLines } from './straight-lines.js';
import { searchWeighted } from './weighted-search.js';

export interface PathRequest {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  readonly smooth: boolean;
  readonly nearest: boolean;
  /** The cells of doors that count as walls. */
  readonly locked: readonly number[];
}

/** How far a search has got. It is plain data, which is replaced and never changed. The frontier follows from it. */
export interface Progress {
  readonly stage: 'jumping' | 'weighing' | 'skipping' | 'tightening';
  /** Where the path is to end, and whether that is the goal. */
  readonly end: Point;
  readonly found: boolean;
  /** Whether it began with the tables at hand. */
  readonly hadTables: boolean;
  /** Whether it searches from the end back to the start. */
  readonly isBackwards?: boolean;
  /** The work of this stage so far, and the map's changes since that began. It goes on seeing the map without those. */
  readonly spent: number;
  readonly changes: readonly Change[];
  /** While it is smoothed: the path as the last stage left it, how many points of that are done, and what they gave. */
  readonly rough?: readonly Point[];
  readonly done?: number;
  readonly points?: readonly Point[];
}

/**
 * The search for one path, which can stop after so much work and go on later. Its path and its work follow from the
 * cells and the arguments alone, never from what is cached.
 */
export class PathSearch {
  declare readonly lattice: Lattice;
  progress: Progress | undefined;
  /** The shortest way, once that has been found to cross costly ground. */
  shortest: readonly Point[] | undefined;
  readonly #request: PathRequest;
  readonly #frontier: Frontier;
  readonly #lines: StraightLines;

  /** @param ownFrontier For a search that is to be resumed. Any other borrows the grid's. */
  constructor(view: Ground, request: PathRequest, ownFrontier?: Frontier) {
    this.#request = request;
    this.#frontier = ownFrontier ?? (view.grid.frontier ??= new Frontier(view.grid.flags.length));
    this.lattice = new Lattice(view, request.radius, request.locked);
    this.#lines = new StraightLines(this.lattice, request.radius);
  }

  /** The work of the last call to `advance`, in units of about 50 ns. */
  get work(): number {
    return this.#lines.work;
  }

  /**
   * Gives the path, or nothing if about `limit` work did not finish it. With `hasTables` it may use the path tables. If it
   * `isHasty`, it stops as soon as it has found that the shortest way will not do.
   */
  advance(limit: number, hasTables: boolean, isHasty?: boolean): Path | undefined {
    const BASE_WORK = 10;
    // A search that has done this much work without the tables waits for them. Its goal may well be out of reach.
    const MOST_WITHOUT_TABLES = 40_000;
    const lines = this.#lines;
    lines.work = BASE_WORK;
    // The tables know at once whether there is a way, and may find it far sooner.
    if (this.progress?.stage === 'weighing' && hasTables && !this.progress.hadTables) this.progress = undefined;
    const isResumed = this.progress !== undefined;
    if (isResumed && !hasTables && this.progress!.spent > MOST_WITHOUT_TABLES) return undefined;
    let path = isResumed ? undefined : this.#begin(hasTables);
    while (!path && this.progress && lines.work < limit && !(isHasty && this.shortest)) {
      path = this.progress.rough ? this.#smooth(this.progress, limit) : this.#search(this.progress, limit);
    }
    if (!path) return undefined;
    this.progress = undefined;
    // Cells may have changed since the search began. If that has cut the path, the next call begins again.
    const { points } = path;
    return !isResumed || points.every((point, i) => i === 0 || lines.isClear(points[i - 1]!, point)) ? path : undefined;
  }

  /** Chooses where to lead, and how to search. It gives a path only if that takes no search. */
  #begin(hadTables: boolean): Path | undefined {
    const FALLBACK_WORK = 50;
    const { lattice } = this;
    const { view } = lattice;
    const { from, to, radius, smooth, nearest, locked } = this.#request;
    const lines = this.#lines;
    if (!view.canWalk(from, from, radius)) return pathThrough([], false);
    if (smooth && lines.isBest(from, to)) return pathThrough([from, to], true);

    const start = lattice.nodeAt(from);
    const fits = lines.isClear(to, to);
    if (!fits && !nearest) return pathThrough([], false);
    const regions = hadTables ? PathTables.of(lattice).refresh().regions : undefined;
    const connects = (point: Point): boolean => !regions || regions.of(lattice.nodeAt(point)) === regions.of(start);
    const found = fits && connects(to);
    let end = to;
    if (!found) {
      if (!nearest) return pathThrough([], false);
      // To the nearest place beside the goal that fits, or else to the nearest node that connects.
      const beside = fitOnGrid(view, to, radius, radius + view.cellSize);
      lines.work += FALLBACK_WORK;
      if (beside && connects(beside)) end = beside;
      else if (regions) end = lattice.centreOf(regions.nearest(regions.of(start), to, lines));
      if (smooth && lines.isBest(from, end)) return pathThrough([from, end], false);
    }
    const stage = hadTables && locked.length === 0 ? 'jumping' : 'weighing';
    this.progress = { stage, end, found, hadTables, isBackwards: false, spent: 0, changes: NONE };
    return undefined;
  }

  /** Has it weigh the ground, in place of jumping, to an end that it is sure to get to. */
  #weigh(progress: Progress): undefined {
    const { lattice } = this;
    const costAt = (point: Point): number => lattice.costOf(lattice.nodeAt(point), lattice.view.materials.costs);
    // Its estimate knows nothing of dear ground round the goal, and it would flood the map before wading in. A way costs
    // the same in both directions, so it sets out from the dearer end.
    const isBackwards = costAt(progress.end) > costAt(this.#request.from);
    this.progress = { ...progress, stage: 'weighing', isBackwards, spent: 0, changes: NONE };
  }

  #search(progress: Progress, limit: number): Path | undefined {
    const { lattice } = this;
    const { from, to, smooth, nearest } = this.#request;
    const { spent, changes, isBackwards } = progress;
    const frontier = this.#frontier;
    const lines = this.#lines;
    const isJumping = progress.stage === 'jumping';
    // The tables cannot show the map as it was.
    if (isJumping && changes.length > 0) return this.#weigh(progress);
    let { end, found } = progress;
    const goal = lattice.nodeAt(isBackwards ? from : end);
    // After a restore it does its work so far again, at no charge.
    if (frontier.owner !== progress) frontier.begin(lattice.nodeAt(isBackwards ? end : from));
    const until = spent + limit - lines.work;
    let visit = isJumping
      ? PathTables.of(lattice).refresh().search.run(frontier, goal, until)
      : lattice.grid.asItWas(changes, () => searchWeighted(lattice, frontier, goal, until));
    lines.work += frontier.work - spent;
    if (visit === UNFINISHED) return void (frontier.owner = this.progress = { ...progress, spent: frontier.work });
    if (visit === EXHAUSTED) {
      // The regions showed that there was a way, so cells have changed since. It begins again.
      if (isJumping || isBackwards) return (this.progress = undefined);
      if (!nearest) return pathThrough([], false);
      // It leads to the nearest node that it has reached.
      visit = 0;
      for (let i = 0, least = Infinity; i < frontier.count; i++) {
        const away = distance(lattice.centreOf(frontier.visits[FIELDS * i + NODE]!), to);
        if (away < least) [visit, least] = [i, away];
      }
      end = lattice.centreOf(frontier.visits[FIELDS * visit + NODE]!);
      found = false;
    }

    const rough = [from];
    const nodes = frontier.retrace(visit, lattice.grid.stride);
    for (const node of isBackwards ? nodes : nodes.reverse()) addIfNew(rough, lattice.centreOf(node));
    addIfNew(rough, end);
    // No way is cheaper than the shortest, if that keeps to the cheapest ground. Even a point brushes what is beside a diagonal.
    const reach = Math.max(this.#request.radius, lattice.grid.cellSize / 4);
    if (
      isJumping &&
      !lattice.view.materials.isUniform &&
      !rough.every((point, i) => i === 0 || lines.isCheapest(rough[i - 1]!, point, reach))
    ) {
      this.shortest = rough;
      return this.#weigh(progress);
    }
    if (!smooth) return pathThrough(rough, found);
    this.progress = {
      stage: 'skipping',
      end,
      found,
      hadTables: true,
      spent: 0,
      changes: NONE,
      rough,
      done: 1,
      points: [from],
    };
    return undefined;
  }

  /** Goes over the path twice: to drop the points that can be skipped, and then to draw in the turns that are left. */
  #smooth(progress: Progress, limit: number): Path | undefined {
    const lines = this.#lines;
    const rough = progress.rough!;
    const points = progress.points!.slice();
    let done = progress.done!;
    for (; done < rough.length && lines.work < limit; done++) {
      const after = progress.stage === 'tightening' && rough[done + 1];
      lines.extend(points, after ? lines.tighten(points.at(-1)!, rough[done]!, after) : rough[done]!);
    }
    if (done < rough.length) this.progress = { ...progress, done, points };
    else if (progress.stage === 'tightening') return pathThrough(points, progress.found);
    else this.progress = { ...progress, stage: 'tightening', rough: points, done: 1, points: [points[0]!] };
    return undefined;
  }
}

function addIfNew(points: Point[], next: Point): void {
  if (distance(points.at(-1)!, next) > 0) points.push(next);
}
