import { expect, test } from 'vitest';
import { Do, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { boom, explode } from '../../core/stage.js';

test('it calls the effect once with the agent, when it starts, and ends at once with its value', async () => {
  const calls: unknown[] = [];
  const t = testTask(new Do((agent) => calls.push(agent)));
  expect(calls).toEqual([]);
  await t.advance(0);
  expect([t.status, t.result]).toEqual(['completed', 1]);
  expect(calls[0]).toBe(t.agent);
});

test('it fails if the effect throws', async () => {
  await expect(testTask(new Do(explode)).advance(1)).rejects.toBe(boom);
});

test('it refuses what is not a function, and an effect that returns a promise or a task', async () => {
  expect(() => new Do(1 as never)).toThrow('Do: effect must be a function, got 1');
  await expect(testTask(new Do(async () => {})).advance(1)).rejects.toThrow('WaitFor');
  await expect(testTask(new Do(() => new Wait(1))).advance(1)).rejects.toThrow('returned a task');
});
