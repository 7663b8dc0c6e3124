/** Lays a level's layers onto one block of cells. */
import { WALKING, WALL, propertiesOf } from '../../terrain/grid/cell.js';
import { Grid } from '../../terrain/grid/grid.js';
import type { Point } from '../../terrain/point.js';
import { type Area, type Draft, type Patch, enclose } from '../draft.js';
import { LevelError } from '../level-error.js';
import type { LevelObject, SolidRule } from '../level.js';
import { checkArea, checkLayerCells } from '../limits.js';
import { ledgeCells, slopeCells } from '../side/edges.js';
import { LEDGE } from '../side/features.js';
import { type Brush, Canvas } from './canvas.js';
import { type Fence, placeFences } from './fences.js';
import type { Legend } from './legend.js';
import { type Mark, PLAIN_WALL, featureMark, isPlainWall, markerOn } from './marks.js';
import { cellsCovered, cellsDrawn, floorsIn } from './outside.js';
import { type TileBrush, cellsUnder, fillPatch } from './patches.js';
import { appliesTo, asTile } from './rules.js';
import { costOf, fillShape, outlineOf, takesRoom } from './shapes.js';

/** Placing a fence takes about as much time and memory as painting this many cells. */
const FENCE_COST = 256;

interface Painting extends Pick<Canvas, 'area' | 'blocks' | 'floors' | 'materials'> {
  /** A cell that stands for a thin wall, and closes a passage that the map leaves open. */
  readonly sealed: number | undefined;
}

/** A fence that stops a body, with the channels that it blocks. */
type WallFence = Fence & { readonly brush: Brush; readonly bits: number };

/**
 * The grid's extent. It lines up with the finest of the solid layers, and covers them all and the map. A layer of
 * one-way platforms, ladders or hazards counts too if it is finer still, since its tiles could fall between the cells.
 */
export function frame(draft: Draft, { solid, oneWay, ladders, hazards }: Legend): Area {
  const patchesFor = (rules: readonly SolidRule[]): Patch[] =>
    draft.layers.flatMap((layer) =>
      layer.kind === 'tiles' && rules.some((rule) => appliesTo(rule, layer)) ? layer.patches : [],
    );
  const walls = patchesFor([...solid, ...floorsIn(solid).flat()]);
  const least = walls.reduce((sofar, { cellWidth }) => Math.min(sofar, cellWidth), (walls[0] ?? draft.area).cellWidth);
  const patches = [
    ...walls,
    ...patchesFor([...oneWay, ...ladders, ...hazards]).filter((each) => each.cellWidth < least),
  ];
  if (patches.length === 0) return draft.area;
  const finest = patches.reduce((best, patch) => (patch.cellWidth < best.cellWidth ? patch : best));
  const area = enclose(finest, [draft.area, ...patches]);
  checkArea(draft.file, area);
  return area;
}

/** The grid, with each cell of the map cut into `subdivide` by `subdivide`. */
export function buildGrid(draft: Draft, legend: Legend, subdivide: number): Grid {
  const whole = frame(draft, legend);
  const [columns, rows] = [whole.columns * subdivide, whole.rows * subdivide];
  const [cellWidth, cellHeight] = [whole.cellWidth / subdivide, whole.cellHeight / subdivide];
  const area = { ...whole, columns, rows, cellWidth, cellHeight };
  checkArea(draft.file, area);
  const painting = paint(draft, legend, area);
  const { sealed } = painting;
  if (sealed === undefined) return toGrid(painting);
  const place = `${area.x + (sealed % columns) * cellWidth}, ${area.y + Math.floor(sealed / columns) * cellHeight}`;
  const problem = `a thin wall near ${place} has a narrow passage on each side, and a wall of whole cells would close one`;
  const finer = 2 * subdivide;
  throw new LevelError(draft.file, `${problem}; pass the option subdivide as ${finer}`, { subdivide: finer });
}

