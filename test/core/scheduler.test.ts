import { expect, test, vi } from 'vitest';
import { Do, Interrupt, Parallel, Race, Repeat, Scheduler, Script, Wait } from 'baddies';
import type { Run, ScriptContext } from 'baddies';
import { boom, explode, settle, Stage } from './stage.js';

test('a run starts in the next tick, even one made during a tick', async () => {
  const t = new Stage();
  const child = t.probe('child');
  const run = t.run(new Do(() => t.run(child).status));
  await settle();
  expect([run.status, run.result, run.error]).toEqual(['running', undefined, undefined]);
  await t.tick(1);
  expect([run.status, run.result, t.log]).toEqual(['completed', 'running', []]);
  await t.tick(0.5);
  expect(child.updates).toEqual([0.5]);
});

test('cancelling a run that has ended changes nothing', async () => {
  const t = new Stage();
  const run = await t.play(t.succeed('a'));
  run.cancel();
  expect([run.status, run.result, t.log]).toEqual(['completed', 'a', ['start a', 'completed a']]);
});

test('a paused run loses no time, and what comes from outside waits', async () => {
  const t = new Stage();
  const probe = t.probe('a');
  const run = await t.play(new Parallel([probe, new Wait(2)]));
  run.paused = true;
  probe.finish();
  await t.tick(1, 5);
  expect([t.log, probe.lived]).toEqual([['start a'], 1]);
  run.paused = false;
  await t.tick(0.5);
  expect([t.log.at(-1), run.status]).toEqual(['completed a', 'running']);
  await t.tick(0.5);
  expect(run.status).toBe('completed');
});

test('a paused run can be cancelled', async () => {
  const t = new Stage();
  const run = await t.play(t.probe('a'));
  run.paused = true;
  run.cancel();
  expect(t.log).toEqual(['start a', 'cancelled a']);
});

test('timeScale changes the clock of that run alone', async () => {
  const t = new Stage();
  const [scaled, plain] = [t.succeed('scaled', 3), t.probe('plain')];
  const run = t.run(scaled);
  t.run(plain);
  for (const scale of [0.5, 0, 2, 2]) {
    run.timeScale = scale;
    await t.tick(1);
  }
  expect([scaled.updates, plain.lived, run.status]).toEqual([[0.5, 2, 0.5], 4, 'completed']);
});

test('the clock of a sleeping run follows pauses and time scales as they were at the time', async () => {
  const t = new Stage();
  const run = await t.play(new Wait(Infinity));
  await t.tick(1);
  run.paused = true;
  await t.tick(10);
  expect(run.describe()).toBe('Wait 2.00s');
  run.paused = false;
  await t.tick(1);
  run.timeScale = 0.5;
  await t.tick(1);
  expect(run.describe()).toBe('Wait 3.50s');
});

test('describe shows the live tree with names, keys and ages', async () => {
  const t = new Stage();
  async function guard(s: ScriptContext): Promise<void> {
    await s.start(new Wait(0.25));
    await s.start(
      new Interrupt(new Race({ bored: new Wait(5) }), [{ when: () => new Wait(0.25), run: () => new Wait(5) }]),
    );
  }
  const run = t.run(new Script(guard));
  expect(run.describe()).toBe('Script(guard) (not started)');
  await t.tick(1);
  expect(run.describe().split('\n')).toEqual([
    'Script(guard) 1.00s',
    '  Interrupt 0.75s',
    '    body: Race 0.75s (suspended)',
    '      bored: Wait 0.75s (suspended)',
    '    run: Wait 0.50s',
  ]);
  run.cancel();
  await settle();
  expect(run.describe()).toBe('Script(guard) (cancelled)');
});

test('dispose cancels the newest run first, even from inside a tick, and refuses new ones', async () => {
  const t = new Stage();
  const runs = [
    t.run(t.probe('a')),
    t.run(t.probe('b')),
    t.run(t.probe('c', { update: () => t.scheduler.dispose() })),
    t.run(t.probe('never')),
  ];
  await t.tick(1, 2);
  t.scheduler.dispose();
  expect(t.log.slice(3)).toEqual(['cancelled b', 'cancelled a', 'cancelled c']);
  expect(new Set(runs.map((run) => run.status))).toEqual(new Set(['cancelled']));
  expect(() => t.run(new Wait(1))).toThrow('disposed');
});

test('warnings go to the console by default, and a throwing onWarning stops nothing', async () => {
  const spies = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')].map((spy) => spy.mockImplementation(() => {}));
  for (const scheduler of [new Scheduler(), new Scheduler({ onWarning: explode })]) {
    scheduler.run(new Repeat(() => new Wait(0)));
    await scheduler.tick(1);
  }
  const calls = spies.map((spy) => [...spy.mock.calls]);
  vi.restoreAllMocks();
  expect(calls).toEqual([[[expect.stringContaining('Repeat loops')]], [['baddies: onWarning threw:', boom]]]);
});

test('a time scale set during a tick holds from the next', async () => {
  const t = new Stage();
  const later = t.probe('b');
  const hasten = t.probe('a', { update: (self) => self.lived === 1 && (run.timeScale = 1) });
  const run: Run = t.run(new Parallel([hasten, later]));
  run.timeScale = 0.5;
  await t.tick(1, 3);
  expect(later.updates).toEqual([0.5, 0.5, 1]);
});
