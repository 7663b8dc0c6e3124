import { Do, Follow, Modes, Parallel, Race, Repeat, Script, Sequence, Spawner, Wait } from 'baddies';
import { creep, Director, FindSpawnPoints, Flight, warningsOf, Wave } from 'baddies/encounters';
import { rusher, shooter, swarmer, turret } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { arena, dummy, makeBody, put, room, throughJson } from './arena.js';

const MAP = [3, 4, 5, 6, 7, 8].reduce((map, row) => put(map, 14, row, '#'), put(room(30, 14), 5, 6, 'P'));
const wave = (type, count, options = {}) => new Wave({ enemies: [{ type, count }], makeBody, ...options });

function game(start, options = {}) {
  const a = arena(MAP, { saveable: true, hz: 30, ...options });
  start(a.world, a);
  return a;
}

/** Opens a save in a fresh world, and sees that the two play on alike. */
async function reopen(a, start, options = {}) {
  const b = game(start);
  const report = await b.world.restore(throughJson(a.world.save()), options);
  expect([report.restarted, b.warnings]).toEqual([[], []]);
  expect(b.world.checksum()).toBe(a.world.checksum());
  for (const each of [a, b]) await each.play(1.5);
  expect(b.world.checksum()).toBe(a.world.checksum());
  return b;
}

const stage = (world) =>
  world.run(
    () =>
      new Script(async (s) => {
        const count = await s.start(new Do(() => 3));
        const [gate] = await s.start(new FindSpawnPoints());
        await s.start(new Race({ timer: new Wait(2), wave: wave(s.random.next() < 2 ? shooter() : dummy, count * 9) }));
        const curve = [
          { x: -3, y: 2 },
          { x: 14, y: 5 },
          { x: 33, y: 12 },
        ];
        await s.start(
          new Parallel([
            wave(rusher(), count, { most: 2 }),
            wave(creep({ goal: { x: 1.5, y: 1.5 } }), 4, { at: [gate], rate: 1 }),
            new Flight({ type: turret(), count: 3, formation: 'v', curve, makeBody }),
            new Director({ roster: [{ type: swarmer(), cost: 1 }], makeBody }),
          ]),
        );
      }),
    { id: 'stage' },
  );

test('a save at any moment opens in a fresh world with no respawn, and plays on the same', async () => {
  let a = game(stage);
  const sizes = [];
  for (const ticks of [1, 3, 2, 9, 4, 7, 1, 5]) {
    await a.play(ticks / 30);
    // Each goes on from the last one's restore, so it also holds for a save of what was made again.
    a = await reopen(a, stage);
    sizes.push(a.world.agents.length);
    a.world.agents[ticks % a.world.agents.length].health = 0;
  }
  expect(Math.min(...sizes)).toBeGreaterThan(3);
});

test('the warnings are there as soon as a save is open', async () => {
  const a = game(stage);
  await a.until(() => warningsOf(a.world).length > 2);
  const b = game(stage);
  await b.world.restore(a.world.save());
  const places = (world) => warningsOf(world).map(({ x, y, progress }) => [x, y, progress]);
  expect(places(b.world)).toEqual(places(a.world));
});

test('a quick load keeps those who are still there, and makes the dead again', async () => {
  const made = [];
  const a = game((world) =>
    world.run(() => wave(dummy, 6, { most: 4, makeBody: (place) => (made.push(place), place) })),
  );
  await a.play(2);
  const [saved, before] = [a.world.save(), [...a.world.agents]];
  before[1].health = 0;
  await a.play(2);
  made.length = 0;
  await a.world.restore(saved);
  expect(a.world.agents.map((agent) => before.indexOf(agent))).toEqual([0, -1, 2, 3]);
  expect(made).toEqual([{ x: before[1].x, y: before[1].y }]);
});

