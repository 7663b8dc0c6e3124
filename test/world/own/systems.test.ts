import { describe, expect, test } from 'vitest';
import { cells, definePreset, defineSystem, Do, FindPath, Grid, lineOfFire, Until, Wait, World } from 'baddies';
import { shooter } from 'baddies/presets';
import { testEnemy, testTask } from 'baddies/testing';

const idle = { brain: () => new Wait(Infinity) };
const at = (x = 0) => ({ x, y: 0 });

function newWorld(options = {}) {
  const errors = [];
  const world = new World({ onError: (error, path) => errors.push(`${path}: ${error.message}`), ...options });
  return { world, errors };
}

describe('phases', () => {
  test('each comes once a tick, and sees what has happened by then', async () => {
    const log = [];
    const note =
      (phase) =>
      ({ world: { players, agents }, dt }) =>
        log.push([phase, dt, players[0].x, agents[0].seesPlayer, agents[0].data.thought, agents[0].x > 0]);
    const phases = ['beforeSense', 'beforeThink', 'beforeMove', 'afterMove'];
    const { world } = newWorld();
    world.use(defineSystem({ name: 'log', ...Object.fromEntries(phases.map((phase) => [phase, note(phase)])) }));
    const hero = at(5000);
    world.addPlayer(hero);
    const agent = world.spawn(at(), {
      data: { thought: false },
      brain: () =>
        new Do((me) => {
          me.data.thought = true;
          me.push({ x: 100, y: 0 });
        }),
    });
    hero.x = 100;
    world.timeScale = 0.5;
    await world.tick(0.2);
    expect(agent.run.status).toBe('completed');
    expect(log).toEqual([
      ['beforeSense', 0.1, 100, false, false, false],
      ['beforeThink', 0.1, 100, true, false, false],
      ['beforeMove', 0.1, 100, true, true, false],
      ['afterMove', 0.1, 100, true, true, true],
    ]);
    world.paused = true;
    await world.tick(0.2);
    expect(log).toHaveLength(4);
  });

  test('systems take each phase in the order in which they were first used', async () => {
    const log = [];
    const [a, b] = ['a', 'b'].map((name) => defineSystem({ name, afterMove: () => log.push(name) }));
    const { world } = newWorld();
    for (const system of [b, a, b]) world.use(system);
    await world.tick(0.1);
    expect(log).toEqual(['b', 'a']);
  });

  test.each(['beforeSense', 'beforeThink', 'beforeMove', 'afterMove'])('%s may spawn and remove', async (phase) => {
    const { world, errors } = newWorld();
    const walker = { separation: cells(1), brain: () => new FindPath(at(900_000)) };
    const churn = () => {
      world.spawn({ x: 0, y: 6000 * world.time }, walker);
      if (world.agents.length > 20) world.remove(world.agents[0]);
    };
    world.use(defineSystem({ name: 'churn', [phase]: churn }));
    for (let frame = 0; frame < 60; frame++) await world.tick(1 / 60);
    expect([world.agents.length, errors]).toEqual([20, []]);
    expect(world.agents[0].velocity.x).toBeGreaterThan(30);
  });

  test.each(['beforeSense', 'beforeThink', 'beforeMove', 'afterMove'])(
    'a throw in %s is reported once, and everything else goes on',
    async (phase) => {
      const { world, errors } = newWorld({ saveable: true });
      const count = defineSystem({ name: 'count', state: () => ({ ticks: 0 }), [phase]: ({ state }) => state.ticks++ });
      const fail = () => {
        throw new Error('no');
      };
      world.use(defineSystem({ name: 'broken', [phase]: fail }));
      const counter = world.use(count);
      const agent = world.spawn(at(), { brain: () => new FindPath(at(64)) });
      for (let frame = 0; frame < 60; frame++) await world.tick(1 / 60);
      expect(errors).toEqual([`${phase} of the system "broken": no`]);
      expect([counter.state.ticks, agent.run.status, world.save().format]).toEqual([60, 'completed', 'baddies']);
    },
  );

  test('so is a throw in a phase of ours', async () => {
    let isBroken = true;
    const grid = Grid.fromRows(['........']);
    const terrain = {
      cellSize: 32,
      version: 0,
      changeAt: () => (isBroken ? null.area : undefined),
      raycast: (...ray) => grid.raycast(...ray),
      canWalk: (...line) => grid.canWalk(...line),
      findPath: (...ends) => grid.findPath(...ends),
    };
    const { world, errors } = newWorld({ terrain });
    terrain.version++;
    const agent = world.spawn(grid.centreOf(0, 0), { brain: () => new FindPath(grid.centreOf(2, 0)) });
    for (let frame = 0; frame < 60; frame++) await world.tick(1 / 60);
    isBroken = false;
    expect(errors).toEqual([expect.stringMatching(/^beforeSense of the system "baddies\/world"/)]);
    expect(agent.run.result.arrived).toBe(true);
  });

  test('a noise whose source is null has no source', async () => {
    const t = testTask(new Wait(9), { world: { saveable: true } });
    t.world.noise({ x: 50, y: 0, radius: 200, source: null });
    await t.advance(1);
    expect(t.agent.contact).toMatchObject({ via: 'noise', target: undefined });
    expect(t.world.save().format).toBe('baddies');
    expect(() => t.world.noise({ x: 0, y: 0, radius: 9, source: 'hero' })).toThrow(/source must be a player.*"hero"/);
  });
});

