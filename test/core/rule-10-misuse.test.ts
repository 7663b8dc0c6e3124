import { describe, expect, test } from 'vitest';
import { Interrupt, Parallel, Race, Repeat, Scheduler, Script, Sequence, Wait } from 'baddies';
import type { ScriptContext, TaskFor } from 'baddies';
import { settle, Stage } from './stage.js';

const wrong = (value: unknown): never => value as never;
const wait = (): Wait => new Wait(1);

test.each<[string, () => unknown]>([
  ['Wait: seconds must be 0 or more, got -1', () => new Wait(-1)],
  ['Wait: seconds must be 0 or more, got NaN', () => new Wait(NaN)],
  ['dt must be 0 or more, got -1', () => new Scheduler().tick(-1)],
  ['dt must be a finite number, got NaN', () => new Scheduler().tick(NaN)],
  ['dt must be a finite number, got Infinity', () => new Scheduler().tick(Infinity)],
  ['give at least one task', () => new Race([])],
  ['give at least one task', () => new Race({})],
  ['Race: tasks must be an array of tasks', () => new Race(wrong(wait()))],
  ['Parallel: tasks must be an array of tasks', () => new Parallel(wrong(new Set([wait()])))],
  ['Parallel: tasks must be an array of tasks', () => new Parallel(wrong(null))],
  ['Sequence: tasks must be an array', () => new Sequence(wrong({ a: wait() }))],
  ['Race: entry seen must be a task (call a factory', () => new Race({ seen: wrong(wait) })],
  ['Sequence: entry 1 must be a task, such as', () => new Sequence([wait(), wrong(undefined)])],
  ['task must be a task (call a factory', () => new Scheduler().run(wrong(wait))],
  ['Interrupt: body must be a task', () => new Interrupt(wrong(wait), [])],
  ['() => new Wait(…)', () => new Repeat(wrong(wait()))],
  ['such as () => new Wait(1)', () => new Repeat(wrong(Wait))],
  ['cannot be async: () => new Script(', () => new Repeat(wrong(async () => {}))],
  ['Interrupt: run must be a function', () => new Interrupt(wait(), [{ when: wait, run: wrong(wait()) }])],
  ['async (s) => s.start(task)', () => new Script(wrong(wait()))],
  ['unknown option "sed"; use one of seed', () => new Scheduler(wrong({ sed: 1 }))],
  ['unknown option "name"; use one of id', () => new Scheduler().run(wait(), {}, wrong({ name: 1 }))],
  ['unknown option "time"; use one of times', () => new Repeat(wait, wrong({ time: 1 }))],
  ['unknown option "label"; use one of name', () => new Script(async () => {}, wrong({ label: 1 }))],
  ['unknown option "on"; use one of when', () => new Interrupt(wait(), [wrong({ on: wait })])],
  ['times must be a whole number, 0 or more, got 1.5', () => new Repeat(wait, { times: 1.5 })],
  ['seed must be a finite number, got NaN', () => new Scheduler({ seed: NaN })],
  ['onError must be a function', () => new Scheduler({ onError: wrong(1) })],
  ['id must be a string or a finite number', () => new Scheduler().run(wait(), {}, { id: NaN })],
  ['timeScale must be 0 or more, got -1', () => (new Scheduler().run(wait()).timeScale = -1)],
  ['paused must be true or false, got "no"', () => (new Scheduler().run(wait()).paused = wrong('no'))],
])('refused at once: %s', (message, misuse) => {
  expect(misuse).toThrow(message);
});

test.each<[string, (s: ScriptContext) => Promise<unknown>]>([
  [
    'Wait was started twice; a task runs once, so make a new one',
    async (s) => {
      const task = new Wait(0);
      await s.start(new Repeat(() => task));
    },
  ],
  [
    'write await s.start(new Wait(…))',
    async () => {
      await (wait() as unknown);
    },
  ],
  ['write await s.start(new Wait(…))', async () => wrong(wait())],
  ['s.start(Wait) was called while Wait was pending', (s) => Promise.all([s.start(wait()), s.start(wait())])],
  ['s.start: the argument must be a task', (s) => s.start(wrong(wait))],
  ['what the factory returns must be a task', (s) => s.start(new Repeat(() => wrong(undefined)))],
  ['what when returns must be a task', (s) => s.start(new Interrupt(wait(), [{ when: () => wrong(1), run: wait }]))],
  ['random.pick: items must be an array of at least one', async (s) => s.random.pick([])],
])('fails the run: %s', async (message, body) => {
  const t = new Stage();
  const run = await t.play(new Script(body), 0.5);
  await settle();
  expect([run.status, t.errors.length]).toEqual(['failed', 1]);
  expect(String(run.error)).toContain(message);
});

describe.each([false, true])('a script that returns with a step pending (after another step: %s)', (later) => {
  test.each<[string, (t: Stage) => TaskFor]>([
    ['outlasts the tick', (t) => t.probe('a')],
    ['ends within the tick', (t) => t.succeed('a', 0.1)],
    ['ends at once', (t) => t.succeed('a')],
    ['fails at once', (t) => t.fail('a')],
  ])('fails, and the step is stopped, if it %s', async (_, step) => {
    const t = new Stage();
    const run = await t.play(
      new Script(async (s) => {
        if (later) await s.start(new Wait(0.5));
        void s.start(step(t));
      }),
    );
    expect(String(run.error)).toContain('Script returned while Probe was pending; put await before s.start');
    expect(t.log).toHaveLength(2);
    await settle();
  });
});

test('a task given to a second run is refused, and the first run is none the worse', async () => {
  const t = new Stage();
  const task = wait();
  const run = t.run(task);
  expect(() => t.run(task)).toThrow('started twice');
  await t.tick(1);
  expect(run.status).toBe('completed');
});

test('s.start after the script has returned starts nothing, with a warning', async () => {
  const t = new Stage();
  const { result: leaked } = await t.play(new Script(async (s) => s));
  void leaked!.start(t.probe('never'));
  await t.tick(1);
  expect([t.log, t.warnings]).toEqual([[], [expect.stringContaining('after the script had returned')]]);
});
