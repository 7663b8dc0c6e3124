import { expect, test } from 'vitest';
import { Until } from 'baddies';
import { testTask } from 'baddies/testing';
import { boom, explode } from '../../core/stage.js';

test('it asks as it starts and once a tick, and ends when the answer is true', async () => {
  let asked = 0;
  const t = testTask(new Until(() => ++asked === 5), { hz: 1 });
  await t.advance(3);
  expect([t.status, asked]).toEqual(['running', 4]);
  await t.advance(3);
  expect([t.status, asked]).toEqual(['completed', 5]);
});

test('it is given the agent, and ends at once if the answer is true already', async () => {
  const t: { agent: unknown; status: string; advance(seconds: number): Promise<void> } = testTask(
    new Until((agent) => agent === t.agent),
  );
  await t.advance(0);
  expect(t.status).toBe('completed');
});

test('it fails if the predicate throws', async () => {
  await expect(testTask(new Until(explode)).advance(1)).rejects.toBe(boom);
});

test('it refuses an answer in place of a question, and a promise in place of an answer', async () => {
  expect(() => new Until(false as never)).toThrow('Until: predicate must be a function, got false');
  await expect(testTask(new Until((async () => false) as never)).advance(1)).rejects.toThrow('WaitFor');
});
