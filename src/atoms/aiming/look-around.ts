import {
  checkFinite,
  checkNotNegative,
  checkOptions,
  checkPositive,
  pointAt,
  Task,
  type Agent,
} from '../../foundation.js';
import { ORIGIN } from '../going/room.js';

export interface LookAroundOptions {
  /** The arc to sweep to and fro, centred on the way it faces. Default 2π: it turns round and round. */
  readonly angle?: number;
  /** Radians a second. Default 2. */
  readonly turnRate?: number;
  /** The seconds for which it first looks straight on. Default 0. */
  readonly delay?: number;
}

/**
 * Turns on the spot to look about. Claims aim. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new LookAround({ angle: Math.PI })]));
 */
export class LookAround extends Task<never, Agent> {
  static label = 'LookAround';
  static savedFields = ['centre', 'turned'];
  private readonly angle: number;
  private readonly turnRate: number;
  private centre = 0;
  private turned = 0;

  constructor(options: LookAroundOptions = {}) {
    super();
    checkOptions('LookAround', options, ['angle', 'turnRate', 'delay']);
    this.angle = checkPositive('LookAround: angle', options.angle ?? 2 * Math.PI);
    this.turnRate = checkPositive('LookAround: turnRate', checkFinite('LookAround: turnRate', options.turnRate ?? 2));
    this.turned = -this.turnRate * checkNotNegative('LookAround: delay', options.delay ?? 0) || 0;
  }

  protected start(): void {
    this.centre = this.agent.facing;
    this.agent.aim(this, this.centre);
  }

  protected update(dt: number): void {
    this.turned += Math.min(this.turnRate, this.turned < 0 ? Infinity : this.agent.stats.turnRate) * dt;
    if (this.turned < 0) return;
    const half = this.angle / 2;
    this.agent.aim(this, this.centre + (half >= Math.PI ? this.turned : pointAt(ORIGIN, this.turned / half, half).y));
  }
}
