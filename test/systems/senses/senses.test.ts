import { describe, expect, test } from 'vitest';
import { cells, HearPlayer, PullTrigger, Race, SpotPlayer } from 'baddies';
import { stage } from '../../world/stage.js';

/** What an agent at the origin, facing right on open ground, makes of a player at this place, in cells. */
async function sensed(type, x, y, options?) {
  const { world, spawn, play } = stage();
  world.addPlayer({ x: x * 32, y: y * 32 }, options);
  const agent = spawn({ x: 0, y: 0 }, type);
  await play(0.1);
  return agent.contact?.via;
}

describe('sight', () => {
  test('a cone has a range and an angle', async () => {
    const type = { sight: { range: cells(5), angle: Math.PI / 2 } };
    const places = [
      [4.9, 0],
      [5.1, 0],
      [3, 2.9],
      [3, 3.1],
      [3, -2.9],
      [-1, 0],
    ];
    const results = await Promise.all(places.map(([x, y]) => sensed(type, x, y)));
    expect(results).toEqual(['sight', undefined, 'sight', undefined, 'sight', undefined]);
  });

  test('a peripheral cone gives only a glimpse, and the best cone counts', async () => {
    const type = { sight: [{ range: cells(9), peripheral: true }, { range: cells(3) }] };
    expect([await sensed(type, 2, 0), await sensed(type, 8, 0)]).toEqual(['sight', 'glimpse']);
  });

  test('a cone can notice only movement', async () => {
    const type = { sight: { movementOnly: true } };
    expect([await sensed(type, 2, 0), await sensed(type, 2, 0, { gait: 'walking' })]).toEqual([undefined, 'sight']);
  });

  test("a player's visibility scales the range", async () => {
    expect(await sensed({}, 5, 0, { visibility: 0.5 })).toBe('sight');
    expect(await sensed({}, 7, 0, { visibility: () => 0.5 })).toBeUndefined();
    expect(await sensed({}, 20, 0, { visibility: 2 })).toBe('sight');
    expect(await sensed({}, 0, 0, { visibility: 0 })).toBeUndefined();
  });

  test.each([
    ['#', {}, false],
    ['#', { throughWalls: true }, true],
    ['~', {}, false],
    ['_', {}, true],
  ])('behind %s, with a cone of %j, a player is seen: %s', async (cell, sight, seen) => {
    const legend = { '~': { blocksSight: true }, _: { blocksWalking: true } };
    const { world, at, spawn, play } = stage([`E.${cell}.P`], { legend });
    world.addPlayer(at('P'));
    const agent = spawn('E', { sight });
    await play(0.1);
    expect(agent.seesPlayer).toBe(seen);
  });

  test('the five-point test misses a player of whom only the middle shows', async () => {
    const { world, at, spawn, play } = stage(['.....#.', 'E.....P', '.....#.']);
    world.addPlayer(at('P'), { size: cells(1.6) });
    const [plain, careful] = [spawn('E'), spawn('E', { sight: { fivePoint: true } })];
    await play(0.1);
    expect([plain.seesPlayer, careful.seesPlayer]).toEqual([true, false]);
  });

  test('of several players it watches the nearest, but does not flit between two that are about as near', async () => {
    const { world, spawn, play } = stage();
    const [first, second] = [100, 110].map((x) => world.addPlayer({ x, y: 0 }));
    const agent = spawn({ x: 0, y: 0 });
    const targets = [];
    for (const x of [110, 95, 50]) {
      second.body.x = x;
      await play(0.7);
      targets.push(agent.contact.target);
    }
    expect(targets).toEqual([first, first, second]);
  });

  test('agents with a sense interval look in turn, and each within the interval', async () => {
    const { world, spawn, play, all } = stage();
    const hero = world.addPlayer({ x: -100, y: 0 });
    for (let i = 0; i < 60; i++) spawn({ x: 0, y: 0 }, { senseInterval: 0.1 });
    await play(1);
    hero.body.x = 100;
    await play(0.1 + 1 / 60);
    const perTick = Object.values(all('spotted').reduce((n, { time }) => ({ ...n, [time]: (n[time] ?? 0) + 1 }), {}));
    expect(all('spotted')).toHaveLength(60);
    expect(Math.max(...perTick)).toBeLessThan(15);
  });
});

