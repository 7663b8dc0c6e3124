import { Notice } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

test('it ends on a lead from any sense', async () => {
  const t = testTask(new Notice());
  await t.advance(1);
  t.agent.tell({ x: 3, y: 4 });
  await t.advance(0.1);
  expect(t.result).toMatchObject({ via: 'call', position: { x: 3, y: 4 } });
});

test('it waits for the senses named, and a newer lead from another does not hide theirs', async () => {
  const t = testTask(new Notice(['hit']));
  t.agent.tell({ x: 3, y: 4 });
  await t.advance(1);
  expect(t.status).toBe('running');
  t.agent.hit({ x: 1, y: 1 });
  t.agent.tell({ x: 3, y: 4 });
  await t.advance(0.1);
  expect(t.result?.via).toBe('hit');
});

test('it refuses bad input, and names it', () => {
  expect(() => new Notice('hit' as never)).toThrow('Notice: senses must be an array');
  expect(() => new Notice(['smell' as never])).toThrow('Notice: each sense must be one of');
});
