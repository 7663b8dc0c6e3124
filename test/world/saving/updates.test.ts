// A save is made by one version of a game, and opened by the next.
import { describe, expect, test } from 'vitest';
import { Do, FindPath, Repeat, Script, Task, Wait } from 'baddies';
import { chaser, shooter } from 'baddies/presets';
import { recordSaves, testSaves } from 'baddies/testing';
import { idle, stage } from '../stage.js';

const origin = () => ({ x: 0, y: 0 });
const throughJson = (saved) => JSON.parse(JSON.stringify(saved));
const NOTHING = { restarted: [], moved: [], dropped: [], returned: [] };

/** Plays an enemy of the old type, and opens that save in a fresh world which has one of the new. */
async function update(oldType, newType, { seconds = 1, meddle = (_agent) => {}, revision = 1 } = {}) {
  const old = stage(undefined, { saveable: true });
  const before = old.spawn(origin(), oldType, { id: 'e' });
  await old.play(seconds);
  meddle(before);
  const fresh = stage(undefined, { saveable: true, revision });
  const agent = fresh.spawn(origin(), newType, { id: 'e' });
  return { ...fresh, agent, report: await fresh.world.restore(throughJson(old.world.save())) };
}

describe('a changed map', () => {
  const OLD = ['#########', '#A.P...G#', '#.......#', '#.......#', '#########'];
  const NEW = ['#########', '#.###.#G#', '#.....#.#', '#A.P....#', '#########'];
  function level(map) {
    const s = stage(map, { saveable: true });
    const goal = s.at('G');
    return { ...s, hero: s.world.addPlayer(s.at('P')), agent: s.spawn('A', { brain: () => new FindPath(goal) }) };
  }

  test('is refused unless asked for; then bodies are moved clear, and the way is planned again', async () => {
    const [old, { world, grid, agent, hero, play, warnings }] = [level(OLD), level(NEW)];
    await old.play(0.5);
    const saved = old.world.save();
    await expect(world.restore(saved)).rejects.toThrow("pass { map: 'changed' }");
    expect(await world.restore(saved, { map: 'changed' })).toEqual({ ...NOTHING, moved: [agent.id, hero.id] });
    for (const { body, radius } of [agent, hero]) expect(grid.canWalk(body, body, radius)).toBe(true);
    await play(5);
    expect([agent.run.result, warnings]).toEqual([{ arrived: true, reason: 'arrived' }, []]);
  });

  test('takes those of the changed cells that lie within it', async () => {
    const [old, small] = [level(OLD), level(['######', '#A.PG#', '#....#', '######'])];
    old.grid.set(2, 2, true);
    old.grid.set(7, 3, true);
    await small.world.restore(old.world.save(), { map: 'changed' });
    expect(small.grid.isSolid(2, 2)).toBe(true);
  });

  test('changes nothing if it turns out to be the same', async () => {
    const [old, same] = [level(OLD), level(OLD)];
    await old.play(0.5);
    expect(await same.world.restore(old.world.save(), { map: 'changed' })).toEqual(NOTHING);
    expect(same.world.checksum()).toBe(old.world.checksum());
  });
});

