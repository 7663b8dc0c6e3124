import { FindPath } from 'baddies';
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
