import type { Area, Point } from '../../index.js';
import { OPEN, SOLID } from './cells.js';
import type { Physique } from './physique.js';

/** A row's surfaces are cut into spans of at most this many cells, so that each is quick to work out and to mend. */
export const BLOCK = 8;

/** A stretch of one row along which a body can stand, all of it alike. `lo` and `hi` bound the body's middle. */
export interface Span {
  readonly row: number;
  readonly lo: number;
  hi: number;
  readonly cost: number;
  readonly footing: 'flat' | 'slope' | 'rung';
  /** The graph keeps what it knows of the span here. */
  node: unknown;
  name: string | undefined;
}

/** A place to stand. `y` is the height of the feet. */
export interface Foothold extends Point {
  readonly span: Span;
}

/** How far a walk got, what it cost, and what stopped it if it did not get all the way. */
export interface Walk {
  span: Span;
  x: number;
  cost: number;
  stop: 'wall' | 'edge' | 'harm' | undefined;
}

const NO_SPANS: readonly Span[] = [];

/** Where one kind of body can stand and walk. It is worked out as it is asked for, from the map as that now is. */
export class Surfaces {
  readonly #blocks: (readonly Span[] | undefined)[];
  readonly #across: number;
  readonly #walk = { span: undefined as never, x: 0.5, cost: 0.5, stop: undefined } as Walk;

  constructor(readonly physique: Physique) {
    this.#across = Math.ceil(physique.cells.columns / BLOCK);
    this.#blocks = Array.from({ length: this.#across * (physique.cells.rows + 1) });
  }