describe('another cast', () => {
  test('respawn is told the note and the place, and can decline', async () => {
    const old = stage(undefined, { saveable: true });
    old.spawn({ x: 5, y: 6 }, {}, { id: 'a', note: { kind: 'imp' }, facing: 1, squad: 's' });
    old.spawn({ x: 99, y: 6 }, { team: 'players' }, { id: 'b' });
    await old.play(0.1);
    const { world, play, errors } = stage(undefined, { saveable: true });
    const told = {};
    const respawn = (id, saved) => ((told[id] = saved).note ? { body: origin(), type: { brain: idle } } : null);
    expect(await world.restore(throughJson(old.world.save()), { respawn })).toEqual({
      ...NOTHING,
      returned: ['a'],
      dropped: ['b'],
    });
    expect(told.a).toEqual({ note: { kind: 'imp' }, x: 5, y: 6, facing: 1, team: 'enemies', squad: 's' });
    await play(0.1);
    expect([world.agents.length, world.save().agents[0].note, errors]).toEqual([1, { kind: 'imp' }, []]);
  });

  test('new enemies can be kept, and players who have left dropped', async () => {
    const old = stage(undefined, { saveable: true });
    old.world.addPlayer({ x: 100, y: 0 }, { id: 'left' });
    old.spawn(origin(), shooter(), { id: 'old' });
    await old.play(1);
    const { world, spawn, play, warnings, errors } = stage(undefined, { saveable: true });
    const newcomer = spawn({ x: 500, y: 0 }, { brain: () => new Wait(0.5) }, { id: 'new' });
    for (const id of ['stray', 'old']) spawn(origin(), shooter(), { id });
    const report = await world.restore(old.world.save(), { keep: ({ id }) => id === 'new', dropPlayers: true });
    expect([report, world.agents.map(({ id }) => id)]).toEqual([{ ...NOTHING, dropped: ['left'] }, ['old', 'new']]);
    await play(0.4);
    expect([newcomer.run.status, newcomer.x, world.agents[0].seesPlayer]).toEqual(['running', 500, false]);
    await play(0.2);
    await world.restore(world.save());
    expect([newcomer.run.status, warnings, errors]).toEqual(['completed', [], []]);
  });

  test('a body that a pool has lent to another is lent back', async () => {
    const { world, spawn } = stage(undefined, { saveable: true });
    const { body } = spawn(origin(), {}, { id: 'a' });
    const saved = world.save();
    world.remove(world.agents[0]);
    const borrower = spawn(body, {}, { id: 'b' });
    const respawn = () => ({ body, type: { brain: idle } });
    await expect(world.restore(saved, { respawn, keep: true })).rejects.toThrow('the body for a is in use');
    await world.restore(saved, { respawn });
    expect([world.agentOf(body).id, borrower.removed]).toEqual(['a', true]);
  });

  test.each([
    ['other traits', chaser({ radius: 40 }), []],
    ['another note', chaser(), ['shooter', 'chaser']],
  ])('an id that has gone to an enemy with %s is made again, or warned of', async (_, type, notes) => {
    const { world, spawn, play, warnings } = stage(undefined, { saveable: true });
    spawn(origin(), shooter(), { id: 'slot', note: notes[0] });
    await play(0.1);
    const saved = world.save();
    world.remove(world.agents[0]);
    spawn(origin(), type, { id: 'slot', note: notes[1] });
    const later = world.save();
    const report = await world.restore(saved, { respawn: () => ({ body: origin(), type: shooter() }) });
    expect([report.returned, warnings]).toEqual([['slot'], []]);
    if (notes.length === 0) return;
    await world.restore(later);
    expect(warnings[0]).toContain('slot was another kind of enemy');
  });
});