test('a presence is felt behind, and a gait heard in its own circle', async () => {
  expect([await sensed({ presence: cells(1) }, -0.9, 0), await sensed({ presence: cells(1) }, -1.1, 0)]).toEqual([
    'presence',
    undefined,
  ]);
  const type = { hearing: { still: cells(1), walking: cells(3), running: cells(6) } };
  for (const [gait, range] of [
    ['still', 1],
    ['walking', 3],
    ['running', 6],
  ]) {
    expect([await sensed(type, 0.1 - range, 0, { gait }), await sensed(type, -0.1 - range, 0, { gait })]).toEqual([
      'noise',
      undefined,
    ]);
  }
});

test.each([30, 144])("a player's gait follows from its speed at %i Hz, and a teleport is not a run", async (hz) => {
  const { world, play } = stage();
  const player = world.addPlayer({ x: 0, y: 0 });
  const gaits = [];
  for (const speed of [0, 3, 6, 0]) {
    await play(0.5, hz, (dt) => (player.body.x += speed * 32 * dt));
    gaits.push(player.gait);
  }
  player.body.x += 500;
  await world.tick(1 / hz);
  expect([...gaits, player.gait]).toEqual(['still', 'walking', 'running', 'still', 'still']);
});

test('an invisible player does not keep an agent awake', () => {
  const { world, spawn } = stage();
  world.addPlayer({ x: 9, y: 0 }, { visibility: 0 });
  const agent = spawn({ x: 0, y: 0 });
  agent.lieDormant(cells(5));
  expect(agent.dormant).toBe(true);
});

describe('memory', () => {
  test('a contact never changes, and stays where the player was last seen', async () => {
    const { world, spawn, play, events } = stage();
    const player = world.addPlayer({ x: 100, y: 0 });
    const agent = spawn({ x: 0, y: 0 });
    await play(0.1);
    const first = agent.contact;
    expect(() => (first.position.x = 1)).toThrow(TypeError);
    player.body.x = 120;
    await play(0.1);
    player.body.x = -200;
    await play(0.1);
    expect([first.position.x, agent.contact.position.x, agent.seesPlayer]).toEqual([100, 120, false]);
    expect(agent.takeLead()).toMatchObject({ target: player, via: 'sight', position: { x: 120, y: 0 } });
    expect(events.map(({ type }) => type)).toEqual(['spotted', 'lost']);
  });

  test('takeLead gives the newest lead, once, and a later call does not hide a hit from HearPlayer', async () => {
    const { spawn, play } = stage();
    const agent = spawn({ x: 0, y: 0 }, { brain: () => new HearPlayer() });
    agent.hit({ x: 1, y: 1 });
    agent.tell({ x: 2, y: 2 });
    await play(0.1);
    expect([agent.run.result.via, agent.takeLead().via, agent.takeLead()]).toEqual(['hit', 'call', undefined]);
  });

  test('a player who leaves the world is lost from sight', async () => {
    const { world, spawn, play } = stage();
    const player = world.addPlayer({ x: 100, y: 0 });
    const agent = spawn({ x: 0, y: 0 });
    await play(0.1);
    world.remove(player);
    await play(0.1);
    expect([agent.seesPlayer, world.players]).toEqual([false, []]);
  });

  test('what the senses report comes before any update, so the loser fires no extra shot', async () => {
    const { world, spawn, play, all } = stage();
    const player = world.addPlayer({ x: -100, y: 0 });
    const agent = spawn({ x: 0, y: 0 }, { brain: () => new Race([new PullTrigger(), new SpotPlayer()]) });
    agent.fire();
    await play(0.25);
    player.body.x = 100;
    await play(0.1);
    expect([agent.run.result.winner, all('shot').length]).toEqual([1, 1]);
  });
});

