import { angleTo, distance, pointAt, turnBetween } from 'baddies';
import { describe, expect, it } from 'vitest';

describe('point helpers', () => {
  it('measure angles with y down, and pointAt undoes angleTo and distance', () => {
    const [a, b] = [
      { x: 1, y: 1 },
      { x: -2, y: 5 },
    ];
    expect(angleTo(a, { x: 1, y: 2 })).toBe(Math.PI / 2);
    expect(distance(pointAt(a, angleTo(a, b), 5), b)).toBeCloseTo(0);
  });

  it('turn the short way round', () => {
    expect(turnBetween(0.1, 2 * Math.PI - 0.1)).toBeCloseTo(-0.2);
  });
});
