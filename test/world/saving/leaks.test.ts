import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { Do, Wait, World } from 'baddies';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test("a failed brain's restored error does not keep the save's other agents alive", async () => {
  const world = new World({ saveable: true, onError() {} });
  const failed = world.spawn({ x: 0, y: 0 }, { brain: () => new Do(() => JSON.parse('{}').missing.key) });
  const other = new WeakRef(world.spawn({ x: 900, y: 0 }, { brain: () => new Wait(9) }));
  await world.tick(0.1);
  await world.restore(world.save());
  world.remove(other.deref());
  await world.tick(0.1);
  // The optimising compiler holds what it is working on, on a thread of its own.
  for (let attempt = 0; attempt < 20 && other.deref(); attempt++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    collectGarbage();
  }
  expect([failed.run.error instanceof TypeError, other.deref()?.id]).toEqual([true, undefined]);
});
