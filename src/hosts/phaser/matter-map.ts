import type { Grid } from '../../index.js';
import type { TileLayout } from '../tile-layout.js';
import { TileMirror, type TileLayer } from '../tile-mirror.js';
import { overlapped, SOLID } from '../walls/footprints.js';
import type { SceneMap } from '../walls/scene-map.js';
import type { StandingBodies } from '../walls/standing-bodies.js';
import { WallCounts } from '../walls/wall-counts.js';

/** @internal The map of a Matter scene. Its static bodies are one more layer of tiles, and so part of the map as built. */
export class MatterMap implements SceneMap {
  readonly terrain: Grid;
  readonly bodies: StandingBodies;
  readonly #counts: WallCounts;
  readonly #tiles: TileMirror;
  #isFromSide = false;

  constructor(layers: readonly TileLayer[], layout: TileLayout, bodies: StandingBodies) {
    this.bodies = bodies;
    this.#counts = new WallCounts(layout, overlapped);
    this.#counts.apply(bodies.look());
    const isSolid = (column: number, row: number): boolean =>
      this.#counts.kindAt(row * layout.columns + column) === SOLID && !this.#isThin(column, row);
    this.#tiles = new TileMirror('PhaserWorld: tilemap', [...layers, { layout, isSolid }]);
    this.terrain = this.#tiles.grid;
  }

  follow(): void {
    for (const cell of this.#counts.apply(this.bodies.look())) this.#tiles.copy(cell);
    this.#tiles.follow();
  }

  seeFromSide(): void {
    this.#isFromSide = true;
    this.bodies.seeFromSide();
    this.#tiles.seeFromSide();
  }

  /** A save has the cells of bodies that stop no enemy as walls, if it is from before the first tick judged them. */
  restored(): void {
    const came = this.bodies.passable();
    if (came.length === 0) return;
    const counts = new WallCounts(this.#counts.layout, overlapped);
    for (const cell of counts.apply({ came, went: [] })) this.#tiles.doubtWall(cell);
  }

  /** Whether the game has made a ledge, a ladder or a slope of a cell. */
  #isThin(column: number, row: number): boolean {
    const grid = this.terrain;
    return this.#isFromSide && !grid.isSolid(column, row) && grid.get(column, row).material !== undefined;
  }
}
