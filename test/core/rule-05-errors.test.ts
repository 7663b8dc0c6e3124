import { expect, test, vi } from 'vitest';
import { Do, Interrupt, Parallel, Race, Scheduler, Script, Sequence, Wait } from 'baddies';
import type { Run, ScriptContext } from 'baddies';
import { boom, explode, Stage } from './stage.js';

test('an error cancels the siblings and is thrown at the nearest await', async () => {
  const t = new Stage();
  const inner = new Script(async (s) =>
    s.start(new Parallel([t.probe('a'), t.fail('b', 0.5), t.probe('c')])).catch((error: unknown) => error),
  );
  const run = await t.play(new Script(async (s) => s.start(inner)));
  expect(t.log.slice(3)).toEqual(['failed b', 'cancelled c', 'cancelled a']);
  expect([run.result, t.errors]).toEqual([boom, []]);
});

test.each(['start', 'update', 'onAlarm', 'onWake'])(
  'uncaught from %s, it fails that run alone and is reported with its path',
  async (hook) => {
    const t = new Stage();
    const faulty = t.probe('a', { start: (self) => self.alarm(1.5), [hook]: explode });
    async function snipe(s: ScriptContext): Promise<void> {
      await s.start(new Race([faulty]));
    }
    const run = t.run(new Script(snipe));
    const other = await t.play(new Wait(2));
    run.wake();
    await t.tick(1);
    expect([run.status, run.error, run.result, other.status]).toEqual(['failed', boom, undefined, 'completed']);
    expect(t.errors).toEqual([[boom, 'Script(snipe) > Race > Probe']]);
    expect(t.log).toEqual(['start a', 'failed a']);
  },
);

test('errors during cleanup are reported, and the cleanup and the run go on', async () => {
  const t = new Stage();
  const script = new Script(async (s) => {
    try {
      await s.start(new Wait(9));
    } finally {
      explode();
    }
  });
  const run = await t.play(
    new Race([t.probe('a'), script, t.probe('b', { stop: explode }), t.probe('c', { update: explode }), new Wait(0.5)]),
  );
  expect(t.errors.map(([, path]) => path)).toEqual(['Race > Probe', 'Race > Probe', 'Race > Script']);
  expect([run.status, t.log.at(-1)]).toEqual(['completed', 'cancelled a']);
});

test('an error on its way up is still reported if the run is cancelled meanwhile', async () => {
  const t = new Stage();
  const run: Run = t.run(new Sequence([new Parallel([t.probe('a', { stop: () => run.cancel() }), t.fail('b')])]));
  await t.tick(1);
  expect([run.status, t.errors.map(([error]) => error)]).toEqual(['cancelled', [boom]]);
});

test('an error held by a suspension is still reported if the task never resumes', async () => {
  const t = new Stage();
  const body = t.probe('body', { suspend: explode });
  await t.play(
    new Race([new Interrupt(body, [{ when: () => new Wait(0.25), run: () => new Wait(9) }]), new Wait(0.5)]),
  );
  expect(t.errors).toEqual([[boom, 'Race > Interrupt > Probe']]);
});

test('the path is where the error last arose, even if the same one was caught before', async () => {
  const t = new Stage();
  await t.play(
    new Script(async (s) => {
      await s.start(new Race([t.fail('a')])).catch(() => {});
      await s.start(new Do(explode));
    }),
  );
  expect(t.errors).toEqual([[boom, 'Script > Do']]);
});

test('even undefined can be thrown', async () => {
  const t = new Stage();
  const run = await t.play(new Sequence([new Script(() => Promise.reject(undefined))]));
  expect([run.status, t.errors]).toEqual(['failed', [[undefined, 'Sequence > Script']]]);
});

test('errors go to the console by default, as does one from onError itself, and tick never rejects', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  for (const scheduler of [new Scheduler(), new Scheduler({ onError: explode })]) {
    scheduler.run(new Do(explode));
    await scheduler.tick(1);
  }
  const calls = [...logged.mock.calls];
  logged.mockRestore();
  expect(calls).toEqual([
    ['baddies: error in Do:', boom],
    ['baddies: onError threw:', boom],
  ]);
});