const rain = defineSystem({
  name: 'rain',
  state: () => ({ fallen: 0 }),
  agentState: () => ({ wet: 0 }),
  traits: { waterproof: false, umbrella: cells(0.5), coats: ['mac'] },
  offers: ({ state }) => ({
    get isFlood() {
      return state.fallen > 1;
    },
  }),
  afterMove({ world, state, of, traitsOf, dt }) {
    state.fallen += dt;
    for (const agent of world.agents) if (!traitsOf(agent).waterproof) of(agent).wet += dt;
  },
});

describe('a handle', () => {
  test('is the same each time, and has the state of its own world and what the system offers', async () => {
    const [one, other] = [new World({ maxDelta: 9 }), new World()];
    const [sky, otherSky] = [one.use(rain), other.use(rain)];
    const agent = one.spawn(at(), idle);
    await one.tick(2);
    expect(one.use(rain)).toBe(sky);
    expect([sky.state, sky.of(agent), sky.isFlood]).toEqual([{ fallen: 2 }, { wet: 2 }, true]);
    expect([otherSky.state, otherSky.isFlood]).toEqual([{ fallen: 0 }, false]);
    expect(() => otherSky.of(agent)).toThrow('rain.of: agent must be of this world');
  });

  test('still has the state of an agent that has died', async () => {
    const t = testEnemy({ ...idle, systems: [rain] });
    const seen = [];
    t.world.on('removed').subscribe(({ agent }) => seen.push(t.world.use(rain).of(agent).wet));
    await t.advance(1);
    t.agent.health = 0;
    expect(seen).toEqual([expect.closeTo(1)]);
  });

  test('has its own copy of the state that the system was given', () => {
    const settings = { limits: { most: 1 } };
    new World().use(defineSystem({ name: 'copy', state: () => settings })).state.limits.most++;
    expect(settings.limits.most).toBe(1);
  });
});

describe('traits', () => {
  test('have defaults, are measured in the world, and can be changed', () => {
    const world = new World({ unit: 10 });
    const early = world.spawn(at(), idle);
    const { traitsOf } = world.use(rain);
    const agent = world.spawn(at(), shooter({ umbrella: cells(2) }));
    expect(traitsOf(early)).toEqual({ waterproof: false, umbrella: 5, coats: ['mac'] });
    expect(traitsOf(agent)).toMatchObject({ waterproof: false, umbrella: 20 });
    agent.setTraits({ waterproof: true });
    agent.setTraits({ runSpeed: 5 });
    expect(traitsOf(agent)).toMatchObject({ waterproof: true, umbrella: 20 });
  });

  test('are checked, and refused by name in a world without their system', () => {
    const world = new World();
    const lacking = /waterproof is a trait of the system "rain"; call world.use/;
    expect(() => world.spawn(at(), shooter({ waterproof: true }))).toThrow(lacking);
    expect(() => world.spawn(at(), idle).setTraits({ waterproof: true })).toThrow(lacking);
    expect(() => shooter({ waterprof: true })).toThrow('unknown option "waterprof"');
    world.use(rain);
    expect(() => world.spawn(at(), shooter({ waterproof: 1 }))).toThrow('spawn: waterproof must be true or false');
    expect(() => world.agents[0].setTraits({ umbrella: -1 })).toThrow('umbrella must be 0 or more');
    expect(() => world.agents[0].setTraits({ coats: [() => {}] })).toThrow(/coats must be a number.*got a function/);
    expect(world.agents).toHaveLength(1);
  });
});

