/** Works out every way of leaving one span. */
import type { Area } from '../../index.js';
import { LADDER } from '../map/cells.js';
import { clamp, type Span, type Surfaces } from '../map/surfaces.js';
import { Airspace } from './airspace.js';
import { unite } from './areas.js';
import { Arcs } from './arcs.js';
import type { Link } from './link.js';

export interface Exits {
  readonly links: readonly Link[];
  /** No change outside this area can alter them. */
  readonly area: Area;
  /** What they took to find, in units of the search budget. */
  readonly work: number;
}

/** What a span, a cell that is looked at, a gate and a step of flight each take, in units of the search budget. */
const WORK = { span: 50, cell: 0.5, gate: 2.2, step: 3.2 };
/** In cells: how far from an edge it jumps or lands at the least, and the room that it leaves over its head. */
const TOEHOLD = 0.03;
const HEADROOM = 0.02;
/** The most heights of jump that are tried. */
const MOST_HEIGHTS = 6;
/** In cells below where it left: from here on, only a fall and the highest jump are followed. */
const DEEP = 3;

/** It can be put down and taken up again, so long as the map has not changed. */
export class LinkFinder {
  readonly #arcs: Arcs;
  readonly #links: Link[] = [];
  /** The best flight so far to each span. Those that it can walk to need none, and have undefined. */
  readonly #flights = new Map<Span, Link | undefined>();
  #area: Area;
  /** How many cells the earlier airspaces looked at, and the latest. */
  #looked = 0;
  /** It is kept afterwards too: a collection that finds none has the engine throw away the code optimised for them. */
  #airspace: Airspace | undefined;
  readonly #steps = this.#findAll();

  constructor(
    private readonly surfaces: Surfaces,
    private readonly span: Span,
    private readonly unit: number,
  ) {
    this.#arcs = new Arcs(surfaces, unit);
    this.#area = this.#areaOf(span);
  }

