import { angleTo, areaToSearch, distance } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';
import { checkBounded, checkOptions, checkPace, checkPoint } from '../../validators.js';
import { turnLeft } from '../aiming/turn-left.js';
import { PathFollower } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';

interface SearchAreaOptions {
  /** How far the area reaches from its centre, on foot. Default `cells(3)`. */
  readonly range?: Distance;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

/** A key point, and the arc of directions in which the area's cells lie from it. */
interface Stop extends Point {
  readonly from: number;
  readonly to: number;
}

const SWEEP_RATE = 3;

/**
 * Searches the cells within a short walk of a point. It walks to a few key points at the area's extremes and sweeps
 * its gaze over the area from each, so that every cell comes into view. Claims steering and aim. It has no result.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new SearchArea(lead.position)]));
 */
export class SearchArea extends PathFollower<void> {
  static label = 'SearchArea';
  static savedFields = ['area', 'stops', 'sweep'];
  /** @internal For the overlay. */
  readonly area: { readonly centre: Point; readonly range: Distance };
  /** Those still to do, and the sweep in progress at the first of them, once it is there. */
  private stops: readonly Stop[] | undefined;
  private sweep: { gaze: number; readonly end: number } | undefined;

  constructor(centre: Point, options: SearchAreaOptions = {}) {
    checkOptions('SearchArea', options, ['range', 'speed']);
    checkPoint('SearchArea: centre', centre);
    const { range = { cells: 3 }, speed = 'walk' } = options;
    checkBounded('SearchArea: range', range);
    super(checkPace('SearchArea: speed', speed), 0);
    this.area = { centre: { x: centre.x, y: centre.y }, range };
  }

  protected start(): void {
    const { agent, area } = this;
    this.stops ??= planStops(agent, area.centre, agent.measure(area.range));
    if (this.stops.length === 0) return this.complete();
    this.sweep = undefined;
    agent.aim(this, 'forward');
    super.start();
  }

  protected update(dt: number): void {
    const { agent, sweep } = this;
    if (!sweep) return super.update(dt);
    // Its gaze never gets ahead of its facing, so nothing is skipped.
    if (turnLeft(agent, sweep.gaze) !== 0) return;
    if (sweep.gaze === sweep.end) {
      this.stops = this.stops!.slice(1);
      return this.start();
    }
    const most = SWEEP_RATE * dt;
    sweep.gaze = Math.max(sweep.gaze - most, Math.min(sweep.gaze + most, sweep.end));
    agent.aim(this, sweep.gaze);
  }

  protected plan(): Path | undefined {
    return this.agent.findPath(this.stops![0]!, { nearest: true });
  }

  protected finish(): void {
    const { agent } = this;
    const { from, to } = this.stops![0]!;
    const isBackwards = Math.abs(turnLeft(agent, to)) < Math.abs(turnLeft(agent, from));
    this.sweep = isBackwards ? { gaze: to, end: from } : { gaze: from, end: to };
    this.ahead = undefined;
    agent.steer(this, ORIGIN);
    agent.aim(this, this.sweep.gaze);
  }
}

function planStops({ terrain, radius }: Agent, centre: Point, range: number): Stop[] {
  const { cells, keyPoints } = areaToSearch(terrain, centre, { range, radius });
  return keyPoints.map(({ x, y }) => {
    const visible = cells.filter(
      (cell) => distance({ x, y }, cell) > 0 && terrain.raycast({ x, y }, cell, 'sight') === 1,
    );
    const bearings = visible.map((cell) => angleTo({ x, y }, cell)).sort((a, b) => a - b);
    // The arc to sweep is all but the widest gap between two bearings.
    const gaps = bearings.map((bearing, i) => bearing - (bearings[i - 1] ?? bearings.at(-1)! - 2 * Math.PI));
    const widest = gaps.indexOf(Math.max(...gaps));
    const from = bearings[widest] ?? 0;
    const to = from + 2 * Math.PI - (gaps[widest] ?? 0);
    // Rounding outwards keeps a save small.
    return { x, y, from: Math.floor(from * 10) / 10, to: Math.ceil(to * 10) / 10 };
  });
}
