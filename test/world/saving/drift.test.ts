// Code that decides from what was not recorded, and code whose record grows long.
import { describe, expect, test } from 'vitest';
import { Do, Face, FindPath, Pose, Race, Repeat, Script, Sequence, Task, Wait } from 'baddies';
import { guard, shooter } from 'baddies/presets';
import { hashOfJson } from '../../../src/saving/json/json-hash.js';
import { game, origin, throughJson, WAYS_BACK } from './ways-back.js';

const withBrain = (brain, type = {}) =>
  game(({ spawn }) => ({ agent: spawn(origin(), { ...type, brain }, { id: 'e' }) }));
/** Stands for `Math.random`, and for a counter of the game's. */
let rolls = 0;
const roll = () => (rolls += 7);

class Visit extends Task {
  static label = 'Visit';
  constructor(readonly place) {
    super();
  }
  start() {
    this.complete();
  }
}

/** A script that takes this step second, and is waiting by the time of the save. */
const planWith = (make) => () =>
  new Script(async function plan(s) {
    await s.start(new Wait(0));
    await s.start(make());
    await s.start(new Wait(1));
    await s.start(new Wait(9));
  });

describe.each(WAYS_BACK)('%s', (way, mark) => {
  async function goBack(played, meanwhile = () => {}) {
    await played.play(0.9);
    const back = mark(played);
    await played.play(1);
    meanwhile();
    return back();
  }

  test.each([
    ['FindPath', () => new FindPath({ x: 5 + (roll() % 20), y: 0 })],
    ['Wait', () => new Wait(roll() / 1e6)],
    ['Pose', () => new Pose(`pose ${roll()}`, 0.1)],
    ['Visit', () => new Visit({ x: roll(), y: 0 })],
    ['Race', () => new Race([new Wait(0), new Face(roll())])],
  ])('a finished %s that is asked for with other arguments is named, and the brain goes on', async (name, make) => {
    const { warnings, agent } = await goBack(withBrain(planWith(make)));
    expect(warnings).toEqual([
      expect.stringContaining(`the brain of e has drifted, as Script(plan) > ${name}, step 2,`),
    ]);
    expect(agent.run.describe()).toContain('Script(plan) 0.90s');
  });

  test("so is one that went by the game's own state", async () => {
    const state = { room: 'hall' };
    const { warnings } = await goBack(
      withBrain(planWith(() => new Pose(state.room, 0.1))),
      () => (state.room = 'yard'),
    );
    expect(warnings).toEqual([expect.stringContaining('Pose, step 2,')]);
  });

  test('a number that stays changed is drift, unless an update may have tuned it', async () => {
    let seconds = 0.1;
    const { warnings } = await goBack(withBrain(planWith(() => new Wait(seconds))), () => (seconds = 0.2));
    expect(warnings).toHaveLength(way.includes('fresh') ? 0 : 1);
  });

  test("an object of the game's that has moved is not drift", async () => {
    const cart = { x: 1, y: 0 };
    expect((await goBack(withBrain(planWith(() => new Visit(cart))), () => cart.x++)).warnings).toEqual([]);
  });

  test('a lap in flight gets the arguments that it had, and so needs no warning', async () => {
    const brain = () => new Repeat(() => new Face(1 + (roll() % 1000) / 1000, { turnRate: 1 + rolls / 1e5 }));
    const played = withBrain(brain);
    await played.play(0.5);
    const back = mark(played);
    await played.play(0.3);
    const { facing } = played.agent;
    await played.play(2);
    const { agent, play, world, warnings } = await back();
    await world.restore(throughJson(world.save()));
    await play(0.3);
    expect([agent.facing, warnings]).toEqual([facing, []]);
  });

  test('a task of a sequence that has yet to start cannot, and the sequence is named', async () => {
    const { warnings } = await goBack(withBrain(() => new Sequence([new Wait(1), new FindPath({ x: roll(), y: 0 })])));
    expect(warnings).toEqual([expect.stringContaining('has drifted, as Sequence was')]);
  });

  test("a script in a preset's slot is checked", async () => {
    const { warnings } = await goBack(withBrain(shooter({ idle: planWith(() => new Wait(roll() / 1e6)) }).brain));
    expect(warnings).toEqual([expect.stringContaining('Script(plan) > Wait, step 2,')]);
  });
});

test('rewinds name a script once', async () => {
  const { world, play, warnings } = withBrain(planWith(() => new Pose(`pose ${roll()}`, 0)));
  await play(0.9);
  const snapshot = world.snapshot();
  for (let i = 0; i < 3; i++) await play(0.5).then(() => world.rewind(snapshot));
  expect(warnings).toHaveLength(1);
});

test.each([
  ['its source', (s) => s.start(new Pose('old', 9)), (s) => s.start(new Pose('new', 9)), 1],
  ['the revision', ...['old', 'new'].map((pose) => (s) => s.start(new Pose(pose, 9))), 2],
])('an update that changes %s has not drifted, and its arguments take effect', async (_, before, after, revision) => {
  const played = withBrain(() => new Script(before));
  await played.play(0.1);
  const updated = game(({ spawn }) => ({ agent: spawn(origin(), { brain: () => new Script(after) }, { id: 'e' }) }), {
    revision,
  });
  await updated.world.restore(throughJson(played.world.save()));
  expect([updated.agent.run.root.first.task.name, updated.warnings]).toEqual(['new', []]);
});

test("nor has one that moves a preset's route", async () => {
  const [played, updated] = [300, 400].map((x) =>
    withBrain(
      guard({
        route: [
          { x, y: 0 },
          { x, y: 90 },
        ],
      }).brain,
    ),
  );
  await played.play(1);
  const saved = throughJson(played.world.save());
  await updated.world.restore(saved);
  expect([updated.warnings, JSON.stringify(saved.agents[0].brain).includes('"asked"')]).toEqual([[], false]);
});

describe('while (true)', () => {
  async function pace(s) {
    for (let laps = 0; ; laps++) {
      s.agent.data.laps = laps % 3 || undefined;
      await s.start(new Wait(0.01));
      await s.start(new Do(() => laps % 2));
    }
  }

  test('is named once, for all who run it, when its record has 2,500 steps', async () => {
    const { play, spawn, warnings } = withBrain(() => new Script(pace));
    spawn(origin(), { brain: () => new Script(pace) });
    await play(12.4, 10);
    expect(warnings).toEqual([]);
    await play(20, 10);
    expect(warnings).toEqual([expect.stringMatching(/^Script\(pace\) of e has taken 2500 steps.*loop with Repeat/)]);
  });

  test('writes a step that it has taken before in two bytes, and reads it back', async () => {
    const played = withBrain(() => new Script(pace));
    await played.play(5, 10);
    const saved = throughJson(played.world.save());
    const { steps } = saved.agents[0].brain;
    expect([steps.length, JSON.stringify(steps.slice(500)).length]).toEqual([1001, 2 * 501 + 1]);
    const { world } = played.again();
    await world.restore(saved);
    expect(throughJson(world.save())).toEqual(saved);
  });
});

test('a fingerprint that has been altered into text is ignored', async () => {
  const played = withBrain(planWith(() => new Wait(0)));
  await played.play(0.5);
  const { format, version, checksum: _, ...contents } = throughJson(played.world.save());
  contents.agents[0].brain.asks[1] = 'x';
  await played.world.restore({ format, version, checksum: hashOfJson(contents), ...contents });
  expect(played.warnings).toEqual([]);
});
