import { expect, test } from 'vitest';
import { Parallel, Race, Scheduler, Script, Task, Wait } from 'baddies';
import type { Run, TaskFor } from 'baddies';
import { Stage } from './stage.js';

test('the agent and the dice are set before start, and are those that a script sees', async () => {
  class Report extends Task<unknown[]> {
    protected start(): void {
      this.complete([this.agent, this.random]);
    }
  }
  const scheduler = new Scheduler();
  const agent = {};
  const run = scheduler.run(new Script(async (s) => [...(await s.start(new Report())), s.agent, s.random]), agent);
  await scheduler.tick(0);
  const [seenAgent, seenRandom, ofScript, random] = run.result!;
  expect([seenAgent === agent, ofScript === agent, seenRandom === random]).toEqual([true, true, true]);
});

test('the fields of a subclass cannot collide with the internals', async () => {
  const t = new Stage();
  const names = 'node runner parent phase state status result value reason name id children next done'.split(' ');
  const fields = Object.fromEntries(names.map((name) => [name, 'mine']));
  const tasks = [new Wait(1), new Script((s) => s.start(new Wait(1))), new Race([new Wait(1)])];
  for (const task of tasks) Object.assign(task, fields);
  expect((await t.play(new Parallel(tasks))).status).toBe('completed');
  for (const task of tasks) expect({ ...(task as object) }).toMatchObject(fields);

  class Bare extends Task {}
  const bare = new Bare();
  await t.play(bare);
  expect(Object.keys(bare)).toEqual(['agent', 'random']);
});

test('completing takes effect as the hook returns, with the first result', async () => {
  const t = new Stage();
  const run = await t.play(
    t.probe('a', { start: (self) => [self.finish(1), self.finish(2), t.log.push('returning')] }),
  );
  expect([run.result, t.log]).toEqual([1, ['start a', 'returning', 'completed a']]);
});

test('an alarm rings once, can be set again from onAlarm, and keeps exact time', async () => {
  const t = new Stage();
  let rings = 0;
  const probe = t.probe('a', {
    start: (self) => self.alarm(0.25),
    onAlarm: (self) => (++rings < 3 ? self.alarm(0.25) : self.finish()),
  });
  await t.play(probe);
  expect([rings, probe.lived]).toEqual([3, 0.75]);
});

test('a new alarm replaces the last, and Infinity calls it off', async () => {
  const t = new Stage();
  const [moved, off] = [t.succeed('moved', 2), t.succeed('off', 2)];
  await t.play(new Parallel([moved, off]));
  moved.alarm(3);
  off.alarm(Infinity);
  await t.tick(1, 9);
  expect([moved.lived, off.lived]).toEqual([4, 10]);
});

test('an alarm set from outside on a sleeping run counts from then, through a pause', async () => {
  const t = new Stage();
  class Fuse extends Task {
    light(): void {
      this.setAlarm(2);
    }
    protected onAlarm(): void {
      this.complete();
    }
  }
  const fuse = new Fuse();
  const run = await t.play(fuse);
  await t.tick(1, 5);
  fuse.light();
  run.paused = true;
  await t.tick(1, 5);
  run.paused = false;
  await t.tick(1.9);
  expect(run.status).toBe('running');
  await t.tick(0.1);
  expect(run.status).toBe('completed');
});

test('setAlarm refuses a bad time, and a task that has not started', () => {
  const t = new Stage();
  expect(() => t.probe('a').alarm(NaN)).toThrow('setAlarm: seconds must be 0 or more, got NaN');
  expect(() => t.probe('a').alarm(1)).toThrow('call it in start()');
});

test('waking reaches running tasks in tree order, and a wake from onWake waits for the next tick', async () => {
  const t = new Stage();
  const watcher = (name: string): TaskFor => t.probe(name, { onWake: () => [t.log.push(`woke ${name}`), run.wake()] });
  const run: Run = t.run(new Parallel([watcher('a'), watcher('b')]));
  await t.tick(1);
  run.wake();
  await t.tick(1, 2);
  expect(t.log.slice(2)).toEqual(['woke a', 'woke b', 'woke a', 'woke b']);
});

test('a label names a task in place of its class, and is not inherited', () => {
  const t = new Stage();
  class Minified extends Task {
    static label = 'Charge';
  }
  class Pause extends Wait {}
  expect([t.run(new Minified()).describe(), t.run(new Pause(1)).describe()]).toEqual([
    'Charge (not started)',
    'Pause (not started)',
  ]);
});
