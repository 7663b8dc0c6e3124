import { Do, Interrupt, Modes, Parallel, Pose, Race, Scheduler, Script, Task, Until, Wait, WaitFor } from 'baddies';
import { Inspector } from 'baddies/debug';
import { testTask } from 'baddies/testing';
import { Subject } from 'rxjs';
import { describe, expect, test } from 'vitest';

/** Makes tasks that last some seconds, and logs what happens to each. */
function logging() {
  const log = [];
  class Act extends Task {
    constructor(name, seconds) {
      super();
      Object.assign(this, { name, seconds });
    }
    start() {
      log.push(this.name);
      this.setAlarm(this.seconds);
    }
    onAlarm() {
      this.complete();
    }
    suspend() {
      log.push(`${this.name} aside`);
    }
    resume() {
      log.push(`${this.name} back`);
    }
    stop(reason) {
      log.push(`${this.name} ${reason}`);
    }
  }
  const act =
    (name, seconds = Infinity) =>
    () =>
      new Act(name, seconds);
  return { act, taken: () => log.splice(0) };
}

describe.each([15, 144])('at %i Hz', (hz) => {
  test('the first mode that holds runs, and an earlier one takes over in the tick in which it holds', async () => {
    const { act, taken } = logging();
    const flags = { a: false, b: true };
    const t = testTask(
      new Modes({
        a: { when: () => flags.a, run: act('a') },
        b: { when: () => flags.b, run: act('b') },
        c: { run: act('c') },
      }),
      { hz },
    );
    await t.advance(1);
    expect(taken()).toEqual(['b']);
    flags.a = true;
    await t.advance(1 / hz);
    expect(taken()).toEqual(['b cancelled', 'a']);
  });

  test('a mode runs on when its condition stops holding, and the next begins at the instant that it ends', async () => {
    const { act, taken } = logging();
    let holds = true;
    const t = testTask(new Modes({ a: { when: () => holds, run: act('a', 0.51) }, b: { run: act('b') } }), { hz });
    await t.advance(0.2);
    holds = false;
    await t.advance(0.8);
    expect(taken()).toEqual(['a', 'a completed', 'b']);
    expect(t.agent.run.describe()).toContain('b: Act 0.49s');
  });

  test.each([
    [false, ['b cancelled', 'a', 'a completed', 'b'], 2],
    [true, ['b aside', 'a', 'a completed', 'b back'], 1],
  ])('with resume %s, a mode that was cut off logs %j', async (resume, log, left) => {
    const { act, taken } = logging();
    const t = testTask(
      new Modes({
        a: { when: (me) => me.health < 100 && me.firstTime('a'), run: act('a', 1) },
        b: { resume, run: act('b', 2) },
      }),
      { hz },
    );
    await t.advance(1);
    taken();
    t.agent.health = 50;
    await t.advance(1);
    expect(taken()).toEqual(log);
    expect(await t.until(() => taken().includes('b completed'))).toBeCloseTo(left, 1);
  });
});

test('while no mode can begin it waits, and the alert stays as it is', async () => {
  let holds = false;
  const t = testTask(new Modes({ a: { when: () => holds, alert: 'combat', run: () => new Wait(9) } }));
  await t.advance(1);
  expect([t.status, t.agent.alert]).toEqual(['running', 'calm']);
  holds = true;
  await t.advance(0.1);
  expect(t.agent.alert).toBe('combat');
});

test('a mode sets its level before its task is made, with the contact as the cause', async () => {
  const levels = [];
  const run = (me) => (levels.push(me.alert), new Wait(0.5));
  const t = testTask(
    new Modes({ attack: { when: (me) => me.seesPlayer, alert: 'combat', run }, rest: { alert: () => 'calm', run } }),
    { map: ['E..P'] },
  );
  await t.advance(0.2);
  expect(t.agent.alertCause).toEqual(t.player);
  t.world.remove(t.world.players[0]);
  await t.advance(0.5);
  expect([levels, t.agent.alertCause]).toEqual([['combat', 'calm'], undefined]);
});

test('a condition is told which mode is running, or ran last', async () => {
  const { act, taken } = logging();
  const t = testTask(
    new Modes({
      first: { when: (_, mode) => !mode, run: act('first', 1) },
      second: { when: (_, mode) => mode === 'first', run: act('second', 1) },
    }),
  );
  await t.advance(5);
  expect(taken()).toEqual(['first', 'first completed', 'second', 'second completed']);
});

test('with onWake it asks nothing while nothing happens, and asks when the agent is woken', async () => {
  let [asked, holds] = [0, false];
  const t = testTask(
    Modes.onWake({ a: { when: () => ++asked && holds, run: () => new Pose('a') }, b: { run: () => new Pose('b') } }),
  );
  await t.advance(0.1);
  [asked, holds] = [0, true];
  await t.advance(5);
  expect([asked, t.agent.pose]).toEqual([0, 'b']);
  t.agent.wake();
  await t.advance(1 / 60);
  expect([asked, t.agent.pose]).toEqual([1, 'a']);
});

