import { checkBounded, checkOptions, checkPoint, planSearch } from '../../foundation.js';
import type { Distance, Pace, Path, Point } from '../../foundation.js';
import { turnLeft } from '../aiming/turn-left.js';
import { PathFollower } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';

export interface SearchAreaOptions {
  /** How far the area reaches from its centre, on foot. Default `cells(3)`. */
  readonly range?: Distance;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

const SWEEP_RATE = 3;

/**
 * Searches the cells within a short walk of a point. It walks to a few key points at the area's extremes and sweeps
 * its gaze over the area from each, so that every cell comes into view. Claims steering and aim. It has no result.
 * It stands while the points are worked out, which the search budget spreads over several ticks for a large area.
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
  private stops: ReturnType<typeof planSearch>;
  private sweep: { gaze: number; readonly end: number } | undefined;

  constructor(centre: Point, options: SearchAreaOptions = {}) {
    checkOptions('SearchArea', options, ['range', 'speed']);
    checkPoint('SearchArea: centre', centre);
    const { range = { cells: 3 }, speed = 'walk' } = options;
    checkBounded('SearchArea: range', range);
    super(speed, 0);
    this.area = { centre: { x: centre.x, y: centre.y }, range };
  }

  protected start(): void {
    const { agent, area } = this;
    this.stops ??= planSearch(agent, area.centre, area.range);
    if (!this.stops) return agent.steer(this, ORIGIN);
    if (this.stops.length === 0) return this.complete();
    this.sweep = undefined;
    agent.aim(this, 'forward');
    super.start();
  }

  protected update(dt: number): void {
    const { agent, sweep } = this;
    if (!this.stops) return this.start();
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
