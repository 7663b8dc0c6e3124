import { cos, sin, square } from '../../core/math.js';
import { PUSH_SPEED, WANT_X, WANT_Y } from '../../world/actors/motor-columns.js';
import type { Crowd } from './crowd.js';
import { Pairs } from './pairs.js';

/**
 * Adds to each wanted velocity a soft push away from neighbours, which is all that keeps a swarm apart. From the same
 * pairs it links those who could touch, for `RightOfWay`.
 */
export class Separation {
  readonly #pairs: Pairs;
  /** For each entry: the pushes on it, added up. */
  #pushXs = new Float64Array(0);
  #pushYs = new Float64Array(0);

  constructor(private readonly crowd: Crowd) {
    this.#pairs = new Pairs(crowd);
  }

  apply(): void {
    const { count, hasAvoiders } = this.crowd;
    if (this.#pushXs.length < count) {
      this.#pushXs = new Float64Array(2 * count);
      this.#pushYs = new Float64Array(2 * count);
    }
    this.#pairs.find();
    if (hasAvoiders) this.#link();
    this.#addUpPushes();
    this.#applyPushes();
  }

  #link(): void {
    const { crowd } = this;
    const { firsts, seconds, length } = this.#pairs;
    const { items, xs, ys } = crowd.index;
    for (let pair = 0; pair < length; pair++) {
      const a = firsts[pair]!;
      const b = seconds[pair]!;
      const reachOfA = crowd.reaches[items[a]!]!;
      const reachOfB = crowd.reaches[items[b]!]!;
      const reach = reachOfA > 0 && reachOfB > 0 ? Math.max(reachOfA, reachOfB) : 0;
      if (square(xs[a]! - xs[b]!) + square(ys[a]! - ys[b]!) >= reach * reach) continue;
      crowd.link(a, b);
      crowd.link(b, a);
    }
  }

  /** A push fades from 1, on the same spot, to 0 at the separation of the one who is pushed. */
  #addUpPushes(): void {
    const { separations } = this.crowd;
    const { firsts, seconds, length } = this.#pairs;
    const { items, xs, ys } = this.crowd.index;
    const pushXs = this.#pushXs;
    const pushYs = this.#pushYs;
    for (let pair = 0; pair < length; pair++) {
      const a = firsts[pair]!;
      const b = seconds[pair]!;
      const dx = xs[a]! - xs[b]!;
      const dy = ys[a]! - ys[b]!;
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart === 0) {
        this.#scatter(a);
        this.#scatter(b);
        continue;
      }
      const onA = 1 / apart - 1 / separations[items[a]!]!;
      const onB = 1 / apart - 1 / separations[items[b]!]!;
      if (onA > 0) {
        pushXs[a]! += dx * onA;
        pushYs[a]! += dy * onA;
      }
      if (onB > 0) {
        pushXs[b]! -= dx * onB;
        pushYs[b]! -= dy * onB;
      }
    }
  }

  /** Those on the very same spot each go a way of their own. */
  #scatter(entry: number): void {
    // Turning by this again and again never gives the same direction twice.
    const GOLDEN_ANGLE = 2.399963;
    const angle = this.crowd.index.items[entry]! * GOLDEN_ANGLE;
    this.#pushXs[entry]! += cos(angle);
    this.#pushYs[entry]! += sin(angle);
  }

  /** It leaves the sums at 0 for the next tick. */
  #applyPushes(): void {
    // The push of a neighbour on the very same spot, and the most from all together, as shares of the agent's speed.
    const PUSH = 1.6;
    const STRONGEST_PUSH = 1.5;
    const { values, rows, count } = this.crowd;
    const pushXs = this.#pushXs;
    const pushYs = this.#pushYs;
    for (let entry = 0; entry < count; entry++) {
      const x = pushXs[entry]!;
      const y = pushYs[entry]!;
      const total = x * x + y * y;
      if (total === 0) continue;
      const row = rows[entry]!;
      const factor = total * square(PUSH) > square(STRONGEST_PUSH) ? STRONGEST_PUSH / Math.sqrt(total) : PUSH;
      values[row + WANT_X]! += x * factor * values[row + PUSH_SPEED]!;
      values[row + WANT_Y]! += y * factor * values[row + PUSH_SPEED]!;
    }
    pushXs.fill(0, 0, count);
    pushYs.fill(0, 0, count);
  }
}