  /** Goes on until it has finished, or has done more than this much work in all. */
  advance(until: number): Exits | undefined {
    while (this.#work <= until) {
      if (!this.#steps.next().done) continue;
      const flights = [...this.#flights.values()].filter((link) => link !== undefined);
      return { links: [...this.#links, ...flights], area: this.#area, work: this.#work };
    }
    return undefined;
  }

  get #work(): number {
    const { gates, steps } = this.#arcs;
    const looked = this.#looked + (this.#airspace?.looked ?? 0);
    return WORK.span + WORK.cell * looked + WORK.gate * gates + WORK.step * steps;
  }

  *#findAll(): Generator<void> {
    const { roams, figures } = this.surfaces.physique;
    for (const side of [-1, 1]) this.#addWalk(side);
    if (roams && figures.climbs) this.#addClimbs();
    if (roams) yield* this.#addFlights();
  }

  #addWalk(side: number): void {
    const { span, surfaces } = this;
    const to = surfaces.beyond(span, side);
    if (typeof to === 'string') return;
    const x = side > 0 ? span.hi : span.lo;
    const cost = Math.abs(to.row - span.row) * surfaces.physique.cells.height;
    this.#links.push({ kind: 'walk', from: span, to, lo: x, hi: x, shift: 0, cost, isEasy: true, flight: undefined });
  }

  /** Each ladder is climbed a row at a time, up its middle. */
  #addClimbs(): void {
    const { span, surfaces } = this;
    const { cells, hair } = surfaces.physique;
    if (span.footing === 'slope') return;
    for (const step of [-1, 1]) {
      const row = Math.min(span.row, span.row + step);
      const isLadder = (column: number): boolean => cells.kindAt(column, row) === LADDER;
      for (let first = cells.columnOf(span.lo + hair); cells.leftOf(first) < span.hi; first++) {
        if (!isLadder(first)) continue;
        let last = first;
        while (isLadder(last + 1) && cells.leftOf(last + 1) < span.hi) last++;
        const middle = clamp((cells.leftOf(first) + cells.leftOf(last + 1)) / 2, span.lo, span.hi);
        const to = surfaces.spanNear(middle, span.row + step, cells.width / 2);
        const x = to ? clamp(middle, to.lo, to.hi) : NaN;
        const cost = cells.height * Math.max(span.cost, to?.cost ?? 0);
        if (to && x >= span.lo && x <= span.hi && isLadder(cells.columnOf(x)))
          this.#links.push({
            kind: 'climb',
            from: span,
            to,
            lo: x,
            hi: x,
            shift: 0,
            cost,
            isEasy: true,
            flight: undefined,
          });
        first = last;
      }
    }
  }

  *#addFlights(): Generator<void> {
    const { span, surfaces } = this;
    const { gravity } = surfaces.physique.figures;
    this.#flights.set(span, undefined);
    for (const side of [-1, 1]) this.#ruleOutWalks(side);
    const heights = [0, ...this.#heights()];
    for (const [i, height] of heights.entries()) {
      const lift = Math.sqrt(2 * gravity * height);
      const goesDeep = height === 0 || i === heights.length - 1;
      const hasMetHarm = yield* this.#explore(lift, Math.max(1, span.cost), goesDeep);
      if (hasMetHarm && goesDeep) yield* this.#explore(lift, Infinity, goesDeep);
    }
  }

  /** Nothing is gained by jumping to where it can walk without harm. */
  #ruleOutWalks(side: number): void {
    const { surfaces } = this;
    const { speed, jumpHeight, gravity } = surfaces.physique.figures;
    const furthest = speed * 3 * Math.sqrt((2 * jumpHeight + DEEP * this.unit) / gravity);
    let span: Span | string = this.span;
    while (span.cost <= 1 && Math.max(span.lo - this.span.hi, this.span.lo - span.hi) < furthest) {
      this.#flights.set(span, undefined);
      this.#area = unite(this.#area, this.#areaOf(span));
      span = surfaces.beyond(span, side);
      if (typeof span === 'string') break;
    }
  }

  /** The lowest jump that will do looks best. The others keep its head just under each row that could be a ceiling. */
  #heights(): number[] {
    const { cells, tall, figures } = this.surfaces.physique;
    const { jumpHeight } = figures;
    const heights: number[] = [];
    const lowest = Math.ceil(tall / cells.height) * cells.height - tall - HEADROOM * this.unit;
    const gap = cells.height * Math.ceil(jumpHeight / cells.height / MOST_HEIGHTS);
    for (let height = lowest; height < jumpHeight - HEADROOM * this.unit; height += gap || Infinity)
      if (height > HEADROOM * this.unit) heights.push(height);
    return jumpHeight > 0 ? [...heights, jumpHeight] : [];
  }

  /** Returns whether it kept out of any cell for being too dear. */
  *#explore(lift: number, dearest: number, goesDeep: boolean): Generator<void, boolean> {
    const { span, surfaces, unit } = this;
    const launch = this.#launchFor(lift);
    if (!launch) return false;
    this.#looked += this.#airspace?.looked ?? 0;
    const airspace = (this.#airspace = new Airspace(surfaces.physique, launch, lift, dearest));
    for (let row; (row = airspace.descend()) !== undefined;) {
      const isDeep = (row - span.row) * surfaces.physique.cells.height >= DEEP * unit;
      const before = this.#arcs.gates;
      this.#land(airspace, row, lift, dearest === Infinity, isDeep);
      if (isDeep && !goesDeep) break;
      if (isDeep || this.#arcs.gates > before) yield;
    }
    this.#area = unite(this.#area, airspace.area);
    return airspace.hasMetHarm;
  }

  /** A fall begins just past an edge. A slope is left only where the feet are level with the top of a row. */
  #launchFor(lift: number): { lo: number; hi: number; row: number } | undefined {
    const { span, surfaces } = this;
    const { lo, hi, row, footing } = span;
    const { hair, cells } = surfaces.physique;
    if (footing === 'slope') {
      const x = [lo + 10 * hair, hi - 10 * hair].find(
        (end) => surfaces.floorOf(span, end) < cells.topOf(row) + 1000 * hair,
      );
      return x === undefined || lift === 0 ? undefined : { lo: x, hi: x, row };
    }
    const inset = lift === 0 ? -10 * hair : Math.min(TOEHOLD * this.unit, (hi - lo) / 2);
    return { lo: lo + inset, hi: hi - inset, row };
  }

  /** Links each span of a row on which the body can come down. */
  #land(airspace: Airspace, row: number, lift: number, wades: boolean, isDeep: boolean): void {
    // In seconds: what lies this near to a span, at a run, is as well reached from there as from far above.
    const NEAR = 0.3;
    const { span: from, surfaces } = this;
    const { phases } = airspace;
    for (const { lo, hi, wallLo, wallHi } of phases.at(-1)!.stretches) {
      for (let block = surfaces.blockOf(lo), last = surfaces.blockOf(hi); block <= last; block++) {
        for (const to of surfaces.spansIn(block, row)) {
          const inset = Math.min(TOEHOLD * this.unit, (to.hi - to.lo) / 4);
          const end = { lo: Math.max(lo, to.lo + inset), hi: Math.min(hi, to.hi - inset), wallLo, wallHi };
          if (end.lo > end.hi) continue;
          if (this.#wants(to)) this.#offer(this.#arcs.linkFor({ from, to, lift, phases, end, wades }));
          if (to.cost > 1 || !this.#flights.has(to)) continue;
          const margin = isDeep && to.footing === 'flat' ? NEAR * surfaces.physique.figures.speed : 0;
          airspace.giveUp(to.lo - margin, to.hi + margin);
        }
      }
    }
  }

  /** One easy way to a span is enough, and so is one way onto a ladder. */
  #wants(to: Span): boolean {
    const known = this.#flights.get(to);
    if (known) return !known.isEasy;
    if (this.#flights.has(to)) return false;
    if (to.footing !== 'rung') return true;
    const isSameLadder = (other: Span): boolean =>
      other.lo < to.hi && other.hi > to.lo && this.#isLadderBetween(other, to);
    return ![...this.#flights.keys()].some(isSameLadder);
  }

  #isLadderBetween(other: Span, rung: Span): boolean {
    const { cells } = this.surfaces.physique;
    const column = cells.columnOf((rung.lo + rung.hi) / 2);
    for (let row = Math.min(other.row, rung.row); row < Math.max(other.row, rung.row); row++)
      if (cells.kindAt(column, row) !== LADDER) return false;
    return true;
  }

  #offer(link: Link | undefined): void {
    const known = link && this.#flights.get(link.to);
    if (link && (!known || link.isEasy || link.cost < known.cost - this.unit)) this.#flights.set(link.to, link);
  }

  /** It takes in the spans to which a step or a rung leads. */
  #areaOf({ lo, hi, row }: Span): Area {
    const { cells, rise } = this.surfaces.physique;
    return { left: lo, top: cells.topOf(row - 1) - rise, right: hi, bottom: cells.topOf(row + 1) + rise };
  }
}