export function paint(draft: Draft, legend: Legend, area: Area): Painting {
  const canvas = new Canvas(draft.file, area);
  let cost = 0;
  const spend = (cells: number): void => checkLayerCells(draft.file, (cost += cells));
  const fences: WallFence[] = [];
  const others: LevelObject[] = [];

  // All the work, but for placing fences, is counted before any of it is done.
  const strokes = draft.layers.flatMap((layer): (() => void)[] => {
    const markFor = markerOn(layer, legend);
    if (layer.kind === 'objects') {
      return layer.objects.flatMap((object) => {
        const mark = takesRoom(object) ? markFor(asTile(object)) : undefined;
        const isWall = ((mark?.blocks ?? 0) & WALKING) !== 0;
        if (!isWall) others.push(object);
        if (!mark) return [];
        const brush = canvas.brushOf(mark);
        const outline = outlineOf(object, area, draft);
        spend(costOf(outline, area));
        const shape = { outline, isClosed: object.shape !== 'polyline', mark, brush };
        return () => {
          for (const fence of paintShape(canvas, shape, legend)) {
            spend(FENCE_COST);
            if (isWall) fences.push({ ...fence, brush, bits: mark.blocks });
            else brush(fence.near);
          }
        };
      });
    }
    const brushes = new Map<number, TileBrush>();
    for (const [number, tile] of layer.tiles) {
      const mark = markFor(tile);
      if (mark) brushes.set(number, canvas.tileBrushOf(mark));
    }
    if (brushes.size === 0) return [];
    return layer.patches.map((patch) => {
      spend(cellsUnder(patch, area));
      return () => fillPatch(patch, (tile) => brushes.get(tile), area);
    });
  });
  for (const stroke of strokes) stroke();
  const wall = canvas.brushOf(PLAIN_WALL);
  for (const floor of floorsIn(legend.solid)) {
    // A pit that was cut out of the floor stays a pit.
    cellsCovered(draft, floor, area).forEach((isFloor, cell) => {
      if (!isFloor && canvas.isOpen(cell)) wall(cell);
    });
  }

  const { blocks, floors, materials } = canvas;
  const isOpen = (cell: number): boolean => canvas.isOpen(cell);
  let sealed: number | undefined;
  if (fences.length > 0) {
    if (legend.sideView) layFloors(canvas, fences);
    const ground = { area, isOpen, occupied: cellsOccupied(others, area), drawn: cellsDrawn(draft, area) };
    sealed = placeFences(fences, ground, ({ brush }, cell) => brush(cell));
    // A pit beside a fence stops a body, but not the sight and shots that the fence must stop too.
    for (const { near, far, brush, bits } of fences) {
      if ((bits & ~(blocks[near]! | blocks[far]!)) !== 0) brush(isOpen(near) ? far : near);
    }
  }
  canvas.settleFeatures();
  return { area, blocks, floors, materials, sealed };
}

interface Shape {
  readonly outline: readonly Point[];
  readonly isClosed: boolean;
  readonly mark: Mark;
  readonly brush: Brush;
}

/** Paints the cells that a shape takes, and returns the fences that are left to place. */
function paintShape(canvas: Canvas, { outline, isClosed, mark, brush }: Shape, { sideView }: Legend): Fence[] {
  const { area } = canvas;
  if (mark.features === LEDGE) {
    for (const cell of ledgeCells(outline, isClosed, area)) brush(cell);
    return [];
  }
  if (!sideView || !isClosed || !isPlainWall(mark)) return fillShape(outline, isClosed, area, brush);
  const slopes = slopeCells(outline, area);
  for (const [cell, slope] of slopes) canvas.brushOf(featureMark(slope))(cell);
  const fences = fillShape(outline, isClosed, area, (cell) => {
    if (!slopes.has(cell)) brush(cell);
  });
  return fences.filter(({ near, far }) => !slopes.has(near) && !slopes.has(far));
}

/** Seen from the side, a level line is a floor. It takes the row below it, so that bodies stand on the line itself. */
function layFloors(canvas: Canvas, fences: readonly WallFence[]): void {
  const level = fences.filter(({ near, far }) => Math.abs(near - far) === canvas.area.columns);
  const bare = level.filter(({ near, far }) => canvas.isOpen(near) && canvas.isOpen(far));
  for (const { near, far, brush } of bare) brush(Math.max(near, far));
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
