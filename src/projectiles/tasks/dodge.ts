import { angleTo, atan2, cells, checkBounded, checkFinite, checkPoint, checkPositive, cos } from '../../index.js';
import { Dash, Do, guardOptions, pointAt, Pose, Race, Script, sin } from '../../index.js';
import type { Agent, Distance, Point } from '../../index.js';
import { inUnits } from '../language/checks.js';

export interface DodgeOptions {
  /** The gap that it leaves between itself and the bullet's line. Default `cells(0.75)`. */
  readonly clearance?: Distance;
  /** It may be more than the agent's top speed. Default `cells(10)`. */
  readonly speed?: Distance;
}

/** What `SpotBullet` gives, or a bullet of the game's own. */
export interface Incoming extends Point {
  readonly vx: number;
  readonly vy: number;
  /** Default 0. */
  readonly radius?: number;
}

interface Sidestep {
  readonly angle: number;
  readonly length: number;
}

/** The shares of the clearance that it tries, in turn, where there is not room for all of it. */
const SHARES = [1, 0.5, 0.1];

/**
 * Dashes out of a bullet's line, to the nearer side that has room. Claims steering, and the pose `'dodge'`. It ends
 * after the dash, with true, or at once with false if neither side has room. Cancelled, the agent stops where it is.
 *
 * @example
 * await s.start(new Dodge(await s.start(new SpotBullet())));
 */
export class Dodge extends Script<boolean, Agent> {
  static label = 'Dodge';

  constructor(bullet: Incoming, options: DodgeOptions = {}) {
    checkPoint('Dodge: bullet', bullet);
    const line = {
      x: bullet.x,
      y: bullet.y,
      vx: checkFinite('Dodge: bullet.vx', bullet.vx),
      vy: checkFinite('Dodge: bullet.vy', bullet.vy),
      radius: checkFinite('Dodge: bullet.radius', bullet.radius ?? 0),
    };
    guardOptions('Dodge', options, {
      clearance: checkBounded,
      speed: (subject, speed: Distance) => checkPositive(subject, inUnits(checkBounded(subject, speed), 1)),
    });
    const { clearance = cells(0.75), speed = cells(10) } = options;
    super(async (s) => {
      const step = await s.start(new Do((me: Agent) => bestSidestep(me, line, me.measure(clearance))));
      if (!step) return false;
      const dash = new Dash(step.angle, { speed, seconds: step.length / s.agent.measure(speed) });
      await s.start(new Race([new Pose('dodge'), dash]));
      return true;
    });
  }
}

function bestSidestep(agent: Agent, bullet: Required<Incoming>, clearance: number): Sidestep | undefined {
  const heading = bullet.vx === 0 && bullet.vy === 0 ? angleTo(bullet, agent) : atan2(bullet.vy, bullet.vx);
  const right = heading + Math.PI / 2;
  const toTheRight = (agent.x - bullet.x) * cos(right) + (agent.y - bullet.y) * sin(right);
  for (const side of toTheRight >= 0 ? [1, -1] : [-1, 1]) {
    for (const share of SHARES) {
      const angle = heading + (side * Math.PI) / 2;
      const length = Math.max(0, agent.radius + bullet.radius + share * clearance - side * toTheRight);
      if (agent.terrain.canWalk(agent, pointAt(agent, angle, length), agent.radius)) return { angle, length };
    }
  }
  return undefined;
}
