import type { Agent, Grid, Point } from '../../index.js';
import { TileMirror, type TileLayer } from '../tile-mirror.js';
import { Corners } from './corners.js';
import { fromTheSide, rounded } from './footprints.js';
import { GridOverlay } from './grid-overlay.js';
import type { SceneMap } from './scene-map.js';
import type { StandingBodies, WallChanges } from './standing-bodies.js';
import { WallCounts } from './wall-counts.js';

/** A tilemap's grid, with the scene's static bodies laid over it. */
export class TilesAndBodies implements SceneMap {
  readonly terrain: Grid;
  readonly bodies: StandingBodies;
  readonly #tiles: TileMirror;
  readonly #overlay: GridOverlay;
  readonly #corners: Corners;
  #counts: WallCounts;

  constructor(subject: string, layers: readonly TileLayer[], bodies: StandingBodies) {
    this.#tiles = new TileMirror(subject, layers, (cell, work) => this.#overlay.beneath(cell, work));
    this.terrain = this.#tiles.grid;
    this.bodies = bodies;
    this.#overlay = new GridOverlay(this.terrain);
    this.#corners = new Corners(this.#tiles.layout);
    this.#counts = new WallCounts(this.#tiles.layout, rounded);
  }

  follow(): void {
    this.#tiles.follow();
    const changes = this.bodies.look();
    this.#lay(changes);
    this.#corners.apply(changes);
  }

  seeFromSide(): void {
    if (this.#overlay.sparesMaterials) return;
    this.#overlay.clear();
    this.#overlay.sparesMaterials = true;
    this.#tiles.seeFromSide();
    this.bodies.seeFromSide();
    this.#counts = new WallCounts(this.#tiles.layout, fromTheSide);
    this.#lay({ came: this.bodies.walls, went: [] });
  }

  steer(agent: Agent, dt: number): Point {
    return this.#corners.stepRound(agent, dt);
  }

  #lay(changes: WallChanges): void {
    for (const cell of this.#counts.apply(changes)) this.#overlay.lay(cell, this.#counts.kindAt(cell));
  }
}
