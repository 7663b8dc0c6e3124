import { expect, test } from 'vitest';
import { Do, isCancellation, Parallel, Race, Script, Sequence, Wait } from 'baddies';
import type { Run, ScriptContext, TaskFor } from 'baddies';
import { boom, settle, Stage } from './stage.js';

function guarded(t: Stage, step: TaskFor): Script {
  async function helper(s: ScriptContext): Promise<void> {
    try {
      await s.start(step);
      t.log.push('went on');
    } finally {
      t.log.push('inner finally');
    }
  }
  return new Script(async (s) => {
    try {
      await helper(s);
    } finally {
      t.log.push('outer finally');
    }
  });
}

test('children stop before parents, and siblings last to first', async () => {
  const t = new Stage();
  const run = await t.play(
    new Parallel([t.probe('a'), guarded(t, new Race([t.probe('b'), t.probe('c')])), t.probe('d')]),
  );
  t.log.length = 0;
  run.cancel();
  run.cancel();
  await settle();
  expect(t.log).toEqual(['cancelled d', 'cancelled c', 'cancelled b', 'inner finally', 'outer finally', 'cancelled a']);
});

test('finally blocks finish, through helpers, before the parent goes on', async () => {
  const t = new Stage();
  await t.play(new Sequence([new Race([guarded(t, t.probe('a')), new Wait(0.5)]), t.probe('next')]));
  expect(t.log).toEqual(['start a', 'cancelled a', 'inner finally', 'outer finally', 'start next']);
});

test('isCancellation knows what a cancelled await throws from anything else', async () => {
  const t = new Stage();
  let caught: unknown;
  const script = new Script(async (s) => {
    await s.start(new Wait(9)).catch((error: unknown) => (caught = error));
  });
  const run = await t.play(new Race([script, new Wait(0.5)]));
  expect([caught, boom, undefined].map(isCancellation)).toEqual([true, false, false]);
  expect([run.result?.winner, t.errors]).toEqual([1, []]);
});

test('in a cancelled script s.start starts nothing and rejects, and after 100 tries never settles', async () => {
  const t = new Stage();
  let caught = 0;
  const stubborn = new Script(async (s) => {
    for (;;) await s.start(t.probe('step')).catch(() => caught++);
  });
  await t.play(new Sequence([new Race([stubborn, new Wait(0.5)]), t.probe('next')]));
  expect(t.log).toEqual(['start step', 'cancelled step', 'start next']);
  await settle();
  expect(caught).toBe(1 + 100);
});

test('a finally block that awaits a foreign promise does not hold up the parent', async () => {
  const t = new Stage();
  const stuck = new Script(async (s) => {
    try {
      await s.start(new Wait(9));
    } finally {
      await new Promise(() => {});
    }
  });
  expect((await t.play(new Race([stuck, new Wait(0.5)]))).status).toBe('completed');
});

test('cancel and dispose need no further tick', async () => {
  const t = new Stage();
  const run = t.run(t.probe('a'));
  t.run(guarded(t, t.probe('b')));
  await t.tick(1);
  run.cancel();
  expect(t.log.at(-1)).toBe('cancelled a');
  t.scheduler.dispose();
  await settle();
  expect(t.log.slice(3)).toEqual(['cancelled b', 'inner finally', 'outer finally']);
});

test('a run cancelled before its first tick neither starts nor stops', async () => {
  const t = new Stage();
  const run = t.run(t.probe('a'));
  run.cancel();
  await t.tick(1);
  expect([run.status, t.log]).toEqual(['cancelled', []]);
});

test.each(['start', 'update', 'onAlarm', 'stop'])('a run cancelled from its own %s goes no further', async (hook) => {
  const t = new Stage();
  const step = t.probe('a', {
    start: (self) => self.alarm(1.5),
    onAlarm: (self) => self.finish(),
    [hook]: () => run.cancel(),
  });
  const run: Run = t.run(new Sequence([guarded(t, step), t.probe('never')]));
  await t.tick(1, 2);
  expect(t.log).toEqual(['start a', hook === 'stop' ? 'completed a' : 'cancelled a', 'inner finally', 'outer finally']);
  expect([run.status, t.errors]).toEqual(['cancelled', []]);
});

test('a script that cancels its own run starts no further step', async () => {
  const t = new Stage();
  const run: Run = t.run(
    new Script(async (s) => {
      run.cancel();
      try {
        await s.start(t.probe('never'));
      } finally {
        t.log.push('finally');
      }
    }),
  );
  await t.tick(1);
  expect([run.status, t.log, t.errors]).toEqual(['cancelled', ['finally'], []]);
});

test('a script cancelled after its step has ended, but before it has resumed, starts no further step', async () => {
  const t = new Stage();
  const run = await t.play(
    new Script(async (s) => {
      try {
        await s.start(new Wait(1.5));
        await s.start(t.probe('never'));
      } finally {
        t.log.push('finally');
      }
    }),
  );
  const ticking = t.scheduler.tick(1);
  run.cancel();
  await ticking;
  expect([run.status, t.log, t.errors]).toEqual(['cancelled', ['finally'], []]);
});

test('runs cancelled by another run, before or after their turn, are cleaned up when the tick resolves', async () => {
  const t = new Stage();
  const [early, late] = [t.probe('early'), t.probe('late')];
  const victims = [t.run(guarded(t, early))];
  t.run(new Sequence([new Wait(1.5), new Do(() => victims.forEach((run) => run.cancel()))]));
  victims.push(t.run(guarded(t, late)));
  await t.tick(1, 2);
  expect(t.log.filter((line) => line === 'outer finally')).toHaveLength(2);
  expect([early.lived, late.lived]).toEqual([2, 1]);
});

test('a tick asked for straight after cancel starts nothing until the cleanup is over', async () => {
  const t = new Stage();
  const run = await t.play(guarded(t, t.probe('old')));
  run.cancel();
  await t.play(t.probe('new'));
  expect(t.log).toEqual(['start old', 'cancelled old', 'inner finally', 'outer finally', 'start new']);
});

test('a run cancelled from an update in a quiet tick updates nothing more, and is cleaned up in that tick', async () => {
  const t = new Stage();
  const later = t.probe('b');
  const run: Run = t.run(new Parallel([t.probe('a', { update: (self) => self.lived === 3 && run.cancel() }), later]));
  await t.tick(1, 3);
  expect([later.lived, t.log.slice(2)]).toEqual([2, ['cancelled b', 'cancelled a']]);
});
