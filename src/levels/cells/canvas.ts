/** The cells that layers are painted on, and what each mark does to one. */
import { MAX_MATERIALS, WALKING } from '../../terrain/grid/cell.js';
import type { Area } from '../draft.js';
import { fail } from '../limits.js';
import { rowsBelowEdge } from '../side/edges.js';
import { LADDER, LEDGE, SLOPES, settle } from '../side/features.js';
import { type Mark, PLAIN_WALL } from './marks.js';
import type { TileBrush } from './patches.js';

/** Marks one cell, given its index. */
export type Brush = (cell: number) => void;

export class Canvas {
  /** For each cell, the channels that any layer blocks there. */
  readonly blocks: Uint8Array;
  /** For each cell, the topmost material, as an index into `materials`. */
  readonly floors: Uint8Array;
  readonly materials: (string | undefined)[] = [undefined];
  /** For each cell, the features that any layer has there. It is made for the first mark that has one. */
  private features: Uint8Array | undefined;

  constructor(
    private readonly file: string,
    readonly area: Area,
  ) {
    this.blocks = new Uint8Array(area.columns * area.rows);
    this.floors = new Uint8Array(this.blocks.length);
  }

  isOpen(cell: number): boolean {
    return (this.blocks[cell]! & WALKING) === 0;
  }

  /** A mark that has one of the features in `opening` takes the place of a wall that it is painted over. */
  brushOf(mark: Mark, opening = LADDER): Brush {
    const { blocks, floors } = this;
    const floor = this.floorOf(mark.material);
    const features = mark.features && floor === 0 ? (this.features ??= new Uint8Array(blocks.length)) : undefined;
    const clearsWalls = (mark.features & opening) !== 0;
    return (cell) => {
      if (clearsWalls && !this.isOpen(cell)) blocks[cell] = 0;
      blocks[cell]! |= mark.blocks;
      if (floor !== 0) floors[cell] = floor;
      if (features) features[cell]! |= mark.features;
    };
  }

  /** Where a tile spans several cells, a ledge takes only their top row, and a slope is solid under its diagonal. */
  tileBrushOf(mark: Mark): TileBrush {
    const brush = this.brushOf(mark, LADDER | LEDGE);
    if (mark.features !== LEDGE && !(mark.features & SLOPES)) return brush;
    const under = mark.features === LEDGE ? undefined : this.brushOf(PLAIN_WALL);
    return (cell, place) => {
      const depth = rowsBelowEdge(mark.features, place());
      if (depth === 0) brush(cell);
      else if (depth > 0) under?.(cell);
    };
  }

  /** Turns the features into materials, once every layer has been painted. */
  settleFeatures(): void {
    this.features?.forEach((features, cell) => {
      if (features === 0) return;
      const { blocks, material } = settle(features, this.blocks[cell]!);
      this.blocks[cell] = blocks;
      if (material !== undefined) this.floors[cell] = this.floorOf(material);
    });
  }

  private floorOf(material: string | undefined): number {
    if (!this.materials.includes(material)) this.materials.push(material);
    const floor = this.materials.indexOf(material);
    if (floor > MAX_MATERIALS) fail(this.file, `it has more than the limit of ${MAX_MATERIALS} materials`);
    return floor;
  }
}
