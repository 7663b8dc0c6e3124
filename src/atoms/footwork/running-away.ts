import { angleTo, guardOptions, checkPoint, distance, findSpot, pointAt, turnBetween } from '../../foundation.js';
import type { Pace, Path, Point, Spot, SpotQuery } from '../../foundation.js';
import { PathFollower } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';

export interface FleeOptions {
  /** The threat. It is read as it moves, so give a copy of a place that the agent only knew of. Default: its contact. */
  readonly from?: Point;
  /** Default `'run'`. */
  readonly speed?: Pace;
}

/** In cells: how far ahead it looks and how much further from the threat a spot must be. */
const RANGE = 12;
const GAIN = 0.75;

/** What `Flee` and `Retreat` share: keep running to spots that are further from a threat, and in the open. */
export abstract class RunningAway<Result> extends PathFollower<Result> {
  static savedFields = ['heading', 'progress', 'untilLook', 'looksClosely', 'from'];
  private readonly from: Point | undefined;
  private readonly progress = {};
  private heading: number | undefined;
  private untilLook = 0;
  private looksClosely = false;

  /** `passing` is what it costs to go past the threat, in cells of distance from it. */
  constructor(
    name: string,
    options: FleeOptions,
    private readonly passing: number,
  ) {
    guardOptions(name, options, { from: checkPoint, speed: null });
    super(options.speed, { cells: 0.3 });
    this.from = options.from;
  }

  protected update(dt: number): void {
    this.untilLook -= dt;
    // It runs on by its old claim to steer while the search goes on.
    if (this.untilLook <= 0) this.ahead = undefined;
    super.update(dt);
  }

  protected plan(): Path | undefined {
    // The seconds after which it looks again in any case, as the threat may have moved.
    const LOOK_INTERVAL = 0.5;
    const { agent, heading, from: threat = agent.contact?.position } = this;
    // With nowhere to go a moment ago, it does not search again in every tick.
    if (heading === undefined && this.untilLook > 0) return undefined;
    this.untilLook = 0;
    const path = threat
      ? findSpot(agent, this, this.progress, this.#escapeFrom(threat))
      : { found: false, points: [], length: 0 };
    if (!path) return undefined;
    // A coarse search is quick, but may miss a narrow way out. So it looks closely before it gives up.
    this.looksClosely = !!threat && !path.found && !this.looksClosely;
    if (this.looksClosely) return undefined;
    this.untilLook = LOOK_INTERVAL;
    this.heading = path.found ? angleTo(agent, path.points.at(-1)!) : undefined;
    return path;
  }

  #escapeFrom(threat: Point): SpotQuery {
    // What each thing is worth, against one cell of distance from the threat.
    const OPENNESS = 8;
    const TURNING = 2;
    const SHAVING = 2;
    const DETOUR = 0.5;
    const { agent, heading, passing } = this;
    const { unit } = agent.world;
    const now = distance(agent, threat);
    const score = (spot: Spot): number => {
      const way = angleTo(agent, spot);
      // How much nearer to the threat a straight run would take it on the way.
      const { x: ahead, y: aside } = pointAt(ORIGIN, angleTo(agent, threat) - way, now);
      const shave = ahead > 0 ? now - Math.abs(aside) : 0;
      const turn = Math.abs(turnBetween(heading ?? way, way));
      return (distance(spot, threat) - SHAVING * shave) / unit + OPENNESS * spot.openness - TURNING * turn;
    };
    return {
      range: { cells: RANGE },
      spacing: { cells: this.looksClosely ? 1 : 2 },
      filter: (spot) => distance(spot, threat) > now + GAIN * unit,
      score,
      rescore: (spot) =>
        (DETOUR * (distance(agent, spot) - spot.walkingDistance)) / unit - (spot.passes(threat) ? passing : 0),
    };
  }
}
