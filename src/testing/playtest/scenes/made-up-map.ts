import type { Dice } from './dice.js';
import { cellsIn, DOOR, FLOOR, HAZARD, innerCells, painted, PIT, SMOKE, WALL } from './scene.js';
import type { Place, Trick } from './scene.js';

type Rows = readonly string[];
/** Adds something to a map. `gap` is how many cells wide a way must be for the largest body. */
type Feature = (map: Rows, dice: Dice, gap: number) => Rows;

/** @internal */
export function emptyRoom(columns: number, rows: number): string[] {
  const solid = Array.from({ length: rows }, () => WALL.repeat(columns));
  return painted(solid, innerCells(solid), FLOOR);
}

/** @internal A map with a few features, among them those that the players' tricks need. */
export function madeUpMap(dice: Dice, gap: number, tricks: readonly Trick[]): Rows {
  const layout = dice.pick([[], [rooms], [rooms], [rooms, pillars], [corridors], [pillars]]);
  const extras = [chasm, hazards, smoke].filter(() => dice.chance(0.22));
  const needed = tricks.flatMap((trick) => NEEDS[trick] ?? []);
  const room: Rows = emptyRoom(dice.roll(20, 30) + 2 * gap, dice.roll(12, 17) + 2 * gap);
  return [...layout, ...extras, ...needed].reduce((map, feature) => feature(map, dice, gap), room);
}

const NEEDS: Partial<Record<Trick, Feature>> = { pillar: pillars, grass: smoke, pit: island };

function anywhere(map: Rows, dice: Dice, width: number, height: number): Place[] {
  const corner = { column: dice.roll(1, map[0]!.length - width - 1), row: dice.roll(1, map.length - height - 1) };
  return cellsIn(corner, width, height);
}

/** @internal Paints only what is floor, so that it leaves the walls standing. */
export function spill(map: Rows, places: readonly Place[], letter: string): Rows {
  const onFloor = places.filter(({ column, row }) => map[row]?.[column] === FLOOR);
  return painted(map, onFloor, letter);
}

/** A wall from top to bottom with two ways through, and perhaps another from that to the right. */
function rooms(map: Rows, dice: Dice, gap: number): Rows {
  const [columns, rows] = [map[0]!.length, map.length];
  const [column, row] = [dice.roll(7, columns - 9), Math.floor(rows / 2)];
  const width = (): number => gap + dice.pick([0, 0, 1]);
  const filling = (): string => dice.pick([FLOOR, FLOOR, FLOOR, DOOR]);
  map = painted(map, cellsIn({ column, row: 0 }, 1, rows), WALL);
  map = painted(map, cellsIn({ column, row: dice.roll(1, row - gap - 1) }, 1, width()), filling());
  map = painted(map, cellsIn({ column, row: dice.roll(row + 1, rows - gap - 2) }, 1, width()), filling());
  if (dice.chance(0.5)) return map;
  map = painted(map, cellsIn({ column, row }, columns, 1), WALL);
  return painted(map, cellsIn({ column: dice.roll(column + 2, columns - gap - 2), row }, width(), 1), filling());
}

/** Solid blocks, with passages between them and a hall at the left. */
function corridors(map: Rows, dice: Dice, gap: number): Rows {
  const passage = gap + dice.roll(0, 1);
  const [width, height] = [dice.roll(3, 6), dice.roll(3, 5)];
  for (let column = dice.roll(6, 9); column < map[0]!.length; column += width + passage) {
    for (let row = 1 + passage; row < map.length; row += height + passage) {
      if (dice.chance(0.85)) map = painted(map, cellsIn({ column, row }, width, height), WALL);
    }
  }
  return map;
}

function pillars(map: Rows, dice: Dice): Rows {
  for (let left = dice.roll(3, 8); left > 0; left--)
    map = spill(map, anywhere(map, dice, dice.roll(1, 2), dice.roll(1, 2)), WALL);
  return map;
}

/** A band from top to bottom, which may have a bridge. */
function river(map: Rows, dice: Dice, gap: number, letter: string): Rows {
  const band = cellsIn({ column: dice.roll(5, map[0]!.length - 9), row: 0 }, dice.roll(1, 4), map.length);
  const bridge = dice.chance(0.6) ? dice.roll(1, map.length - gap - 2) : Infinity;
  const cut = band.filter(({ row }) => row < bridge || row > bridge + gap);
  return spill(map, cut, letter);
}

function patches(map: Rows, dice: Dice, largest: number, letter: string): Rows {
  for (let left = dice.roll(2, 4); left > 0; left--)
    map = spill(map, anywhere(map, dice, dice.roll(1, largest), dice.roll(1, largest)), letter);
  return map;
}

function chasm(map: Rows, dice: Dice, gap: number): Rows {
  return dice.chance(0.5) ? river(map, dice, gap, PIT) : patches(map, dice, 3, PIT);
}

function hazards(map: Rows, dice: Dice, gap: number): Rows {
  return dice.chance(0.5) ? river(map, dice, gap, HAZARD) : patches(map, dice, 4, HAZARD);
}

function smoke(map: Rows, dice: Dice): Rows {
  return patches(map, dice, dice.pick([1, 1, 3]), SMOKE);
}

/** One cell of floor in the middle of a pit. */
function island(map: Rows, dice: Dice): Rows {
  const side = dice.pick([3, 5, 7, 9]);
  const square = anywhere(map, dice, side, side);
  return painted(painted(map, square, PIT), [square[square.length >> 1]!], FLOOR);
}
