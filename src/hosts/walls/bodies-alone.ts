import { Grid, type Agent, type Point } from '../../index.js';
import { MAX_SIDE } from '../../terrain/grid/cell.js';
import type { Area } from '../../terrain/point.js';
import { keepOffWalls } from '../keep-off-walls.js';
import type { TileLayout } from '../tile-layout.js';
import { overlapped, SOLID } from './footprints.js';
import { MARGIN, OpenField } from './open-field.js';
import { areaAround, boxOutline, grown } from './outlines.js';
import type { SceneMap } from './scene-map.js';
import type { StandingBodies } from './standing-bodies.js';
import { WallCounts } from './wall-counts.js';

/** Cells are this fine, unless the walls lie so far apart that there would be more than so many. */
const FINEST = 8;
const MOST_CELLS = 2 ** 19;
/** So many cells beyond the margin let walls be added or moved without a new grid each time. */
const ROOM = 16;

/** The map of a scene that has no tilemap: its static bodies, on ground that has no end. */
export class BodiesAlone implements SceneMap {
  readonly terrain: OpenField = new OpenField();
  readonly bodies: StandingBodies;
  #drawn: { readonly grid: Grid; readonly counts: WallCounts; readonly room: Area } | undefined;

  constructor(bodies: StandingBodies) {
    this.bodies = bodies;
  }

  follow(): void {
    const changes = this.bodies.look();
    const drawn = this.#drawn;
    if (changes.came.some(({ area }) => !drawn || !isWithin(area, drawn.room))) return this.#drawAll();
    if (!drawn) return;
    const { grid, counts } = drawn;
    for (const cell of counts.apply(changes)) {
      grid.set(cell % grid.columns, Math.floor(cell / grid.columns), counts.kindAt(cell) === SOLID);
    }
  }

  steer(agent: Agent, dt: number): Point {
    return this.#drawn ? keepOffWalls(agent, dt) : agent.velocity;
  }

  #drawAll(): void {
    const { walls } = this.bodies;
    const around = areaAround(walls.flatMap(({ area }) => boxOutline(area)));
    const counts = new WallCounts(layoutFor(around, FINEST), overlapped);
    counts.apply({ came: walls, went: [] });
    const { columns, rows, x, y, width: cellSize } = counts.layout;
    const cell = (column: number, row: number): boolean => counts.kindAt(row * columns + column) === SOLID;
    const grid = Grid.from({ columns, rows, origin: { x, y }, cellSize, cell });
    this.#drawn = { grid, counts, room: grown(around, ROOM * cellSize) };
    this.terrain.use(grid);
  }
}

/** Its lines are whole cells from the origin, so that a wall takes the same cells on the next grid. */
function layoutFor(around: Area, side: number): TileLayout {
  const { left, top, right, bottom } = grown(around, (MARGIN + ROOM) * side);
  const [x, y] = [Math.floor(left / side) * side, Math.floor(top / side) * side];
  const [columns, rows] = [Math.ceil((right - x) / side), Math.ceil((bottom - y) / side)];
  if (columns * rows > MOST_CELLS || Math.max(columns, rows) > MAX_SIDE) return layoutFor(around, 2 * side);
  return { columns, rows, x, y, width: side, height: side };
}

function isWithin(inner: Area, { left, top, right, bottom }: Area): boolean {
  return inner.left >= left && inner.top >= top && inner.right <= right && inner.bottom <= bottom;
}
