import { runInThisContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Do, Grid, Interrupt, Parallel, Race, Repeat, Scheduler, Script, Sequence, SpotPlayer } from 'baddies';
import { Wait, World } from 'baddies';
import { Inspector } from 'baddies/debug';
import { shooter } from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { entryPoints } from '../../scripts/entry-points.js';

const lines = (text) => text.split('\n').map((line) => line.trim().replace(/ +/g, ' '));

async function play(clock, seconds) {
  for (let frame = 0; frame < Math.round(seconds * 10); frame++) await clock.tick(0.1);
}

async function historyOf(task, seconds = 2) {
  const scheduler = new Scheduler({ onError() {} });
  const inspector = new Inspector(scheduler.run(task));
  await play(scheduler, seconds);
  return lines(inspector.history());
}

describe('the history', () => {
  test('says what ran, when to the instant, which racer won and why the others stopped', async () => {
    const scheduler = new Scheduler();
    const run = scheduler.run(new Race({ slow: new Sequence([new Wait(5)]), quick: new Wait(0.25) }));
    const inspector = new Inspector(run);
    await play(scheduler, 1);
    expect(inspector.history().split('\n')).toEqual([
      '  0.00s started   Race',
      '  0.00s started     slow: Sequence',
      '  0.00s started       Wait',
      '  0.00s started     quick: Wait',
      '  0.25s completed   quick: Wait',
      '  0.25s cancelled     Wait (lost to quick: Wait)',
      '  0.25s cancelled   slow: Sequence (lost to quick: Wait)',
      '  0.25s completed Race (won by quick: Wait)',
    ]);
  });

  test('gives the error of a task that failed, and blames it for its siblings', async () => {
    const broken = new Script(async () => Promise.reject(new Error('no\nammo')), { name: 'load' });
    expect((await historyOf(new Parallel([new Wait(1), broken]))).slice(-3)).toEqual([
      '0.00s failed Script(load) (no ammo)',
      '0.00s cancelled Wait (Parallel failed)',
      '0.00s failed Parallel (no ammo)',
    ]);
  });

  test('shows a suspension and its end', async () => {
    const history = await historyOf(
      new Interrupt(new Wait(9), [{ when: () => new Wait(1), run: () => new Wait(0.5) }]),
    );
    expect(history).toContain('1.00s suspended body: Wait');
    expect(history).toContain('1.50s resumed body: Wait');
  });

  test('sums a result up without calling its getters', async () => {
    const result = {
      arrived: true,
      length: 1 / 3,
      get trap() {
        throw new Error('read');
      },
    };
    expect(await historyOf(new Do(() => result))).toContain('0.00s completed Do ({ arrived: true, length: 0.33 })');
  });

  test("keeps to the world's clock for an agent that came late, lay idle and runs slowly", async () => {
    const world = new World();
    await play(world, 1);
    const agent = world.spawn({ x: 0, y: 0 }, { brain: () => new Sequence([new Wait(0.125), new Wait(Infinity)]) });
    agent.run.timeScale = 0.5;
    const inspector = new Inspector(agent);
    await play(world, 2);
    world.remove(agent);
    expect(lines(inspector.history()).slice(2)).toEqual([
      '1.25s completed Wait',
      '1.25s started Wait',
      '3.00s cancelled Wait (the agent was removed)',
      '3.00s cancelled Sequence (the agent was removed)',
    ]);
  });

  test('keeps only the newest lines, up to its limit', async () => {
    const scheduler = new Scheduler();
    const inspector = new Inspector(scheduler.run(new Repeat(() => new Wait(0.01))), { limit: 2 });
    await play(scheduler, 10);
    expect(lines(inspector.history())).toEqual(['10.00s completed Wait', '10.00s started Wait']);
  });

  test('does not bring back lines that were past its limit when a rewind undoes the newer ones', async () => {
    const world = new World({ saveable: true });
    const agent = world.spawn({ x: 0, y: 0 }, { brain: () => new Repeat(() => new Wait(0.95)) });
    const inspector = new Inspector(agent, { limit: 4 });
    await play(world, 1.5);
    const snapshot = world.snapshot();
    await play(world, 1.5);
    await world.rewind(snapshot);
    expect(lines(inspector.history())).toEqual(['1.50s restored Repeat']);
  });
});