describe('an enemy type', () => {
  test('brings the systems that it needs, and a preset adds those of its overrides', async () => {
    const log = [];
    const wind = defineSystem({ name: 'wind', afterMove: () => log.push('wind') });
    const sailor = definePreset({ name: 'sailor', options: {}, traits: { systems: [wind] }, ...idle });
    const t = testEnemy(sailor({ systems: [rain], waterproof: true }), { hz: 1 });
    await t.advance(1);
    expect([log, t.world.use(rain).state.fallen, t.world.use(rain).of(t.agent).wet]).toEqual([['wind'], 1, 0]);
  });

  test.each([
    ['a bad trait', { health: -1 }],
    ['a brain that throws', { brain: () => null.task }],
  ])('that is refused for %s brings nothing', async (_, fault) => {
    const log = [];
    const world = new World();
    const systems = [defineSystem({ name: 'wind', afterMove: () => log.push('wind') })];
    expect(() => world.spawn(at(), { ...idle, systems, ...fault })).toThrow();
    await world.tick(0.1);
    expect([log, world.agents]).toEqual([[], []]);
  });
});

test.each([
  [{ name: '' }, 'defineSystem: name must be a name of your own'],
  [{ name: 'baddies/motion' }, 'defineSystem: name must be a name of your own'],
  [{ name: 'a', update() {} }, 'unknown option "update"'],
  [{ name: 'a', state: {} }, 'defineSystem: state must be a function'],
  [{ name: 'a', async afterMove() {} }, 'afterMove cannot be async'],
  [{ name: 'a', traits: { health: 1 } }, 'every enemy type has a trait called health'],
  [{ name: 'a', traits: { when: new Date(0) } }, 'traits.when must be a number, a string'],
])('defineSystem refuses %o', (definition, message) => {
  expect(() => defineSystem(definition)).toThrow(message);
});

class Sprite {}

test.each([
  [{ name: 'rain' }, 'another system is called "rain"'],
  [{ name: 'fog', traits: { waterproof: true } }, '"rain" and "fog" both have the trait waterproof'],
  [{ name: 'a', state: () => 3 }, 'what state returns must be an object literal'],
  [{ name: 'a', state: () => ({ list: [{ go() {} }] }) }, 'state.list[0].go of the system "a" is a function'],
  [
    { name: 'a', agentState: () => ({ art: new Sprite() }) },
    'agentState.art of the system "a" is an instance of Sprite',
  ],
  [{ name: 'a', offers: () => ({ state: 1 }) }, 'what offers returns must be a new object without state'],
])('use refuses %o, and changes nothing', (definition, message) => {
  const world = new World();
  world.use(rain);
  const before = world.checksum();
  expect(() => world.use(defineSystem(definition))).toThrow(message);
  expect(world.checksum()).toBe(before);
  // Define it again, so that the message for a missing system names this one in the other tests.
  defineSystem({ name: 'rain', traits: { waterproof: false } });
});

test('use refuses what is not a system', () => {
  expect(() => new World().use({ name: 'rain' })).toThrow('world.use: a system must be what defineSystem returns');
  expect(() => new World().use(undefined)).toThrow('got undefined');
  expect(() => new World().spawn(at(), { ...idle, systems: rain })).toThrow('systems must be an array');
});

test('a number may be negative, and an object is checked and filled in by its keys', () => {
  const world = new World();
  const { traitsOf } = world.use(
    defineSystem({ name: 'weather', traits: { lift: -1, poison: { harm: 1, lasts: 2 } } }),
  );
  const spawn = (traits) => world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(1), ...traits });
  expect(traitsOf(spawn({ poison: { harm: -5 } }))).toEqual({ lift: -1, poison: { harm: -5, lasts: 2 } });
  expect(() => spawn({ poison: 'lots' })).toThrow('spawn: poison must be an object, got "lots"');
  expect(() => spawn({ poison: { lasts: NaN } })).toThrow('spawn: poison.lasts must be a number, got NaN');
});

test('a system that needs itself as it begins is refused', () => {
  const loop = defineSystem({ name: 'loop', offers: ({ world }) => world.use(loop) });
  expect(() => new World().use(loop)).toThrow('"loop": offers uses the system itself');
});

test('a rule of hostility that throws for a while is reported once, and ends no brain', async () => {
  const errors = [];
  let isBroken = false;
  const hostile = (a, b) => (isBroken ? a.missing.team : a.team !== b.team);
  const world = new World({ hostile, onError: (_, path) => errors.push(path) });
  world.addPlayer({ x: 150, y: 0 });
  const agent = world.spawn(
    { x: 0, y: 0 },
    { brain: () => new Until((me) => lineOfFire(me, { x: 9, y: 0 }) === 'wall') },
  );
  for (const tick of [0, 1, 2, 3]) {
    isBroken = tick === 1 || tick === 2;
    await world.tick(0.1);
  }
  expect([errors, agent.run.status, agent.seesPlayer]).toEqual([[agent.id], 'running', true]);
});
