import type { Grid, Path, PathOptions, Point, Terrain } from '../../index.js';
import { openGround } from '../../terrain/open-ground.js';
import { pointBetween, type Area } from '../../terrain/point.js';
import { pathThrough } from '../../terrain/queries/plan-path.js';
import type { Channel } from '../../terrain/terrain.js';
import { grown, nearestIn } from './outlines.js';

/** The open cells that must lie between every wall and the edge of the grid. */
export const MARGIN = 32;

/** Endless open ground, with a grid on the part of it where there are walls. With no grid it is `openGround`. */
export class OpenField implements Terrain {
  readonly cellSize: number = openGround.cellSize;
  #patch: { readonly grid: Grid; readonly inner: Area; readonly widest: number } | undefined;
  /** Its version when it was given that grid. */
  #versionThen = 0;

  get version(): number {
    return this.#versionThen + (this.#patch?.grid.version ?? 0);
  }

  /** Takes a new grid. Only the part that is half a margin from its edges is asked, so no body meets those. */
  use(grid: Grid): void {
    const { origin, columns, rows, cellSize } = grid;
    const { x: left, y: top } = origin;
    const whole = { left, top, right: left + columns * cellSize, bottom: top + rows * cellSize };
    this.#versionThen = this.version + 1;
    this.#patch = { grid, inner: grown(whole, (-MARGIN / 2) * cellSize), widest: (MARGIN / 2 - 1) * cellSize };
  }

  changeAt(version: number): Area | undefined {
    return version > this.#versionThen ? this.#patch?.grid.changeAt(version - this.#versionThen) : undefined;
  }

  raycast(from: Point, to: Point, channel: Channel): number {
    const span = this.#patch && clip(from, to, this.#patch.inner);
    if (!span) return 1;
    const [enter, exit] = span;
    const clear = this.#patch!.grid.raycast(along(from, to, enter), along(from, to, exit), channel);
    return clear === 1 ? 1 : enter + (exit - enter) * clear;
  }

  canWalk(from: Point, to: Point, radius: number): boolean {
    const span = this.#patch && clip(from, to, this.#patch.inner);
    if (!span) return true;
    const { grid, widest } = this.#patch!;
    return grid.canWalk(along(from, to, span[0]), along(from, to, span[1]), Math.min(radius, widest));
  }

  findPath(from: Point, to: Point, options: PathOptions = {}): Path {
    const { radius = 0 } = options;
    if (this.canWalk(from, to, radius)) return openGround.findPath(from, to);
    const { grid, inner, widest } = this.#patch!;
    const [start, end] = [nearestIn(inner, from), nearestIn(inner, to)];
    const path = grid.findPath(start, end, { ...options, radius: Math.min(radius, widest) });
    const points = [...path.points];
    if (points.length === 0) return path;
    // An end that is off the grid is joined to the path by the shortest way that is clear.
    const join = ({ x, y }: Point): void => {
      while (points.length > 1 && this.canWalk({ x, y }, points.at(-2)!, radius)) points.pop();
      points.push({ x, y });
    };
    if (end !== to && path.found) join(to);
    points.reverse();
    if (start !== from) join(from);
    return pathThrough(points.reverse(), path.found);
  }

  nearestFit(point: Point, radius: number): Point | undefined {
    return this.#patch?.grid.nearestFit(point, Math.min(radius, this.#patch.widest));
  }

  /** It has no pits and no materials, so it is the same to every body. */
  forMovement(): Terrain {
    return this;
  }
}

function along(from: Point, to: Point, share: number): Point {
  return share === 0 ? from : share === 1 ? to : pointBetween(from, to, share);
}

/** The shares of a line at which it enters and leaves an area, if it meets that. */
function clip(from: Point, to: Point, { left, top, right, bottom }: Area): [enter: number, exit: number] | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // A line that is parallel to two sides crosses them at infinity, on one side or on both.
  const [x0, x1, y0, y1] = [(left - from.x) / dx, (right - from.x) / dx, (top - from.y) / dy, (bottom - from.y) / dy];
  const enter = Math.max(0, Math.min(x0, x1), Math.min(y0, y1));
  const exit = Math.min(1, Math.max(x0, x1), Math.max(y0, y1));
  return enter <= exit ? [enter, exit] : undefined;
}
