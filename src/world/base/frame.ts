import type { Terrain } from '../../terrain/terrain.js';

/** Where a world stands in time. */
export class Frame {
  readonly #rota: { time: number };
  readonly #terrain: Terrain;
  /** How many ticks have been played. */
  ticks = 0;
  /** The game time in the latest tick, and how many times the host's time that is. */
  dt = 0;
  timeScale = 1;
  /** The host's own time in the latest tick, before any slow motion. */
  hostDt = 0;
  /** A terrain's version only goes up, even when a save puts its cells back. This makes up the difference. */
  #versionOffset = 0;

  constructor(rota: { time: number }, terrain: Terrain) {
    this.#rota = rota;
    this.#terrain = terrain;
  }

  /** The seconds of game time that have been played. It moves on when the brains take their turns. */
  get time(): number {
    return this.#rota.time;
  }

  set time(time: number) {
    this.#rota.time = time;
  }

  get terrainVersion(): number {
    return this.#terrain.version - this.#versionOffset;
  }

  set terrainVersion(version: number) {
    this.#versionOffset = this.#terrain.version - version;
  }
}
