import { describe, expect, test } from 'vitest';
import { cells, Dash, Do, FindPath, Follow, Pose, Race, Repeat, Sequence, Wait, World } from 'baddies';
import { rusher, shooter, swarmer, turret } from 'baddies/presets';
import { testEnemy } from 'baddies/testing';
import { idle, stage } from './stage.js';

describe('armour', () => {
  test('filters each hit before the event and the health, and a blocked one still leaves a lead', () => {
    const told = [];
    const t = testEnemy(
      { brain: idle, armour: (hit) => (told.push(hit), Math.max(0, hit.damage - 5)) },
      { map: ['E.P'] },
    );
    expect([t.agent.hit(t.player, 3), t.agent.hit(t.player, 25), t.agent.health]).toEqual([0, 20, 80]);
    expect(told[0]).toEqual({ agent: t.agent, damage: 3, by: t.world.players[0], from: t.at('P') });
    expect([t.eventsOf('hit').map(({ damage }) => damage), t.agent.leads.length]).toEqual([[0, 20], 1]);
  });

  test.each([NaN, -1, undefined])('that gives %s is refused, and the hit changes nothing', (damage) => {
    const t = testEnemy({ brain: idle, armour: () => damage }, { map: ['E.P'] });
    expect(() => t.agent.hit(t.player, 3)).toThrow(`armour: what it returns must be 0 or more, got ${damage}`);
    expect([t.agent.health, t.events]).toEqual([100, []]);
  });
});

describe('dying', () => {
  const dying = () => new Pose('fall', 1);

  test('runs between died and removed, and nothing can hold it up or bring it back', async () => {
    const t = testEnemy(shooter({ dying }), { map: ['E..P'] });
    await t.advance(1);
    t.agent.addEffect('freeze', { timeScale: 0 });
    t.agent.run.paused = true;
    await t.advance(0.5);
    t.agent.hit(t.player, 200);
    const before = t.events.length;
    t.agent.health = 50;
    t.agent.setBrain(idle);
    await t.advance(0.5);
    expect([t.agent.hit(t.player, 1), t.agent.dying, t.agent.health, t.agent.pose, t.agent.removed]).toEqual([
      0,
      true,
      0,
      'fall',
      false,
    ]);
    await t.advance(0.55);
    expect(t.events.slice(before - 1).map(({ type }) => type)).toEqual(['died', 'poseChanged', 'removed']);
    expect(t.world.agents).toEqual([]);
  });

  test('makes it no target, and nobody near', async () => {
    const t = testEnemy(
      { A: shooter({ team: 'players' }), E: { brain: idle, dying: () => new Wait(5) } },
      { map: ['A...E'] },
    );
    await t.until(() => t.eventsOf('shot').length > 0);
    t.agents[1].health = 0;
    const shots = t.eventsOf('shot').length;
    await t.advance(3);
    expect([t.eventsOf('shot').length, t.agent.seesPlayer, t.world.near(t.agent, cells(9))]).toEqual([
      shots,
      false,
      [t.agent],
    ]);
  });

  test.each([
    [
      'throws',
      () => {
        throw new Error('oops');
      },
    ],
    [
      'makes a task that throws',
      () =>
        new Do(() => {
          throw new Error('oops');
        }),
    ],
  ])('that %s is reported, and the agent is removed', async (_, dying) => {
    const { spawn, play, errors, all } = stage();
    spawn({ x: 0, y: 0 }, { dying }).health = 0;
    await play(0.1);
    expect([errors, all('removed').length]).toEqual([[expect.stringContaining('oops')], 1]);
  });

  test('follows health that the host keeps, and works on a sleeper', async () => {
    const { world, play, all } = stage();
    const body = { x: 0, y: 0, hp: 5 };
    const agent = world.spawn(body, swarmer({ health: ({ hp }) => hp, dying }));
    await play(0.5);
    expect(agent.dormant).toBe(true);
    body.hp = 0;
    await play(1.5);
    expect([all('died').length, all('removed').length]).toEqual([1, 1]);
  });
});