test('a quick load takes back a body that an empty pool has lent since', async () => {
  const pool = [{}, {}, {}];
  const fromPool = (place) => (pool.length > 0 ? Object.assign(pool.pop(), place) : null);
  const a = game((world) => world.run(() => wave(dummy, 9, { makeBody: fromPool })));
  a.world.on('removed').subscribe(({ agent }) => a.world.agentOf(agent.body) || pool.push(agent.body));
  await a.play(2);
  const [saved, checksum] = [a.world.save(), a.world.checksum()];
  a.world.agents[0].health = 0;
  await a.play(2);
  await a.world.restore(saved);
  expect([a.world.checksum(), pool]).toEqual([checksum, []]);
  await expect(
    game((world) => world.run(() => wave(dummy, 9, { makeBody: fromPool }))).world.restore(saved),
  ).rejects.toThrow('the game has no body to spare');
});

test('an id that has gone to another wave’s enemy is given back', async () => {
  const [small, large] = [0.2, 0.4].map((radius) => ({ ...dummy, radius }));
  let choice = small;
  const script = async (s) => s.start(wave((await s.start(new Do(() => choice === small))) ? small : large, 1));
  const a = game((world) => world.run(() => new Script(script)));
  const atFirst = a.world.save();
  await a.play(2);
  const saved = a.world.save();
  choice = large;
  await a.world.restore(atFirst);
  await a.play(2);
  expect(a.world.agents).toMatchObject([{ id: 'agent-0', type: large }]);
  await a.world.restore(saved);
  expect(a.world.agents[0].type).toBe(small);
});

test('those who outlive their script are made again, with rerun if the world has not run it', async () => {
  const script = () => new Race([new Wait(2), wave(shooter(), 3)]);
  const a = game((world) => world.run(script, { id: 'room' }));
  await a.play(3);
  await reopen(a, (world) => world.run(script, { id: 'room' }));
  expect((await reopen(a, () => {}, { rerun: () => script })).world.agents).toHaveLength(3);
});

test('finding the wave again runs no step, no finally block and no second makeBody', async () => {
  const calls = [];
  const start = (world) =>
    world.run(
      () =>
        new Script(async (s) => {
          await s.start(new Do(() => calls.push('step')));
          try {
            await s.start(wave(dummy, 2, { makeBody: (place) => (calls.push('body'), place) }));
          } finally {
            calls.push('finally');
          }
        }),
    );
  const a = game(start);
  await a.play(2);
  calls.length = 0;
  await reopen(a, start);
  expect(calls).toEqual(['body', 'body']);
});

test.each(['restore', 'rewind'])('a room that a finally block unlocks is still locked after a %s', async (way) => {
  const lockedRoom = async (s) => {
    await s.start(new Do(() => s.agent.terrain.set(14, 9, true)));
    try {
      await s.start(wave(dummy, 1));
      await s.start(new Wait(9));
    } finally {
      s.agent.terrain.set(14, 9, false);
    }
  };
  const a = game((world) => world.run(() => new Script(lockedRoom)));
  await a.play(2);
  const [saved, snapshot, checksum] = [a.world.save(), a.world.snapshot(), a.world.checksum()];
  await a.play(1, a.killAll);
  await (way === 'restore' ? a.world.restore(saved) : a.world.rewind(snapshot));
  expect([a.grid.isSolid(14, 9), a.world.checksum()]).toEqual([true, checksum]);
});

describe('a wave in a brain', () => {
  const minion = (leader) => ({ brain: () => new Follow(leader) });
  const summoner = {
    data: { summons: 0 },
    brain: () =>
      new Modes({ summon: { run: (me) => new Sequence([new Do(() => me.data.summons++), wave(minion(me), 2)]) } }),
  };

  test('makes its enemies again, for the summoner in the new world', async () => {
    const start = (world) => world.spawn({ x: 8.5, y: 2.5 }, summoner, { id: 'lich' });
    const a = game(start);
    await a.play(2);
    const b = await reopen(a, start);
    expect(b.world.agents.map(({ data }) => data)).toEqual([{ summons: 1 }, {}, {}]);
  });

  test.each([false, true])('whose summoner a wave made; dead: %s', async (isDead) => {
    const lich = { brain: () => new Repeat(() => wave(shooter(), 2)) };
    const start = (world) => world.run(() => new Sequence([wave(lich, 1), new Wait(Infinity)]));
    const a = game(start);
    await a.play(3);
    if (isDead) a.world.agents[0].health = 0;
    await a.tick();
    expect((await reopen(a, start)).world.agents).toHaveLength(isDead ? 2 : 3);
  });
});

