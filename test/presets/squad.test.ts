import { angleTo, distance, Grid, turnBetween, World } from 'baddies';
import { guard, shooter, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { assault, roomWithDoors } from './doors.js';
import { RATES, room, scene } from './scene.js';

const PRESETS = Object.entries({ shooter, trooper });
const SEEDS = Array.from({ length: 10 }, (_, i) => i + 1);

/** Two rooms with a door at A, and another at B that many rows away. */
function twoRooms(apart) {
  const rows = room(22, apart + 7, { P: [14, 3] }).map((row) => `${row.slice(0, 9)}#${row.slice(10)}`);
  const mark = (y, x, letter) => (rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1));
  mark(3, 9, 'A');
  mark(3 + apart, 9, 'B');
  for (const [x, y] of [
    [3, 2],
    [3, 4],
    [4, 2],
    [4, 4],
  ])
    mark(y, x, 'E');
  return rows;
}

function enlist(s, type) {
  return s.all('E').map((place) => s.world.spawn({ ...place }, type, { squad: 'red' }));
}

describe.each(RATES)('a squad at %i Hz', (hz) => {
  const lookout = room(40, 9, { E: [20, 4], P: [24, 4], N: [12, 4], F: [2, 4], O: [14, 2] });
  const listeners = (s) => {
    const deaf = () => shooter({ strollTime: 0, mindsAllies: false });
    const squads = { N: 'red', F: 'red', O: 'blue' };
    return Object.entries(squads).map(([letter, squad]) => s.spawn(deaf(), { squad, facing: Math.PI }, letter));
  };

  test.each([...PRESETS, ['guard', guard]])(
    'is called by a %s who sees, after a moment and if near',
    async (_, preset) => {
      const s = scene(lookout, { hz });
      const [near, far, other] = listeners(s);
      s.spawn(preset(), { squad: 'red' });
      expect(await s.until(() => s.events('call').length)).toBeCloseTo(0.45, 0.7);
      expect(s.events('call')[0].allies).toEqual([near]);
      expect(near.contact).toMatchObject({ via: 'call', position: s.at('P') });
      expect([far.contact, other.contact]).toEqual([undefined, undefined]);
    },
  );

  test.each([
    [0, 0],
    [30, 2],
  ])('with a callRange of %i has %i told', async (callRange, count) => {
    const s = scene(lookout, { hz });
    listeners(s);
    s.spawn(shooter({ callRange }), { squad: 'red' });
    await s.play(1);
    expect(s.events('call').flatMap(({ allies }) => allies)).toHaveLength(count);
  });

  test('is not called by one who dies first', async () => {
    const s = scene(lookout, { hz });
    listeners(s);
    const agent = s.spawn(shooter(), { squad: 'red' });
    await s.play(0.3);
    agent.health = 0;
    await s.play(1);
    expect(s.events('call')).toEqual([]);
  });

  test.each([...PRESETS, ['guard', guard]])(
    'of %ss uses a second door, keeps up its fire, spreads out and leaves the doors free',
    async (name, preset) => {
      const runs = [];
      for (const seed of hz === 30 ? SEEDS : SEEDS.slice(0, 4)) runs.push(await assault(preset(), { seed, hz }));
      const total = (key) => runs.reduce((sum, run) => sum + run[key], 0);
      expect(runs.filter(({ used }) => used.size > 1).length).toBeGreaterThanOrEqual(0.8 * runs.length);
      expect(total('crossing')).toBeLessThanOrEqual(0.03 * total('shots'));
      expect(total('inDoors')).toBe(0);
      for (const { s, squad, shots, longestLull } of runs) {
        expect(shots).toBeGreaterThan(name === 'trooper' ? 35 : 120);
        expect(longestLull).toBeLessThan(2);
        const bearings = squad.map((agent) => angleTo(s.player, agent));
        const apart = bearings.flatMap((a, i) => bearings.slice(0, i).map((b) => Math.abs(turnBetween(a, b))));
        expect(Math.min(...apart)).toBeGreaterThan(0.12);
        expect(Math.max(...apart)).toBeGreaterThan(1.2);
      }
    },
    60_000,
  );

  test.each([
    [14, true],
    [24, false],
  ])('with a second door %i cells along the wall, flanks: %s', async (apart, flanks) => {
    const s = scene(twoRooms(apart), { hz });
    const squad = enlist(s, shooter());
    for (const agent of squad) agent.tell(s.player);
    const through = new Set();
    await s.play(9, () => squad.forEach((agent) => distance(agent, s.at('B')) < 0.6 && through.add(agent)));
    const events = s.events('flanking');
    expect(events.map(({ agent }) => agent)).toEqual([...through]);
    expect(events).toHaveLength(flanks ? 1 : 0);
    for (const { place, via } of events) expect([place, distance(via, s.at('B')) < 0.6]).toEqual([s.at('P'), true]);
    expect(s.events('shot')[0].time).toBeLessThan(2);
  });

  test('flanks a player whom it sees through a door, without being told', async () => {
    const s = scene(twoRooms(8).with(3, '#.E......A....P......#'), { hz });
    enlist(s, shooter());
    await s.until(() => s.events('flanking').length, 3);
  });

  test('does not flank when that is turned off', async () => {
    const { s, used } = await assault(shooter({ flank: false }), { seed: 2, hz, seconds: 6 });
    expect([s.events('flanking'), [...used]]).toEqual([[], ['A']]);
  });
});

test('a squad that is saved while it plans, flanks and takes its places plays on exactly', async () => {
  const map = roomWithDoors(2);
  const game = () => {
    const grid = Grid.fromRows(map);
    const all = (mark) =>
      map.flatMap((row, y) => row.split('').flatMap((c, x) => (c === mark ? [grid.centreOf(x, y)] : [])));
    const fail = (problem) => expect.fail(String(problem));
    const world = new World({ terrain: grid, saveable: true, searchBudget: 400, onError: fail, onWarning: fail });
    const player = world.addPlayer({ ...all('P')[0] });
    for (const [i, place] of all('E').entries())
      world.spawn({ ...place }, i % 2 ? shooter() : trooper(), { squad: 'red' }).tell(player, player);
    return world;
  };
  const play = async (world, ticks) => {
    for (let i = 0; i < ticks; i++) await world.tick(1 / 30);
    return JSON.stringify(world.save());
  };
  const original = game();
  const saves = [];
  for (let i = 0; i < 40; i++) saves.push(await play(original, 4));
  expect(saves.some((save) => /"plans".*"unscored"/.test(save))).toBe(true);
  for (let i = 0; i < 36; i++) {
    const copy = game();
    await copy.restore(JSON.parse(saves[i]));
    await play(copy, 16);
    const later = game();
    await later.restore(JSON.parse(saves[i + 4]));
    expect(copy.agents.map(({ x, y, ammo }) => [x, y, ammo])).toEqual(
      later.agents.map(({ x, y, ammo }) => [x, y, ammo]),
    );
  }
}, 60_000);