  /** From left to right. */
  spansIn(block: number, row: number): readonly Span[] {
    if (block < 0 || block >= this.#across || row < 0 || row > this.physique.cells.rows) return NO_SPANS;
    return (this.#blocks[row * this.#across + block] ??= this.#findSpans(block, row));
  }

  blockOf(x: number): number {
    return Math.floor(this.physique.cells.columnOf(x) / BLOCK);
  }

  /** The span of a row that is nearest to `x`, within a distance. */
  spanNear(x: number, row: number, within: number): Span | undefined {
    let best: Span | undefined;
    for (let block = this.blockOf(x - within), last = this.blockOf(x + within); block <= last; block++) {
      for (const span of this.spansIn(block, row)) {
        const away = Math.max(span.lo - x, x - span.hi, 0);
        if (away < within || (away === within && !best)) [best, within] = [span, away];
      }
    }
    return best;
  }

  /** The height of the feet at a place on a span. */
  floorOf({ row, footing }: Span, x: number): number {
    const { cells } = this.physique;
    const top = cells.topOf(row);
    if (footing !== 'slope') return top;
    return Math.min(this.physique.floorBetween(x, top, top + cells.height, Infinity), top + cells.height);
  }

  /** The first place to stand at or below a point, and no further below than `drop`. It may be a little to one side. */
  below({ x, y }: Point, drop = Infinity): Foothold | undefined {
    const { cells, half } = this.physique;
    const last = Math.min(cells.rows, cells.rowOf(y + drop));
    for (let row = Math.max(0, cells.rowOf(y)); row <= last; row++) {
      const span = this.spanNear(x, row, 1.01 * half);
      const along = span ? clamp(x, span.lo, span.hi) : x;
      const floor = span ? this.floorOf(span, along) : -Infinity;
      if (span && floor >= y - cells.height / 4) return floor <= y + drop ? { span, x: along, y: floor } : undefined;
      if (cells.kindAt(cells.columnOf(x), row) === SOLID) return undefined;
    }
    return undefined;
  }

  /** The same place, or as near to it as keeps the body's middle over the floor. */
  backFromEdge(foothold: Foothold): Foothold {
    const { half } = this.physique;
    const { span, x } = foothold;
    if (x - half >= span.lo && x + half <= span.hi) return foothold;
    const [lo, hi] = [-1, 1].map((side) => {
      const { x: end, stop } = this.walk(span, x, x + side * half);
      return stop === 'edge' ? end - side * half : side * Infinity;
    }) as [number, number];
    if (lo <= x && x <= hi) return foothold;
    const safe = this.walk(span, x, lo > hi ? (lo + hi) / 2 : clamp(x, lo, hi));
    return { span: safe.span, x: safe.x, y: this.floorOf(safe.span, safe.x) };
  }

  /** The span onto which a walk leads from one end of this, or else what is there. */
  beyond(span: Span, side: number): Span | 'wall' | 'edge' {
    const { physique } = this;
    const nudge = 20 * physique.hair;
    const end = side > 0 ? span.hi : span.lo;
    const x = end + side * nudge;
    const y = this.floorOf(span, end);
    const floor = physique.floorBetween(x, y - physique.rise, y + physique.rise, y);
    const isFloor = floor < Infinity && physique.fits(x, floor);
    // At the foot of a slope, the next span may be in the row below.
    const next = isFloor ? this.#spanFrom(x, physique.floorRow(floor), span) : undefined;
    // A row has one span at each place. Where a slope runs under the end of a ledge, that is the ledge's.
    if (next && Math.abs(this.floorOf(next, x) - floor) > physique.cells.height / 100) return 'wall';
    return next ?? (physique.fits(x, y) ? 'edge' : 'wall');
  }

  /** Walks as far as it can towards `to`, on ground no dearer than `dearest`. The result holds until the next call. */
  walk(span: Span, from: number, to: number, dearest = Infinity): Walk {
    const walk = this.#walk;
    const side = to < from ? -1 : 1;
    walk.x = from;
    walk.cost = 0;
    for (walk.stop = undefined; !walk.stop;) {
      const end = side > 0 ? Math.min(to, span.hi) : Math.max(to, span.lo);
      walk.cost += Math.abs(end - walk.x) * span.cost;
      walk.x = end;
      if (end === to) break;
      const next = this.beyond(span, side);
      if (typeof next === 'string') walk.stop = next;
      else if (next.cost > dearest) walk.stop = 'harm';
      else span = next;
    }
    walk.span = span;
    return walk;
  }

  /** Whether a walk leads from one foothold to the other, on ground no dearer than `dearest`. */
  areJoined(from: Foothold, to: Foothold, dearest = Infinity): boolean {
    if (from.span === to.span) return true;
    const { span, x } = this.walk(from.span, from.x, to.x, dearest);
    const { rise, half } = this.physique;
    return (
      Math.abs(x - to.x) < half / 100 && Math.abs(this.floorOf(span, x) - to.y) < (span === to.span ? rise : half / 4)
    );
  }

  /** The area in which a change could alter spans, widened to whole blocks. */
  around({ left, top, right, bottom }: Area): Area {
    const { cells, half, tall, rise } = this.physique;
    const [aside, above] = [half + cells.width, rise + cells.height];
    return {
      left: cells.leftOf(this.blockOf(left - aside) * BLOCK),
      right: cells.leftOf((this.blockOf(right + aside) + 1) * BLOCK),
      top: top - above,
      bottom: bottom + tall + above,
    };
  }

  /** Drops what it knows of an area that `around` gave, or of everywhere. */
  forget(area?: Area): void {
    if (!area) return void this.#blocks.fill(undefined);
    const { cells } = this.physique;
    const first = Math.max(0, this.blockOf(area.left + cells.width));
    const last = Math.min(this.#across - 1, this.blockOf(area.right - cells.width));
    for (let row = Math.max(0, cells.rowOf(area.top) + 1); row <= cells.rows && cells.topOf(row) < area.bottom; row++)
      this.#blocks.fill(undefined, row * this.#across + first, row * this.#across + last + 1);
  }

  #spanFrom(x: number, row: number, other: Span): Span | undefined {
    const span = this.spanNear(x, row, 0) ?? this.spanNear(x, row + 1, 0);
    return span === other ? undefined : span;
  }

  /** Nothing changes between the places at which the body's middle, or one of its sides, is on the edge of a cell. */
  #findSpans(block: number, row: number): readonly Span[] {
    const { physique } = this;
    const { cells, half, hair } = physique;
    const [left, right] = [cells.leftOf(block * BLOCK), cells.leftOf((block + 1) * BLOCK)];
    const marks = [left, right];
    let hasFloor = false;
    for (let column = physique.firstColumn(left); column <= physique.lastColumn(right) + 1; column++) {
      const edge = cells.leftOf(column);
      for (const x of [edge - half, edge, edge + half]) if (x > left && x < right) marks.push(x);
      const isExposed = cells.kindAt(column, row) !== OPEN && cells.kindAt(column, row - 1) !== SOLID;
      hasFloor ||= isExposed || physique.holdsLadder(edge + cells.width / 2, row);
    }
    if (!hasFloor) return NO_SPANS;

    const spans: Span[] = [];
    const top = cells.topOf(row);
    marks.sort((a, b) => a - b);
    for (let i = 1; i < marks.length; i++) {
      const [lo, hi] = [marks[i - 1]!, marks[i]!];
      const x = (lo + hi) / 2;
      const y = hi - lo > 4 * hair ? physique.floorBetween(x, top, top + cells.height - 4 * hair, top) : Infinity;
      if (y === Infinity || !physique.fits(x, y)) continue;
      const cost = physique.costAt(x, y);
      const footing = y > top + hair ? 'slope' : physique.isOnRung(x, y) ? 'rung' : 'flat';
      const last = spans.at(-1);
      if (last && lo - last.hi <= 4 * hair && last.cost === cost && last.footing === footing) last.hi = hi;
      else spans.push({ row, lo, hi, cost, footing, node: undefined, name: undefined });
    }
    return spans;
  }
}

export function clamp(value: number, least: number, most: number): number {
  const capped = value > most ? most : value;
  return capped < least ? least : capped;
}
