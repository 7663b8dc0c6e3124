// How a table of modes, and a race, open a save that other code wrote. The presets change by these same rules.
import { Modes, Pose, Race, Wait, World } from 'baddies';
import { expect, test } from 'vitest';

const attack = (racers) => ({ when: (me) => me.health < 100, run: () => new Race(racers()) });
const patrol = { resume: true, run: () => new Pose('patrol', 5) };
const usual = () => ({ over: new Wait(2), posing: new Pose('attack') });

function game(table, revision) {
  const problems = [];
  const note = (problem) => problems.push(problem);
  const world = new World({ saveable: true, revision, onWarning: note, onError: note });
  return { world, problems, agent: world.spawn({ x: 0, y: 0 }, { brain: () => Modes.onWake(table) }) };
}

/** Saves one second into an attack that cut a patrol off after one, and opens that in other code. */
async function reopen(table, revision) {
  const old = game({ attack: attack(usual), patrol }, 1);
  for (const health of [100, 50]) {
    old.agent.health = health;
    for (let i = 0; i < 10; i++) await old.world.tick(0.1);
  }
  const now = game(table, revision);
  await now.world.restore(JSON.parse(JSON.stringify(old.world.save())));
  await now.world.tick(0.1);
  return {
    ...now,
    doing: now.agent.run
      .describe()
      .split('\n')
      .map((line) => line.trim()),
  };
}

test.each([1, 2])('under revision %i, modes go by name, wherever others are added', async (revision) => {
  const idle = { when: () => false, run: () => new Wait(1) };
  const { doing, problems } = await reopen({ first: idle, attack: attack(usual), middle: idle, patrol }, revision);
  expect(doing).toEqual(expect.arrayContaining(['over: Wait 1.10s', 'patrol: Pose 2.10s (suspended)']));
  expect(problems).toEqual([]);
});

test('under a new revision, a new mode is asked at once, and a new watcher starts', async () => {
  const added = { watch: { on: () => new Wait(9), run: () => new Wait(1) }, sulk: { run: () => new Pose('sulk') } };
  const { doing, problems } = await reopen({ ...added, attack: attack(usual), patrol }, 2);
  expect(doing).toEqual(expect.arrayContaining(['on watch: Wait 0.10s', 'sulk: Pose 0.10s']));
  expect(problems).toEqual([]);
});

test('under a new revision, a new racer starts, one that has gone is dropped, and the rest keep their progress', async () => {
  const racers = () => ({ bored: new Wait(9), over: new Wait(2) });
  const { doing, problems, agent, world } = await reopen({ attack: attack(racers), patrol }, 2);
  expect(doing.slice(2, 5)).toEqual(['attack: Race 1.10s', 'bored: Wait 0.10s', 'over: Wait 1.10s']);
  agent.health = 100;
  for (let i = 0; i < 10; i++) await world.tick(0.1);
  expect([agent.pose, problems]).toEqual(['patrol', []]);
});

test('under a new revision, a brain whose mode has gone chooses again', async () => {
  const { doing, problems } = await reopen({ patrol }, 2);
  expect([doing.at(-1), problems]).toEqual(['patrol: Pose 2.10s', []]);
});

test.each([
  ['a mode that has gone', { patrol }, 'Modes no longer has "attack"'],
  ['a new racer', { attack: attack(() => ({ ...usual(), bored: new Wait(9) })), patrol }, 'Race has a new task'],
])('under the same revision, %s restarts the brain with a warning', async (_, table, warning) => {
  expect((await reopen(table, 1)).problems).toEqual([expect.stringContaining(warning)]);
});
