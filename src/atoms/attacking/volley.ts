import { angleTo, distance, Task, turnBetween, type Agent } from '../../foundation.js';
import { checkCount, checkFinite, checkNotNegative, checkOptions } from '../../foundation.js';
import { isInRange } from '../sensing/is-in-range.js';
import { aimPoint, endangersFriend, gazeAt, missBy, ON_TARGET } from './marksmanship.js';

export interface VolleyOptions {
  /** How many times it fires, at the weapon's rate. Default 1. */
  readonly rounds?: number;
  /** The bullets of each round. Default 1. */
  readonly bullets?: number;
  /** The angle from a round's first bullet to its last. At 2π they make an even ring. Default 0. */
  readonly arc?: number;
  /** How much further round each round goes than the last. Default 0. */
  readonly spin?: number;
  /** The middle of the first round. Default: each round is aimed, and the volley ends if the shot is lost. */
  readonly angle?: number;
}

/** A pattern has no one target, so it looks for friends as far as the weapon reaches, up to this many cells. */
const FARTHEST = 50;
/** In seconds. An aim that one so long a tick would put right counts as exact, whatever the frame rate. */
const SLOW_TICK = 1 / 15;

/**
 * Fires a pattern, whose angles and times are the same at any frame rate: a burst, a fan, a ring or a spiral. It leaves
 * out any bullet that could hit a friend. Claims aim, and the pose `'fire'`. It ends with its last round, or early if
 * the weapon is empty, and the result is how many rounds it fired. Set aside, it fires the rest afterwards.
 *
 * @example
 * await s.start(new Volley({ rounds: 3, bullets: 5, arc: 1 }));
 */
export class Volley extends Task<number, Agent> {
  static label = 'Volley';
  static savedFields = ['round', 'fired', 'isDue'];
  readonly #pattern: Required<Omit<VolleyOptions, 'angle'>> & VolleyOptions;
  private round = 0;
  private fired = 0;
  private isDue = true;

  constructor(options: VolleyOptions = {}) {
    super();
    checkOptions('Volley', options, ['rounds', 'bullets', 'arc', 'spin', 'angle']);
    const { rounds = 1, bullets = 1, arc = 0, spin = 0, angle } = options;
    checkCount('Volley: rounds', rounds, 1);
    checkCount('Volley: bullets', bullets, 1, 10_000);
    checkNotNegative('Volley: arc', checkFinite('Volley: arc', arc));
    checkFinite('Volley: spin', spin);
    if (angle !== undefined) checkFinite('Volley: angle', angle);
    this.#pattern = { rounds, bullets, arc, spin, angle };
  }

  protected start(): void {
    this.agent.claimPose(this, 'fire');
    this.update();
  }

  protected onAlarm(): void {
    this.isDue = true;
    this.update();
  }

  protected update(): void {
    const { agent } = this;
    const { rounds, angle } = this.#pattern;
    if (agent.contact) agent.aim(this, gazeAt(agent, aimPoint(agent)));
    if (!this.isDue) return;
    if (agent.ammo < 1 || (angle === undefined && !isInRange(agent))) return this.complete(this.fired);
    const angles = this.#anglesOfRound();
    if (angles.length > 0) {
      // The weapon may still be cooling from whatever fired it last.
      if (!agent.fire({ angle: angles })) return;
      this.fired++;
    }
    if (++this.round === rounds || agent.ammo < 1) return this.complete(this.fired);
    this.isDue = false;
    this.setAlarm(1 / agent.stats.weapon.rate);
  }

  #anglesOfRound(): number[] {
    const { agent } = this;
    const { bullets, arc, spin, angle } = this.#pattern;
    let middle = angle ?? agent.facing;
    let reach = Math.min(agent.stats.weapon.range, FARTHEST * agent.world.unit);
    if (angle === undefined) {
      const point = aimPoint(agent);
      if (Math.abs(missBy(agent, point, SLOW_TICK)) <= ON_TARGET) middle = angleTo(agent, point);
      if (bullets === 1 && spin === 0)
        reach = Math.max(distance(agent, point), distance(agent, agent.contact!.position));
    }
    const isRing = arc >= 2 * Math.PI - 0.01;
    const step = isRing ? (2 * Math.PI) / bullets : arc / Math.max(1, bullets - 1);
    const first = middle + spin * this.round - (isRing ? 0 : (step * (bullets - 1)) / 2);
    const angles = Array.from({ length: bullets }, (_, bullet) => turnBetween(0, first + bullet * step));
    return angles.filter((one) => !endangersFriend(agent, one, reach));
  }
}
