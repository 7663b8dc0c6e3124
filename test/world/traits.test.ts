import { describe, expect, test } from 'vitest';
import { cells, definePreset, FindPath, Pose, Script, Wait, World } from 'baddies';
import * as presets from 'baddies/presets';
import { testEnemy, testTask } from 'baddies/testing';

describe('setTraits', () => {
  test('changes a running agent at once, and no other of its type', async () => {
    const t = testEnemy(
      { runSpeed: 1, brain: (agent) => new FindPath({ x: 40, y: agent.y }) },
      {
        map: ['E' + '.'.repeat(40), 'E' + '.'.repeat(40)],
        cellSize: 1,
      },
    );
    await t.advance(1);
    t.agent.setTraits({ runSpeed: cells(6) });
    await t.advance(1);
    expect(t.agents.map(({ velocity }) => Math.round(velocity.x))).toEqual([6, 1]);
  });

  test.each(Object.entries(presets).filter(([name]) => name.endsWith('er') || name === 'guard'))(
    'merges as the overrides of %s do',
    (_, preset) => {
      const first = { sight: { range: cells(23) }, weapon: { rate: 9 }, movement: { costs: { lava: 30 } } };
      const second = { weapon: { pellets: 3 }, hearing: { muffling: 0.5 }, movement: { costs: { road: 0.5 } } };
      const both = {
        ...first,
        ...second,
        weapon: { rate: 9, pellets: 3 },
        movement: { costs: { lava: 30, road: 0.5 } },
      };
      const t = testEnemy({ A: preset(), B: preset(both) }, { map: ['A..B'] });
      t.agent.setTraits(first);
      t.agent.setTraits(second);
      expect(t.agent.stats).toEqual(t.agents[1].stats);
    },
  );

  test('changes the radius, and takes the rounds that a smaller magazine cannot hold', () => {
    const { agent } = testTask(new Wait(1));
    agent.setTraits({ radius: 3, weapon: { magazine: 2 } });
    agent.setTraits({ weapon: { magazine: 30 } });
    expect([agent.radius, agent.ammo]).toEqual([3, 2]);
  });

  test.each([
    [{ runspeed: 1 }, 'agent.setTraits: unknown option "runspeed"'],
    [{ runSpeed: 1, weapon: { pelets: 1 } }, 'agent.setTraits: weapon: unknown option "pelets"'],
    [{ runSpeed: NaN }, 'agent.setTraits: runSpeed must be 0 or more'],
    [{ weapon: null }, 'agent.setTraits: weapon: options must be an object'],
    [{ health: 5 }, 'agent.setTraits: health is not changed here; set agent.health'],
    [undefined, 'agent.setTraits: options must be an object'],
  ])('refuses %j, and changes nothing', (traits, message) => {
    const { agent } = testTask(new Wait(1));
    const { stats } = agent;
    expect(() => agent.setTraits(traits)).toThrow(message);
    agent.setTraits({});
    expect(agent.stats).toBe(stats);
  });

  test("changes nothing if the game's own terrain refuses the way of moving", () => {
    const world = new World({ terrain: { cellSize: 1, version: 0, raycast: () => 1, canWalk: () => true } });
    const agent = world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(1) });
    const { stats } = agent;
    expect(() => agent.setTraits({ runSpeed: 9, movement: { flies: true } })).toThrow(/movement/);
    agent.setTraits({});
    expect(agent.stats).toBe(stats);
  });

  test('frees a body that has grown into a wall', async () => {
    const t = testTask(new Wait(1), { map: ['#####', '#E..#', '#...#', '#####'], cellSize: 1 });
    t.agent.setTraits({ radius: 0.8 });
    await t.advance(0.1);
    expect(t.grid.canWalk(t.agent, t.agent, 0.8)).toBe(true);
  });

  test('keeps its own copy of what it is given', () => {
    const { agent } = testTask(new Wait(1));
    const sight = [{ range: 5 }];
    agent.setTraits({ sight });
    sight[0].range = 9;
    agent.setTraits({ runSpeed: 1 });
    expect(agent.stats.sight[0].range).toBe(5);
  });

  test('is rolled back, and so is a cooldown', async () => {
    const t = testEnemy({ brain: () => new Wait(9) }, { world: { saveable: true } });
    t.agent.setTraits({ runSpeed: 1 });
    t.agent.setCooldown('slam', 3);
    const snapshot = t.world.snapshot();
    for (let lap = 0; lap < 2; lap++) {
      t.agent.setTraits({ runSpeed: 2, radius: 1 });
      await t.advance(1);
      await t.world.rewind(snapshot);
      expect([t.agent.stats.runSpeed, t.agent.radius, t.agent.cooldown('slam')]).toEqual([1, 11.2, 3]);
    }
  });

  test('is saved and taken back, and a replayed script sees the stats that it saw then', async () => {
    const act = async (s) => {
      for (let lap = 0; lap < 4; lap++) {
        const { rate } = s.agent.stats.weapon;
        await s.start(rate === 4 ? new Wait(1) : new Pose('enraged', 1));
        if (lap === 1) s.agent.setTraits({ weapon: { rate: 2 * s.agent.stats.weapon.rate, range: Infinity } });
      }
    };
    const warnings = [];
    const world = { saveable: true, onWarning: (warning) => warnings.push(warning) };
    const [t, copy] = [0, 1].map(() => testEnemy({ brain: () => new Script(act) }, { world }));
    const { stats } = t.agent;
    await t.advance(0.5);
    const early = t.world.save();
    t.agent.setTraits({ weapon: { rate: 5 } });
    await t.advance(2);
    await copy.world.restore(JSON.parse(JSON.stringify(t.world.save())));
    expect(copy.agent.stats).toEqual(t.agent.stats);
    expect(copy.agent.stats.weapon).toMatchObject({ rate: 10, range: Infinity });
    await t.world.restore(early);
    expect([t.agent.stats, warnings]).toEqual([stats, []]);
  });
});

describe('a preset', () => {
  const sentry = definePreset({
    name: 'sentry',
    options: { movement: 'pace' },
    slots: ['idle'],
    brain: ({ idle, movement }, agent) => idle?.(agent) ?? new Pose(movement),
  });

  test('runs a slot that is filled, and its own step otherwise', async () => {
    const t = testEnemy({ A: sentry(), B: sentry({ idle: ({ id }) => new Pose(id) }) }, { map: ['AB'] });
    await t.advance(0.1);
    expect(t.agents.map(({ pose }) => pose)).toEqual(['pace', 'B0']);
  });

  test('refuses by name a slot that is no function, or returns no task', () => {
    expect(() => sentry({ idle: new Wait(1) })).toThrow('sentry: idle must be a function, as a task runs only once');
    expect(() => sentry({ idle: async () => {} })).toThrow('sentry: idle must return a task, so it cannot be async');
    expect(() => testEnemy(sentry({ idle: () => {} }))).toThrow('sentry: what idle returns must be a task');
  });

  test('has its own option win over a trait of the same name', async () => {
    const t = testEnemy(sentry({ movement: 'hop' }));
    await t.advance(0.1);
    expect(t.agent.pose).toBe('hop');
  });
});
