import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, exp, sin } from '../../src/core/math.js';

const between = (min, max) => fc.integer({ min: 0, max: 1e9 }).map((n) => min + ((max - min) * n) / 1e9);
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 3000 });

test('sin and cos agree with the engine’s to the last few bits', () => {
  holds(between(-1000, 1000), (x) => Math.abs(sin(x) - Math.sin(x)) < 4e-16 && Math.abs(cos(x) - Math.cos(x)) < 4e-16);
  expect([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI)]).toEqual([0, 1, 1, -1]);
});

test('so does atan2, and on the axes and diagonals it is exact', () => {
  holds(between(-99, 99), between(-99, 99), (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-15);
  for (const y of [-2, -0, 0, 2]) for (const x of [-2, -0, 0, 2]) expect(atan2(y, x)).toBe(Math.atan2(y, x));
  expect(atan2(NaN, 1)).toBeNaN();
});

test('the angles that atan2 starts from keep their bits, on which saved games depend', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => atan2(eighths, 8))).toEqual([
    0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
    0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
  ]);
});

test('exp agrees to twelve digits', () => {
  holds(between(-30, 30), (x) => Math.abs(exp(x) / Math.exp(x) - 1) < 1e-12);
  expect([exp(0), exp(-Infinity), exp(Infinity)]).toEqual([1, 0, Infinity]);
});
