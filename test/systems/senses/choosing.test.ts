// What a game can say about whom an enemy goes for: priority, focus, forget and leash; and targets in solid cells.
import { describe, expect, test } from 'vitest';
import { cells, distance, Do, Sequence, Wait } from 'baddies';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { testEnemy } from 'baddies/testing';
import { idle, stage } from '../../world/stage.js';

const WALKERS = Object.entries({ shooter, chaser, coward, guard, trooper, rusher, swarmer, orbiter, sniper });
const ALL = [...WALKERS, ['turret', turret]];
const field = (row, rows = 7) => [
  ...Array(rows).fill('.'.repeat(row.length)),
  row,
  ...Array(rows).fill('.'.repeat(row.length)),
];
const attacks = (t) => t.events.filter(({ type }) => type === 'shot' || type === 'strike');
const allRound = { sight: { angle: 2 * Math.PI } };

describe('priority', () => {
  test('outweighs nearness and a grudge, and is asked again as the table changes', async () => {
    const { spawn, world, at, play } = stage(['B.......E.A']);
    const [near, far] = ['A', 'B'].map((id) => world.addPlayer(at(id), { id }));
    const threat = { A: 1, B: 2 };
    const agent = spawn('E', { ...allRound, priority: (_, target) => threat[target.id] });
    await play(1, 60, () => agent.hit(near));
    expect(agent.contact.target).toBe(far);
    threat.A = 3;
    await play(0.7);
    expect(agent.contact.target).toBe(near);
  });

  test('does not keep a turret from the one that it can hit', async () => {
    const type = turret({ sight: { angle: 2 * Math.PI, range: cells(30) }, priority: (_, { id }) => +(id === 'far') });
    const t = testEnemy(type, { map: ['F' + '.'.repeat(20) + 'E...P'], legend: { F: false } });
    t.world.addPlayer(t.at('F'), { id: 'far' });
    await t.until(() => attacks(t).length > 0, 3);
  });

  test.each(ALL)('keeps a %s on the tank, though another hits it more often', async (_, preset) => {
    const type = preset({ health: 1e6, priority: (_, { id }) => (id === 'tank' ? 10 : 0) });
    const t = testEnemy(type, { map: field('..........T...E..P............'), legend: { T: false } });
    const tank = t.world.addPlayer(t.at('T'), { id: 'tank' });
    await t.advance(2);
    const victims = [];
    t.world.events.subscribe(
      ({ type, target }) => /shot|strike/.test(type) && victims.push(target ?? t.agent.contact.target),
    );
    for (let hit = 0; hit < 60; hit++) {
      t.agent.hit(hit % 4 ? t.player : tank, 1);
      await t.advance(0.5);
    }
    expect(victims.filter((victim) => victim === tank).length / victims.length).toBeGreaterThan(0.85);
  });

  test("has it heed a hit from its favourite, and not another's that comes just after", async () => {
    const { spawn, world, at } = stage(['T.......#E#A']);
    const [tank, other] = ['T', 'A'].map((id) => world.addPlayer(at(id), { id }));
    const agent = spawn('E', { priority: (_, target) => +(target === tank) });
    for (const attacker of [other, tank, other]) agent.hit(attacker);
    expect(agent.takeLead().target).toBe(tank);
  });

  test('of NaN is reported once by name, and counts as 0', async () => {
    const { spawn, world, at, play, errors } = stage(['E..P']);
    world.addPlayer(at('P'));
    const agent = spawn('E', { priority: () => NaN });
    await play(1);
    expect([errors, agent.seesPlayer]).toEqual([
      ['agent-0: priority: what it returns must be a number, got NaN'],
      true,
    ]);
  });
});