describe('spawn', () => {
  test("with place: 'nearest' finds room beside a wall, and without it names that option", () => {
    const { spawn, grid } = stage(['.##']);
    expect(() => spawn({ x: 40, y: 16 })).toThrow("or pass place: 'nearest'");
    const agent = spawn({ x: 40, y: 16 }, {}, { place: 'nearest' });
    expect([grid.canWalk(agent.body, agent.body, agent.radius), agent.x]).toEqual([
      true,
      expect.closeTo(32 - agent.radius, 2),
    ]);
    expect(() => spawn({ x: 16, y: 16 }, {}, { place: 'near' })).toThrow('spawn: place must be one of');
  });

  test("lays a copy of its data over the type's before the brain is made, and keeps the type", () => {
    const { world } = stage();
    const seen = [];
    const type = { data: { size: 3, loot: [1] }, brain: (me) => (seen.push(me.data.size, me.type), idle()) };
    const data = { size: 1, bag: [2] };
    const agent = world.spawn({ x: 0, y: 0 }, type, { data });
    data.bag.push(3);
    expect([agent.data, type.data]).toEqual([
      { size: 1, loot: [1], bag: [2] },
      { size: 3, loot: [1] },
    ]);
    expect(seen[0]).toBe(1);
    expect(seen[1]).toBe(type);
  });
});

test.each([3, 60])(
  'world.near gives those of %i in range, sleepers and newcomers too, nearest first',
  async (count) => {
    const { world, play } = stage();
    const agents = Array.from({ length: count }, (_, i) => world.spawn({ x: 40 * i, y: 0 }, swarmer()));
    await play(0.5);
    const late = world.spawn({ x: 70, y: 0 }, swarmer());
    world.remove(agents[0]);
    expect(agents[1].dormant).toBe(true);
    expect(world.near({ x: 62, y: 0 }, 50)).toEqual([late, agents[2], agents[1]]);
    expect(world.near({ x: 0, y: 0 }, Infinity).length).toBe(count);
    expect(() => world.near({ x: 0, y: 0 }, NaN)).toThrow('world.near: range');
  },
);

