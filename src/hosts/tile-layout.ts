import { refuse } from '../core/check.js';

/** Where a layer of tiles lies in the world. `width` and `height` are those of one tile. */
export type TileLayout = Readonly<Record<'columns' | 'rows' | 'x' | 'y' | 'width' | 'height', number>>;

/** Scaled layers can miss each other by this share of a tile through rounding alone. */
const ROUNDING = 1e-6;

/** The smallest layout that holds all these. Their tiles must be of one size, and whole tiles apart. */
export function layoutAround(subject: string, layouts: readonly TileLayout[]): TileLayout {
  const first = layouts[0] ?? refuse(subject, 'one layer or more', layouts);
  const odd = layouts.slice(1).find((layout) => !linesUp(first, layout));
  if (odd) {
    throw new Error(
      `${subject}: layers must line up, got ${describe(first)} and ${describe(odd)}; give only those that do`,
    );
  }
  const { width, height } = first;
  const x = Math.min(...layouts.map((layout) => layout.x));
  const y = Math.min(...layouts.map((layout) => layout.y));
  const columns = Math.max(...layouts.map((layout) => Math.round((layout.x - x) / width) + layout.columns));
  const rows = Math.max(...layouts.map((layout) => Math.round((layout.y - y) / height) + layout.rows));
  return { columns, rows, x, y, width, height };
}

function linesUp(a: TileLayout, b: TileLayout): boolean {
  const isWhole = (tiles: number): boolean => Math.abs(tiles - Math.round(tiles)) < ROUNDING;
  const isSameSize = a.width === b.width && a.height === b.height;
  return isSameSize && isWhole((b.x - a.x) / a.width) && isWhole((b.y - a.y) / a.height);
}

function describe({ columns, rows, x, y, width, height }: TileLayout): string {
  return `${columns}×${rows} tiles of ${width}×${height} at (${x}, ${y})`;
}
