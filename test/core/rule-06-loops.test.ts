import { expect, test } from 'vitest';
import { Do, Interrupt, Parallel, Race, Repeat, Script, Sequence, Wait } from 'baddies';
import type { ScriptContext, TaskFor } from 'baddies';
import { GROWTHS, RUNAWAYS } from './runaways.js';
import { settle, Stage } from './stage.js';

const loops: Record<string, (step: () => TaskFor) => TaskFor> = {
  Repeat: (step) => new Repeat(step),
  Script: (step) =>
    new Script(async (s) => {
      for (;;) await s.start(step());
    }),
  Interrupt: (step) => new Interrupt(new Wait(9), [{ when: () => new Wait(0), run: step }]),
};

test.each(Object.keys(loops))(
  'a looping %s is parked after 1,000 steps, with one warning, and its siblings go on',
  async (name) => {
    const t = new Stage();
    let steps = 0;
    const sibling = t.probe('sibling');
    const script = new Script(async (s) => {
      await s.start(new Wait(0));
      await s.start(sibling);
    });
    await t.play(new Parallel([loops[name]!(() => new Do(() => steps++)), script]));
    expect(steps).toBe(1000);
    await t.tick(1, 2);
    expect(steps).toBeGreaterThan(1000);
    expect(steps).toBeLessThan(1300);
    expect(sibling.updates).toEqual([1, 1, 1]);
    expect(t.warnings).toEqual([expect.stringContaining(`Parallel > ${name} loops`)]);
  },
);

test('nested loops do not multiply the allowance', async () => {
  const t = new Stage();
  let steps = 0;
  await t.play(new Repeat(() => new Repeat(() => new Repeat(() => new Do(() => steps++), { times: 5 }), { times: 5 })));
  expect(steps).toBeGreaterThan(500);
  expect(steps).toBeLessThanOrEqual(1000);
});

test('a script that starts itself without end is parked', async () => {
  const t = new Stage();
  async function again(s: ScriptContext): Promise<void> {
    await s.start(new Script(again));
  }
  const run = await t.play(new Script(again));
  run.cancel();
  await settle();
  expect([t.warnings.length, t.errors]).toEqual([1, []]);
});

test('an alarm that keeps setting itself for now is parked', async () => {
  const t = new Stage();
  let rings = 0;
  await t.play(
    t.probe('a', {
      start: (self) => self.alarm(0),
      onAlarm: (self) => {
        rings++;
        self.alarm(0);
      },
    }),
  );
  expect([rings, t.warnings.length]).toEqual([1001, 1]);
});

test('a parked loop loses no lap, and a parked step that is cancelled never starts', async () => {
  const t = new Stage();
  const laps: number[] = [];
  const run = t.run(new Repeat((lap) => new Do(() => laps.push(lap)), { times: 1150 }));
  t.run(new Race([new Repeat((lap) => (lap < 1000 ? new Wait(0) : t.probe('never'))), new Wait(0.5)]));
  await t.tick(1, 3);
  expect([run.status, t.log]).toEqual(['completed', []]);
  expect(laps).toEqual([...Array(1150).keys()]);
});

test('many steps that take time, or many scripts that take one step, are no loop', async () => {
  const t = new Stage();
  const busy = t.run(new Repeat(() => new Wait(0.0002), { times: 5000 }));
  const wide = await t.play(new Parallel(Array.from({ length: 1500 }, () => new Script((s) => s.start(new Wait(0))))));
  expect([busy.status, wide.status, t.warnings]).toEqual(['completed', 'completed', []]);
});

test.each(Object.entries(RUNAWAYS))('%s is stopped, and named once in a short message', async (_, { make, fails }) => {
  const t = new Stage();
  let laps = 0;
  const run = t.run(make(() => expect(++laps).toBeLessThan(2000)));
  await t.tick(0.25, 3);
  const messages = [...t.warnings, ...t.errors.map(([error, path]) => `${path}: ${String(error)}`)];
  expect(messages).toEqual([expect.stringMatching(/^(Repeat|Script|Parallel > Ping)/)]);
  expect(messages[0]).toContain(fails ?? 'loops without time passing');
  expect(messages[0].length).toBeLessThan(300);
  expect(run.status).toBe(fails ? 'failed' : 'running');
});

test.each(Object.entries(GROWTHS))('%s fails its run, which cleans up', async (_, make) => {
  const t = new Stage();
  const run = t.run(new Parallel([t.probe('sibling'), make()]));
  for (let frame = 0; frame < 120 && run.status === 'running'; frame++) await t.tick(1 / 60);
  expect(t.errors).toEqual([[run.error, expect.stringMatching(/^Parallel > .{0,90} > … > .{0,90}$/)]]);
  expect(String(run.error)).toMatch(/was started \d+ deep in \d+ tasks/);
  expect(t.log).toEqual(['start sibling', 'cancelled sibling']);
});

test('a script may catch misuse now and then for as long as it likes', async () => {
  const t = new Stage();
  const run = await t.play(
    new Script(async (s) => {
      for (let lap = 0; lap < 300; lap++) {
        expect(() => s.start(undefined)).toThrow('must be a task');
        await s.start(new Wait(0.001));
      }
    }),
  );
  expect([run.status, t.errors]).toEqual(['completed', []]);
});

test.each([1.8e9, 1.8e12])('a dt of %d is given up early, with a warning', async (dt) => {
  const t = new Stage();
  let laps = 0;
  await t.play(new Repeat(() => new Wait(++laps < 110_000 ? 0.1 : NaN)), dt);
  expect([t.errors, t.warnings]).toEqual([[], [expect.stringContaining('Repeat loops too often for this dt')]]);
});

test('a day is fast-forwarded in one tick, and loses no lap', async () => {
  const t = new Stage();
  let laps = 0;
  await t.play(new Repeat(() => new Sequence([new Wait(0.25), new Do(() => laps++)])), 86_400);
  expect([laps, t.warnings]).toEqual([345_600, []]);
});

test('a state machine of tail calls may go tens of thousands deep', async () => {
  const t = new Stage();
  const state = (left) =>
    new Script(async (s) => {
      await s.start(new Wait(0.25));
      return left > 0 ? await s.start(state(left - 1)) : 'done';
    });
  const run = t.run(state(20_000));
  await t.tick(1000, 6);
  expect([run.result, t.warnings, t.errors]).toEqual(['done', [], []]);
});
