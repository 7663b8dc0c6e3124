// A replayed script is told how time was passing when it first ran, whatever has been paused or slowed since.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FindPath, Race, Script, Wait } from 'baddies';
import { stage } from '../stage.js';
import { pausedGame } from './pinned/paused.js';

const CHANGES = {
  'nothing else': () => {},
  'the world is slowed': (world) => (world.timeScale = 0.1),
  'the world is paused': (world) => (world.paused = true),
  'the run is slowed': (_, { run }) => (run.timeScale = 0.1),
  'the run is paused': (_, { run }) => (run.paused = true),
};

/** What the script notes after a wait of this length: once as it is played, and once as it is replayed. */
async function noted(change, seconds, note) {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const notes = [];
  const script = async (s) => {
    s.agent.fire();
    await s.start(new Race([new Wait(seconds), new FindPath({ x: 900, y: 0 })]));
    notes.push(note(s.agent));
    await s.start(new Wait(9));
  };
  const agent = spawn({ x: 0, y: 0 }, { runSpeed: 100, weapon: { rate: 1 }, brain: () => new Script(script) });
  await play(1.5, 4);
  change(world, agent);
  await play(0.25, 4);
  const { paused, timeScale } = agent.run;
  const sum = world.checksum();
  await world.restore(JSON.parse(JSON.stringify(world.save())));
  expect([agent.run.paused, agent.run.timeScale, world.checksum()]).toEqual([paused, timeScale, sum]);
  return notes;
}

describe.each(Object.entries(CHANGES))('after %s', (_, change) => {
  test('it reads the velocity that it did', async () => {
    expect(await noted(change, 0.9, ({ velocity }) => Math.round(velocity.x))).toEqual([100, 100]);
  });

  test.each([
    ['within the tick', 0.9],
    ['at the very end of the tick', 1],
  ])('it fires as it did, with a weapon that is ready %s', async (_, seconds) => {
    expect(await noted(change, seconds, (agent) => agent.fire())).toEqual([true, true]);
  });
});

test('a script that changes the pace of its own run does not move its clock again', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const script = async (s) => {
    await s.start(new Wait(1));
    s.agent.run.timeScale = 2;
    await s.start(new Wait(9));
  };
  const agent = spawn({ x: 0, y: 0 }, { brain: () => new Script(script) });
  await play(2, 4);
  const before = [agent.run.describe(), world.checksum()];
  await world.restore(world.save());
  expect([agent.run.describe(), world.checksum()]).toEqual(before);
});

test('a run that is paused in a save of version 1 is replayed as it ran, and then stays paused', async () => {
  const { world, agent, notes } = pausedGame();
  await world.restore(JSON.parse(readFileSync(new URL('fixtures/paused/version-1.json', import.meta.url), 'utf8')));
  expect(notes).toEqual([100]);
  const doing = agent.run.describe();
  await world.tick(1);
  expect([agent.run.paused, agent.run.describe()]).toEqual([true, doing]);
});
