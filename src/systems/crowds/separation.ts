import { cos, sin, square } from '../../core/math.js';
import type { Table } from '../../world/actors/table.js';
import { PUSH_SPEED, WANT_X, WANT_Y } from '../../world/actors/motor-columns.js';
import { SIZES } from './crowd.js';
import type { Crowd } from './crowd.js';
import { Pairs } from './pairs.js';

/** The push of a neighbour on the very same spot, and the most from all together, as shares of the agent's speed. */
const PUSH = 1.6;
const STRONGEST_PUSH = 1.5;
/** Turning by this again and again never gives the same direction twice. */
const GOLDEN_ANGLE = 2.399963;

/**
 * Adds to each wanted velocity a soft push away from neighbours, which is all that keeps a swarm apart. From the same
 * pairs it links those who could touch, for `RightOfWay`.
 */
export class Separation {
  readonly #pairs: Pairs;
  /** For each entry: the x and y of the pushes on it, added up. */
  #pushes = new Float64Array(0);

  constructor(
    private readonly table: Table,
    private readonly crowd: Crowd,
  ) {
    this.#pairs = new Pairs(crowd);
  }

  adjustVelocities(): void {
    const { count, hasAvoiders } = this.crowd;
    if (this.#pushes.length < 2 * count) this.#pushes = new Float64Array(4 * count);
    this.#pairs.find();
    if (hasAvoiders) this.#link();
    this.#addUpPushes();
    this.#applyPushes();
  }

  #link(): void {
    const { crowd } = this;
    const { entries, length } = this.#pairs;
    const { items, xs, ys } = crowd.index;
    for (let at = 0; at < length; at += 2) {
      const a = entries[at]!;
      const b = entries[at + 1]!;
      const reachOfA = crowd.reachOf(items[a]!);
      const reachOfB = crowd.reachOf(items[b]!);
      const reach = reachOfA > 0 && reachOfB > 0 ? Math.max(reachOfA, reachOfB) : 0;
      if (square(xs[a]! - xs[b]!) + square(ys[a]! - ys[b]!) >= reach * reach) continue;
      crowd.link(a, b);
      crowd.link(b, a);
    }
  }

  /** A push fades from 1, on the same spot, to 0 at the separation of the one who is pushed. */
  #addUpPushes(): void {
    const { sizes } = this.crowd;
    const { entries, length } = this.#pairs;
    const { items, xs, ys } = this.crowd.index;
    const pushes = this.#pushes;
    for (let at = 0; at < length; at += 2) {
      const a = entries[at]!;
      const b = entries[at + 1]!;
      const dx = xs[a]! - xs[b]!;
      const dy = ys[a]! - ys[b]!;
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart === 0) {
        this.#scatter(a);
        this.#scatter(b);
        continue;
      }
      const onA = 1 / apart - 1 / sizes[SIZES * items[a]!]!;
      const onB = 1 / apart - 1 / sizes[SIZES * items[b]!]!;
      if (onA > 0) {
        pushes[2 * a]! += dx * onA;
        pushes[2 * a + 1]! += dy * onA;
      }
      if (onB > 0) {
        pushes[2 * b]! -= dx * onB;
        pushes[2 * b + 1]! -= dy * onB;
      }
    }
  }

  /** Those on the very same spot each go a way of their own. */
  #scatter(entry: number): void {
    const angle = this.crowd.index.items[entry]! * GOLDEN_ANGLE;
    this.#pushes[2 * entry]! += cos(angle);
    this.#pushes[2 * entry + 1]! += sin(angle);
  }

  /** It leaves the sums at 0 for the next tick. */
  #applyPushes(): void {
    const { values } = this.table;
    const { rows, count } = this.crowd;
    const pushes = this.#pushes;
    for (let entry = 0; entry < count; entry++) {
      const x = pushes[2 * entry]!;
      const y = pushes[2 * entry + 1]!;
      const total = x * x + y * y;
      if (total === 0) continue;
      const row = rows[entry]!;
      const factor = total * square(PUSH) > square(STRONGEST_PUSH) ? STRONGEST_PUSH / Math.sqrt(total) : PUSH;
      values[row + WANT_X]! += x * factor * values[row + PUSH_SPEED]!;
      values[row + WANT_Y]! += y * factor * values[row + PUSH_SPEED]!;
    }
    pushes.fill(0, 0, 2 * count);
  }
}