describe('changed types', () => {
  test('new keys in data keep their defaults, at any depth, but a key that the game deleted stays so', async () => {
    const meddle = ({ data }) => delete data.key && data.stats.rage++;
    const data = { key: 1, stats: { rage: 0 } };
    const { agent } = await update(
      { data },
      { data: { ...data, shield: [3], stats: { rage: 0, fear: 2 } } },
      { meddle },
    );
    expect(agent.data).toEqual({ shield: [3], stats: { rage: 1, fear: 2 } });
  });

  test('a replayed script sees a new key too', async () => {
    const brain = () => new Script((s) => s.start(new Wait(s.agent.data.pause?.seconds ?? 9)));
    const strict = () => new Script((s) => s.start(new Wait(s.agent.data.pause.seconds)));
    const { report } = await update({ brain }, { brain: strict, data: { pause: { seconds: 9 } } });
    expect(report).toEqual(NOTHING);
  });

  test('health keeps its share, and ammunition fits the magazine', async () => {
    const meddle = (agent) => agent.hit(origin(), 20);
    const { agent } = await update({}, { health: 50, weapon: { magazine: 4 } }, { meddle });
    expect([agent.health, agent.maxHealth, agent.ammo]).toEqual([40, 50, 4]);
  });

  test('rounds that the host gave beyond the magazine are kept', async () => {
    expect((await update({}, {}, { meddle: (agent) => (agent.ammo = 99) })).agent.ammo).toBe(99);
  });

  class Fuse extends Task {
    static label = 'Fuse';
    state = { burnt: 0 };
    update(dt) {
      if ((this.state.burnt += dt) > 2) this.complete();
    }
  }
  class LongFuse extends Fuse {
    static label = 'Fuse';
    length;
    start() {
      this.length = 3;
    }
    update(dt) {
      if ((this.state.burnt += dt) > this.length) this.complete();
    }
  }
  class NestedFuse extends Fuse {
    static label = 'Fuse';
    state = { burnt: 0, length: 3 };
  }
  class MigratedFuse extends LongFuse {
    static label = 'Fuse';
    onMigrate(gained) {
      if (gained.includes('length')) this.length = 3;
    }
  }

  test.each([
    [LongFuse, 'length'],
    [NestedFuse, 'state.length'],
  ])('an atom that has gained a field starts again, with a warning (%#)', async (Newer, name) => {
    const { agent, report, warnings, play } = await update({ brain: () => new Fuse() }, { brain: () => new Newer() });
    expect([report.restarted, warnings]).toEqual([['e'], [expect.stringContaining(`gained the field "${name}"`)]]);
    await play(3.1);
    expect(agent.run.status).toBe('completed');
  });

  test('one with onMigrate carries on', async () => {
    const { agent, report, play } = await update({ brain: () => new Fuse() }, { brain: () => new MigratedFuse() });
    await play(1.9);
    expect([report, agent.run.status]).toEqual([NOTHING, 'running']);
    await play(0.2);
    expect(agent.run.status).toBe('completed');
  });

  const listing = (savedFields) =>
    class extends Task {
      static label = 'Count';
      static savedFields = savedFields;
      options = { step: 1 };
      count = 0;
      other = 0;
      update() {
        this.count += this.options.step;
      }
    };

  test.each([
    [['count'], ['count'], undefined],
    [[], [], 'has changed "count", which is not in its savedFields'],
    [['count', 'typo'], ['count'], 'lists "typo" in savedFields'],
    [['count'], ['other'], 'no longer saves the field "count"'],
  ])('savedFields %j, then %j', async (before, after, warning) => {
    const [old, fresh] = [before, after].map((list) => ({ brain: () => new (listing(list))() }));
    expect((await update(old, fresh)).warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
  });
});

describe('a changed script', () => {
  /** The update puts a roar before the boss's two phases. */
  function boss(log, { roars = (_agent) => false, named = false } = {}) {
    const options = (name) => (named ? { name } : undefined);
    const fight = async (s) => {
      if (roars(s.agent)) {
        await s.start(new Do(() => log.push('roar'), options('roar')));
        await s.start(new Wait(2));
      }
      await s.start(new Do(() => log.push('one'), options('one')));
      await s.start(new Wait(2));
      await s.start(new Do(() => log.push('two'), options('two')));
    };
    return { brain: () => new Repeat(() => new Script(fight), { times: 2 }) };
  }
  const byRevision = (agent) => agent.revision >= 2;

  test('that branches on the revision finishes its lap in the old way, and takes the next in the new', async () => {
    const log = [];
    const { world, play, report } = await update(boss(log), boss(log, { roars: byRevision }), { revision: 2 });
    await world.restore(throughJson(world.save()));
    await play(9);
    expect([log, report]).toEqual([['one', 'two', 'roar', 'one', 'two'], NOTHING]);
  });

  test('whose steps have names is not shifted in silence', async () => {
    const { warnings } = await update(boss([], { named: true }), boss([], { named: true, roars: () => true }));
    expect(warnings).toEqual([expect.stringContaining('Do "roar" is where step 1 was Do "one"')]);
  });

  test('may give names to the steps that it had', async () => {
    expect((await update(boss([]), boss([], { named: true }))).report).toEqual(NOTHING);
  });

  test('drops its loot once, whether it is replayed or starts again', async () => {
    let drops = 0;
    const loot = async (s) => {
      if (s.agent.firstTime('loot')) await s.start(new Do(() => drops++));
      await s.start(idle());
    };
    const type = { brain: () => new Script(loot) };
    for (const [newType, restarted] of [
      [type, []],
      [{ brain: () => new Repeat(type.brain) }, ['e']],
    ]) {
      drops = 0;
      const { play, report } = await update(type, newType);
      await play(1);
      expect([drops, report.restarted]).toEqual([1, restarted]);
    }
  });

  test('is held to its old saves by the kit', async () => {
    const game = (type, revision = 1) => ({
      world: () => ({ revision }),
      start: (world) => world.spawn(origin(), type),
    });
    const recording = throughJson(await recordSaves(game(boss([])), { seconds: 3 }));
    const check = (...given) => testSaves(game(...given), recording, { seconds: 1 });
    expect(recording.saves).toHaveLength(3);
    expect(await check(boss([]))).toEqual([]);
    expect(await check(boss([], { roars: byRevision }), 2)).toEqual([]);
    expect((await check(boss([], { roars: () => true })))[0]).toMatch(
      /at 1.00 s: in agent-0, step 1 .*one.*is now.*roar/,
    );
    expect((await check({ brain: idle }))[0]).toContain('starts again');
    expect((await testSaves({ start: () => {} }, recording))[0]).toContain('that the world has not');
    await expect(testSaves(game({}), {})).rejects.toThrow('what recordSaves gave');
  });
});
