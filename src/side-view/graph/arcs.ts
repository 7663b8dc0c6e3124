/** From a place where a body could come down on a span to a jump or a fall that has been tried, and does. */
import { clamp, type Span, type Surfaces } from '../map/surfaces.js';
import { airStep, fly, LONGEST_STEP, steerInAir, type Flight } from '../motor/physics.js';
import { runUp } from '../motor/speeds.js';
import type { Phase, Stretch } from './airspace.js';
import { corridorTo, inside, tautLine, type Gate } from './corridor.js';
import type { Link } from './link.js';

export interface Landing {
  readonly from: Span;
  readonly to: Span;
  readonly lift: number;
  readonly phases: readonly Phase[];
  /** The part of `to` that can be reached. */
  readonly end: Stretch;
  /** Whether the way there may lead through costly cells. */
  readonly wades: boolean;
}

/** In cells. It tries first with room to spare, and then with next to none, which costs more. */
const WAYS = [
  { onFloor: 0.25, offWalls: 0.1, costs: 0 },
  { onFloor: 0, offWalls: 0.02, costs: 3 },
] as const;
/** In cells of plain floor: what it costs to step off an edge, and to jump. */
const EFFORT = { fall: 0.5, jump: 0.75 };
/** What each unit costs by which a jump goes higher than both its ends. */
const SHOWING_OFF = 0.5;
/** The shares of its top speed at which a body likes to jump, and to step off an edge. */
const EASY_JUMP = 0.7;
const EASY_FALL = 0.35;
/** Below this share of its top speed, it may as well leave from rest. */
const CREEPING = 0.05;

export class Arcs {
  /** How many steps of flight it has played, and how many gates it has gone through. */
  steps = 0;
  gates = 0;

  /** @param unit What `cells(1)` measures. */
  constructor(
    private readonly surfaces: Surfaces,
    private readonly unit: number,
  ) {}

  linkFor(landing: Landing): Link | undefined {
    const gates = this.#corridor(landing, landing.end);
    if (!gates) return undefined;
    const straight = landing.wades ? undefined : this.#straight(landing, gates);
    return straight ?? this.#curved(landing, gates, WAYS[0]) ?? this.#curved(landing, gates, WAYS[1]);
  }

