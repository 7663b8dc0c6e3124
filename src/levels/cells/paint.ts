/** Lays a level's layers onto one block of cells. */
import { WALKING, WALL, propertiesOf } from '../../terrain/grid/cell.js';
import { Grid } from '../../terrain/grid/grid.js';
import { type Area, type Draft, type Patch, enclose } from '../draft.js';
import { LevelError } from '../level-error.js';
import type { LevelObject, SolidRule } from '../level.js';
import { checkArea, checkLayerCells, fail } from '../limits.js';
import { type Fence, placeFences } from './fences.js';
import { type Mark, markOf } from './marks.js';
import { appliesTo, asTile, pickerOn } from './rules.js';
import { costOf, fillShape, outlineOf, takesRoom } from './shapes.js';

const MAX_MATERIALS = 255;
/** Placing a fence takes about as much time and memory as painting this many cells. */
const FENCE_COST = 256;

interface Painting {
  readonly area: Area;
  /** For each cell, the channels that any layer blocks there. */
  readonly blocks: Uint8Array;
  /** For each cell, the topmost material, as an index into `materials`. */
  readonly floors: Uint8Array;
  readonly materials: readonly (string | undefined)[];
  /** A cell that stands for a thin wall, and closes a passage that the map leaves open. */
  readonly sealed: number | undefined;
}

/** The grid's extent. It lines up with the finest of the solid layers, and covers them all and the map. */
export function frame(draft: Draft, rules: readonly SolidRule[]): Area {
  const patches = draft.layers.flatMap((layer) =>
    layer.kind === 'tiles' && rules.some((rule) => appliesTo(rule, layer)) ? layer.patches : [],
  );
  if (patches.length === 0) return draft.area;
  const finest = patches.reduce((best, patch) => (patch.cellWidth < best.cellWidth ? patch : best));
  const area = enclose(finest, [draft.area, ...patches]);
  checkArea(draft.file, area);
  return area;
}

/** The grid, with each cell of the map cut into `subdivide` by `subdivide`. */
export function buildGrid(draft: Draft, rules: readonly SolidRule[], subdivide: number): Grid {
  const whole = frame(draft, rules);
  const [columns, rows] = [whole.columns * subdivide, whole.rows * subdivide];
  const [cellWidth, cellHeight] = [whole.cellWidth / subdivide, whole.cellHeight / subdivide];
  const area = { ...whole, columns, rows, cellWidth, cellHeight };
  checkArea(draft.file, area);
  const painting = paint(draft, rules, area);
  const { sealed } = painting;
  if (sealed === undefined) return toGrid(painting);
  const place = `${area.x + (sealed % columns) * cellWidth}, ${area.y + Math.floor(sealed / columns) * cellHeight}`;
  const problem = `a thin wall near ${place} has a narrow passage on each side, and a wall of whole cells would close one`;
  const finer = 2 * subdivide;
  throw new LevelError(draft.file, `${problem}; pass the option subdivide as ${finer}`, { subdivide: finer });
}

export function paint(draft: Draft, rules: readonly SolidRule[], area: Area): Painting {
  const blocks = new Uint8Array(area.columns * area.rows);
  const floors = new Uint8Array(blocks.length);
  const materials: (string | undefined)[] = [undefined];
  let cost = 0;
  const spend = (cells: number): void => checkLayerCells(draft.file, (cost += cells));

  const brushOf = (mark: Mark | undefined): Brush | undefined => {
    if (!mark) return undefined;
    if (!materials.includes(mark.material)) materials.push(mark.material);
    const floor = materials.indexOf(mark.material);
    if (floor > MAX_MATERIALS) fail(draft.file, `it has more than the limit of ${MAX_MATERIALS} materials`);
    return (cell) => {
      blocks[cell]! |= mark.blocks;
      if (floor !== 0) floors[cell] = floor;
    };
  };

  const fences: (Fence & { brush: Brush; bits: number })[] = [];
  const others: LevelObject[] = [];

  // All the work, but for placing fences, is counted before any of it is done.
  const strokes = draft.layers.flatMap((layer): (() => void)[] => {
    const isSolid = pickerOn(layer, rules) ?? ((): boolean => false);
    if (layer.kind === 'objects') {
      return layer.objects.flatMap((object) => {
        const mark = takesRoom(object) ? markOf(layer, asTile(object), isSolid(asTile(object))) : undefined;
        const isWall = ((mark?.blocks ?? 0) & WALKING) !== 0;
        if (!isWall) others.push(object);
        const brush = brushOf(mark);
        if (!brush) return [];
        const outline = outlineOf(object, area);
        spend(costOf(outline, area));
        return () => {
          for (const fence of fillShape(outline, object.shape !== 'polyline', area, brush)) {
            spend(FENCE_COST);
            if (isWall) fences.push({ ...fence, brush, bits: mark!.blocks });
            else brush(fence.near);
          }
        };
      });
    }
    const brushes = new Map<number, Brush>();
    for (const [number, tile] of layer.tiles) {
      const brush = brushOf(markOf(layer, tile, isSolid(tile)));
      if (brush) brushes.set(number, brush);
    }
    if (brushes.size === 0) return [];
    return layer.patches.map((patch) => {
      const { left, top, right, bottom } = overlap(patch, area);
      spend(Math.max(0, right - left) * Math.max(0, bottom - top));
      return () => fillPatch(patch, (tile) => brushes.get(tile), area);
    });
  });
  for (const stroke of strokes) stroke();
  let sealed: number | undefined;
  if (fences.length > 0) {
    const isOpen = (cell: number): boolean => (blocks[cell]! & WALKING) === 0;
    const ground = { area, isOpen, occupied: cellsOccupied(others, area), drawn: cellsDrawn(draft, area) };
    sealed = placeFences(fences, ground, ({ brush }, cell) => brush(cell));
    // A pit beside a fence stops a body, but not the sight and shots that the fence must stop too.
    for (const { near, far, brush, bits } of fences) {
      if ((bits & ~(blocks[near]! | blocks[far]!)) !== 0) brush(isOpen(near) ? far : near);
    }
  }
  return { area, blocks, floors, materials, sealed };
}

