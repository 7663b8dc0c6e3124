import { Face } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

test("it turns to a point at the agent's turn rate, and ends there", async () => {
  const t = testTask(new Face({ x: 0, y: 9 }), { traits: { turnRate: Math.PI } });
  await t.advance(0.45);
  await t.advance(0);
  expect(t.status).toBe('running');
  await t.advance(0.1);
  expect([t.status, t.agent.facing]).toEqual(['completed', expect.closeTo(Math.PI / 2)]);
});

test('it takes the shorter way to an angle, at a slower rate if asked', async () => {
  const t = testTask(new Face(5, { turnRate: 1 }));
  await t.advance(1);
  expect(t.agent.facing).toBeCloseTo(-1, 1);
});

test('it ends at once when it stands on the point or cannot turn', async () => {
  for (const t of [
    testTask(new Face({ x: 0, y: 0 }), { facing: 1 }),
    testTask(new Face(2), { traits: { turnRate: 0 } }),
  ]) {
    await t.advance(0);
    expect(t.status).toBe('completed');
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new Face(NaN)).toThrow('Face: angle must be a finite number');
  expect(() => new Face({ x: NaN, y: 0 })).toThrow('Face: point.x must be');
  expect(() => new Face(0, { turnRate: 0 })).toThrow('Face: turnRate must be more than 0');
});
