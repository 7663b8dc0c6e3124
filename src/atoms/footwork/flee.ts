import { distance, pointAt, Task, turnBetween } from '../../foundation.js';
import type { Agent, Pace, Point } from '../../foundation.js';
import { checkOptions, checkPace } from '../../validators.js';
import { hasRoom, ORIGIN, speedAt } from '../going/room.js';

const LOOK_INTERVAL = 0.25;
const DIRECTIONS = 16;
/** The lengths of run that it weighs in each direction, in cells, and how far it looks round from the end of one. */
const RUNS = [6, 4, 2.5, 1.5, 0.75];
const VIEW = 8;
/** What each thing is worth, against one cell of distance from the threat. */
const OPENNESS = 2.5;
const CLOSE_SHAVE = 2;
const TURNING = 3;

/**
 * Runs from the agent's contact, towards open ground rather than into a corner, and will dash past the threat to get
 * out of one. Claims steering. It never ends, so race it. The default speed is `'run'`.
 *
 * @example
 * await s.start(new Race([new LosePlayer(2), new Flee(), new AimForward()]));
 */
export class Flee extends Task<never, Agent> {
  static label = 'Flee';
  static savedFields = ['heading'];
  private readonly speed: Pace;
  private heading: number | undefined;

  constructor(options: { readonly speed?: Pace } = {}) {
    super();
    checkOptions('Flee', options, ['speed']);
    this.speed = checkPace('Flee: speed', options.speed ?? 'run');
  }

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent, heading: last } = this;
    const threat = agent.contact?.position;
    let bestScore = -Infinity;
    this.heading = undefined;
    for (let i = 0; threat && i < DIRECTIONS; i++) {
      const heading = (i * 2 * Math.PI) / DIRECTIONS;
      const score = this.score(heading, threat) - TURNING * Math.abs(turnBetween(last ?? heading, heading));
      if (score > bestScore) [this.heading, bestScore] = [heading, score];
    }
    agent.steer(this, this.heading === undefined ? ORIGIN : pointAt(ORIGIN, this.heading, speedAt(agent, this.speed)));
    this.setAlarm(LOOK_INTERVAL);
  }

  private score(heading: number, threat: Point): number {
    const { agent } = this;
    const { terrain } = agent;
    const { unit } = agent.world;
    const run = RUNS.find((cells) => hasRoom(agent, heading, cells * unit));
    if (!run) return -Infinity;

    const end = pointAt(agent, heading, run * unit);
    let view = 0;
    for (let i = 0; i < 8; i++) view += terrain.raycast(end, pointAt(end, (i * Math.PI) / 4, VIEW * unit), 'walking');
    const forward = pointAt(ORIGIN, heading, 1);
    const along = (threat.x - agent.x) * forward.x + (threat.y - agent.y) * forward.y;
    const nearest = distance(pointAt(agent, heading, Math.max(0, Math.min(along, run * unit))), threat);
    const shave = distance(agent, threat) - nearest;
    return (distance(end, threat) - CLOSE_SHAVE * shave) / unit + (OPENNESS * VIEW * view) / 8;
  }
}
