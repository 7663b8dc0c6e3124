import { hypot } from '../../core/math.js';
import { distance, distanceToArea, type Area, type Point } from '../../terrain/point.js';
import { Flood, type FloodCell } from '../../terrain/queries/flood.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { HuntState } from './stealth.js';

/** One cell that the target could have got to. */
export interface Place extends Point {
  readonly cell: FloodCell;
  /** How likely the target is to be here, beside the other places, from 0 to 1. It is 0 once the place has been seen. */
  chance: number;
  /** The cosine of the angle between the way that the target was going and the way that sets off for here. */
  readonly onCourse: number;
  /** The places to which it is one step. */
  readonly links: Place[];
  /** The last walk over the map that came here, and after how many steps. */
  visit: number;
  steps: number;
}

/** The cells in a block, whose bits in `cleared` make one small whole number. */
const BLOCK_COLUMNS = 6;
const BLOCK_ROWS = 5;
/** A block's key is its row times this, plus its column. */
const BLOCK_KEYS = 10_000;
/** The way to a place is judged by its first so many cells, after which corners make the heading mean little. */
const COURSE_LENGTH = 5;
/** The chance of a place straight behind the target, and of one at the full range, beside one just ahead. */
const BEHIND = 0.25;
const FURTHEST = 0.7;
/** The work of adding a place, beside the flood's. */
const PLACE_WORK = 12;
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Where a hunt's target could be. It all follows from the hunt's state and the terrain, so it is never saved. */
export class SearchMap {
  /** Nearest to the last sighting first. */
  readonly places: Place[] = [];
  /** How many of them have not been seen. */
  unseen = 0;
  /** Counts the walks over the map, so that one need not clear the marks of the last. */
  visits = 0;
  readonly flood: Flood;
  /** The places that have not been seen, by their blocks. */
  readonly #unseenIn = new Map<number, Place[]>();
  /** How far it had to look for room to start in. */
  readonly #toStart: number;
  readonly #isOpen: (from: Point, to: Point) => boolean;

  constructor(
    private readonly hunt: HuntState,
    terrain: Terrain,
    private readonly unit: number,
  ) {
    // Asking for more than a speck keeps a diagonal step off the corners of walls.
    const speck = terrain.cellSize / 1000;
    const start = nearestFit(terrain, hunt.position, speck) ?? hunt.position;
    this.#toStart = distance(start, hunt.position);
    this.#isOpen = (from, to) => terrain.canWalk(from, to, speck);
    this.flood = new Flood(terrain, start, { range: hunt.range, spacing: unit, isOpen: this.#isOpen });
  }

  /** Adds the nearest place that is not yet on the map. */
  step(): number | undefined {
    const { flood, hunt, places } = this;
    const work = flood.step();
    if (work === undefined) return work;
    const cell = flood.reached.at(-1)!;
    const onCourse = this.#courseTo(cell);
    const isSeen = this.hasBeenSeen(cell);
    const byCourse = BEHIND + ((1 - BEHIND) * (onCourse + 1)) / 2;
    const chance = isSeen ? 0 : byCourse * (1 - (1 - FURTHEST) * (cell.walked / hunt.range || 0));
    const place: Place = { x: cell.x, y: cell.y, cell, chance, onCourse, links: [], visit: 0, steps: 0 };
    places.push(place);
    if (!isSeen) {
      this.unseen++;
      if (!this.#unseenIn.get(blockOf(cell))?.push(place)) this.#unseenIn.set(blockOf(cell), [place]);
    }

    for (const [across, down] of SIDES) {
      const side = flood.at(cell.column + across, cell.row + down);
      if (side && (side === cell.previous || this.#isOpen(cell, side))) place.links.push(places[side.order]!);
    }
    if (place.links.length === 0 && cell.previous) place.links.push(places[cell.previous.order]!);
    for (const other of place.links) other.links.push(place);
    return work + PLACE_WORK;
  }

  touches(area: Area): boolean {
    const { position } = this.hunt;
    return this.flood.touches(area) || distanceToArea(position, area) <= this.#toStart;
  }

  hasBeenSeen(cell: FloodCell): boolean {
    return ((this.hunt.cleared.get(blockOf(cell)) ?? 0) & bitOf(cell)) !== 0;
  }

  /** The place at which something stands, if that is on the map. */
  placeAt(point: Point): Place | undefined {
    const cell = this.flood.nearest(point);
    return cell && this.places[cell.order];
  }

  /** The places that have not been seen, in every block that comes within range of a point. */
  unseenNear({ x, y }: Point, range: number): Place[][] {
    const { flood, places } = this;
    const origin = places[0];
    if (!origin) return [];
    const [width, height] = [BLOCK_COLUMNS * flood.width, BLOCK_ROWS * flood.height];
    if ((2 * range) / width > Math.sqrt(this.#unseenIn.size)) return [...this.#unseenIn.values()];
    const blocks: Place[][] = [];
    for (let row = Math.floor((y - range - origin.y) / height); row * height <= y + range - origin.y; row++) {
      for (let column = Math.floor((x - range - origin.x) / width); column * width <= x + range - origin.x; column++) {
        const block = this.#unseenIn.get(row * BLOCK_KEYS + column);
        if (block) blocks.push(block);
      }
    }
    return blocks;
  }

  /** Records that the target is at none of these places. */
  clear(places: readonly Place[]): void {
    if (places.length === 0) return;
    const cleared = new Map(this.hunt.cleared);
    // In a fixed order, or that of `cleared` would depend on when the map was last made again.
    for (const place of places.toSorted((a, b) => a.cell.order - b.cell.order)) {
      if (place.chance === 0) continue;
      const block = blockOf(place.cell);
      const unseen = this.#unseenIn.get(block)!;
      unseen.splice(unseen.indexOf(place), 1);
      this.unseen--;
      place.chance = 0;
      cleared.set(block, (cleared.get(block) ?? 0) | bitOf(place.cell));
    }
    this.hunt.cleared = cleared;
  }

  #courseTo({ x, y, walked, previous }: FloodCell): number {
    const { position, velocity } = this.hunt;
    if (!velocity) return 1;
    if (previous && walked > COURSE_LENGTH * this.unit) return this.places[previous.order]!.onCourse;
    const [dx, dy] = [x - position.x, y - position.y];
    return (dx * velocity.x + dy * velocity.y) / (hypot(dx, dy) * hypot(velocity.x, velocity.y)) || 0;
  }
}

function blockOf({ column, row }: FloodCell): number {
  return Math.floor(row / BLOCK_ROWS) * BLOCK_KEYS + Math.floor(column / BLOCK_COLUMNS);
}

function bitOf({ column, row }: FloodCell): number {
  const across = column - Math.floor(column / BLOCK_COLUMNS) * BLOCK_COLUMNS;
  const down = row - Math.floor(row / BLOCK_ROWS) * BLOCK_ROWS;
  return 1 << (down * BLOCK_COLUMNS + across);
}