describe('focus', () => {
  test.each(ALL)('has a %s go for one behind it, and the player stays hostile', async (_, preset) => {
    const t = testEnemy(preset(), { map: field('....D.....E...P....'), legend: { D: false } });
    await t.until(() => attacks(t).length > 0);
    const decoy = t.world.addPlayer(t.at('D'));
    t.agent.focus(decoy.body, { seconds: 9 });
    await t.advance(1.5, () => t.agent.hit(t.player));
    const before = attacks(t).length;
    await t.until(() => attacks(t).length > before && t.agent.contact.target === decoy, 7);
    expect(t.world.hostile(t.agent, t.world.players[0])).toBe(true);
    t.world.remove(decoy);
    await t.advance(0.1);
    expect(t.agent.effects).toEqual([]);
  });

  test.each(WALKERS)('brings a %s round a wall to one that it has never sensed', async (_, preset) => {
    const map = ['..........', '.E..#...P.', '....#.....', '....#.....'];
    const t = testEnemy(preset(), { map, facing: Math.PI });
    t.agent.focus(t.player);
    await t.until(() => attacks(t).length > 0, 12);
  });

  test.each([0, 1])('sends a swarmer that has lain for %i s to one far beyond its senses', async (seconds) => {
    const t = testEnemy(swarmer(), { map: field('.E' + '.'.repeat(30) + 'P.', 2) });
    await t.advance(seconds);
    t.agent.focus(t.player);
    await t.until(() => attacks(t).length > 0, 15);
  });

  test('on one that a turret cannot hit leaves it firing at the player', async () => {
    const t = testEnemy(turret(), { map: ['D#E...P'], legend: { D: false } });
    t.agent.focus(t.world.addPlayer(t.at('D')));
    await t.until(() => attacks(t).length > 0, 2);
  });

  test.each([undefined, { x: 0, y: 0 }])('on %o is refused', (target) => {
    const { agent } = testEnemy(shooter());
    expect(() => agent.focus(target)).toThrow(
      'agent.focus: target must be an actor or its body; for a decoy, use addPlayer',
    );
  });
});

describe('forget', () => {
  test.each(ALL)('calms a %s in the middle of a fight, and it does not look for the player', async (_, preset) => {
    let visibility = 1;
    const t = testEnemy(preset(), { map: field('......E...P....'), player: { visibility: () => visibility } });
    await t.until(() => attacks(t).length > 0);
    visibility = 0;
    Object.assign(t.player, { x: 16, y: 16 });
    t.agent.forget();
    expect([t.agent.contact, t.agent.leads, t.agent.seesPlayer, t.eventsOf('lost').length > 0]).toEqual([
      undefined,
      [],
      false,
      true,
    ]);
    await t.advance(2, () => expect(t.agent.alert).toBe('calm'));
  });

  test('lets the script that asks go on', async () => {
    const t = testEnemy({ brain: () => new Sequence([new Do((me) => me.forget()), new Wait(1)]) });
    await t.until(() => t.agent.run.status === 'completed', 1.1);
  });
});

describe.each(WALKERS)('a %s on a leash', (name, preset) => {
  const ROW = '......E..P' + '.'.repeat(50);
  async function lure(each = (_t) => {}) {
    const t = testEnemy(preset({ leash: cells(6) }), { map: field(ROW) });
    const home = t.at('E');
    let furthest = 0;
    await t.until(() => t.agent.alert === 'combat');
    await t.advance(20, (dt) => {
      if (distance(t.agent, t.player) < Math.max(3 * 32, t.agent.stats.weapon.range + 32))
        t.player.x = Math.min(t.player.x + 200 * dt, 58 * 32);
      furthest = Math.max(furthest, distance(t.agent, home) / 32);
      each(t);
    });
    return { t, home, furthest };
  }

  test('gives up, goes back, and stays calm with the player in view beyond', async () => {
    const { t, home, furthest } = await lure();
    // A dash is not broken off.
    expect(furthest).toBeLessThan(name === 'rusher' ? 12 : 7);
    t.player.x = home.x + 7 * 32 + t.agent.stats.weapon.range + 64;
    await t.advance(15);
    await t.advance(10, () => expect([t.agent.alert, distance(t.agent, home) < 7 * 32]).toEqual(['calm', true]));
  });

  test.each([4, 6, 7, 9])('makes up its mind about one who stands still %i cells from its post', async (gap) => {
    const t = testEnemy(preset({ leash: cells(5) }), {
      map: field('.'.repeat(20) + 'E' + '.'.repeat(gap - 1) + 'P' + '.'.repeat(20), 15),
    });
    await t.advance(40);
    expect(t.eventsOf('alert').filter(({ level }) => level === 'calm').length).toBeLessThan(2);
    if (gap === 4) expect(attacks(t).length).toBeGreaterThan(8);
  });

  test('takes a long way round to one who is inside it', async () => {
    const map = [...Array(4).fill('.....~.....'), '...E.~.P...', ...Array(12).fill('.....~.....'), '...........'];
    const t = testEnemy(preset({ leash: cells(6) }), { map, legend: { '~': { blocksWalking: true } } });
    await t.until(() => attacks(t).length > 0, 20);
  });

  test('answers one who shoots from just beyond', async () => {
    const t = testEnemy(preset({ leash: cells(6), health: 1e6 }), { map: field(ROW) });
    t.player.x = t.agent.x + 7 * 32 + Math.min(t.agent.stats.weapon.range, 4 * 32);
    for (let second = 0; second < 10 && attacks(t).length === 0; second++) {
      t.agent.hit(t.player, 1);
      await t.advance(1);
    }
    expect(attacks(t).length).toBeGreaterThan(0);
  });
});