  #corridor({ phases }: Landing, end: Stretch): Gate[] | undefined {
    this.gates += phases.length;
    return corridorTo(phases, end, this.surfaces.physique.figures.speed);
  }

  /** Straight up or down, from anywhere that has a clear line. That needs no trial. */
  #straight(landing: Landing, gates: readonly Gate[]): Link | undefined {
    const { from, to, lift, end } = landing;
    const { half, cells, hair } = this.surfaces.physique;
    let lo = Math.max(from.lo, end.lo, gates[0]!.lo);
    let hi = Math.min(from.hi, end.hi, gates[0]!.hi);
    for (const { wallLo, wallHi } of gates) [lo, hi] = [Math.max(lo, wallLo), Math.min(hi, wallHi)];
    const isInShaft = to.hi - to.lo < half || from.hi - from.lo < half;
    if (hi - lo < (isInShaft ? 20 * hair : half / 2)) return undefined;
    [lo, hi] = [inside(lo, lo, hi, half), inside(hi, lo, hi, half)];
    const flight = { vx: 0, vy: -lift, marks: [], ledgesFrom: cells.topOf(to.row) };
    const cost = this.#costOf(landing, 0);
    return { kind: lift > 0 ? 'jump' : 'drop', from, to, lo, hi, shift: 0, cost, isEasy: true, flight };
  }

  #curved(landing: Landing, widest: readonly Gate[], way: (typeof WAYS)[number]): Link | undefined {
    const { from, to, lift, end } = landing;
    const { unit } = this;
    const { half, cells, figures } = this.surfaces.physique;
    const isEasy = way.onFloor > 0;
    const run = isEasy ? figures.speed * widest.at(-1)!.time : 0;

    // It comes down as soon as it can, and a little further in.
    let last = (end.lo + end.hi) / 2;
    for (const { lo, hi } of widest) last = clamp(last, lo, hi);
    if (lift === 0) last += Math.sign(last - (from.lo + from.hi) / 2) * EASY_FALL * run;
    last = inside(last, end.lo, end.hi, isEasy ? half + way.onFloor * unit : way.offWalls * unit);
    const gates = this.#corridor(landing, { lo: last, hi: last, wallLo: end.wallLo, wallHi: end.wallHi });
    if (!gates) return undefined;

    // It leaves from as near to there as it can, or for a jump from a little further back.
    let first = last;
    for (let i = gates.length - 1; i >= 0; i--) first = clamp(first, gates[i]!.lo, gates[i]!.hi);
    const side = Math.sign(last - first);
    if (lift > 0 && Math.abs(last - first) < EASY_JUMP * run) first = last - side * EASY_JUMP * run;
    first = inside(first, gates[0]!.lo, gates[0]!.hi, lift > 0 && isEasy ? half : 0);

    const marks = tautLine(gates, first, last, way.offWalls * unit);
    const vx = this.#speedAt(from, first, clamp((marks[1]! - first) / marks[0]!, -figures.speed, figures.speed));
    const flight = { vx, vy: -lift, marks, ledgesFrom: cells.topOf(to.row) };
    const harm = this.#rehearse(landing, first, flight);
    if (harm === undefined) return undefined;
    const kind = lift > 0 ? 'jump' : first > from.lo && first < from.hi ? 'drop' : 'fall';
    const cost = this.#costOf(landing, last - first) + harm + way.costs * unit;
    return { kind, from, to, lo: first, hi: first, shift: last - first, cost, isEasy: isEasy && harm === 0, flight };
  }

  #costOf({ from, to, lift }: Landing, shift: number): number {
    const { cells, figures } = this.surfaces.physique;
    const rise = (from.row - to.row) * cells.height;
    const needless = (lift * lift) / (2 * figures.gravity) - Math.max(0, rise);
    return (
      Math.abs(shift) + Math.abs(rise) + SHOWING_OFF * needless + (lift > 0 ? EFFORT.jump : EFFORT.fall) * this.unit
    );
  }

  /** As much of a velocity as the floor behind a place leaves room to work up. */
  #speedAt(span: Span, x: number, wanted: number): number {
    const { surfaces } = this;
    const side = Math.sign(wanted);
    const start = clamp(x, span.lo, span.hi);
    const needed = (speed: number): number => runUp(surfaces.physique, 0, speed, LONGEST_STEP);
    const room = Math.abs(
      start - surfaces.walk(span, start, start - side * needed(wanted * side), Math.max(1, span.cost)).x,
    );
    let speed = wanted * side;
    while (needed(speed) > room + surfaces.physique.hair) speed *= 0.95;
    return speed > CREEPING * surfaces.physique.figures.speed ? side * speed : 0;
  }

  /** Flies it. If it lands where it should, the result is what the cells on the way cost beyond plain air. */
  #rehearse({ from, to, wades }: Landing, x: number, flight: Flight): number | undefined {
    // In seconds: the longest that it may take to come down beyond its time, as onto a slope.
    const OVERDUE = 0.5;
    const { physique } = this.surfaces;
    const { cells, half } = physique;
    const body = { x, y: cells.topOf(from.row), vx: flight.vx, vy: flight.vy, flown: 0 };
    let harm = 0;
    for (const limit = flight.marks.at(-2)! + OVERDUE; body.flown < limit; this.steps++) {
      const dt = airStep(physique, body, flight, Infinity);
      steerInAir(physique, body, flight, dt);
      if (fly(physique, body, dt, flight.ledgesFrom)) {
        // At another frame rate it would come down a little to one side of here.
        const mark = flight.marks.at(-1)!;
        const leeway = clamp(Math.min(mark - to.lo, to.hi - mark) / 2, half / 20, half);
        const isThere = physique.floorRow(body.y) === to.row && Math.abs(body.x - mark) <= leeway;
        return isThere ? harm : undefined;
      }
      if (wades) harm += Math.max(0, physique.costAt(body.x, body.y) - 1) * physique.figures.speed * dt;
    }
    return undefined;
  }
}