function toGrid({ area, blocks, floors, materials }: Painting): Grid {
  const kinds = materials.map((material) =>
    Array.from({ length: WALL + 1 }, (_, bits) => propertiesOf(bits, material)),
  );
  return Grid.from({
    columns: area.columns,
    rows: area.rows,
    cellSize: { width: area.cellWidth, height: area.cellHeight },
    origin: { x: area.x, y: area.y },
    cell: (column, row) => {
      const cell = row * area.columns + column;
      const [bits, floor] = [blocks[cell]!, floors[cell]!];
      return floor === 0 && (bits === 0 || bits === WALL) ? bits === WALL : kinds[floor]![bits]!;
    },
  });
}

/** Marks one cell, given its index. */
type Brush = (cell: number) => void;

/** The cells at the centres of objects. A label or a route does not stand anywhere. */
function cellsOccupied(objects: readonly LevelObject[], area: Area): Set<number> {
  const cells = new Set<number>();
  for (const { x, y, shape, points } of objects) {
    const [column, row] = [Math.floor((x - area.x) / area.cellWidth), Math.floor((y - area.y) / area.cellHeight)];
    const stands = shape !== 'text' && points.length === 0;
    if (stands && column >= 0 && column < area.columns) cells.add(row * area.columns + column);
  }
  return cells;
}

function cellsDrawn({ layers }: Draft, area: Area): Uint8Array {
  const drawn = new Uint8Array(area.columns * area.rows);
  const brush: Brush = (cell) => void (drawn[cell] = 1);
  for (const layer of layers) {
    if (layer.kind === 'tiles') for (const patch of layer.patches) fillPatch(patch, () => brush, area);
  }
  return drawn;
}

/** The cells of the area whose centres lie in the patch. `right` and `bottom` are one past the last. */
function overlap(patch: Area, area: Area): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const column = (x: number): number => Math.ceil((x - area.x) / area.cellWidth - 0.5);
  const row = (y: number): number => Math.ceil((y - area.y) / area.cellHeight - 0.5);
  return {
    left: Math.max(0, column(patch.x)),
    top: Math.max(0, row(patch.y)),
    right: Math.min(area.columns, column(patch.x + patch.columns * patch.cellWidth)),
    bottom: Math.min(area.rows, row(patch.y + patch.rows * patch.cellHeight)),
  };
}

/** Each cell takes the tile at its centre, whatever the patch's offset and cell size. */
function fillPatch(patch: Patch, brushFor: (tile: number) => Brush | undefined, area: Area): void {
  const tiles = patch.decode();
  const { left, top, right, bottom } = overlap(patch, area);
  for (let row = top; row < bottom; row++) {
    const patchRow = Math.floor((area.y + (row + 0.5) * area.cellHeight - patch.y) / patch.cellHeight);
    for (let column = left; column < right; column++) {
      const patchColumn = Math.floor((area.x + (column + 0.5) * area.cellWidth - patch.x) / patch.cellWidth);
      const tile = tiles[patchRow * patch.columns + patchColumn];
      if (tile) brushFor(tile)?.(row * area.columns + column);
    }
  }
}