describe.each([
  ['polled', (table) => new Modes(table)],
  ['on wake', (table) => Modes.onWake(table)],
])('%s, after a suspension', (_, make) => {
  async function stunned(table) {
    const stuns = new Subject();
    const t = testTask(new Interrupt(make(table), [{ when: () => new WaitFor(stuns), run: () => new Wait(1) }]));
    await t.advance(0.5);
    stuns.next(1);
    await t.advance(0.5);
    return t;
  }

  test('it chooses again, and a wind-up starts from its beginning', async () => {
    const { act, taken } = logging();
    const t = await stunned({ windup: { run: act('windup', 0.6) } });
    t.agent.wake();
    await t.advance(1);
    expect(taken()).toEqual(['windup', 'windup aside', 'windup back', 'windup cancelled', 'windup']);
  });

  test('a later mode runs if the one that was running no longer holds', async () => {
    let holds = true;
    const t = await stunned({ a: { when: () => holds, run: () => new Pose('a') }, b: { run: () => new Pose('b') } });
    holds = false;
    await t.advance(0.6);
    expect(t.agent.pose).toBe('b');
  });

  test('a mode that resumes carries on, although it could not begin again', async () => {
    const { act, taken } = logging();
    const t = await stunned({ patrol: { when: (_, mode) => !mode, resume: true, run: act('patrol', 2) } });
    expect(await t.until(() => taken().includes('patrol completed'))).toBeCloseTo(2, 1);
  });
});

describe('on', () => {
  test('a watcher runs beside later modes, and the mode is given its result', async () => {
    const { act, taken } = logging();
    const calls = new Subject();
    const t = testTask(
      new Modes({
        answer: { on: () => new WaitFor(calls), run: (_, word) => act(word, 1)() },
        idle: { run: act('idle') },
      }),
    );
    for (const word of ['hello', 'again']) {
      await t.advance(2);
      calls.next(word);
    }
    await t.advance(0.5);
    expect(taken()).toEqual(['idle', 'idle cancelled', 'hello', 'hello completed', 'idle', 'idle cancelled', 'again']);
  });

  test('it watches only while its condition holds and no earlier mode runs', async () => {
    const { act, taken } = logging();
    const flags = { top: false, watch: false };
    const t = testTask(
      new Modes({
        top: { when: () => flags.top, run: act('top') },
        b: { when: () => flags.watch, on: act('watch'), run: act('b') },
      }),
    );
    for (const change of [{}, { watch: true }, { watch: false }, { watch: true }, { top: true }]) {
      Object.assign(flags, change);
      await t.advance(0.1);
    }
    expect(taken()).toEqual(['watch', 'watch cancelled', 'watch', 'watch cancelled', 'top']);
  });
});

test('a mode that runs alongside cuts no later one off, and gives way to an earlier one', async () => {
  const { act, taken } = logging();
  let top = false;
  const t = testTask(
    new Modes({
      top: { when: () => top, run: act('top') },
      step: { on: () => new Wait(1), alongside: true, run: act('step', 1) },
      fire: { run: act('fire') },
    }),
  );
  await t.advance(3.5);
  top = true;
  await t.advance(0.1);
  expect(taken()).toEqual(['fire', 'step', 'step completed', 'step', 'fire cancelled', 'step cancelled', 'top']);
});

test("with once it ends with a mode's task, and gives the mode's name", async () => {
  const t = testTask(
    new Modes({ a: { when: () => false, run: () => new Wait(1) }, b: { run: () => new Wait(1) } }, { once: true }),
  );
  await t.advance(1);
  expect([t.status, t.result]).toEqual(['completed', 'b']);
});

test("a mode's finally block runs before the next mode begins, and cancelling it cancels them all", async () => {
  const { act, taken } = logging();
  const order = [];
  const script = async (s) => {
    try {
      await s.start(new Wait(9));
    } finally {
      order.push('finally');
    }
  };
  const table = {
    a: { when: (me) => me.world.time > 1, run: () => (order.push('a'), act('a')()) },
    b: { run: () => new Script(script) },
  };
  const t = testTask(new Race([new Modes({ watch: { on: act('watch'), run: act('never') }, ...table }), new Wait(2)]));
  await t.advance(3);
  expect([order, taken()]).toEqual([
    ['finally', 'a'],
    ['watch', 'a', 'a cancelled', 'watch cancelled'],
  ]);
});

test('it runs with no world, on any subject', async () => {
  const scheduler = new Scheduler();
  const door = { open: false, shut: 0 };
  const shut = () => new Parallel([new Do((it) => Object.assign(it, { open: false, shut: it.shut + 1 })), new Wait(1)]);
  scheduler.run(new Modes({ shut: { when: (it) => it.open, run: shut } }), door);
  await scheduler.tick(0.1);
  door.open = true;
  await scheduler.tick(0.1);
  expect(door).toEqual({ open: false, shut: 1 });
});

