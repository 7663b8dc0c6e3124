import { expect, test } from 'vitest';
import { Parallel, Repeat, Script, Sequence, Wait } from 'baddies';
import type { ScriptContext } from 'baddies';
import { Stage } from './stage.js';

async function awaiting(s: ScriptContext, depth: number): Promise<void> {
  await (depth === 0 ? s.start(new Wait(0.25)) : awaiting(s, depth - 1));
}

async function returning(s: ScriptContext, depth: number): Promise<void> {
  return depth === 0 ? s.start(new Wait(0.25)) : returning(s, depth - 1);
}

function chaining(s: ScriptContext, depth: number): Promise<void> {
  return depth === 0 ? s.start(new Wait(0.25)) : chaining(s, depth - 1).finally(() => {});
}

test.each([awaiting, returning, chaining])(
  'a successor starts in the same tick through 100 helpers: %o',
  async (helper) => {
    const t = new Stage();
    const next = t.probe('next');
    await t.play(
      new Script(async (s) => {
        await helper(s, 100);
        await s.start(next);
      }),
    );
    expect(next.updates).toEqual([0.75]);
    expect(t.warnings).toEqual([]);
  },
);

test('completing in update ends at the end of the tick, so the successor starts but is not updated', async () => {
  const t = new Stage();
  const next = t.probe('next');
  await t.play(new Sequence([t.probe('first', { update: (self) => self.finish() }), next]));
  expect(t.log).toEqual(['start first', 'completed first', 'start next']);
  expect(next.updates).toEqual([]);
  await t.tick(0.5);
  expect(next.updates).toEqual([0.5]);
});

test('no task is updated twice in a tick, however much happens around it', async () => {
  const t = new Stage();
  const steady = t.probe('steady');
  const restless = new Repeat(() => t.probe('lap', { update: (self) => self.finish() }));
  t.run(new Parallel([steady, restless, new Repeat(() => new Wait(0.1))]));
  await t.tick(1, 3);
  expect(steady.updates).toEqual([1, 1, 1]);
  expect(t.log.filter((line) => line === 'completed lap')).toHaveLength(3);
});

test('a tick of no time starts tasks and updates none', async () => {
  const t = new Stage();
  const probe = t.probe('a');
  t.run(probe);
  await t.tick(0, 3);
  expect([t.log, probe.updates]).toEqual([['start a'], []]);
});
