import type { Grid } from 'baddies';
import { LevelError, loadLevel } from 'baddies/levels';
import type { Level, SolidChoice } from 'baddies/levels';
import type { Scene } from '../scenes/scene.js';
import { mapScene } from './map-scene.js';

/** A Tiled or LDtk map that was dropped on the page, the files that came with it, and what has been chosen of it. */
export class DroppedMap {
  levels: readonly string[] = [];
  level: string | undefined;
  /** What could be the walls, where the map does not make that plain, and which of those are ticked. */
  wallChoices: readonly SolidChoice[] = [];
  walls: readonly SolidChoice[] | undefined;
  #map: File | undefined;
  /** A drop has no folders, so a file is known by the last part of its path. */
  readonly #files = new Map<string, File>();

  /** Takes a new map, or files that the last one lacked. */
  async add(files: readonly File[]): Promise<void> {
    const map = await findMap(files);
    if (map) {
      // Another map's tileset may have the same name as this one's.
      if (this.#map && this.#map.name !== map.name) this.#files.clear();
      this.#map = map;
      this.levels = [];
      this.pickLevel(undefined);
    }
    for (const file of files) this.#files.set(file.name, file);
  }

  pickLevel(level: string | undefined): void {
    this.level = level;
    this.wallChoices = [];
    this.walls = undefined;
  }

  /** Rejects, with a message for the player, if it cannot be played as things stand. */
  async toScene(): Promise<Scene> {
    try {
      return mapScene(await this.#load());
    } catch (error) {
      if (!(error instanceof LevelError && error.solidChoices) || this.walls) throw error;
      this.wallChoices = error.solidChoices;
      return this.#guessWalls();
    }
  }

  /** Plays the first choice that leaves most of the map open, so that there is something to see beside the choices. */
  async #guessWalls(): Promise<Scene> {
    for (const choice of this.wallChoices) {
      this.walls = [choice];
      const scene = await this.toScene().catch(() => undefined);
      if (scene && isMostlyOpen(scene.layout.grid)) return scene;
    }
    // A dungeon may be more wall than floor.
    this.walls = this.wallChoices.slice(0, 1);
    return this.toScene().catch(() => {
      this.walls = [];
      return this.toScene();
    });
  }

  async #load(subdivide?: number): Promise<Level> {
    const map = this.#map;
    if (!map) throw new Error('there is no map among those files; drop a .tmx, .tmj or .ldtk file with its tilesets');
    const solid = this.walls?.flatMap((choice) => choice.solid);
    const read = (path: string): File | undefined => this.#files.get(lastPart(path));
    try {
      const level = await loadLevel(map.name, { read, solid, subdivide, level: this.level });
      this.levels = level.levels;
      return level;
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      this.levels = error.levels;
      if (error.subdivide && error.subdivide > (subdivide ?? 1)) return this.#load(error.subdivide);
      if (!error.missingFile) throw error;
      throw new Error(`${map.name} needs ${lastPart(error.missingFile)}; drop that file too`, { cause: error });
    }
  }
}

function isMostlyOpen(grid: Grid): boolean {
  let walls = 0;
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) if (grid.isSolid(column, row)) walls++;
  }
  return walls <= (grid.rows * grid.columns) / 2;
}

function lastPart(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

async function findMap(files: readonly File[]): Promise<File | undefined> {
  const map = files.find(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name));
  if (map) return map;
  // Tiled's maps and tilesets can both be .json or .xml, and only a map has layers.
  for (const file of files.filter(({ name }) => /\.(json|xml)$/i.test(name))) {
    if (/"(layers|levels)"\s*:|<map\s/.test(await file.text())) return file;
  }
  return undefined;
}
