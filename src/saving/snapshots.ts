import { show } from '../core/check.js';
import { imageOfWorld, type WorldImage } from './image.js';
import { restore } from './restore.js';
import type { RestoreReport } from './reports.js';
import type { SaveableWorld } from './saveable.js';

/** A world at one moment, in memory. Only the world that it was taken of can go back to it, as often as you like. */
export interface Snapshot {
  /** The world's `time` at that moment. */
  readonly time: number;
}

/** The changed cells of a map, and the terrain's version while they were so. */
type Cells = NonNullable<SaveableWorld['latest']>;

class Taken implements Snapshot {
  readonly #contents: readonly [WorldImage, Cells, SaveableWorld];

  constructor(
    readonly time: number,
    ...contents: [WorldImage, Cells, SaveableWorld]
  ) {
    this.#contents = contents;
  }

  static open(snapshot: unknown, world: SaveableWorld): readonly [WorldImage, Cells, SaveableWorld] {
    if (!(snapshot instanceof Taken)) {
      const isSave = (snapshot as { format?: unknown })?.format;
      const fix = isSave ? 'a save is for world.restore' : 'pass what world.snapshot() returned';
      throw new TypeError(`world.rewind: ${show(snapshot)} is not a snapshot; ${fix}`);
    }
    if (snapshot.#contents[2] === world) return snapshot.#contents;
    throw new Error('world.rewind: the snapshot is of another world; use save and restore');
  }
}

/** @internal */
export function takeSnapshot(world: SaveableWorld): Snapshot {
  const { terrain, rota } = world.base;
  const { version } = terrain;
  if (world.latest?.version !== version) {
    const history = terrain.history?.();
    world.latest = { version, changes: history?.changedRows?.() ?? history?.changes() };
  }
  return new Taken(rota.time, imageOfWorld(world), world.latest, world);
}

/** @internal Throws unless it is one of this world's. */
export function imageIn(world: SaveableWorld, snapshot: Snapshot): WorldImage {
  return Taken.open(snapshot, world)[0];
}

/** @internal */
export function rewindTo(world: SaveableWorld, snapshot: Snapshot): Promise<RestoreReport> {
  const { terrain } = world.base;
  const [image, cells] = Taken.open(snapshot, world);
  const history = terrain.history?.();
  const putMapBack = (): void =>
    history?.restoreRows ? history.restoreRows(cells.changes) : history?.restore(cells.changes);
  if (terrain.version !== cells.version) putMapBack();
  return restore(world, image, putMapBack);
}
