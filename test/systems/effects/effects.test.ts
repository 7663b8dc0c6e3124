import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cells, distance, Do, FindPath, HoldToken, Race, Repeat, Script, Sequence, Wait, WalkAround } from 'baddies';
import { guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { testEnemy } from 'baddies/testing';
import { act, idle, stage } from '../../world/stage.js';

const FIGHTERS = Object.entries({ shooter, guard, trooper, rusher, swarmer, orbiter, sniper, turret });
const field = (row, rows = 7) => [
  ...Array(rows).fill('.'.repeat(row.length)),
  row,
  ...Array(rows).fill('.'.repeat(row.length)),
];
const attacksIn = (t, agent = t.agent) =>
  [...t.eventsOf('shot'), ...t.eventsOf('strike')].filter((event) => event.agent === agent).length;
const names = (agent) => agent.effects.map(({ name }) => name);
const marcher = { acceleration: Infinity, brain: () => act({ start: (task, me) => me.steer(task, { x: 60, y: 0 }) }) };

describe('an effect', () => {
  test.each([15, 60, 144])("lasts its seconds of the world's time at %i Hz, however slow the agent", async (hz) => {
    const t = testEnemy(marcher, { hz });
    t.agent.addEffect('slow', { seconds: 2, timeScale: 0.25 });
    await t.advance(3);
    expect(t.eventsOf('effectStarted')).toMatchObject([{ name: 'slow', time: 0 }]);
    expect(t.eventsOf('effectEnded')).toMatchObject([{ name: 'slow', time: expect.closeTo(2, 6) }]);
    expect(t.agent.x).toBeCloseTo(60 * (2 * 0.25 + 1), 6);
    expect(t.agent.effects).toEqual([]);
  });

  test('is refreshed by its name, with no second event', async () => {
    const t = testEnemy(marcher);
    t.agent.addEffect('slow', { seconds: 1, timeScale: 0.5 });
    await t.advance(0.5);
    t.agent.addEffect('slow', { seconds: 1, timeScale: 0.25 });
    expect(t.agent.effects).toEqual([{ name: 'slow', timeScale: 0.25, until: expect.closeTo(1.5) }]);
    await t.advance(1);
    expect([t.eventsOf('effectStarted').length, t.eventsOf('effectEnded').length]).toEqual([1, 1]);
    expect(t.agent.x).toBeCloseTo(60 * (0.25 + 0.25));
  });

  test("multiplies with the others and with the run's own timeScale, for timers, updates and cooldowns too", async () => {
    let updated = 0;
    const t = testEnemy({ brain: () => new Race([new Wait(3), act({ update: (_task, _me, dt) => (updated += dt) })]) });
    t.agent.run.timeScale = 0.5;
    t.agent.setCooldown('spell', 3);
    t.agent.addEffect('haste', { timeScale: 2 });
    t.agent.addEffect('rage', { timeScale: 3 });
    await t.advance(0.5);
    expect([updated, t.agent.cooldown('spell')]).toEqual([expect.closeTo(1.5), expect.closeTo(1.5)]);
    expect(await t.until(() => t.agent.run.status === 'completed')).toBeCloseTo(0.5);
    expect(t.agent.run.timeScale).toBe(0.5);
  });

  test('is not given to a type that is immune to its name, or to one who has left', () => {
    const t = testEnemy(shooter({ immune: ['stun'] }));
    expect([t.agent.addEffect('stun', { stuns: true }), t.agent.addEffect('slow', { timeScale: 0.5 })]).toEqual([
      false,
      true,
    ]);
    t.world.remove(t.agent);
    expect([t.agent.addEffect('fear'), names(t.agent), t.eventsOf('effectStarted').length]).toEqual([
      false,
      ['slow'],
      1,
    ]);
  });

  test('ends with its task', async () => {
    const guarding = () => act({ start: (task, me) => me.addEffect('shield', { task }) });
    const t = testEnemy({ brain: () => new Sequence([new Race([new Wait(1), guarding()]), idle()]) });
    await t.advance(0.9);
    expect(names(t.agent)).toEqual(['shield']);
    await t.advance(0.15);
    expect(names(t.agent)).toEqual([]);
  });

  test('leaves the agent as it was, in whatever order several end', () => {
    const effects = {
      root: { traits: { runSpeed: 0, walkSpeed: 0 } },
      wings: { traits: { runSpeed: cells(9), movement: { flies: true, costs: { lava: 2, mud: 3 } } } },
      blind: { traits: { sight: { range: 1 } } },
      charm: { team: 'players' },
      feud: { team: 'rebels' },
    };
    const order = fc.shuffledSubarray(Object.keys(effects), { minLength: 5 });
    const stateOf = (list) => {
      const { agent } = testEnemy(shooter({ movement: { costs: { lava: 30 } } }), { map: ['E'], squad: 'a' });
      for (const name of list) agent.addEffect(name, effects[name]);
      return agent;
    };
    const look = ({ stats, team, squad }) => [stats, team, squad?.name];
    fc.assert(
      fc.property(order, order, (adding, ending) => {
        const agent = stateOf(adding);
        for (const [i, name] of ending.entries()) {
          agent.removeEffect(name);
          expect(look(agent)).toEqual(look(stateOf(adding.filter((other) => ending.indexOf(other) > i))));
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('lies over setTraits, which outlasts it', () => {
    const { agent } = testEnemy(shooter());
    agent.addEffect('root', { traits: { runSpeed: 0 } });
    agent.setTraits({ runSpeed: 50, walkSpeed: 20 });
    expect([agent.stats.runSpeed, agent.stats.walkSpeed]).toEqual([0, 20]);
    agent.removeEffect('root');
    expect(agent.stats.runSpeed).toBe(50);
  });

  test.each([
    [{ seconds: -1 }, 'agent.addEffect: seconds must be 0 or more, got -1'],
    [{ seconds: NaN }, 'agent.addEffect: seconds must be 0 or more, got NaN'],
    [{ stun: true }, 'agent.addEffect: unknown option "stun"'],
    [{ timeScale: Infinity }, 'agent.addEffect: timeScale must be a finite number'],
    [{ traits: { runSped: 1 } }, 'agent.addEffect: traits: unknown option "runSped"'],
    [{ traits: { runSpeed: -1 } }, 'agent.addEffect: traits: runSpeed must be 0 or more'],
    [{ traits: { movement: { flies: true, opens: ['a'] } } }, 'movement'],
    [{ fleesFrom: { x: NaN, y: 0 } }, 'agent.addEffect: fleesFrom'],
    [{ focusesOn: { x: 0, y: 0 } }, 'must be an actor or its body'],
    [{ task: new Wait(1) }, 'agent.addEffect: task must be a task that has started'],
  ])('%o is refused, and changes nothing', (options, message) => {
    const { agent, world, events } = testEnemy(shooter());
    const before = world.checksum();
    expect(() => agent.addEffect('bad', { team: 'players', ...options })).toThrow(message);
    expect([world.checksum(), events]).toEqual([before, []]);
  });
});

describe('a stun', () => {
  test.each(FIGHTERS)('stops a %s at once, and afterwards it fights on', async (_, preset) => {
    const t = testEnemy(preset(), { map: field('......E....P....') });
    await t.until(() => attacksIn(t) > 0);
    await t.advance(0.3);
    t.agent.addEffect('stun', { seconds: 2, stuns: true });
    const before = [attacksIn(t), t.agent.x, t.agent.y, t.agent.facing];
    await t.advance(1.95);
    expect([attacksIn(t), t.agent.x, t.agent.y, t.agent.facing, t.agent.pose]).toEqual([...before, undefined]);
    await t.until(() => attacksIn(t) > before[0], 6);
  });

  test.each([{ stuns: true }, { timeScale: 0 }])('%o gives up the token, and spoils a wind-up', async (effect) => {
    const t = testEnemy(rusher(), { map: field('...E.E..P....'), squad: 'pack' });
    await t.until(() => t.agents.some(({ pose }) => pose === 'windup'));
    const first = t.agents.find(({ pose }) => pose === 'windup');
    first.addEffect('stun', { seconds: 5, ...effect });
    await t.advance(4);
    expect([first.hasToken, attacksIn(t, first)]).toEqual([false, 0]);
    expect(t.eventsOf('strike').length).toBeGreaterThan(0);
  });

  test("keeps a script's place, and holds a brain that is given meanwhile", async () => {
    const done = [];
    const steps = (name) => () =>
      new Sequence([new Wait(1), new Do(({ world }) => done.push([name, world.time])), idle()]);
    const t = testEnemy({ A: { brain: steps('kept') }, B: { brain: idle } }, { map: ['A.B'] });
    await t.advance(0.5);
    for (const agent of t.agents) agent.addEffect('stun', { seconds: 2, stuns: true });
    await t.advance(1);
    t.agents[1].setBrain(steps('given'));
    await t.advance(3);
    expect(done).toEqual([
      ['kept', expect.closeTo(3)],
      ['given', expect.closeTo(3.5)],
    ]);
  });

  test('can be put on an agent by its own script', async () => {
    const script = async (s) => {
      s.agent.addEffect('dizzy', { seconds: 1, stuns: true });
      await s.start(new Wait(0.5));
    };
    const t = testEnemy({ brain: () => new Script(script) });
    expect(await t.until(() => t.agent.run.status === 'completed')).toBeCloseTo(1.5, 1);
  });
});

describe('fear', () => {
  test.each(FIGHTERS.slice(0, -1))('has a %s run from the place, and come back afterwards', async (_, preset) => {
    const t = testEnemy(preset({ sight: { range: cells(30), angle: 2 * Math.PI } }), {
      map: field('..................E...P..'),
    });
    await t.until(() => attacksIn(t) > 0);
    const [apart, attacks] = [distance(t.agent, t.player), attacksIn(t)];
    t.agent.addEffect('fear', { seconds: 1.5, fleesFrom: t.player });
    await t.advance(1.5);
    expect(distance(t.agent, t.player) - apart).toBeGreaterThan(4 * 32);
    expect(attacksIn(t)).toBe(attacks);
    await t.until(() => attacksIn(t) > attacks, 10);
  });

  test('takes it round a corner and clear of lava, and then it cowers without shaking', async () => {
    const map = ['#########', '#P.E..~~#', '#####.###', '#####.###', '#####.###', '#########'];
    const t = testEnemy(
      { brain: idle, movement: { costs: { lava: 30 } } },
      { map, legend: { '~': { material: 'lava' } } },
    );
    t.agent.addEffect('fear', { fleesFrom: t.player });
    await t.advance(4, () => expect(t.grid.materialAt(t.agent)).toBeUndefined());
    const { x, y } = t.agent;
    expect(t.grid.cellAt(t.agent)).toEqual({ column: 5, row: 4 });
    await t.advance(2, () => expect([t.agent.x, t.agent.y]).toEqual([x, y]));
  });

  test('wakes a sleeper, and gives way to a stun', async () => {
    const t = testEnemy(swarmer());
    await t.until(() => t.agent.dormant);
    t.agent.addEffect('fear', { fleesFrom: { x: -10, y: 0 } });
    await t.advance(1);
    const { x } = t.agent;
    expect(x).toBeGreaterThan(90);
    t.agent.addEffect('stun', { stuns: true });
    await t.advance(1);
    expect(t.agent.x).toBe(x);
  });
});

describe('a charm', () => {
  test('turns an enemy on its squad, and them on it, until it ends', async () => {
    const t = testEnemy(shooter({ sight: { angle: 2 * Math.PI } }), { map: field('..E....E..'), squad: 'a' });
    const [charmed, other] = t.agents;
    charmed.addEffect('charm', { seconds: 3, team: 'players' });
    expect([charmed.team, charmed.squad, other.squad.members]).toEqual(['players', undefined, [other]]);
    await t.advance(3.1);
    const shots = t.agents.map((agent) => attacksIn(t, agent));
    expect(Math.min(...shots)).toBeGreaterThan(3);
    await t.advance(3);
    expect([charmed.team, charmed.squad.members]).toEqual(['enemies', t.agents]);
    expect(t.agents.map((agent) => [attacksIn(t, agent), agent.alert])).toEqual(shots.map((count) => [count, 'calm']));
  });

  test("takes its token away, and leaves the game's own change of team for afterwards", async () => {
    const t = testEnemy({ brain: () => new HoldToken(idle()) }, { map: ['E.E'], squad: 'a' });
    await t.advance(0.1);
    t.agent.addEffect('charm', { team: 'players' });
    t.agent.team = 'rebels';
    await t.advance(0.1);
    expect([t.agent.team, t.world.squad('a').holders]).toEqual(['players', [t.agents[1]]]);
    t.agent.removeEffect('charm');
    expect(t.agent.team).toBe('rebels');
  });
});

test('setTraits goes back to the movement that agent.stats gave, even by way of JSON', () => {
  for (const copy of [
    (movement) => movement,
    ({ costs }) => ({ costs }),
    (movement) => JSON.parse(JSON.stringify(movement)),
  ]) {
    const { agent } = testEnemy(shooter({ movement: { costs: { mud: 2 } } }), { map: ['E'] });
    const { stats } = agent;
    agent.setTraits({ movement: { costs: { lava: 30, mud: 5 } } });
    agent.setTraits({ movement: copy(stats.movement) });
    expect(agent.stats).toEqual(stats);
  }
});

test("setTraits merges a game's own table of costs, though it is frozen", () => {
  const { agent } = testEnemy(shooter(), { map: ['E'] });
  for (const costs of [{ mud: 2 }, { lava: 30 }]) agent.setTraits({ movement: { costs: Object.freeze(costs) } });
  expect(agent.stats.movement.costs).toEqual({ mud: 2, lava: 30 });
});

test('a slowed walker is updated exactly as one whose every turn is a full one', async () => {
  const places = await Promise.all(
    [false, true].map(async (isWoken) => {
      const { spawn, play } = stage(['E..#....', '...#..G.', '........']);
      const agent = spawn('E', {
        brain: () =>
          new Repeat(() => new Sequence([new FindPath({ x: 200, y: 48 }), new Race([new Wait(1), new WalkAround()])])),
      });
      agent.addEffect('slow', { timeScale: 0.37 });
      await play(12, 60, () => isWoken && agent.wake());
      return [agent.x, agent.y];
    }),
  );
  expect(places[0]).toEqual(places[1]);
});

test('old allies drop their leads on one whose charm has ended', async () => {
  const { spawn, play } = stage(['A.#.B']);
  const [ally, victim] = [spawn('A'), spawn('B')];
  victim.addEffect('charm', { seconds: 1, team: 'players' });
  ally.hit(victim);
  ally.tell({ x: 9, y: 9 });
  await play(0.5);
  expect(ally.leads.map(({ via }) => via)).toEqual(['hit', 'call']);
  await play(1);
  expect(ally.leads.map(({ via }) => via)).toEqual(['call']);
});

test('traits that have been taken do not let bad ones through that JSON would write alike', () => {
  const { agent } = testEnemy(shooter());
  for (const traits of [{ leash: Infinity }, {}]) agent.addEffect('spell', { traits });
  for (const leash of [NaN, () => 1]) expect(() => agent.addEffect('spell', { traits: { leash } })).toThrow('leash');
});
