import type { Dice } from '../scenes/dice.js';
import { emptyRoom, spill } from '../scenes/made-up-map.js';
import { cellsIn, FLOOR, HAZARD, painted, SMOKE, WALL, type Trick } from '../scenes/scene.js';
import { LADDER, LEDGE, SLOPE_DOWN, SLOPE_UP } from './side-view.js';

/** One column of ground: how many cells are solid, of which a pit has none, and what lies on them. */
type Column = readonly [height: number, top?: string];
/** A few columns that break up flat ground of some height. The ground goes on at the height of the last. */
type Break = (height: number, dice: Dice) => Column[];
type Rows = readonly string[];
/** Adds something above a column whose first open cell is in this row. */
type Feature = (map: Rows, dice: Dice, column: number, row: number) => Rows;

const ROWS = 20;
const [LOWEST, HIGHEST] = [2, 7];
const NEEDS: Partial<Record<Trick, Break>> = { pillar, pit: island, grass: bushes };

/** @internal Ground with breaks in it, and things above it. `gap` is how many cells wide the largest body is. */
export function sideMap(dice: Dice, gap: number, tricks: readonly Trick[]): Rows {
  const breaks = Array.from({ length: dice.pick([1, 2, 3, 3, 4, 5]) }, () =>
    dice.pick([pit, pit, step, step, slope, slope, pillar, spikes, bushes]),
  );
  for (const needed of tricks.flatMap((trick) => NEEDS[trick] ?? []))
    breaks.splice(dice.roll(0, breaks.length), 0, needed);
  const stretch = (height: number): Column[] =>
    flat(height, gap + dice.roll(2, 6) + Math.floor(16 / (breaks.length + 1)));
  const ground = stretch(dice.roll(LOWEST, HIGHEST - 2));
  for (const make of breaks) {
    ground.push(...make(ground.at(-1)![0], dice));
    ground.push(...stretch(ground.at(-1)![0]));
  }

  let map = rowsOf(ground);
  for (let left = Math.round(ground.length * dice.pick([0, 0.05, 0.1, 0.1, 0.2])); left > 0; left--) {
    const index = dice.roll(0, ground.length - 1);
    const feature = dice.pick<Feature>([ledges, ledges, ledges, tower, tower, roof]);
    map = feature(map, dice, index + 1, ROWS - 1 - (ground[index]![0] || LOWEST));
  }
  return map;
}

function rowsOf(ground: readonly Column[]): Rows {
  let map = emptyRoom(ground.length + 2, ROWS);
  for (const [index, [height, top = FLOOR]] of ground.entries()) {
    const surface = { column: index + 1, row: ROWS - 1 - height };
    map = painted(painted(map, cellsIn(surface, 1, height + 1), WALL), [surface], top);
  }
  return map.with(-1, WALL + ground.map(([height]) => (height > 0 ? WALL : FLOOR)).join('') + WALL);
}

function flat(height: number, width: number, top?: string): Column[] {
  return Array.from({ length: width }, () => [height, top]);
}

/** Another height, up to so many cells above or below. */
function nextHeight(height: number, dice: Dice, most: number): number {
  const change = dice.roll(1, most) * dice.pick([-1, 1]);
  const next = height + change < LOWEST || height + change > HIGHEST ? height - change : height + change;
  return Math.max(LOWEST, Math.min(HIGHEST, next));
}

function pit(height: number, dice: Dice): Column[] {
  return [...flat(0, dice.pick([1, 2, 2, 3, 5])), [dice.chance(0.5) ? height : nextHeight(height, dice, 2)]];
}

function step(height: number, dice: Dice): Column[] {
  return [[nextHeight(height, dice, 4)]];
}

function slope(height: number, dice: Dice): Column[] {
  const next = nextHeight(height, dice, 3);
  const incline = (_: unknown, i: number): Column =>
    next > height ? [height + i, SLOPE_UP] : [height - i - 1, SLOPE_DOWN];
  return [...Array.from({ length: Math.abs(next - height) }, incline), [next]];
}

function pillar(height: number, dice: Dice): Column[] {
  return [...flat(height + dice.roll(1, 3), dice.roll(1, 2)), [height]];
}

function spikes(height: number, dice: Dice): Column[] {
  return flat(height, dice.roll(1, 4), HAZARD);
}

function bushes(height: number, dice: Dice): Column[] {
  return flat(height, dice.roll(1, 3), SMOKE);
}

function island(height: number, dice: Dice): Column[] {
  const moat = flat(0, dice.pick([2, 4, 6]));
  return [...moat, [height], ...moat, [height]];
}

/** One to three ledges, each above the last. */
function ledges(map: Rows, dice: Dice, column: number, row: number): Rows {
  for (let left = dice.roll(1, 3), top = row + 1; left > 0; left--, column += dice.roll(-4, 4))
    map = spill(map, cellsIn({ column, row: (top -= dice.roll(2, 3)) }, dice.roll(2, 6), 1), LEDGE);
  return map;
}

/** A ladder, up to a platform that is too high to jump to. */
function tower(map: Rows, dice: Dice, column: number, row: number): Rows {
  const height = dice.roll(4, 7);
  const width = dice.roll(3, 8);
  const top = row + 1 - height;
  const platform = cellsIn({ column: column - dice.roll(0, width - 1), row: top }, width, 1);
  return spill(spill(map, cellsIn({ column, row: top }, 1, height), LADDER), platform, dice.pick([LEDGE, WALL]));
}

function roof(map: Rows, dice: Dice, column: number, row: number): Rows {
  return spill(map, cellsIn({ column, row: row - dice.roll(2, 4) }, dice.roll(2, 6), 1), WALL);
}