describe('noise', () => {
  test.each([30, 144])('a ring grows evenly and is heard once, when it arrives, at %i Hz', async (hz) => {
    const { world, spawn, play, all } = stage();
    for (const x of [105, 305, 410]) spawn({ x, y: 0 });
    world.noise({ x: 0, y: 0, radius: 400, duration: 2 });
    await play(3, hz);
    const heard = all('noticed');
    expect(heard.map(({ agent, contact }) => [agent.x, contact.position.x, contact.target])).toEqual([
      [105, 0, undefined],
      [305, 0, undefined],
    ]);
    for (const { agent, time } of heard) expect(Math.abs(time - agent.x / 200)).toBeLessThanOrEqual(1 / hz);
    expect(world.noises).toEqual([]);
  });

  test('walls muffle it by as much as the hearing says', async () => {
    const { world, at, spawn, play } = stage(['N.#.E']);
    const agents = [0, 0.1, 0.3, 1].map((muffling) => spawn('E', { hearing: { muffling } }));
    world.noise({ ...at('N'), radius: cells(5) });
    await play(1);
    expect(agents.map((agent) => agent.leads.length)).toEqual([1, 1, 0, 0]);
  });

  test.each([
    ['walking', '.', [true, false]],
    ['running', '.', [true, true]],
    ['running', 'c', [false, false]],
    ['walking', 'g', [true, true]],
  ])('footsteps, %s on %s, are heard 2 and 5 cells away: %j', async (gait, floor, heard) => {
    const legend = { c: { material: 'carpet' }, g: { material: 'gravel' } };
    const { world, spawn, play } = stage([floor.repeat(9), ...Array(5).fill('.........')], { legend });
    const player = world.addPlayer({ x: 100, y: 16 }, { gait, footsteps: { materials: { carpet: 0.2, gravel: 3 } } });
    const agents = [2, 5].map((row) =>
      spawn({ x: 144, y: 16 + row * 32 }, { sight: [], hearing: { footsteps: true } }),
    );
    const deaf = spawn({ x: 144, y: 48 }, { sight: [] });
    await play(1.5, 60, () => player.body.x++);
    expect([...agents, deaf].map((agent) => agent.leads.length > 0)).toEqual([...heard, false]);
  });
});

describe('teams', () => {
  test("agents of different teams sense each other, and an ally's gunfire is not a player", async () => {
    const { spawn, play } = stage();
    const gunman = spawn({ x: 0, y: 0 }, { brain: () => new PullTrigger() });
    const [ally, foe] = ['enemies', 'rebels'].map((team) => spawn({ x: 100, y: 0 }, { team, sight: [] }));
    ally.hit(gunman.body, 1);
    await play(1);
    expect([gunman.contact.target, ally.contact, ally.health]).toEqual([foe, undefined, 99]);
    expect(foe.contact).toMatchObject({ via: 'noise', target: gunman });
    foe.team = 'enemies';
    await play(0.1);
    expect(gunman.seesPlayer).toBe(false);
  });

  test('hostile decides who counts, and need not be mutual', async () => {
    const { world, spawn, play } = stage(undefined, { hostile: (a, b) => a.team === 'wolves' && b.team === 'sheep' });
    world.addPlayer({ x: 50, y: 0 });
    const wolf = spawn({ x: 0, y: 0 }, { team: 'wolves' });
    const sheep = spawn({ x: 100, y: 0 }, { team: 'sheep' }, { facing: Math.PI });
    await play(0.1);
    expect([wolf.contact.target, sheep.contact]).toEqual([sheep, undefined]);
  });
});
