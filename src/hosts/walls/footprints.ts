/** The ways to choose which cells a wall takes. A cell is a number, counted row by row. */
import type { Point } from '../../index.js';
import { fillPolygon } from '../../terrain/grid/rasterise.js';
import type { TileLayout } from '../tile-layout.js';
import { areaAround, boxOutline } from './outlines.js';
import type { Wall } from './standing-bodies.js';

/** What a body makes of a cell, weakest first. A screen blocks all but walking. */
export const [NOTHING, LEDGE, SCREEN, SOLID] = [0, 1, 2, 3];

export interface Footprint {
  readonly kind: number;
  readonly cells: readonly number[];
}

/** The share of a cell by which a body may miss a line of the grid, and still count as lying on it. */
const SLACK = 0.02;

/** Every cell that it overlaps at all. This suits fine cells. */
export function overlapped({ outlines }: Wall, layout: TileLayout): Footprint {
  return { kind: SOLID, cells: outlines.flatMap((outline) => cellsUnder(inCells(outline, layout), layout)) };
}

/**
 * The cells whose middles it covers, or that it runs through where it is too thin for that. This suits tiles: if a
 * crate took all that it overlaps, it would shut corridors, and hide a player who stood beside it.
 */
export function rounded({ outlines }: Wall, layout: TileLayout): Footprint {
  return { kind: SOLID, cells: outlines.flatMap((outline) => cellsUnder(shrunk(inCells(outline, layout)), layout)) };
}

/**
 * In a side view a floor has to be exactly where the engine's is. So only upright boxes count, and only in the rows
 * that they fill. A platform that the game adds in play is left to be ridden.
 */
export function fromTheSide({ outlines, area, isOneWay, isLate }: Wall, layout: TileLayout): Footprint {
  const cells = outlines.flatMap((given) => {
    const outline = inCells(given, layout);
    if (!isUprightBox(outline)) return [];
    const box = areaAround(outline);
    const top = Math.ceil(box.top - SLACK);
    const bottom = isOneWay ? Math.floor(box.top + SLACK) + 1 : Math.floor(box.bottom + SLACK);
    return top < bottom ? cellsUnder(shrunk(boxOutline({ ...box, top, bottom })), layout) : [];
  });
  const isPlatform = isLate && area.right - area.left > area.bottom - area.top;
  return { kind: isOneWay ? LEDGE : isPlatform ? SCREEN : SOLID, cells };
}

function inCells(outline: readonly Point[], { x, y, width, height }: TileLayout): Point[] {
  return outline.map((point) => ({ x: (point.x - x) / width, y: (point.y - y) / height }));
}

/** Half a cell smaller on every side, or as much smaller as it can be. */
function shrunk(outline: readonly Point[]): Point[] {
  const { left, top, right, bottom } = areaAround(outline);
  const inwards = (value: number, from: number, to: number): number =>
    (from + to) / 2 + (value - (from + to) / 2) * Math.max(0, 1 - 1 / (to - from));
  return outline.map(({ x, y }) => ({ x: inwards(x, left, right), y: inwards(y, top, bottom) }));
}

function isUprightBox(outline: readonly Point[]): boolean {
  const isStraight = (a: Point, b: Point): boolean => Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < SLACK;
  return outline.length === 4 && outline.every((point, i) => isStraight(point, outline.at(i - 1)!));
}

function cellsUnder(outline: readonly Point[], { columns, rows }: TileLayout): number[] {
  const cells = new Set<number>();
  fillPolygon(outline, rows, (row, from, to) => {
    for (let column = Math.max(0, from); column < Math.min(columns, to); column++) cells.add(row * columns + column);
  });
  return [...cells];
}
