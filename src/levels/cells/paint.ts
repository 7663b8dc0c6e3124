/** Lays a level's layers onto one block of cells. */
import { WALL, propertiesOf } from '../../terrain/cell.js';
import { Grid } from '../../terrain/grid.js';
import { type Area, type Draft, type Layer, type Patch, type Tile, enclose } from '../draft.js';
import type { LevelObject, SolidRule } from '../level.js';
import { checkArea, checkLayerCells, fail } from '../limits.js';
import { type Mark, markOf } from './marks.js';
import { appliesTo, asTile, coversLayer, coversTile } from './rules.js';
import { costOf, fillShape, outlineOf } from './shapes.js';

const MAX_MATERIALS = 255;

interface Painting {
  readonly area: Area;
  /** For each cell, the channels that any layer blocks there. */
  readonly blocks: Uint8Array;
  /** For each cell, the topmost material, as an index into `materials`. */
  readonly floors: Uint8Array;
  readonly materials: readonly (string | undefined)[];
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

  // All the work is counted before any of it is done.
  const strokes = draft.layers.flatMap((layer): (() => void)[] => {
    const own = rules.filter((rule) => coversLayer(rule, layer));
    const isSolid = (tile: Tile): boolean => own.some((rule) => coversTile(rule, tile));
    if (layer.kind === 'objects') {
      return layer.objects.flatMap((object) => {
        const brush = brushOf(markOfObject(layer, object, isSolid(asTile(object))));
        if (!brush) return [];
        const outline = outlineOf(object, area);
        spend(costOf(outline, area));
        return () => fillShape(outline, object.shape !== 'polyline', area, brush);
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
      return () => fillPatch(patch, brushes, area);
    });
  });
  for (const stroke of strokes) stroke();
  return { area, blocks, floors, materials };
}

export function toGrid({ area, blocks, floors, materials }: Painting): Grid {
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

/** Points, labels and shapes of no size are markers, and take up no room. */
function markOfObject(layer: Layer, object: LevelObject, isSolid: boolean): Mark | undefined {
  const takesRoom = object.shape !== 'text' && (object.width !== 0 || object.height !== 0);
  return takesRoom ? markOf(layer, asTile(object), isSolid) : undefined;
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
function fillPatch(patch: Patch, brushes: ReadonlyMap<number, Brush>, area: Area): void {
  const tiles = patch.decode();
  const { left, top, right, bottom } = overlap(patch, area);
  for (let row = top; row < bottom; row++) {
    const patchRow = Math.floor((area.y + (row + 0.5) * area.cellHeight - patch.y) / patch.cellHeight);
    for (let column = left; column < right; column++) {
      const patchColumn = Math.floor((area.x + (column + 0.5) * area.cellWidth - patch.x) / patch.cellWidth);
      const tile = tiles[patchRow * patch.columns + patchColumn];
      if (tile) brushes.get(tile)?.(row * area.columns + column);
    }
  }
}
