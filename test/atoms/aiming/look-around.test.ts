import { LookAround } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { trace } from '../maps.js';

test('it turns round and round', async () => {
  const t = testTask(new LookAround({ turnRate: 1 }));
  await t.advance(4);
  expect(t.agent.facing).toBeCloseTo(4 - 2 * Math.PI);
});

test('it sweeps an arc centred on the way it faced', async () => {
  const t = testTask(new LookAround({ angle: 1 }), { facing: 2 });
  const facings = (await trace(t, 3)).map(({ facing }) => facing);
  expect([Math.min(...facings), Math.max(...facings)]).toEqual([expect.closeTo(1.5), expect.closeTo(2.5)]);
});

test('with a delay, it first looks straight on', async () => {
  const t = testTask(new LookAround({ delay: 1 }), { traits: { turnRate: 1 } });
  await t.advance(0.9);
  expect(t.agent.facing).toBe(0);
  await t.advance(1.1);
  expect(t.agent.facing).toBeCloseTo(1);
});

test('it refuses bad input, and names it', () => {
  expect(() => new LookAround({ angle: 0 })).toThrow('LookAround: angle must be more than 0');
  expect(() => new LookAround({ turnRate: Infinity })).toThrow('LookAround: turnRate must be a finite number');
  expect(() => new LookAround({ sped: 1 } as never)).toThrow('LookAround: unknown option "sped"');
});
