import { atan2, distance, pointAt, refuse, turnBetween, type Point } from '../../index.js';
import { between, checkPoints, nearestOn } from '../points.js';

/** A place on a curve, and the way that the curve goes there. */
export interface Bearing extends Point {
  readonly angle: number;
}

/** How many straight pieces stand for the stretch between two of its points. */
const PIECES = 24;

const curves = /* @__PURE__ */ new WeakMap<readonly Point[], Curve>();

/**
 * A smooth line through some points, measured by its length. It is a centripetal Catmull-Rom spline, which makes no
 * loop or kink of its own however unevenly the points are spaced. If it ends where it began, it is smooth there too.
 */
export class Curve {
  /** The points that it was given, but for repeats. */
  readonly knots: readonly Point[];
  readonly length: number;
  readonly points: readonly Point[];
  readonly #lengths: number[] = [0];
  readonly #angles: readonly number[];
  readonly #right: Point;

  /** Given the knots of a curve, this is that curve, so a whole flight shares one. */
  static through(subject: string, points: readonly Point[]): Curve {
    return curves.get(points) ?? new Curve(subject, points);
  }

  private constructor(subject: string, through: readonly Point[]) {
    const knots = checkPoints(subject, through, 2).filter(
      (point, i, all) => i === 0 || distance(point, all[i - 1]!) > 0,
    );
    if (knots.length < 2) refuse(subject, 'at least two points that are not all in one place', through);
    curves.set((this.knots = knots), this);
    const points = (this.points = sampled(knots));
    for (let i = 1; i < points.length; i++)
      this.#lengths.push(this.#lengths[i - 1]! + distance(points[i - 1]!, points[i]!));
    this.length = this.#lengths.at(-1)!;
    this.#angles = points.map((point, i) => {
      const [before, after] = [points[i - 1] ?? point, points[i + 1] ?? point];
      return atan2(after.y - before.y, after.x - before.x);
    });
    this.#right = pointAt({ x: 0, y: 0 }, this.#angles[0]! + Math.PI / 2, 1);
  }

  /** So far along it, for one who keeps so far to the right of it. */
  at(along: number, aside: number): Bearing {
    const lengths = this.#lengths;
    let [low, high] = [0, lengths.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (lengths[middle]! <= along) low = middle;
      else high = middle;
    }
    const share = Math.min(1, (along - lengths[low]!) / (lengths[high]! - lengths[low]!)) || 0;
    const { x, y } = between(this.#beside(low, aside), this.#beside(high, aside), share);
    return { x, y, angle: this.#angles[low]! + share * turnBetween(this.#angles[low]!, this.#angles[high]!) };
  }

  /** How far along it a place is, for one who keeps so far to its right. Where it passes twice, the first counts. */
  find(place: Point, aside: number): number {
    const lengths = this.#lengths;
    const tie = this.length * 1e-6;
    let [along, least] = [0, Infinity];
    for (let i = 1; i < lengths.length; i++) {
      const { share, away } = nearestOn(this.#beside(i - 1, aside), this.#beside(i, aside), place);
      if (away < least - tie) [along, least] = [lengths[i - 1]! + share * (lengths[i]! - lengths[i - 1]!), away];
    }
    return along;
  }

  /** The whole curve is shifted to the right of the way that it sets out. To shift each part by its own way would make kinks. */
  #beside(index: number, aside: number): Point {
    const { x, y } = this.points[index]!;
    return { x: x + aside * this.#right.x, y: y + aside * this.#right.y };
  }
}

function sampled(knots: readonly Point[]): Point[] {
  const [first, last] = [knots[0]!, knots.at(-1)!];
  const isLoop = knots.length > 3 && distance(first, last) === 0;
  const before = isLoop ? knots.at(-2)! : between(knots[1]!, first, 2);
  const after = isLoop ? knots[1]! : between(knots.at(-2)!, last, 2);
  const guides = [before, ...knots, after];
  const points = [first];
  for (let i = 0; i + 3 < guides.length; i++)
    for (let piece = 1; piece <= PIECES; piece++) points.push(onSpline(guides.slice(i, i + 4), piece / PIECES));
  return points;
}

/** A share of the way between the middle two of four points, by Barry and Goldman's repeated blending. */
function onSpline(guides: readonly Point[], share: number): Point {
  const times = [0];
  for (let i = 1; i < 4; i++) times.push(times[i - 1]! + Math.sqrt(distance(guides[i - 1]!, guides[i]!)));
  const time = times[1]! + share * (times[2]! - times[1]!);
  const blend = (points: readonly Point[], index: number, from: number, to: number): Point =>
    between(points[index]!, points[index + 1]!, (time - times[from]!) / (times[to]! - times[from]!));
  const lines = [0, 1, 2].map((i) => blend(guides, i, i, i + 1));
  const arcs = [0, 1].map((i) => blend(lines, i, i, i + 2));
  return blend(arcs, 0, 1, 2);
}