describe('an inspector', () => {
  test('gives the live tree of a task under test, with ages', async () => {
    const t = testTask(new Race({ seen: new SpotPlayer(), bored: new Wait(5) }));
    const inspector = new Inspector(t.agent);
    await t.advance(1.5);
    expect(inspector.describe()).toBe('Race 1.50s\n  seen: SpotPlayer 1.50s\n  bored: Wait 1.50s');
  });

  test('outlives an agent that dies', async () => {
    const t = testTask(new Wait(5));
    const inspector = new Inspector(t.agent);
    await t.advance(1);
    t.agent.hit({ x: 9, y: 9 }, Infinity);
    await t.advance(1);
    expect(lines(inspector.history()).at(-1)).toBe('1.00s cancelled Wait (the agent died)');
    expect(inspector.describe()).toBe('Wait (cancelled)');
  });

  test('follows an agent into a new brain, and lets go of that one too', async () => {
    const t = testTask(new Wait(5));
    const inspector = new Inspector(t.agent.run);
    await t.advance(1);
    t.agent.setBrain(() => new SpotPlayer());
    await t.advance(1);
    expect(lines(inspector.history()).slice(1)).toEqual([
      '1.00s cancelled Wait (the brain was replaced)',
      '1.00s started SpotPlayer',
    ]);
    expect(inspector.describe()).toBe('SpotPlayer 1.00s');
    inspector.dispose();
    expect(t.agent.runner.tracer).toBeUndefined();
  });

  test('forgets the future that a restore undoes, and carries on', async () => {
    const world = new World({ saveable: true });
    const inspector = new Inspector(world.spawn({ x: 0, y: 0 }, { brain: () => new Repeat(() => new Wait(1)) }));
    await play(world, 0.5);
    const saved = world.save();
    await play(world, 3);
    await world.restore(saved);
    await play(world, 0.6);
    expect(lines(inspector.history()).slice(2)).toEqual([
      '0.50s restored Repeat',
      '1.00s completed Wait',
      '1.00s started Wait',
    ]);
  });

  test('shares a run with another, and the last to go leaves no tracer behind', async () => {
    const t = testTask(new Wait(1));
    const [first, second] = [new Inspector(t.agent), new Inspector(t.agent)];
    await t.advance(0.5);
    first.dispose();
    first.dispose();
    await t.advance(1);
    expect(lines(first.history())).toEqual(['0.00s started Wait']);
    expect(lines(second.history())).toEqual(['0.00s started Wait', '1.00s completed Wait']);
    second.dispose();
    expect(t.agent.runner.tracer).toBeUndefined();
  });

  test('changes nothing in the game', async () => {
    const ending = async (inspected) => {
      const world = new World({ terrain: Grid.fromRows(['........', '...#....', '........']), seed: 3 });
      world.addPlayer({ x: 240, y: 48 });
      const agent = world.spawn({ x: 16, y: 16 }, shooter({ cover: true }));
      if (inspected) new Inspector(agent);
      await play(world, 20);
      return [agent.x, agent.y, agent.ammo, agent.run.describe()];
    };
    expect(await ending(true)).toEqual(await ending(false));
  });

  test('refuses what is not an agent or a run, and a limit that is no bound', () => {
    const t = testTask(new Wait(1));
    expect(() => new Inspector(t)).toThrow('pass t.agent');
    expect(() => new Inspector(t.agent, { limit: Infinity })).toThrow('limit must be a finite number');
    expect(() => new Inspector(t.agent, { limit: 0 })).toThrow('1 or more, got 0');
    expect(() => new Inspector(t.agent, { size: 9 })).toThrow('unknown option "size"');
    expect(t.agent.runner.tracer).toBeUndefined();
  });
});

test('every preset has the same history when it is minified', async () => {
  const contents = `
    import { Grid, World } from 'baddies';
    import { Inspector } from 'baddies/debug';
    import * as presets from 'baddies/presets';
    export async function histories() {
      const world = new World({ terrain: Grid.fromRows(['..........', '....#.....', '....#.....', '..........']) });
      const player = world.addPlayer({ x: 200, y: 16 });
      const inspectors = Object.values(presets).filter((preset) => ![presets.fight, presets.goodSense, presets.looped].includes(preset)).map((preset, i) =>
        new Inspector(world.spawn({ x: 16 + 10 * i, y: 16 }, preset(), { squad: 'a' }), { limit: 5000 }));
      for (let frame = 0; frame < 300; frame++) {
        if (frame === 120) world.remove(player);
        await world.tick(0.05);
      }
      return inspectors.map((inspector) => inspector.history()).join('\\n');
    }`;
  const historiesWith = async (minify) => {
    const stdin = { contents, resolveDir: process.cwd() };
    const options = { bundle: true, write: false, format: 'iife', globalName: 'built', alias: entryPoints };
    const { outputFiles } = await build({ ...options, stdin, minify });
    return runInThisContext(`(() => {${outputFiles[0].text};return built})()`).histories();
  };
  const plain = await historiesWith(false);
  expect(plain).toMatch(/AimAndShoot[^]*SearchArea[^]*Orbit/);
  expect(await historiesWith(true)).toBe(plain);
});