test('one on a leash hides from fire that comes from beyond twice its length', async () => {
  const map = ['.'.repeat(30), '..#E' + '.'.repeat(25) + 'P', '..#' + '.'.repeat(27), '.'.repeat(30)];
  const t = testEnemy(rusher({ leash: cells(4) }), { map });
  t.agent.hit(t.player, 1);
  await t.until(() => t.agent.pose === 'hide', 4);
});

test.each([
  ['rusher', rusher],
  ['swarmer', swarmer],
])('a %s does not run to and fro under fire from just past twice its leash', async (_, preset) => {
  const t = testEnemy(preset({ leash: cells(5), health: 1e6 }), {
    map: ['..#' + '.'.repeat(14), '..#E' + '.'.repeat(10) + 'P..', '.'.repeat(17)],
  });
  for (let second = 0; second < 6 && t.agent.pose !== 'hide'; second++) {
    t.agent.hit(t.player, 1);
    await t.advance(1);
  }
  expect(t.agent.pose).toBe('hide');
});

describe('a solid cell', () => {
  test.each(ALL)('does not save a building in it from a %s', async (_, preset) => {
    const t = testEnemy(preset(), { map: field('......E....P....') });
    const { column, row } = t.grid.cellAt(t.player);
    t.grid.set(column, row, true);
    await t.until(() => attacks(t).length > 1, 12);
    expect(t.agent.contact.target).toBe(t.world.players[0]);
  });

  test.each([
    ['swarmer', swarmer],
    ['rusher', rusher],
    ['shooter', shooter],
  ])('nor do nine from a %s', async (_, preset) => {
    const map = ['............', '.......###..', '.E.....#P#..', '.......###..', '............'];
    const t = testEnemy(preset(), { map, player: { size: cells(3) } });
    t.grid.set(8, 2, true);
    await t.until(() => attacks(t).length > 1, 12);
  });

  test('behind another still hides its building', async () => {
    const t = testEnemy({ brain: idle }, { map: ['E.#.P'] });
    t.grid.set(4, 0, true);
    await t.advance(1);
    expect(t.agent.contact).toBeUndefined();
  });

  test.each(['before', 'after'])('that is set %s a turret is spawned on it is a perch to fire from', async (when) => {
    const { world, grid, at, play, all } = stage(['.......', '.T...P.', '.......']);
    world.addPlayer(at('P'));
    if (when === 'before') grid.set(1, 1, true);
    const gun = world.spawn(at('T'), turret());
    grid.set(1, 1, true);
    const foe = world.spawn({ x: 208, y: 16 }, rusher({ team: 'players' }), { facing: Math.PI });
    await play(6);
    expect([gun.x, gun.y]).toEqual([48, 48]);
    expect(all('shot').length).toBeGreaterThan(3);
    for (const shot of all('shot')) expect(grid.raycast(shot, shot, 'shots')).toBe(1);
    expect(all('strike')[0]).toMatchObject({ agent: foe, target: gun });
  });

  test('deep in rock is refused even for a turret', () => {
    const { world } = stage(['#####.', '#####.', '#####.']);
    expect(() => world.spawn({ x: 48, y: 48 }, turret())).toThrow('is inside a wall');
  });
});

test.each(ALL)('a %s calls its pack', async (_, preset) => {
  const map = field('.F..#....E...P..').map((line) => line.slice(0, 4) + '#' + line.slice(5));
  const t = testEnemy({ E: preset({ callRange: cells(12) }), F: { brain: idle } }, { map, squad: 'pack' });
  await t.until(() => t.agents[0].contact?.target === t.world.players[0], 4);
  expect(t.agents[0].contact.via).toBe('call');
});
