import { Do, HoldToken, Interrupt, Notice, Sequence, Wait } from 'baddies';
import type { Agent } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

test("with no squad it need not wait, and gives its task's result", async () => {
  const t = testTask(new HoldToken(new Do(() => 7)));
  await t.advance(0);
  expect(t.result).toBe(7);
});

test('those of a squad take turns in the order that they asked', async () => {
  const t = testTask(new Wait(9));
  const runs = [1, 2, 3].map(
    (x) => t.world.spawn({ x, y: 0 }, { brain: () => new HoldToken(new Wait(1)) }, { squad: 'red' }).run,
  );
  await t.advance(2.5);
  expect(runs.map(({ status }) => status)).toEqual(['completed', 'completed', 'running']);
});

test('suspended, it gives the token up, and carries on only when it has one again', async () => {
  const t = testTask(new Wait(9));
  const stunned = () =>
    new Interrupt(new HoldToken(new Wait(1)), [
      { when: () => new Notice(), run: () => new Sequence([new Do(() => first.takeLead()), new Wait(0.2)]) },
    ]);
  const first: Agent = t.world.spawn({ x: 1, y: 0 }, { brain: stunned }, { squad: 'red' });
  const second = t.world.spawn({ x: 2, y: 0 }, { brain: () => new HoldToken(new Wait(1)) }, { squad: 'red' });
  await t.advance(0.5);
  first.hit({ x: 0, y: 0 });
  await t.advance(1.3);
  expect([first.run.status, second.run.status]).toEqual(['running', 'completed']);
  await t.advance(0.4);
  expect(first.run.status).toBe('completed');
});

test('it refuses bad input, and names it', () => {
  expect(() => new HoldToken((() => new Wait(1)) as never)).toThrow('HoldToken: task must be a task');
});
