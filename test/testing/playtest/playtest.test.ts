import { AimAndShoot, cells, distance, Do, Grid, postOf, Repeat, Sequence, Wait } from 'baddies';
import { Inspector } from 'baddies/debug';
import { chaser, guard, shooter, swarmer, turret } from 'baddies/presets';
import { drawGame, playtest } from 'baddies/testing';
import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';

const statue = { brain: () => new AimAndShoot() };
const scenesOf = async (type, options) => {
  const scenes = [];
  await playtest(type, { seconds: 0.1, ...options, onGame: ({ scene }) => scenes.push(scene) });
  return scenes;
};

describe('a fault', async () => {
  const { faults } = await playtest(statue, { seed: 20, games: 30 });
  const fault = faults.find(({ rule }) => rule === 'fights-back');

  test('is found again from its seed alone', async () => {
    const again = await playtest(statue, { seed: fault.seed, games: 1 });
    expect(again.faults).toContainEqual(expect.objectContaining({ message: fault.message, scene: fault.scene }));
    expect(fault.seeds.length).toBeGreaterThan(1);
  });

  test('is cut down to one enemy and one player in an empty room', async () => {
    const [dealt] = await scenesOf(statue, { seed: fault.seed, games: 1 });
    const { enemies, players, twists, map, hz } = fault.scene;
    expect([enemies.length, players.length, twists.length, hz]).toEqual([1, 1, 0, 60]);
    expect(map.slice(1, -1).join('\n')).toMatch(/^(#\.+#\n?)+$/);
    expect(dealt.map).not.toEqual(map);
  });

  test('has a scene that survives JSON, and shows it again', async () => {
    const scene = JSON.parse(JSON.stringify(fault.scene));
    const again = await playtest(statue, { games: 1, adjust: () => scene });
    expect(again.faults).toContainEqual(expect.objectContaining({ message: fault.message, time: fault.time }));
  });

  test('can be played again under the inspector', async () => {
    const game = fault.again();
    const { agent, frames } = game.enemies[0];
    const inspector = new Inspector(agent);
    while (game.world.time < fault.time) await game.tick();
    expect(inspector.history()).toContain('AimAndShoot');
    expect(frames.at(-1).attacked).toBe(false);
    expect(game.events.filter(({ event }) => event.type === 'hit').length).toBeGreaterThan(3);
  });

  test('is drawn with its rule and its sentence', () => {
    const { text } = parseXml(fault.picture()).root;
    expect(text).toContain(fault.message);
    expect(text).toContain('fights-back');
  });
});

test("a picture's title stays text, whatever it holds", async () => {
  let game;
  await playtest(shooter(), { games: 1, seconds: 1, onGame: (played) => (game = played) });
  const title = '</text><script>alert("&")</script>';
  const { root } = parseXml(drawGame(game, `${title}\0\ud800`));
  expect(root.text).toContain(title);
  expect(root.children.map(({ name }) => name)).not.toContain('script');
});

test('the games vary in every way', async () => {
  const scenes = await scenesOf(shooter(), { games: 200, skip: ['any-frame-rate', 'calms-down', 'plays-fair'] });
  const kinds = (pick) => new Set(scenes.flatMap(pick));
  expect(kinds(({ map }) => [...new Set(map.join(''))])).toEqual(new Set('#._~%D'));
  expect(kinds(({ players }) => players.map(({ trick }) => trick)).size).toBe(10);
  expect(kinds(({ twists }) => twists.map(({ kind }) => kind)).size).toBe(25);
  expect(kinds(({ hz }) => hz)).toEqual(new Set([15, 20, 30, 60, 144]));
  for (const pick of [
    ({ enemies }) => enemies.length,
    ({ enemies }) => enemies[0].size,
    ({ players }) => players.length,
    ({ players }) => players[0].visibility,
  ])
    expect(kinds(pick).size).toBeGreaterThan(2);
});

test('a rule that is left out is not reported', async () => {
  const rulesOf = async (skip) => (await playtest(chaser(), { games: 15, skip })).faults.map(({ rule }) => rule);
  expect([await rulesOf([]), await rulesOf(['calms-down'])]).toEqual([['calms-down'], []]);
}, 30_000);

test("a game's own rule is reported by its name", async () => {
  const staysHome = ({ agent }) => {
    const post = postOf(agent);
    return () => distance(agent, post) > agent.measure(cells(3)) && 'left its post';
  };
  const faultsOf = async (type) => (await playtest(type, { games: 4, rules: { 'stays-home': staysHome } })).faults;
  expect(await faultsOf(shooter())).toMatchObject([{ rule: 'stays-home', message: 'enemy-0 left its post.' }]);
  expect(await faultsOf(turret())).toEqual([]);
});

test('an enemy that could do no better is not accused', async () => {
  // It cannot move, and the player fires from beyond its weapon.
  const adjust = (scene) => ({
    ...scene,
    map: ['#'.repeat(16), `#${'.'.repeat(14)}#`, '#'.repeat(16)],
    enemies: [{ column: 1, row: 1, facing: 0, size: 1 }],
    players: [{ column: 11, row: 1, trick: 'camp', visibility: 1, firesEvery: 1, damage: 0 }],
    twists: [],
  });
  const rulesOf = async (range) => {
    const { faults } = await playtest(
      { walkSpeed: 0, runSpeed: 0, weapon: { range }, brain: () => new Wait(Infinity) },
      { games: 1, adjust },
    );
    return faults.map(({ rule }) => rule);
  };
  expect([await rulesOf(cells(5)), await rulesOf(cells(15))]).toEqual([[], ['fights-back']]);
});

test("games on a game's own level keep its coordinates and its kinds of cell, and leave it as it was", async () => {
  const legend = { w: { material: 'water' } };
  const rows = Array.from({ length: 100 }, (_, row) => (row % 9 ? '..w....#..' : '..w.......').repeat(10));
  const level = Grid.fromRows(rows, { legend, cellSize: { width: 16, height: 20 }, origin: { x: -300, y: 500 } });
  const homes = [];
  const onGame = (game) => {
    const { grid } = game.scene.twists.length > 0 ? {} : game;
    for (let i = 1; grid && i < 30; i++) {
      const { column, row } = level.cellAt(grid.centreOf(i, i));
      expect(grid.get(i, i)).toEqual(level.get(column, row));
    }
  };
  const type = ({ home, nearby }) => (homes.push(home), guard({ route: [home, nearby()] }));
  await playtest(type, { level, games: 10, seconds: 6, onGame });
  expect(level.version).toBe(0);
  expect(new Set(homes.map(({ x }) => Math.floor(x / 400))).size).toBeGreaterThan(2);
});

test('a melee enemy with an event of its own is not asked to shoot', async () => {
  const bite = (me) => new Sequence([new Do(() => me.emit('bite', {})), new Wait(0.8)]);
  const { faults } = await playtest(swarmer({ attack: bite, weapon: { range: cells(8) } }), {
    attacks: ['bite'],
    tricks: ['pit'],
    games: 8,
  });
  expect(faults.filter(({ message }) => message.includes('could have attacked'))).toEqual([]);
});

test('a fault is played again as it was, although the enemy calls Math.random', async () => {
  const { random } = Math;
  const turn = (me) => new Sequence([new Do(() => (me.facing = Math.random())), new Wait(0.1)]);
  let facing;
  const late =
    ({ agent }) =>
    () =>
      agent.world.time > 1 && ((facing = agent.facing), 'is late');
  const { faults } = await playtest({ brain: (me) => new Repeat(() => turn(me)) }, { games: 1, rules: { late } });
  const fault = faults.find(({ rule }) => rule === 'late');
  const game = fault.again();
  while (game.world.time < fault.time) await game.tick();
  expect([game.enemies[0].agent.facing, Math.random]).toEqual([facing, random]);
});

test("a type for the game's own bodies and physics can take part", async () => {
  const type = shooter({ health: (body) => body.hp, move: ({ body, velocity }) => body.setVelocity(velocity) });
  const bodies = [];
  const body = ({ x, y }) => bodies[bodies.push({ x, y, hp: 5 }) - 1];
  const onGame = (game) => expect(bodies).toContain(game.enemies[0].agent.body);
  expect((await playtest(type, { games: 3, body, onGame })).faults).toEqual([]);
});

test('one that never plays the same twice is not reported for that if saves-exactly is left out', async () => {
  let count = 0;
  const type = { brain: (me) => new Repeat(() => new Sequence([new Do(() => (me.facing = count++)), new Wait(1)])) };
  const rulesOf = async (skip) => (await playtest(type, { games: 2, count: 1, skip })).faults.map(({ rule }) => rule);
  expect(await rulesOf([])).toContain('saves-exactly');
  expect(await rulesOf(['saves-exactly'])).not.toContain('saves-exactly');
});

test.each([
  [shooter(), { game: 3 }, 'playtest: unknown option "game"'],
  [shooter(), { games: 0 }, 'playtest: games must be a whole number, 1 or more, got 0'],
  [shooter(), { seed: 0.5 }, 'playtest: seed must be a whole number, got 0.5'],
  [shooter(), { seconds: 601 }, 'playtest: seconds must be 600 or fewer, got 601'],
  [shooter(), { count: 201 }, 'playtest: count must be 200 or fewer, got 201'],
  [shooter(), { skip: ['calm-down'] }, 'playtest: each of skip must be one of "fights-back"'],
  [shooter(), { tricks: [] }, 'playtest: tricks must be at least one'],
  [shooter(), { tricks: ['dance'] }, 'got "dance"'],
  [shooter(), { level: {} }, 'playtest: level must be a Grid, such as level.grid'],
  [shooter(), { level: Grid.fromRows(['##']) }, 'every cell of the level is solid'],
  [shooter({ radius: 40 }), { level: Grid.fromRows(['..']) }, 'the level has no room for a radius of 40'],
  [shooter(), { world: { seed: 1 } }, 'playtest: world: unknown option "seed"'],
  [shooter(), { rules: { mine: () => true } }, 'playtest: what rules.mine returns must be a function'],
  [shooter(), { adjust: () => {} }, 'playtest: what adjust returns must be a scene'],
  [shooter(), { adjust: (scene) => ({ ...scene, players: [] }) }, 'returns: players must be an array of at least one'],
  [shooter(), { adjust: (scene) => ({ ...scene, hz: 0 }) }, 'returns: hz must be more than 0, got 0'],
  [shooter(), { adjust: (scene) => ({ ...scene, twists: [{ kind: 'rain' }] }) }, 'twists[0].kind must be one of'],
  [shooter(), { rules: { mine: () => async () => {} } }, 'the answer of rules.mine must be a sentence or false'],
  [new Wait(1), {}, 'playtest: the type must be an enemy type, with a brain'],
  [shooter, {}, 'call it, as in shooter()'],
])('bad input is refused by name (%#)', async (type, options, message) => {
  await expect(playtest(type, options)).rejects.toThrow(message);
});
