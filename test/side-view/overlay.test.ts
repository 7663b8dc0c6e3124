import { FindPath } from 'baddies';
import { drawOverlay } from 'baddies/debug';
import { expect, test } from 'vitest';
import { level } from './level.js';

test('the overlay draws the surfaces and the arc of a jump, and changes nothing', async () => {
  const { world, at, play, eventsOf } = level(['........', '........', 'E......G', '###..###']);
  const agent = world.spawn(at('E'), { jumpHeight: 2, brain: () => new FindPath(at('G')) });
  await play(3, () => agent.pose === 'jump');
  const lines: number[][][] = [];
  const known: Record<string | symbol, unknown> = {
    canvas: { width: 640, height: 480 },
    getTransform: () => ({ a: 32, b: 0, c: 0, d: 32, e: 0, f: 0 }),
    beginPath: () => lines.push([]),
    moveTo: (x, y) => lines.at(-1)!.push([x, y]),
    lineTo: (x, y) => lines.at(-1)!.push([x, y]),
  };
  const before = world.checksum();
  drawOverlay(new Proxy(known, { get: (_, key) => known[key] ?? (() => {}) }) as never, world, { layers: ['systems'] });
  const floors = lines
    .filter((line) => line.length === 2)
    .map((line) =>
      line
        .flat()
        .map((n) => n.toFixed(2))
        .join(),
    );
  expect(floors).toEqual(['0.35,3.00,3.00,3.00', '5.00,3.00,7.65,3.00']);
  const arc = lines.at(-1)!;
  expect([arc.length > 10, arc.at(-1)]).toEqual([true, [expect.closeTo(eventsOf('jumped')[0].x, 2), 3]]);
  expect(world.checksum()).toBe(before);
});
