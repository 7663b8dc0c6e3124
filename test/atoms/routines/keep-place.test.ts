import { distance, FindPath, Interrupt, KeepPlace, Notice, Pose, Script } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

test('after two errands, the second on its way back, the task carries on where it was and with the time that it had left', async () => {
  const errand = {
    when: () => new Notice(),
    run: () => new Script(async (s) => s.start(new FindPath(s.agent.takeLead().position))),
  };
  const t = testTask(new Interrupt(new KeepPlace(new Pose('smoke', 3)), [errand]), { facing: 1 });
  await t.advance(1);
  t.agent.tell({ x: 200, y: 0 });
  await t.advance(2.5);
  t.agent.tell({ x: 0, y: 200 });
  await t.advance(0.1);
  await t.until(() => t.agent.pose === 'smoke');
  expect([distance(t.agent, { x: 0, y: 0 }) < 4, t.agent.facing]).toEqual([true, expect.closeTo(1)]);
  expect(await t.until(() => t.status === 'completed')).toBeCloseTo(2, 1);
});
