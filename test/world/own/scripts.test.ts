import { describe, expect, test } from 'vitest';
import { Do, reserve, Script, Task, Until, Wait, World } from 'baddies';
import { Inspector } from 'baddies/debug';
import { shooter } from 'baddies/presets';
import { recordSaves, testSaves } from 'baddies/testing';

const viaJson = (world) => JSON.parse(JSON.stringify(world.save()));
const respawn = (_, { x, y }) => ({ body: { x, y }, type: shooter() });

function newWorld(options = {}) {
  const problems = [];
  const onError = (error, path) => problems.push(`${path}: ${error.message}`);
  const world = new World({ saveable: true, onError, onWarning: (warning) => problems.push(warning), ...options });
  return { world, problems };
}

async function play(world, seconds) {
  for (let tick = 0; tick < 10 * seconds; tick++) await world.tick(0.1);
}

/** Spawns three, each after a pause and somewhere by the dice, and ends when they have gone. */
const waves = (world) =>
  new Script(async (s) => {
    const began = world.time;
    for (let count = 0; count < 3; count++) {
      await s.start(new Wait(s.random.between(0.5, 1)));
      const x = s.random.between(0, 500);
      await s.start(new Do(() => void world.spawn({ x, y: 0 }, shooter())));
    }
    await s.start(new Until(() => world.agents.length === 0));
    return { began };
  });

test("it starts in the next tick, has the world for its agent, and takes its turn before any agent's", async () => {
  const { world } = newWorld();
  const log = [];
  world.spawn({ x: 0, y: 0 }, { brain: () => new Do(() => log.push('agent')) });
  const run = world.run((given) => new Do((agent) => (log.push('script'), agent === world && given === world)));
  expect([log, run.status]).toEqual([[], 'running']);
  await world.tick(0.1);
  expect([log, run.status, run.result]).toEqual([['script', 'agent'], 'completed', true]);
});

test('it can be paused, slowed and cancelled, and ends with the world', async () => {
  const { world } = newWorld();
  const [paused, slowed, cancelled, plain] = [0, 1, 2, 3].map(() => world.run(() => new Wait(1)));
  paused.paused = true;
  slowed.timeScale = 0.5;
  cancelled.cancel();
  await play(world, 1.5);
  const statuses = () => [paused, slowed, cancelled, plain].map(({ status }) => status).join();
  expect(statuses()).toBe('running,running,cancelled,completed');
  world.dispose();
  expect(statuses()).toBe('cancelled,cancelled,cancelled,completed');
  expect(() => world.run(() => new Wait(1))).toThrow('world.run: this world was disposed');
});

test('an error in it is reported, and the world goes on', async () => {
  const { world, problems } = newWorld();
  const run = world.run(() => new Do(() => null.x));
  await play(world, 1);
  expect([run.status, run.error instanceof TypeError, problems.length]).toEqual(['failed', true, 1]);
});

test('bad arguments are refused, and change nothing', () => {
  const { world } = newWorld();
  world.run(() => new Wait(1), { id: 'a' });
  const before = world.checksum();
  expect(() => world.run(new Wait(1))).toThrow('world.run: the script must be a function, as a task runs only once');
  expect(() => world.run(async () => {})).toThrow('cannot be async');
  expect(() => world.run(() => 3)).toThrow('world.run: the script: what it returns must be a task');
  expect(() => world.run(waves, { id: 'a' })).toThrow('a script with the id "a" is running');
  expect(() => world.run(waves, { name: 'b' })).toThrow('unknown option "name"');
  expect(world.checksum()).toBe(before);
});

