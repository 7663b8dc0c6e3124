import { describe, expect, test } from 'vitest';
import { Do, Parallel, Race, Repeat, Script, Sequence, Wait } from 'baddies';
import { Stage } from './stage.js';

describe.each([7, 30, 60, 144])('at %i Hz', (hz) => {
  test('a loop of Wait(0.1) makes 100 laps in 10 s, in a Repeat or a script', async () => {
    const t = new Stage();
    const laps = { repeat: 0, script: 0 };
    t.run(new Repeat(() => new Sequence([new Wait(0.1), new Do(() => laps.repeat++)])));
    t.run(
      new Script(async (s) => {
        for (;;) {
          await s.start(new Wait(0.1));
          laps.script++;
        }
      }),
    );
    await t.tick(1 / hz, 10 * hz);
    expect(laps).toEqual({ repeat: 100, script: 100 });
  });

  test('Wait(1) ends in the last tick of the second, and not before', async () => {
    const t = new Stage();
    const run = t.run(new Wait(1));
    await t.tick(1 / hz, hz - 1);
    expect(run.status).toBe('running');
    await t.tick(1 / hz);
    expect(run.status).toBe('completed');
  });
});

test('a task that a wait cuts off is updated with the time it lived, before it stops, and cannot win there', async () => {
  const t = new Stage();
  const eager = t.probe('eager', {
    update: (self) => {
      t.log.push('update');
      self.finish();
    },
  });
  const run = await t.play(new Race([eager, new Wait(0.25)]));
  expect(eager.updates).toEqual([0.25]);
  expect(t.log).toEqual(['start eager', 'update', 'cancelled eager']);
  expect(run.result?.winner).toBe(1);
});

test('a task that starts and is cut off within one tick gets the time between', async () => {
  const t = new Stage();
  const brief = t.probe('brief');
  await t.play(new Sequence([new Wait(0.25), new Race([brief, new Wait(0.5)])]));
  expect(brief.updates).toEqual([0.5]);
});

test('instants within a microsecond are equal, and instants further apart are not', async () => {
  const t = new Stage();
  const near = t.run(new Race([new Wait(0.5 + 5e-7), new Wait(0.5)]));
  const far = t.run(new Race([new Wait(0.5 + 5e-6), new Wait(0.5)]));
  await t.tick(1);
  expect([near.result?.winner, far.result?.winner]).toEqual([0, 1]);
});

test('ticks shorter than a microsecond add up', async () => {
  const t = new Stage();
  const probe = t.probe('a');
  t.run(probe);
  await t.tick(4e-7, 300);
  expect(probe.lived).toBeCloseTo(1.2e-4, 5);
});

test.each([1, 0.3])('a whole tick is exactly dt, whatever else happens in it, at a time scale of %d', async (scale) => {
  const t = new Stage();
  const probe = t.probe('a');
  t.run(new Parallel([probe, new Repeat(() => new Wait(0.03))])).timeScale = scale;
  await t.tick(1 / 60, 100);
  expect(new Set(probe.updates)).toEqual(new Set([(1 / 60) * scale]));
});
