import { LADDER, LEDGE, OPEN, SLOPE_DOWN, SLOPE_UP, SOLID, type Cells } from './cells.js';

/** All that decides where a body can go, in world units. */
export interface Figures {
  readonly radius: number;
  readonly height: number;
  readonly jumpHeight: number;
  readonly stepHeight: number;
  readonly climbs: boolean;
  readonly speed: number;
  readonly acceleration: number;
  readonly gravity: number;
  readonly costs: Readonly<Record<string, number>>;
}

/** In cells: a body is this much smaller than it says, so that it fits a gap of its own size. */
const SLIMMING = 4e-7;
/** In cells: what rounding may have added to a coordinate. */
const ROUNDING = 1e-8;

/** One kind of body among the cells. It is a box, and its place is the middle of its feet. */
export class Physique {
  /** Half its width, and its height. */
  readonly half: number;
  readonly tall: number;
  /** From the feet to the centre. */
  readonly waist: number;
  /** How far the floor may rise or drop in one stride, and the longest stride for which that is enough on a slope. */
  readonly rise: number;
  readonly stride: number;
  readonly hair: number;
  /** Whether it ever means to leave the surface that it is on. */
  readonly roams: boolean;
  readonly hasCosts: boolean;
  /** What its cheapest ground costs. */
  readonly cheapest: number;
  readonly figures: Figures;
  readonly #costs: number[] = [];

  constructor(
    readonly cells: Cells,
    figures: Figures,
  ) {
    const { width, height } = cells;
    const { radius, jumpHeight, stepHeight, climbs, speed, acceleration, gravity, costs } = figures;
    // Every step reads these. One literal gives them one shape, however they were put together or restored.
    this.figures = {
      radius,
      height: figures.height,
      jumpHeight,
      stepHeight,
      climbs,
      speed,
      acceleration,
      gravity,
      costs,
    };
    this.half = Math.max(figures.radius - SLIMMING * width, SLIMMING * width);
    this.tall = Math.max(figures.height - SLIMMING * height, SLIMMING * height);
    this.waist = figures.height / 2;
    this.rise = (Math.floor(figures.stepHeight / height + ROUNDING) + 0.5) * height;
    this.stride = 0.45 * width;
    this.hair = ROUNDING * Math.min(width, height);
    this.roams = figures.speed > 0 && (figures.jumpHeight > 0 || figures.climbs);
    this.hasCosts = Object.keys(figures.costs).length > 0;
    this.cheapest = Math.min(1, ...Object.values(figures.costs));
  }

  firstColumn(x: number): number {
    return this.cells.columnOf(x - this.half + this.hair);
  }

  lastColumn(x: number): number {
    return this.cells.columnOf(x + this.half - this.hair);
  }

  headRow(y: number): number {
    return this.cells.rowOf(y - this.tall + this.hair);
  }

  /** The row of the floor on which feet at this height stand. */
  floorRow(y: number): number {
    return this.cells.rowOf(y + this.hair);
  }

  isOnSlope(y: number): boolean {
    return y - this.cells.topOf(this.floorRow(y)) > this.hair;
  }