describe('after an update', () => {
  const [imp, ogre] = [0.2, 0.4].map((radius) => ({ ...dummy, radius }));
  const of =
    (...enemies) =>
    (world) =>
      world.run(() => new Wave({ enemies, makeBody }), { id: 'room' });
  const saveOf = async (start) => {
    const a = game(start);
    await a.play(2);
    return throughJson(a.world.save());
  };
  const old = () => saveOf(of({ type: imp, name: 'imp' }, { type: ogre, name: 'ogre' }));

  test('names keep each enemy its kind in a list that has been reordered', async () => {
    const b = game(of({ type: ogre, name: 'ogre', count: 2 }, { type: imp, name: 'imp' }));
    await b.world.restore(await old());
    await b.play(2);
    expect(b.world.agents.map(({ radius }) => radius)).toEqual([0.2, 0.4, 0.4]);
  });

  test.each([
    [
      of({ type: imp, name: 'imp' }),
      'agent-1 was made by room, which cannot make it again: it no longer has the enemy "ogre"',
    ],
    [
      (world) => world.run(() => new Wait(9), { id: 'room' }),
      'cannot make it again: Wait is where there was Wave; to do without it, pass { respawn }',
    ],
  ])('one that the code no longer makes refuses the save, which changes nothing', async (start, message) => {
    const b = game(start);
    await b.play(0.2);
    const before = b.world.save();
    await expect(b.world.restore(await old())).rejects.toThrow(message);
    expect(b.world.save()).toEqual(before);
  });

  test('or is left to respawn, which is told its name', async () => {
    const b = game(of({ type: imp, name: 'imp' }));
    const notes = [];
    const { dropped } = await b.world.restore(await old(), { respawn: (_, { note }) => (notes.push(note), null) });
    expect([notes, dropped]).toEqual([['ogre'], ['agent-1']]);
    b.killAll();
    await b.play(0.1);
    expect(b.world.save().scripts.runs[0].run.status).toBe('completed');
  });

  test('a script that has taken over an id is not taken for the one that made the survivors', async () => {
    const a = game(() => {});
    const first = a.world.run(() => wave(imp, 1), { id: 'room' });
    await a.play(2);
    first.cancel();
    await a.tick();
    a.world.run(() => wave(ogre, 1), { id: 'room' });
    await a.tick();
    await expect(game(of({ type: ogre })).world.restore(a.world.save())).rejects.toThrow(
      'another script has taken its id',
    );
  });
});

test('a game’s own Spawner is saved in the same way', async () => {
  class Nest extends Spawner {
    static label = 'Nest';
    typeFor = (key) => ({ ...dummy, radius: key / 10 });
    bodyFor = (_, place) => place;
    start() {
      this.complete([1, 2].map((key) => this.spawn(key, { x: 2 * key, y: 2 }).id));
    }
  }
  const start = (world) => world.run(() => new Nest(), { id: 'nest' });
  const a = game(start);
  await a.tick();
  expect((await reopen(a, start)).world.agents.map(({ radius }) => radius)).toEqual([0.1, 0.2]);
});

test('a save holds one trail for a wave however large, and none once its enemies are dead', async () => {
  const a = game((world) => world.run(() => new Repeat(() => wave(dummy, 20), { times: 2 })));
  await a.play(4);
  expect(a.world.save().spawners.trails).toHaveLength(1);
  a.killAll();
  expect(a.world.save()).not.toHaveProperty('spawners');
});

test('a world that records nothing has the same checksums', async () => {
  const [a, b] = [true, false].map((saveable) => game(stage, { saveable }));
  for (const each of [a, b]) await each.play(4);
  expect(a.world.checksum()).toBe(b.world.checksum());
});
