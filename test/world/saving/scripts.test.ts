import { Subject } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { Do, FindPath, Interrupt, Parallel, PullTrigger, Race, Repeat, Script, Task, Wait, WaitFor } from 'baddies';
import { act, stage } from '../stage.js';

/** Plays, saves, and restores through JSON into a fresh world whose agent has the second brain. */
async function carryOver(seconds, before, after = before, type = {}) {
  const [old, fresh] = [before, after].map((brain) => {
    const s = stage(undefined, { saveable: true });
    return { ...s, agent: s.spawn({ x: 0, y: 0 }, { brain, ...type }, { id: 'e' }) };
  });
  await old.play(seconds);
  await fresh.world.restore(JSON.parse(JSON.stringify(old.world.save())));
  return { old, fresh };
}

describe('what comes back', () => {
  test("half a wait, and a script's loop counter", async () => {
    const count = async (s) => {
      let sum = 0;
      for (let i = 0; i < 5; i++) sum += i + s.random.next() + ((await s.start(new Wait(1))) ?? 0);
      return sum;
    };
    const { old, fresh } = await carryOver(2.5, () => new Script(count));
    await fresh.play(2.4);
    expect(fresh.agent.run.status).toBe('running');
    await Promise.all([old.play(2.5), fresh.play(0.1)]);
    expect(fresh.agent.run.result).toBeGreaterThan(10);
    expect(fresh.agent.run.result).toBe(old.agent.run.result);
  });

  test('a decision that was taken on what the agent knew then, not now', async () => {
    const brain = () =>
      new Script(async (s) => {
        const wasFull = s.agent.ammo === 12 && s.agent.x === 0 && s.agent.data.mood === 'calm';
        s.agent.data.mood = 'angry';
        await s.start(new PullTrigger());
        await s.start(new FindPath({ x: 500, y: 0 }));
        return wasFull;
      });
    const { fresh } = await carryOver(1, brain, brain, { data: { mood: 'calm' } });
    expect([fresh.agent.ammo, fresh.agent.data.mood, fresh.events]).toEqual([11, 'angry', []]);
    await fresh.play(4);
    expect([fresh.agent.run.result, fresh.all('shot')]).toEqual([true, []]);
  });

  test("Do's result, without its effect happening again", async () => {
    let coins = 0;
    const brain = () => new Script(async (s) => [await s.start(new Do(() => ++coins)), await s.start(new Wait(1))][0]);
    const { fresh } = await carryOver(0.5, brain);
    await fresh.play(0.5);
    expect([fresh.agent.run.result, coins]).toEqual([1, 1]);
  });

  test("a user's atom with its fields and its claim, without start being called again", async () => {
    const starts = [];
    class Drift extends Task {
      state = { gone: 0, marks: new Set() };
      constructor(readonly onStart) {
        super();
      }
      start() {
        this.onStart();
        this.memo = this.agent.data;
        this.agent.steer(this, { x: 10, y: 0 });
      }
      update(dt) {
        this.state.marks.add(Math.floor((this.state.gone += dt)));
        this.memo.ticks++;
        if (this.state.gone > 2.5) this.complete([...this.state.marks]);
      }
    }
    const brain = () => new Drift(() => starts.push(1));
    const { old, fresh } = await carryOver(1.5, brain, brain, { data: { ticks: 0 } });
    await Promise.all([old.play(2), fresh.play(2)]);
    expect([fresh.agent.run.result, starts]).toEqual([[0, 1, 2], [1]]);
    expect([fresh.agent.x, fresh.agent.data]).toEqual([old.agent.x, old.agent.data]);
  });

  test('a suspended branch, a half-done Parallel and a caught error', async () => {
    const body = async (s) => {
      const thrown = await s.start(new Do(() => JSON.parse('1').a.b)).catch(() => 'caught');
      return [thrown, await s.start(new Parallel([new Do(() => NaN), new Wait(1)]))];
    };
    const brain = () => new Interrupt(new Script(body), [{ when: () => new Wait(0.75), run: () => new Wait(2) }]);
    const { fresh } = await carryOver(1, brain);
    expect(fresh.agent.run.describe()).toContain('Wait 1.00s (suspended)');
    await fresh.play(1.9);
    expect(fresh.agent.run.status).toBe('running');
    await fresh.play(0.1);
    expect([fresh.agent.run.result, fresh.warnings]).toEqual([['caught', [NaN, undefined]], []]);
  });

  test('a wait for an observable, subscribed once', async () => {
    const bell = new Subject();
    const { old, fresh } = await carryOver(1, () => new WaitFor(bell));
    old.world.dispose();
    await fresh.world.restore(fresh.world.save());
    expect(bell.observers).toHaveLength(1);
    bell.next('ding');
    await fresh.play(0.1);
    expect(fresh.agent.run.result).toBe('ding');
  });

  test('a brain that has finished, or has not yet started', async () => {
    expect((await carryOver(1, () => new Do(() => 7))).fresh.agent.run).toMatchObject({
      status: 'completed',
      result: 7,
    });
    const { fresh } = await carryOver(0, () => new PullTrigger());
    await fresh.play(0.1);
    expect(fresh.all('shot')).toHaveLength(1);
  });

  test('a script of thousands of steps, without a warning of a loop', async () => {
    const brain = () =>
      new Script(async (s) => {
        for (let i = 0; i < 2400; i++) await s.start(new Wait(0.001));
      });
    const { fresh } = await carryOver(2, brain);
    await fresh.play(0.4);
    expect([fresh.agent.run.status, fresh.warnings]).toEqual(['completed', []]);
  });

  test("data of every plain kind, in the same object, leaving alone what is the host's", async () => {
    const { world, spawn } = stage(undefined, { saveable: true });
    const agent = spawn({ x: 0, y: 0 });
    const [gate, tower, sprite] = [{ x: 1 }, { x: 2 }, new (class Sprite {})()];
    const plain = {
      text: '~a0',
      none: undefined,
      numbers: [-0, Infinity],
      map: new Map([[1, agent]]),
      body: agent.body,
    };
    const { data } = agent;
    Object.assign(data, plain, { goal: gate, sprite });
    const saved = JSON.parse(JSON.stringify(world.save()));
    Object.assign(data, { text: 1, numbers: [], map: null, body: null, goal: tower, extra: 1 });
    await world.restore(saved);
    expect(agent.data).toBe(data);
    expect(data).toStrictEqual({ ...plain, goal: { x: 1 }, sprite });
    expect([tower.x, data.body === agent.body, data.sprite === sprite]).toEqual([2, true, true]);
  });
});