  fits(x: number, y: number): boolean {
    const { cells } = this;
    const first = this.firstColumn(x);
    const last = this.lastColumn(x);
    for (let row = this.headRow(y), end = cells.rowOf(y - this.hair); row <= end; row++) {
      for (let column = first; column <= last; column++) {
        const kind = cells.kindAt(column, row);
        if (kind === SOLID || (kind >= SLOPE_UP && y > this.#restOn(kind, column, row, x) + this.hair)) return false;
      }
    }
    return true;
  }

  /** Whether a move in the air to here meets nothing at all, which is quick to tell and usually so. */
  isInOpen(x: number, from: number, y: number): boolean {
    const { cells } = this;
    const first = this.firstColumn(x);
    const last = this.lastColumn(x);
    const end = this.floorRow(y);
    // Only feet that come down to the top of a row can meet a ledge or a ladder.
    const meetsRow = y > from && cells.topOf(end) >= from - this.hair;
    const least = meetsRow ? LEDGE : SLOPE_UP;
    for (let row = Math.min(this.headRow(y), meetsRow ? end - 1 : end); row <= end; row++)
      for (let column = first; column <= last; column++) if (cells.kindAt(column, row) >= least) return false;
    return true;
  }

  /** The highest floor between two heights, or Infinity. Ledges and ladders count only from `ledgesFrom` down. */
  floorBetween(x: number, from: number, to: number, ledgesFrom: number): number {
    const { cells, hair } = this;
    const first = this.firstColumn(x);
    const last = this.lastColumn(x);
    let floor = Infinity;
    for (let row = cells.rowOf(from - hair), end = this.floorRow(to); row <= end && floor === Infinity; row++) {
      const top = cells.topOf(row);
      const countsLedges = top >= Math.max(from, ledgesFrom) - hair;
      if (countsLedges && this.holdsLadder(x, row)) return top;
      for (let column = first; column <= last; column++) {
        const kind = cells.kindAt(column, row);
        if (kind === OPEN || (kind <= LADDER && !(countsLedges && this.#isLedge(kind, column, row)))) continue;
        const y = this.#restOn(kind, column, row, x);
        if (y >= from - hair && y <= to + hair) floor = Math.min(floor, y);
      }
    }
    return floor;
  }

  /** Whether it could hold on to a ladder, with its feet level with the top of this row. */
  holdsLadder(x: number, row: number): boolean {
    if (!this.figures.climbs) return false;
    const column = this.cells.columnOf(x);
    if (this.cells.kindAt(column, row) !== LADDER && this.cells.kindAt(column, row - 1) !== LADDER) return false;
    // A row has one floor at each place, so a slope that it could stand on comes first.
    const isSlope = (kind: number): boolean => kind === SLOPE_UP || kind === SLOPE_DOWN;
    return (
      !isSlope(this.cells.kindAt(this.firstColumn(x), row)) && !isSlope(this.cells.kindAt(this.lastColumn(x), row))
    );
  }

  /** Whether nothing but a ladder holds it up. The top of one is a floor. */
  isOnRung(x: number, y: number): boolean {
    const row = this.floorRow(y);
    if (!this.holdsLadder(x, row)) return false;
    for (let column = this.firstColumn(x), last = this.lastColumn(x); column <= last; column++) {
      const kind = this.cells.kindAt(column, row);
      if (kind > LADDER || this.#isLedge(kind, column, row)) return false;
    }
    return true;
  }

  /** Whether it is among cells of which an engine may have another idea: in a ledge, or on a ladder or a slope. */
  isAmongThinCells(x: number, y: number): boolean {
    const floor = this.floorRow(y);
    const isInFloorRow = this.isOnSlope(y);
    for (let row = this.headRow(y); row <= floor; row++) {
      for (let column = this.firstColumn(x), last = this.lastColumn(x); column <= last; column++) {
        const kind = this.cells.kindAt(column, row);
        if (kind !== OPEN && kind !== SOLID && (kind !== LEDGE || row < floor || isInFloorRow)) return true;
      }
    }
    return this.holdsLadder(x, floor);
  }

  /** The cost of the dearest cell that it is in or stands on. If none costs more than 1, that of the cheapest. */
  costAt(x: number, y: number): number {
    if (!this.hasCosts) return 1;
    let most = 1;
    let least = 1;
    for (let row = this.headRow(y), end = this.floorRow(y); row <= end; row++) {
      for (let column = this.firstColumn(x), last = this.lastColumn(x); column <= last; column++) {
        const cost = this.costOfCell(column, row);
        most = Math.max(most, cost);
        least = Math.min(least, cost);
      }
    }
    return most > 1 ? most : least;
  }

  costOfCell(column: number, row: number): number {
    const { costs } = this.figures;
    const material = this.cells.materialAt(column, row);
    const name = this.cells.materialList[material];
    return (this.#costs[material] ??= name !== undefined && Object.hasOwn(costs, name) ? costs[name]! : 1);
  }

  /** How far it gets on a move to the side that does not fit. */
  againstWall(from: number, to: number, y: number): number {
    const { cells, half } = this;
    const x = to > from ? cells.leftOf(this.lastColumn(to)) - half : cells.leftOf(this.firstColumn(to) + 1) + half;
    return (x - from) * (to - from) > 0 && this.fits(x, y) ? x : from;
  }

  /** The nearest place where it fits, within a few cells. */
  nearestFit(x: number, y: number): { x: number; y: number } | undefined {
    const REACH = 8;
    const { cells, half, tall } = this;
    const [column, row] = [cells.columnOf(x), cells.rowOf(y)];
    const xs = [x];
    const ys = [y, this.floorBetween(x, y - cells.height, y, Infinity)];
    for (let i = -REACH; i <= REACH; i++) {
      xs.push(cells.leftOf(column + i) + half, cells.leftOf(column + i + 1) - half);
      ys.push(cells.topOf(row + i), cells.topOf(row + i) + tall);
    }
    let best: { x: number; y: number } | undefined;
    let least = Infinity;
    for (const there of ys) {
      for (const across of xs) {
        const squared = (across - x) * (across - x) + (there - y) * (there - y);
        if (squared < least && this.fits(across, there)) [best, least] = [{ x: across, y: there }, squared];
      }
    }
    return best;
  }

  /** A ladder is a ledge at its top, and where it goes through one. */
  #isLedge(kind: number, column: number, row: number): boolean {
    if (kind !== LADDER) return kind === LEDGE;
    const { cells } = this;
    const isInLedge = cells.kindAt(column - 1, row) === LEDGE || cells.kindAt(column + 1, row) === LEDGE;
    return isInLedge || cells.kindAt(column, row - 1) !== LADDER;
  }

  /** The height of its feet when it rests on a cell. On a slope, that is where its corner meets the diagonal. */
  #restOn(kind: number, column: number, row: number, x: number): number {
    const { cells, half } = this;
    const top = cells.topOf(row);
    if (kind !== SLOPE_UP && kind !== SLOPE_DOWN) return top;
    const short = kind === SLOPE_UP ? cells.leftOf(column + 1) - x - half : x - half - cells.leftOf(column);
    return top + (Math.max(0, short) * cells.height) / cells.width;
  }
}
