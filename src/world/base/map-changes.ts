import { NONE } from '../../core/none.js';
import { CHANGES_KEPT } from '../../terrain/grid/grid-cells.js';
import type { Area } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { Frame } from './frame.js';
import { field } from './saved-state.js';

type Change = Area & { readonly time: number };

/** What stands for changes that are no longer known, or that the terrain does not tell. */
export const ANYWHERE: readonly Change[] = [
  { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity, time: 0 },
];

/** Where the map has changed of late. It is saved, so a restored world redoes just the work that the first would have. */
export class MapChanges {
  readonly #terrain: Terrain;
  readonly #frame: Frame;
  /** One for each of the latest versions. It is frozen, so snapshots share it. */
  #log: readonly Change[] = NONE;
  /** The answers given from this log, since every walker asks the same. A frozen array is slow to read. */
  private byLength: (readonly Change[])[] = [];
  #loggedTo: number;

  constructor(terrain: Terrain, frame: Frame) {
    this.#terrain = terrain;
    this.#frame = frame;
    this.#loggedTo = terrain.version;
  }

  beginTick(): void {
    // A change is remembered for this many seconds, unless too many others follow it.
    const KEPT_FOR = 10;
    const log = this.#catchUp();
    const oldest = this.#frame.time - KEPT_FOR;
    if (log[0] && log[0].time < oldest) this.#keep(log.filter(({ time }) => time >= oldest));
  }

  /** The areas that have changed since the world's `terrainVersion` was this, oldest first. */
  since(version: number): readonly Change[] {
    const count = this.#frame.terrainVersion - version;
    if (count === 0) return NONE;
    const log = this.#catchUp();
    if (!(count > 0 && count <= log.length)) return ANYWHERE;
    return (this.byLength[count] ??= [...log].slice(-count));
  }

  /** Says that this is another map altogether. */
  forget(): void {
    this.#keep(NONE);
    this.#frame.terrainVersion++;
  }

  #catchUp(): readonly Change[] {
    const terrain = this.#terrain;
    const frame = this.#frame;
    const count = terrain.version - this.#loggedTo;
    if (count === 0) return this.#log;
    const added: Change[] = [];
    while (added.length < Math.min(count, CHANGES_KEPT)) {
      const area = terrain.changeAt?.(terrain.version - added.length);
      if (!area) break;
      added.push({ time: frame.time, ...area });
    }
    // The log has no gaps, so a change that is not known puts all before it out of reach too.
    const earlier = added.length === count ? this.#log : [];
    return this.#keep([...earlier, ...added.reverse()].slice(-CHANGES_KEPT));
  }

  /** Takes this as the log of the map as it now stands. */
  #keep(log: readonly Change[]): readonly Change[] {
    this.#loggedTo = this.#terrain.version;
    this.byLength = [];
    return (this.#log = Object.freeze(log));
  }

  readonly field = field<void, readonly Change[]>({
    read: () => this.#catchUp(),
    write: (_, log) => this.#keep(log),
    absent: NONE,
  });
}
