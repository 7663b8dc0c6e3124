import { expect, test } from 'vitest';
import { drawOverlay } from 'baddies/debug';
import { range } from './range.js';

test('the overlay draws each bullet where it is, and changes nothing', async () => {
  const t = range();
  t.bullets.fire({ x: 10, y: 20, angle: 0, speed: 100, bullet: { radius: 5 } });
  await t.play(0.5);
  const circles: number[][] = [];
  const known: Record<string | symbol, unknown> = {
    canvas: { width: 640, height: 480 },
    getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }),
    arc: (x: number, y: number, radius: number) => circles.push([Math.round(x), y, radius]),
  };
  const context = new Proxy(known, { get: (_, key) => known[key] ?? (() => {}) });
  const before = t.world.checksum();
  drawOverlay(context as never, t.world, { layers: ['systems'] });
  expect([circles, t.world.checksum()]).toEqual([[[60, 20, 5]], before]);
});