describe('a brain that cannot be replayed restarts, with a warning that names the agent and the step', () => {
  const steps =
    (...tasks) =>
    () =>
      new Script(async function plan(s) {
        for (const task of tasks) await s.start(task());
      });
  const wait = () => new Wait(1);
  let promises = 0;
  const promised = () => new WaitFor(Promise.resolve(promises++));
  const clock = () => act({ start: (task) => (task.since = new WeakSet()) });

  test.each([
    [
      'a step changed',
      steps(wait, wait),
      steps(() => new PullTrigger(), wait),
      /plan\) > PullTrigger.*step 1 was Wait/,
    ],
    ['a step went', steps(wait, wait), steps(wait), /plan\) asked for no step where step 2 was Wait/],
    ['a racer came', () => new Race([new Wait(9)]), () => new Race([new Wait(9), new Wait(8)]), /Race has a new task/],
    ['the root changed', () => new Repeat(wait), steps(wait), /Script\(plan\).*was Repeat/],
    ['it waited on a promise', steps(promised, wait, wait), undefined, /plan\) > WaitFor waited on a promise/],
    ['it awaited one bare', () => new Script(() => new Promise(() => {})), undefined, /waited on a promise/],
    ['a result is not plain', steps(() => new Do(() => new WeakSet()), wait, wait), undefined, /Do gave a value/],
    ['a field is not plain', clock, undefined, /Act holds the field "since"/],
  ])('%s', async (_, before, after, reason) => {
    const { fresh } = await carryOver(1.5, before, after);
    expect(fresh.warnings).toEqual([expect.stringMatching(reason)]);
    expect(fresh.warnings[0]).toContain('the brain of e starts again');
    expect(fresh.agent.run.describe()).toContain('not started');
    await fresh.play(0.1);
    expect([fresh.agent.run.describe(), fresh.errors]).toEqual([expect.stringContaining('0.10s'), []]);
  });

  test('it keeps its memory and data, no promise is made again, and the rest restore exactly', async () => {
    const { world, spawn, play, warnings } = stage(undefined, { saveable: true });
    const odd = spawn({ x: 0, y: 0 }, { brain: steps(promised, wait), data: { n: 1 } });
    const sound = spawn({ x: 0, y: 0 }, { brain: steps(wait) });
    odd.hit({ x: 5, y: 6 });
    await play(0.5);
    const [saved, made] = [world.save(), promises];
    odd.takeLead();
    odd.data.n = 2;
    await world.restore(saved);
    expect([odd.takeLead().position, odd.data, promises, warnings.length]).toEqual([{ x: 5, y: 6 }, { n: 1 }, made, 1]);
    await play(0.5);
    expect(sound.run.status).toBe('completed');
  });
});

test('a brain can be swapped on a live agent, which keeps its memory and data', async () => {
  const { spawn, play, all } = stage();
  const log = [];
  const agent = spawn(
    { x: 0, y: 0 },
    { data: { n: 1 }, brain: () => act({ stop: (_t, _a, reason) => log.push(reason) }) },
  );
  await play(0.1);
  agent.hit({ x: 5, y: 6 });
  expect(() => agent.setBrain(() => 3)).toThrow(/brain: what it returns must be a task/);
  expect(log).toEqual([]);
  agent.setBrain(() => new Do((self) => [self.data.n, self.takeLead().position, ...log]));
  await play(0.1);
  expect([agent.run.result, all('removed')]).toEqual([[1, { x: 5, y: 6 }, 'cancelled'], []]);
});