describe('a part', () => {
  const restless = {
    brain: () => new Repeat(() => new Sequence([new Dash(0), new FindPath({ x: 48, y: 48 })])),
    separation: 40,
  };

  test('keeps its offset in every tick, through dashes, pushes, freezes and teleports, as does a part of it', async () => {
    const { spawn, play, world } = stage(['##########', '#B.......#', '#........#', '##########']);
    const boss = spawn('B', restless);
    const arm = world.spawn({ x: 48, y: 20 }, swarmer(), { attachTo: boss });
    const hand = world.spawn({ x: 60, y: 20 }, shooter(), { attachTo: arm.body });
    const check = () =>
      expect([arm.body.x - boss.x, arm.y - boss.y, hand.x - boss.x, hand.body.y - boss.y]).toEqual(
        [0, -28, 12, -28].map((n) => expect.closeTo(n, 9)),
      );
    await play(2, 60, check);
    arm.addEffect('freeze', { timeScale: 0 });
    hand.push({ x: 0, y: 300 });
    boss.push({ x: 100, y: 100 });
    await play(1, 60, check);
    expect(hand.velocity).toEqual(boss.velocity);
    boss.addEffect('freeze', { timeScale: 0 });
    boss.body.x = 200;
    await play(1 / 60);
    await play(1, 60, check);
    expect(hand.x).toBeCloseTo(212);
  });

  test('fires past its carrier, and is removed after it', async () => {
    const t = testEnemy(
      { brain: idle, radius: cells(1), separation: cells(2) },
      { map: ['.......', '..E...P', '.......'] },
    );
    const gun = t.world.spawn({ x: t.agent.x - 30, y: t.agent.y }, turret(), { attachTo: t.agent });
    await t.until(() => t.eventsOf('shot').length > 0, 2);
    t.world.remove(t.agent);
    await t.advance(1 / 60);
    expect([gun.removed, t.eventsOf('died')]).toEqual([true, []]);
  });

  test.each([undefined, () => new Wait(2)])(
    'dies with its carrier, and has time for its own last task',
    async (dying) => {
      const t = testEnemy({ brain: idle, dying });
      const gun = t.world.spawn({ x: 20, y: 0 }, turret({ dying: () => new Wait(1) }), { attachTo: t.agent });
      t.agent.health = 0;
      await t.advance(0.5);
      expect([gun.dying, gun.removed]).toEqual([true, false]);
      await t.advance(0.6);
      expect(gun.removed).toBe(true);
    },
  );

  test('vanishes with its carrier', async () => {
    const t = testEnemy({ brain: idle });
    const gun = t.world.spawn({ x: 20, y: 0 }, turret(), { attachTo: t.agent });
    t.agent.addEffect('burrow', { seconds: 1, vanishes: true });
    await t.advance(0.5);
    expect(gun.hit({ x: 0, y: 90 }, 5)).toBe(0);
    await t.advance(1);
    expect([gun.hit({ x: 0, y: 90 }, 5), gun.effects]).toEqual([5, []]);
  });

  test('sees and fires when it is carried over a wall', async () => {
    const t = testEnemy({ brain: idle }, { map: ['.E..#...P', '.........'] });
    const part = t.world.spawn({ x: t.agent.x + 32, y: t.agent.y }, turret(), { attachTo: t.agent });
    t.agent.body.x += 64;
    await t.until(() => t.eventsOf('shot').some(({ agent }) => agent === part), 3);
  });

  test("is on its carrier's side, through a charm too", async () => {
    const t = testEnemy(shooter());
    const gun = t.world.spawn({ x: 20, y: 0 }, turret(), { attachTo: t.agent, squad: 'crew' });
    t.agent.addEffect('charm', { seconds: 1, team: 'players' });
    await t.advance(0.5);
    expect([gun.team, gun.squad]).toEqual(['players', undefined]);
    await t.advance(1);
    expect([gun.team, gun.squad.name, t.eventsOf('spotted')]).toEqual(['enemies', 'crew', []]);
  });

  test('of itself, of a player or of one who has been removed is refused', () => {
    const { spawn, world } = stage();
    const [body, gone] = [{ x: 0, y: 0 }, spawn({ x: 9, y: 9 })];
    world.remove(gone);
    for (const attachTo of [body, gone, world.addPlayer({ x: 1, y: 1 }), null])
      expect(() => spawn(body, {}, { attachTo })).toThrow(
        'spawn: attachTo must be another agent, that is in this world now',
      );
    expect(world.agents).toEqual([]);
  });
});

test.each([
  ['walking', () => new FindPath({ x: 300, y: 0 })],
  ['dashing', () => new Dash(0, { seconds: 5 })],
])("a task's write to a %s body is kept", async (_, going) => {
  const jump = new Do(({ body }) => Object.assign(body, { x: 500, y: 300 }));
  const t = testEnemy({ brain: () => new Sequence([new Race([new Wait(0.51), going()]), jump, idle()]) });
  await t.advance(1);
  expect([Math.abs(t.agent.x - 500) < 16, t.agent.y]).toEqual([true, 300]);
});

