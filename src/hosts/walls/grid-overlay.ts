import type { Grid } from '../../index.js';
import { WALKING, WALL } from '../../terrain/grid/cell.js';
import type { TerrainHistory } from '../../terrain/terrain.js';
import { LEDGE, NOTHING, SOLID } from './footprints.js';

type Contents = readonly [flags: number, material: string | undefined];

/** A cell that a body takes: what it would hold without the body, and what it was given. */
interface Taken {
  readonly kind: number;
  readonly under: Contents;
  readonly laid: Contents;
}

/**
 * Lays bodies over a grid's cells, and puts back what was there when they go. What the game sets on such a cell stands.
 * The bodies are the engine's to save, so they are in neither the grid's saved changes nor its fingerprint.
 */
export class GridOverlay {
  /** From the side, an open cell with a material is a ledge, a ladder or a slope, which a body must not fill in. */
  sparesMaterials = false;
  readonly #grid: Grid;
  #taken = new Map<number, Taken>();

  constructor(grid: Grid) {
    this.#grid = grid;
    const plain = grid.history.bind(grid);
    grid.history = (): TerrainHistory => ({
      fingerprint: plain().fingerprint,
      changes: () => this.#withoutBodies(() => plain().changes()),
      restore: (changes, isOtherMap) => this.#restore(changes, (all) => plain().restore(all, isOtherMap)),
    });
  }

  /** Says what bodies now make of a cell, which is counted row by row. */
  lay(cell: number, kind: number): void {
    const taken = this.#over(this.#under(cell), kind);
    this.#grid.cells.set(this.#indexOf(cell), ...taken.laid);
    if (kind === NOTHING) this.#taken.delete(cell);
    else this.#taken.set(cell, taken);
  }

  /** Lets something change a cell as if no body were on it. */
  beneath(cell: number, work: () => void): void {
    const kind = this.#taken.get(cell)?.kind;
    if (kind) this.lay(cell, NOTHING);
    work();
    if (kind) this.lay(cell, kind);
  }

  clear(): void {
    for (const cell of this.#taken.keys()) this.lay(cell, NOTHING);
  }

  #over(under: Contents, kind: number): Taken {
    const [flags, material] = under;
    // A cell that blocks walking already may be a pit, with a body to keep the player out of it.
    const isSpared = kind === NOTHING || (flags & WALKING) !== 0 || (this.sparesMaterials && material !== undefined);
    if (isSpared) return { kind, under, laid: under };
    const laid: Contents = kind === LEDGE ? [flags, 'ledge'] : [kind === SOLID ? WALL : WALL - WALKING, material];
    return { kind, under, laid };
  }

  #under(cell: number): Contents {
    const now = this.#contentsOf(cell);
    const taken = this.#taken.get(cell);
    return taken && taken.laid[0] === now[0] && taken.laid[1] === now[1] ? taken.under : now;
  }

  #withoutBodies<Result>(work: () => Result): Result {
    const undone = Array.from(this.#taken.keys(), (cell) => {
      return { left: 0, top: 0, right: 0, bottom: 0, was: [this.#indexOf(cell), ...this.#under(cell)] as const };
    });
    return this.#grid.cells.asItWas(undone, work);
  }

  /** Adds the bodies to the saved cells, where the later of two wins, so that a cell which stays a wall is not touched. */
  #restore(saved: unknown, restoreAll: (changes: unknown) => void): void {
    if (!Array.isArray(saved) || this.#taken.size === 0) return restoreAll(saved);
    const { columns, cells } = this.#grid;
    const wanted = new Map<number, Contents>();
    for (const [column, row, flags, material] of saved.filter(Array.isArray)) {
      if (column < columns) wanted.set(row * columns + column, [flags, material]);
    }
    const taken = new Map<number, Taken>();
    const all: unknown[] = [...saved];
    for (const [cell, { kind }] of this.#taken) {
      const under =
        wanted.get(cell) ??
        cells.asBuilt[Math.floor(cell / cells.columns)]?.get(this.#indexOf(cell)) ??
        this.#contentsOf(cell);
      taken.set(cell, this.#over(under, kind));
      const [flags, material] = taken.get(cell)!.laid;
      all.push([cell % columns, Math.floor(cell / columns), flags, ...(material === undefined ? [] : [material])]);
    }
    restoreAll(all);
    this.#taken = taken;
  }

  #contentsOf(cell: number): Contents {
    const { cells } = this.#grid;
    const index = this.#indexOf(cell);
    return [cells.flags[index]!, cells.materialOf(index)];
  }

  #indexOf(cell: number): number {
    const { columns, cells } = this.#grid;
    return cells.cellIndex(cell % columns, Math.floor(cell / columns));
  }
}
