import { angleTo, cells, turnBetween } from 'baddies';
import { guard } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { room } from '../../presets/scene.js';
import { meterWork, stage } from '../../world/stage.js';

// prettier-ignore
const doorway = [
  '#########',
  '#...D...#',
  '#...#...#',
  '#...#...#',
  '#.E.#.N.#',
  '#########',
];

async function heard(map, hearing, radius, { hz = 60, ...options } = {}) {
  const s = stage(map, options);
  const agent = s.spawn('E', { hearing });
  s.world.noise({ ...s.at('N'), radius: cells(radius) });
  await s.play(1.5, hz);
  expect(s.all('noticed').length).toBeLessThanOrEqual(1);
  return agent.contact;
}

describe.each([30, 144])('sound at %i Hz', (hz) => {
  const { hearing } = guard();

  test('comes to a guard round a pillar and through a thin wall, but not through six cells of rock', async () => {
    expect(await heard(['........', 'E...#..N', '........'], hearing, 8.5, { hz })).toBeDefined();
    expect(await heard(['E...#..N'], hearing, 12, { hz })).toBeDefined();
    expect(await heard(['E######N'], hearing, 12, { hz })).toBeUndefined();
  });

  test('comes through a door only if that way is within its radius', async () => {
    expect(await heard(doorway, { muffling: 1 }, 8, { hz })).toMatchObject({
      heardFrom: { x: 112, y: 80 },
      position: { x: 208, y: 144 },
    });
    expect(await heard(doorway, { muffling: 1 }, 7, { hz })).toBeUndefined();
    expect(await heard(doorway, { muffling: 1, roundCorners: false }, 12, { hz })).toBeUndefined();
  });

  test('has a guard look the way that it came, and then go to where it was', async () => {
    const { world, at, spawn, play } = stage(doorway);
    const agent = spawn('E', guard({ hearing: { muffling: 0.9 } }), { facing: Math.PI });
    world.noise({ ...at('N'), radius: cells(9) });
    await play(0.8, hz);
    expect(Math.abs(turnBetween(agent.facing, angleTo(agent, at('D'))))).toBeLessThan(0.2);
    await play(5.5, hz);
    expect(agent.x).toBeGreaterThan(at('D').x + 32);
  });
});

test('seems to come through the wall if that is the louder way', async () => {
  expect(await heard(doorway, { muffling: 0.1 }, 9)).not.toHaveProperty('heardFrom');
});

test('follows a grid that is much finer than the unit', async () => {
  const fine = doorway.flatMap((row) =>
    [0, 1, 2, 3].map((j) => row.replace(/./g, (c) => (/[EN]/.test(c) ? (j ? '....' : `${c}...`) : c.repeat(4)))),
  );
  expect(await heard(fine, { muffling: 1 }, 40 / 4, { unit: 128 })).toHaveProperty('heardFrom');
});

/** A great noise behind a long wall, which takes many ticks to work out. */
function longWayRound(options) {
  const map = room(60, 60, { E: [28, 30], N: [32, 30] }).map((row, y) =>
    y > 8 ? `${row.slice(0, 30)}#${row.slice(31)}` : row,
  );
  const s = stage(map, options);
  const agent = s.spawn('E', { hearing: { muffling: 1 } });
  s.world.noise({ ...s.at('N'), radius: cells(50), duration: 0 });
  return { ...s, agent };
}

test('keeps to the search budget in a tick', async () => {
  const { world, play, agent } = longWayRound({ searchBudget: 800 });
  const spent = meterWork(world);
  await play(1);
  expect([Math.max(...spent.shared), agent.contact.via]).toEqual([800, 'noise']);
});

test('is heard in the same tick after a save in mid-flight', async () => {
  const { world, play, all } = longWayRound({ saveable: true, searchBudget: 800 });
  await play(0.1);
  const saved = JSON.parse(JSON.stringify(world.save()));
  await play(1);
  await world.restore(saved);
  await play(1);
  expect(all('noticed')[0].time).toBeGreaterThan(0.12);
  expect(all('noticed')[1].time).toBe(all('noticed')[0].time);
});

test("in a battle an agent picks out five of its foes' noises a second, and every one of a player's", async () => {
  const { world, spawn, play, all } = stage();
  spawn({ x: 0, y: 0 }, { sight: [] });
  const sources = [spawn({ x: 50, y: 0 }, { team: 'players', sight: [] }), world.addPlayer({ x: 0, y: 50 })];
  await play(1, 60, () =>
    sources.forEach((source) => world.noise({ x: source.x, y: source.y, radius: 99, duration: 0, source })),
  );
  expect(sources.map((source) => all('noticed').filter(({ contact }) => contact.target === source).length)).toEqual([
    5, 60,
  ]);
});
