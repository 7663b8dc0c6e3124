import { cells, FindPath, Grid, World } from 'baddies';
import { testEnemy } from 'baddies/testing';
import { describe, expect, test } from 'vitest';
import { mirrors } from '../../atoms/choices.js';

/** A goes to a and B to b, at these speeds. Their ways meet at a gap between two corners, where each pins the other. */
// prettier-ignore
const JAMS = [
  { speeds: [2, 3], map: [
    '.##....',
    '#.##.b.',
    '..##.a.',
    '......#',
    '#.A.#..',
    '..B...#',
    '.#.#...',
  ] },
  { speeds: [2, 2], map: [
    '..#..b#',
    '...#...',
    '##.#..a',
    '.#.B.#.',
    '....A..',
    '..#..#.',
    '...#..#',
  ] },
];

describe.each([30, 60, 144])('at %i Hz', (hz) => {
  test.each(JAMS.flatMap(({ speeds, map }) => mirrors(map).map(([name, rows]) => [name, rows, speeds])))(
    'two who wedge each other against the sides of a gap soon get through, %s',
    async (_, map, speeds) => {
      const walker = (goal, runSpeed) => {
        const row = map.findIndex((line) => line.includes(goal));
        return {
          separation: 0.9,
          runSpeed,
          brain: () => new FindPath({ x: map[row].indexOf(goal) + 0.5, y: row + 0.5 }),
        };
      };
      const t = testEnemy({ A: walker('a', speeds[0]), B: walker('b', speeds[1]) }, { map, cellSize: 1, hz });
      const seconds = await t.until(() => t.agents.every(({ run }) => run.result));
      expect(t.agents.map(({ run }) => run.result.reason)).toEqual(['arrived', 'arrived']);
      expect(seconds).toBeLessThan(9);
    },
  );
});

test('a crowd that is held up at the end of a river of lava does not cut across it', async () => {
  const cell = (column, row) => column >= 18 && column < 22 && row >= 3 && { material: 'lava' };
  const grid = Grid.from({ columns: 40, rows: 24, cellSize: 32, cell });
  const world = new World({ terrain: grid });
  const walkers = Array.from({ length: 30 }, (_, i) =>
    world.spawn(grid.centreOf(16 - (i >> 3), 7 + (i % 8)), {
      separation: cells(0.9),
      movement: { costs: { lava: 30 } },
      brain: () => new FindPath(grid.centreOf(38 - (i >> 3), 8 + (i % 8)), { within: cells(1) }),
    }),
  );
  let seconds = 0;
  while (world.time < 15) {
    await world.tick(1 / 60);
    seconds += walkers.filter((walker) => grid.materialAt(walker)).length / 60;
  }
  expect(walkers.filter(({ x }) => x < 24 * 32)).toEqual([]);
  expect(seconds).toBeLessThan(3);
});
