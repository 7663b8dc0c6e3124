// A record holds every contact that its agent had, and so other agents. The dead must not keep each other alive by it.
import { Sequence, Wait, World } from 'baddies';
import { expect, test } from 'vitest';
import { NODE } from '../../../src/core/task.js';

test('a task that has stopped, and a run that has finished, keep no record', async () => {
  const world = new World({ saveable: true });
  const [first, second] = [new Wait(0.05), new Wait(9)];
  const agent = world.spawn({ x: 0, y: 0 }, { brain: () => new Sequence([first, second]) });
  await world.tick(0.1);
  world.snapshot();
  expect([first[NODE].record, second[NODE].record]).toEqual([undefined, expect.anything()]);
  world.remove(agent);
  expect([second[NODE].record, agent.runner.recorder]).toEqual([undefined, undefined]);
});