describe('mistakes', () => {
  const run = () => new Wait(1);

  test.each([
    [{}, 'Modes: an empty Modes does nothing; give at least one mode'],
    [[{ run }], 'Modes: the table must be an object that names each mode'],
    [{ a: run }, 'Modes: a must be { run: () => task }, got a function'],
    [{ a: undefined }, 'Modes: a must be { run: () => task }, got undefined'],
    [{ a: { run: new Wait(1) } }, 'Modes: a.run must be a function, as a task runs only once'],
    [{ a: { run: async () => {} } }, 'Modes: a.run must return a task, so it cannot be async'],
    [{ a: { run, wehn: run } }, 'Modes: a: unknown option "wehn"'],
    [{ a: { run, when: true } }, 'Modes: a.when must be a function, got true'],
    [{ a: { run, on: new Wait(1) } }, 'Modes: a.on must be a function'],
    [{ a: { run, alert: 'angry' } }, 'Modes: a.alert must be one of "calm"'],
    [{ a: { run, lead: 'hit' } }, 'Modes: a.lead must be an array of senses'],
    [{ a: { run, lead: ['smell'] } }, 'Modes: a.lead: each sense must be one of'],
    [{ a: { run, resume: 1 } }, 'Modes: a.resume must be true or false'],
    [{ a: { run, resume: true, lead: true } }, 'Modes: a.resume must be false in a mode with lead, on or alongside'],
    [{ a: { run, resume: true, on: run } }, 'Modes: a.resume must be false'],
    [{ a: { run, resume: true, alongside: true } }, 'Modes: a.resume must be false'],
    [{ 2: { run }, 1: { run } }, 'Modes: a name must be more than a number'],
  ])('the table %o is refused', (table, message) => {
    expect(() => new Modes(table)).toThrow(message);
  });

  test.each([
    [{ a: { run: () => {} } }, 'Modes: what a.run returns must be a task'],
    [{ a: { on: () => 3, run } }, 'Modes: what a.on returns must be a task'],
    [
      { a: { when: () => new Until(() => true), run } },
      'Modes: a.when must answer at once; to wait for a task, use on',
    ],
    [{ a: { when: async () => true, run } }, 'Modes: a.when must answer at once'],
    [{ a: { run: () => new Wait(0) } }, 'Modes: "a" hands over to "a" again and again in one tick'],
    [{ a: { run: () => new Script(async () => {}) } }, 'Modes: "a" hands over to "a"'],
    [{ a: { on: () => new Wait(0), alongside: true, run: () => new Wait(0) } }, 'hands over to "a"'],
    [
      {
        calm: { when: (me) => me.alert === 'combat', alert: 'calm', run: () => new Wait(0) },
        rage: { alert: 'combat', run },
      },
      /Modes: "(calm" hands over to "rage|rage" hands over to "calm)"/,
    ],
  ])('the table %o fails its own run, and the world goes on', async (table, message) => {
    const t = testTask(new Modes(table));
    const other = t.world.spawn({ x: 99, y: 0 }, { brain: run });
    await expect(t.advance(0.1)).rejects.toThrow(message);
    await t.advance(1);
    expect([t.status, other.run.status]).toEqual(['failed', 'completed']);
  });

  test('a long tick of many short modes is no loop', async () => {
    let laps = 0;
    const t = testTask(new Modes({ a: { run: () => (laps++, new Wait(0.01)) } }), { hz: 0.1 });
    await t.advance(10);
    expect([t.status, laps]).toEqual(['running', 1001]);
  });
});

test("the inspector's history has the modes, and not the asking of their conditions", async () => {
  const t = testTask(new Modes({ a: { when: (me) => me.world.time > 0.5, run: () => new Wait(9) } }));
  const inspector = new Inspector(t.agent);
  await t.advance(1);
  expect(inspector.history()).toContain('a: Wait');
  expect(inspector.history()).not.toContain('Conditions');
});

test('the inspector says why each mode is or is not running, and asks no condition', async () => {
  let asked = 0;
  const run = () => new Wait(9);
  const t = testTask(
    Modes.onWake({
      glow: { alongside: true, run },
      flee: { when: () => asked++ < 0, run },
      dodge: { on: run, run },
      reach: { lead: true, run },
      attack: { when: (me) => me.health < 100, run },
      sulk: { when: () => false, run },
      patrol: { resume: true, run },
    }),
  );
  const inspector = new Inspector(t.agent);
  await t.advance(1);
  t.agent.health = 50;
  await t.advance(1);
  const before = asked;
  expect(inspector.describe().split('\n').slice(1, 8)).toEqual([
    '  - glow: running alongside',
    '  - flee: its condition is false',
    '  - dodge: waiting for Wait',
    '  - reach: it has no lead',
    '  - attack: running',
    '  - sulk: outranked by attack',
    '  - patrol: set aside for attack',
  ]);
  expect(asked).toBe(before);
  for (const x of [1, 2]) {
    t.agent.tell({ x, y: 0 });
    await t.advance(0.1);
  }
  expect(inspector.history()).toMatch(/attack: Wait \(gave way to reach\)[^]*reach: Wait \(there is a newer lead\)/);
});