describe('breaks', () => {
  const legend = { T: { blocksWalking: true, blocksShots: true, material: 'tower' } };
  const map = ['.....#.....', '.E...T...P.', ...Array(5).fill('.....#.....'), '...........'];
  function siege(preset, cost) {
    const t = testEnemy(preset({ movement: { breaks: { tower: cost } }, sight: { angle: 2 * Math.PI } }), {
      map,
      legend,
    });
    let blows = 0;
    t.world.on('breaking').subscribe(({ column, row }) => ++blows === 12 && t.grid.set(column, row, false));
    return t;
  }
  const isThere = (t) => () => t.eventsOf('strike').length + t.eventsOf('shot').length > 0;

  test.each([
    ['swarmer', swarmer, 0.8],
    ['rusher', rusher, 1.2],
  ])('has a %s smash what is cheap, as often as it strikes, for as long as it takes', async (_, preset, interval) => {
    const t = siege(preset, 3);
    await t.until(isThere(t), 25);
    const blows = t.eventsOf('breaking');
    expect(blows[0]).toMatchObject({ column: 5, row: 1, material: 'tower', damage: t.agent.stats.weapon.damage });
    expect(blows.length).toBe(12);
    // A swarmer looks up ten times a second, so its blows come up to that much late.
    for (let i = 1; i < 12; i++) expect(blows[i].time - blows[i - 1].time).toBeCloseTo(interval + 0.04, 1);
    expect(t.eventsOf('atDoor')).toEqual([]);
  });

  test.each([
    ['swarmer', swarmer],
    ['rusher', rusher],
  ])('has a %s go round what is dear', async (_, preset) => {
    const t = siege(preset, 40);
    await t.until(isThere(t), 12);
    expect(t.eventsOf('breaking')).toEqual([]);
  });

  test('has a follower smash its way to its leader', async () => {
    const t = siege((traits) => ({ ...traits, brain: ({ world }) => new Follow(world.players[0]) }), 3);
    await t.until(() => t.agent.x > 7 * 32, 12);
    expect(t.eventsOf('breaking').length).toBe(12);
  });

  test('costs nothing once the cell is rubble', () => {
    const t = siege(rusher, 40);
    t.grid.set(5, 1, false);
    expect(t.agent.terrain.costOfWalk(t.agent, t.player, t.agent.radius)).toBeCloseTo(8 * 32);
  });
});

test('one whose run was stopped still has its last task', async () => {
  const t = testEnemy({ brain: idle, dying: () => new Wait(0.2) });
  t.agent.run.timeScale = 0;
  t.agent.health = 0;
  await t.until(() => t.agent.removed, 1);
});

test('a save of one that is dying opens with the same checksum', async () => {
  const type = { brain: idle, dying: () => new Wait(2) };
  const [one, other] = [0, 1].map(() => stage(['E..'], { saveable: true }));
  one.spawn('E', type).health = 0;
  await one.play(0.5);
  await other.world.restore(one.world.save(), { respawn: () => ({ body: { x: 0, y: 0 }, type }) });
  expect(other.world.checksum()).toBe(one.world.checksum());
});

test('a push moves neither one that is frozen, then or later, nor one on a solid cell', async () => {
  const { spawn, world, play } = stage(['.E...#....']);
  const agents = [spawn('E'), world.spawn({ x: 176, y: 16 }, turret())];
  agents[0].addEffect('freeze', { seconds: 0.5, timeScale: 0 });
  for (const agent of agents) agent.push({ x: 200, y: 0 });
  await play(2);
  expect(agents.map(({ x }) => x)).toEqual([48, 176]);
});

test("data that would replace the type's object is refused", () => {
  const { spawn } = stage();
  expect(() => spawn({ x: 0, y: 0 }, { data: { size: 1 } }, { data: 5 })).toThrow(
    "spawn: data must be an object, as its type's is, got 5",
  );
});

test('a rewind to before an agent began to die is exact', async () => {
  const world = new World({ saveable: true });
  const agent = world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(9), dying: () => new Wait(9) });
  await world.tick(1 / 60);
  const [snapshot, checksum] = [world.snapshot(), world.checksum()];
  agent.health = 0;
  await world.tick(1 / 60);
  await world.rewind(snapshot);
  expect([agent.dying, world.checksum()]).toEqual([false, checksum]);
});
