import type { Cell } from '../../../terrain/grid/cell.js';
import type { GridLayout } from '../../../terrain/grid/grid-cells.js';
import { Grid } from '../../../terrain/grid/grid.js';

/** A place on a scene's map. Whole numbers are the middles of cells. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

/** How a player plays. */
export type Trick = 'raid' | 'camp' | 'kite' | 'circle' | 'hide' | 'corner' | 'pillar' | 'inside' | 'grass' | 'pit';

export interface ScenePlayer extends Place {
  readonly trick: Trick;
  readonly visibility: number;
  /** The seconds between its shots, or 0 if it holds its fire. */
  readonly firesEvery: number;
  /** The share of an enemy's full health that a shot takes. */
  readonly damage: number;
}

export interface SceneEnemy extends Place {
  readonly facing: number;
  /** What its type's radius is multiplied by. */
  readonly size: number;
}

export type TwistKind =
  | 'shut'
  | 'open'
  | 'crumble'
  | 'collapse'
  | 'block'
  | 'fire'
  | 'push'
  | 'stun'
  | 'charm'
  | 'move'
  | 'leave'
  | 'save'
  | 'rewind'
  | 'slow'
  | 'haste'
  | 'root'
  | 'fear'
  | 'beguile'
  | 'taunt'
  | 'vanish'
  | 'forget'
  | 'teleport'
  | 'leash'
  | 'attach'
  | 'kill'
  | 'barricade';

/** Something that happens in the course of a game. */
export interface Twist {
  readonly kind: TwistKind;
  /** The time. A stun, a push or a change of side waits a little for a wind-up to spoil. */
  readonly at: number;
  /** The cells that are shut, opened, made into a pit, blocked or barricaded, or where the players or the enemy go. */
  readonly places: readonly Place[];
  /** Which enemy it is done to, counted round and round. */
  readonly enemy: number;
}

/** All that decides one game, as plain JSON. */
export interface Scene {
  readonly seed: number;
  /** Ticks a second. */
  readonly hz: number;
  readonly seconds: number;
  readonly map: readonly string[];
  readonly legend: Readonly<Record<string, Cell>>;
  readonly layout: GridLayout;
  readonly enemies: readonly SceneEnemy[];
  /** Whether the enemies are one squad. */
  readonly squad: boolean;
  readonly players: readonly ScenePlayer[];
  readonly twists: readonly Twist[];
}

/** @internal */
export const [FLOOR, WALL, PIT, HAZARD, SMOKE, DOOR] = ['.', '#', '_', '~', '%', 'D'] as const;

/** @internal */
export const LEGEND = {
  [PIT]: { blocksWalking: true },
  [HAZARD]: { material: 'hazard' },
  [SMOKE]: { blocksSight: true },
  [DOOR]: { blocksWalking: true, blocksSight: true, blocksShots: true, blocksSound: true, material: 'door' },
};

/** @internal */
export function gridOf({ map, legend, layout }: Pick<Scene, 'map' | 'legend' | 'layout'>): Grid {
  return Grid.fromRows(map, { ...layout, legend });
}

/** @internal The cells of a rectangle, row by row. */
export function cellsIn(corner: Place, width: number, height: number): Place[] {
  return Array.from({ length: width * height }, (_, i) => ({
    column: corner.column + (i % width),
    row: corner.row + Math.floor(i / width),
  }));
}

/** @internal Every cell of a map, but for its border. */
export function innerCells(map: readonly string[]): Place[] {
  return cellsIn({ column: 1, row: 1 }, map[0]!.length - 2, map.length - 2);
}

/** @internal A map with some cells changed. Its border stays as it is. */
export function painted(map: readonly string[], places: readonly Place[], letter: string): string[] {
  const rows = map.map((line) => line.split(''));
  for (const { column, row } of places) {
    if (row > 0 && row < rows.length - 1 && column > 0 && column < rows[0]!.length - 1) rows[row]![column] = letter;
  }
  return rows.map((letters) => letters.join(''));
}
