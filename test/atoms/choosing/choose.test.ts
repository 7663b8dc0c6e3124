import { describe, expect, test } from 'vitest';
import { Choose, Do, Race, Repeat, Sequence, Wait, World } from 'baddies';
import { Inspector } from 'baddies/debug';
import { testTask } from 'baddies/testing';

const note = (log, name, seconds = 0.1) => ({
  run: () => new Sequence([new Do((agent) => log.push([name, agent.world.time])), new Wait(seconds)]),
});
const names = (log) => log.map(([name]) => name);

test('it runs the choice, and gives its name and its value', async () => {
  const t = testTask(new Choose({ no: { weight: 0, run: () => new Wait(1) }, yes: { run: () => new Do(() => 7) } }));
  await t.advance(0.1);
  expect(t.result).toEqual({ winner: 'yes', value: 7 });
});

test('choices are drawn in proportion to their weights', async () => {
  const log = [];
  const choices = { a: { weight: 3, ...note(log, 'a', 0.01) }, b: { weight: () => 1, ...note(log, 'b', 0.01) } };
  await testTask(new Repeat(() => new Choose(choices)), { hz: 5 }).advance(20);
  expect(names(log).filter((name) => name === 'a').length / log.length).toBeCloseTo(0.75, 1);
});

test('the highest score wins, the first on a tie, and weights count only when no score is above 0', async () => {
  const log = [];
  const choices = {
    idle: note(log, 'idle'),
    heal: { score: (agent) => 50 - agent.health, ...note(log, 'heal') },
    hide: { score: (agent) => (agent.health < 50 ? 20 : -1), ...note(log, 'hide') },
  };
  const t = testTask(new Repeat(() => new Choose(choices)));
  for (const health of [100, 40, 30, 10]) {
    await t.advance(0.05);
    t.agent.health = health;
    await t.advance(0.05);
  }
  expect(names(log).slice(1)).toEqual(['idle', 'hide', 'heal', 'heal']);
});

test('it waits while no condition holds', async () => {
  let open = false;
  const t = testTask(new Choose({ go: { when: () => open, run: () => new Wait(0) } }));
  await t.advance(5);
  expect(t.status).toBe('running');
  open = true;
  await t.advance(1 / 60);
  expect(t.status).toBe('completed');
});

describe.each([7, 30, 144])('at %i Hz, a cooldown', (hz) => {
  const slams = (log, cooldown = 0.37) => new Repeat(() => new Choose({ slam: { cooldown, ...note(log, 'slam') } }));

  test('outlives its task and does not drift', async () => {
    const log = [];
    await testTask(slams(log), { hz }).advance(10);
    expect(log).toHaveLength(28);
  });

  test("runs on the agent's own time", async () => {
    const log = [];
    const t = testTask(slams(log, 3), { hz });
    await t.advance(1);
    t.agent.run.paused = true;
    await t.advance(10);
    t.agent.run.paused = false;
    t.agent.run.timeScale = 0.5;
    await t.advance(2);
    expect(t.agent.cooldown('slam')).toBeCloseTo(1, 6);
    t.agent.setBrain(() => slams(log, 3));
    await t.advance(3);
    expect(log.map(([, time]) => Math.round(time))).toEqual([0, 15]);
  });

  test('runs on after a cancellation, and can be ended by hand', async () => {
    const t = testTask(new Race([new Wait(0.5), new Choose({ slam: { cooldown: 4, run: () => new Wait(9) } })]), {
      hz,
    });
    await t.advance(1);
    expect(t.agent.cooldown('slam')).toBeCloseTo(3, 6);
    t.agent.setCooldown('slam', 0);
    expect(t.agent.cooldown('slam')).toBe(0);
  });
});

test('a save at any frame plays on alike, though the callbacks read what is not saved', async () => {
  const game = (log, outside) => {
    const problems = (problem) => log.push([String(problem)]);
    const world = new World({ saveable: true, onWarning: problems, onError: problems });
    const choices = {
      a: { cooldown: 0.9, when: () => outside.open, ...note(log, 'a', 0.2) },
      b: { cooldown: 0.55, weight: () => (outside.open ? 2 : NaN), run: () => new Wait(0.15) },
    };
    world.spawn({ x: 0, y: 0 }, { brain: () => new Repeat(() => new Choose(choices)) });
    return world;
  };
  const log = [];
  const world = game(log, { open: true });
  const saves = [];
  for (let frame = 0; frame < 90; frame++) {
    await world.tick(1 / 30);
    saves.push(JSON.stringify(world.save()));
  }
  for (let frame = 0; frame < 60; frame += 3) {
    const [copied, outside] = [[], { open: false }];
    const copy = game(copied, outside);
    await copy.restore(JSON.parse(saves[frame]));
    outside.open = true;
    const { time } = copy;
    for (let i = frame + 1; i < 90; i++) await copy.tick(1 / 30);
    expect(copied).toEqual(log.filter(([, at]) => at > time));
    expect(JSON.stringify(copy.save())).toBe(saves[89]);
  }
});

test('the inspector says why each choice was or was not taken', async () => {
  const run = () => new Wait(1);
  const choices = {
    slam: { score: 2, cooldown: 5, run },
    kick: { score: 1, cooldown: 5, run },
    flee: { when: () => false, run },
    rest: { weight: 3, cooldown: Infinity, run },
  };
  const t = testTask(new Repeat(() => new Choose(choices)));
  const inspector = new Inspector(t.agent);
  await t.advance(3.5);
  expect(inspector.history()).toContain(
    'Decide (slam: taken, score 2; kick: outscored, score 1; flee: its condition is false; rest: outscored, weight 3)',
  );
  expect(inspector.history()).toContain('rest: taken, weight 3 of 3)');
  expect(inspector.describe().split('\n')).toEqual([
    'Repeat 3.50s',
    '  Choose 0.50s',
    '    - slam: cooling down, 1.50s left',
    '    - kick: cooling down, 2.50s left',
    '    - flee: its condition is false',
    '    - rest: used up',
    '    Decide 0.50s',
  ]);
});

const run = () => new Wait(1);

test.each([
  [{}, 'Choose: an empty Choose never ends'],
  [[{ run }], 'Choose: choices must be an object that names each'],
  [{ a: new Wait(1) }, 'Choose: a must be { run: () => task }'],
  [{ a: { run, wieght: 1 } }, 'Choose: a: unknown option "wieght"'],
  [{ a: { run, weight: NaN } }, 'Choose: a.weight must be a finite number, got NaN'],
  [{ a: { run, weight: -1 } }, 'Choose: a.weight must be 0 or more, got -1'],
  [{ a: { run, score: NaN } }, 'Choose: a.score must be a number, got NaN'],
  [{ a: { run, score: 1, weight: 1 } }, 'Choose: a has both a weight and a score'],
  [{ a: { run, cooldown: NaN } }, 'Choose: a.cooldown must be 0 or more, got NaN'],
  [{ a: { run: new Wait(1) } }, 'Choose: a.run must be a function'],
])('bad choices are refused as it is made: %#', (choices, message) => {
  expect(() => new Choose(choices)).toThrow(message);
});

test.each([
  [{ run, weight: () => NaN }, 'Choose: a.weight must be a finite number, got NaN'],
  [{ run, score: () => NaN }, 'Choose: a.score must be a number, got NaN'],
  [{ run, when: async () => false }, 'Choose: a.when must answer at once'],
  [{ run: () => {} }, 'Choose: what a.run returns must be a task'],
])('a callback that gives a bad answer is refused by name: %#', async (a, message) => {
  await expect(testTask(new Choose({ a })).advance(1)).rejects.toThrow(message);
});