describe('saving', () => {
  test.each([0, 0.3, 1.4, 3.2])(
    'a save at %s s plays on the same in a fresh world, and repeats nothing',
    async (time) => {
      const [first, second] = [newWorld({ seed: 3 }), newWorld({ seed: 4 })];
      await play(first.world, 0.5);
      const runs = [first, second].map(({ world }) => world.run(waves, { id: 'waves' }));
      await play(first.world, time);
      expect((await second.world.restore(viaJson(first.world), { respawn })).restarted).toEqual([]);
      for (const { world } of [first, second]) await play(world, 4);
      expect([second.world.agents.length, second.world.checksum()]).toEqual([3, first.world.checksum()]);
      for (const agent of second.world.agents) second.world.remove(agent);
      await play(second.world, 0.1);
      expect([runs[1].result.began, second.problems]).toEqual([expect.closeTo(0.5, 0), []]);
    },
  );

  test('the checksum follows it', async () => {
    const sums = [];
    for (const seconds of [1, 2]) {
      const { world } = newWorld({ saveable: false });
      world.run(() => new Wait(seconds));
      await play(world, 0.5);
      sums.push(world.checksum());
    }
    expect(sums[0]).not.toBe(sums[1]);
  });

  test('a rewind brings back one that has ended, as the same run, and cancels one that has begun since', async () => {
    const { world, problems } = newWorld();
    const early = world.run(() => new Wait(1));
    await play(world, 0.5);
    const [snapshot, checksum] = [world.snapshot(), world.checksum()];
    await play(world, 1);
    const late = world.run(waves, { id: 'waves' });
    await play(world, 2);
    const [end, lastChecksum] = [world.snapshot(), world.checksum()];

    await world.rewind(snapshot);
    expect([early.status, late.status, world.agents, world.checksum()]).toEqual(['running', 'cancelled', [], checksum]);
    await world.rewind(end);
    expect([late.status, world.checksum(), problems]).toEqual(['running', lastChecksum, []]);
  });

  test('one that the world lacks is refused by name, unless rerun supplies it or leaves it out', async () => {
    const first = newWorld();
    first.world.run(waves, { id: 'waves' });
    await play(first.world, 0.3);
    const saved = viaJson(first.world);
    const { world } = newWorld();
    const before = world.checksum();
    await expect(world.restore(saved)).rejects.toThrow('the save has a script, waves, that the world has not');
    await expect(world.restore(saved, { rerun: () => undefined })).rejects.toThrow('what rerun returns for waves');
    await expect(world.restore(saved, { rerun: () => () => 3 })).rejects.toThrow('must be a task');
    expect(world.checksum()).toBe(before);
    expect((await world.restore(saved, { rerun: () => null })).dropped).toEqual(['waves']);
    await world.restore(saved, { rerun: () => waves });
    expect(world.checksum()).toBe(first.world.checksum());
  });

  test.each([{ id: 'intro' }, {}])('one that had finished is not played again, given %o', async (options) => {
    let played = 0;
    const [first, second] = [newWorld(), newWorld()];
    for (const { world } of [first, second]) world.run(() => new Do(() => ++played), options);
    await play(first.world, 1);
    await second.world.restore(viaJson(first.world));
    await Promise.all([play(first.world, 1), play(second.world, 1)]);
    expect([played, second.world.checksum()]).toEqual([1, first.world.checksum()]);
  });

  test('one that had finished needs no code, and an earlier save then still asks for it', async () => {
    const [first, { world, problems }] = [newWorld(), newWorld()];
    first.world.run(() => new Wait(1), { id: 'intro' });
    const during = viaJson(first.world);
    await play(first.world, 2);
    await world.restore(viaJson(first.world));
    expect([world.checksum(), problems]).toEqual([first.world.checksum(), []]);
    await expect(world.restore(during)).rejects.toThrow('the save has a script, intro');
  });

  test('one that an update has added to the set-up starts afresh, and one begun in play is cancelled', async () => {
    const [old, { world }] = [newWorld(), newWorld()];
    await play(old.world, 5);
    const added = world.run(() => new Wait(1), { id: 'added' });
    await play(world, 0.8);
    const begun = world.run(() => new Wait(1), { id: 'begun' });
    await world.restore(viaJson(old.world));
    await play(world, 0.8);
    expect([added.status, begun.status]).toEqual(['running', 'cancelled']);
    await play(world, 0.3);
    expect(added.status).toBe('completed');
  });

  test('changed code starts again with a warning, unless it branches on the revision', async () => {
    const script = (isCareful) => (world) =>
      new Script(async (s) => {
        if (!isCareful || world.revision > 1) await s.start(new Do(() => {}));
        await s.start(new Wait(5));
      });
    const old = newWorld();
    old.world.run(script(true), { id: 'story' });
    await play(old.world, 1);
    const restarts = [];
    for (const isCareful of [true, false]) {
      const { world, problems } = newWorld({ revision: 2 });
      world.run(script(isCareful), { id: 'story' });
      restarts.push([(await world.restore(viaJson(old.world))).restarted, problems]);
    }
    expect(restarts).toEqual([
      [[], []],
      [['story'], [expect.stringContaining('the script story starts again')]],
    ]);
  });

  test('what one of its tasks has booked is still booked', async () => {
    class Usher extends Task {
      static label = 'Usher';
      start() {
        reserve(this.agent.agents[0], 'throne', { task: this });
      }
    }
    const games = [newWorld(), newWorld()].map(({ world }) => {
      for (const x of [0, 50]) world.spawn({ x, y: 0 }, { brain: () => new Wait(9) });
      return { world, run: world.run(() => new Usher(), { id: 'usher' }) };
    });
    await play(games[0].world, 0.2);
    const { world, run } = games[1];
    await world.restore(viaJson(games[0].world));
    expect(reserve(world.agents[1], 'throne', { seconds: 0 })).toBe(false);
    run.cancel();
    expect(reserve(world.agents[1], 'throne', { seconds: 0 })).toBe(true);
  });

  test('the kit tests its saves, and finds a record that has shifted', async () => {
    const gameWith = (effect) => ({
      start: (world) =>
        world.run(() => new Script(async (s) => (await s.start(new Do(effect)), s.start(new Wait(9)))), {
          id: 'story',
        }),
    });
    const recording = await recordSaves(
      gameWith(() => 'roar'),
      { seconds: 1 },
    );
    expect(
      await testSaves(
        gameWith(() => 'roar'),
        recording,
        { seconds: 1 },
      ),
    ).toEqual([]);
    expect(
      await testSaves(
        gameWith(() => 'loot'),
        recording,
        { seconds: 1 },
      ),
    ).toEqual([expect.stringContaining('in story')]);
  });
});

test('the inspector follows it through a rewind', async () => {
  const { world } = newWorld();
  const inspector = new Inspector(world.run(waves));
  await play(world, 0.3);
  const snapshot = world.snapshot();
  await play(world, 2);
  await world.rewind(snapshot);
  await play(world, 1);
  expect(inspector.history()).toMatch(/restored[^]*Do/);
});
