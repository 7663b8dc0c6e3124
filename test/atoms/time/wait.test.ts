import { expect, test } from 'vitest';
import { Wait } from 'baddies';
import { testTask } from 'baddies/testing';

test.each([7, 60, 144])('it ends after that much game time at %i Hz', async (hz) => {
  const t = testTask(new Wait(1.5), { hz });
  await t.advance(1.49);
  expect(t.status).toBe('running');
  await t.advance(0.01);
  expect([t.status, t.result]).toEqual(['completed', undefined]);
});

test('Wait(0) ends as it starts', async () => {
  const t = testTask(new Wait(0));
  await t.advance(0);
  expect(t.status).toBe('completed');
});

test('Wait(Infinity) never ends', async () => {
  const t = testTask(new Wait(Infinity), { hz: 0.001 });
  await t.advance(1e5);
  expect(t.status).toBe('running');
});

test.each([-1, NaN, '1', undefined])('it refuses %o seconds', (seconds) => {
  expect(() => new Wait(seconds as number)).toThrow('Wait: seconds must be 0 or more');
});
