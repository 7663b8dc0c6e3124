// What a world does only when there are many of something, checked against what it does with few.
import { cells, distance, Follow, Grid, PatrolAtRandom, reserve, Task, Until, Volley, Wait, World } from 'baddies';
import { shooter } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { forSeeds } from '../terrain/maps.js';

const IDLE = { brain: () => new Wait(Infinity) };
const play = async (world, ticks) => {
  for (let tick = 0; tick < ticks; tick++) await world.tick(1 / 60);
};

test('near and agents are right between any spawns and removals', () => {
  forSeeds(30, ({ below, whole, pick }) => {
    const world = new World();
    const alive: any[] = [];
    const lent: [readonly unknown[], unknown[]][] = [];
    const place = () => ({ x: below(3000) - 1500, y: below(3000) - 1500 });
    for (let step = 0; step < 200; step++) {
      if (alive.length > 0 && whole(4) === 0) world.remove(alive.splice(whole(alive.length), 1)[0]);
      else alive.push(world.spawn(place(), IDLE));
      if (whole(2)) lent.push([world.agents, [...alive]]);
      const [centre, range] = [place(), pick([50, 400, 1500, Infinity])];
      const wanted = alive.filter((agent) => distance(centre, agent) <= range);
      wanted.sort((a, b) => distance(centre, a) - distance(centre, b));
      if (whole(2)) expect(world.near(centre, range).map(({ id }) => id)).toEqual(wanted.map(({ id }) => id));
    }
    for (const [list, then] of lent) expect(list.map(({ id }: any) => id)).toEqual(then.map(({ id }: any) => id));
  });
});

test('a spot is refused just when it overlaps another, as bodies come and grow', () => {
  let refusals = 0;
  forSeeds(30, ({ below, whole, pick }) => {
    const world = new World();
    const spots = new Map<any, { x: number; y: number }>();
    for (let step = 0; step < 150; step++) {
      const agent =
        whole(3) || step === 0
          ? world.spawn({ x: 9999, y: 0 }, { ...IDLE, radius: 1 + below(step / 8) })
          : pick(world.agents);
      if (whole(40) === 0) agent.setTraits({ radius: 60 });
      const spot = { x: below(600) - 300, y: below(600) - 300 };
      const gapTo = ({ x, y }) => Math.max(Math.abs(x - spot.x), Math.abs(y - spot.y));
      const isFree = [...spots].every(([other, held]) => other === agent || gapTo(held) > agent.radius + other.radius);
      expect(reserve(agent, spot, { seconds: 9 })).toBe(isFree);
      if (isFree) spots.set(agent, spot);
      else refusals++;
    }
  });
  expect(refusals).toBeGreaterThan(300);
});

describe('squads that have long been empty', () => {
  const askForMany = (world) => Array.from({ length: 1000 }, (_, i) => world.squad(`squad ${i}`));

  test('are forgotten, unless they have members or tokens to remember', () => {
    const world = new World();
    const [empty, rich] = [world.squad('empty'), Object.assign(world.squad('rich'), { tokens: 3 })];
    const { squad } = world.spawn({ x: 0, y: 0 }, IDLE, { squad: 'manned' });
    askForMany(world);
    expect(world.squad('empty')).not.toBe(empty);
    expect(world.squad('rich')).toBe(rich);
    expect(world.squad('manned')).toBe(squad);
  });

  test('still work in the hands of a game that has kept them', () => {
    const world = new World();
    const old = world.squad('old');
    askForMany(world);
    const agent = world.spawn({ x: 0, y: 0 }, IDLE, { squad: 'old' });
    old.tokens = 4;
    expect([old.members[0] === agent, agent.squad!.tokens, old.tokens]).toEqual([true, 4, 4]);
  });
});

test('a noise is heard by 250 agents in a tick, and by each once', async () => {
  const world = new World();
  for (let i = 0; i < 600; i++) world.spawn({ x: i, y: 0 }, IDLE);
  const heard = new Map();
  world.on('noticed').subscribe(({ time }) => heard.set(time, (heard.get(time) ?? 0) + 1));
  world.noise({ x: 0, y: 0, radius: 1000, duration: 0 });
  await play(world, 5);
  expect([...heard.values()]).toEqual([250, 250, 100]);
  expect(world.agents.every(({ contact }) => contact?.via === 'noise')).toBe(true);
  expect(world.noises).toEqual([]);
});

test("an enemy's shot is still heard in a battle", async () => {
  const world = new World();
  const listener = world.spawn({ x: 0, y: 0 }, { ...IDLE, team: 'red', sight: [] });
  const foes = Array.from({ length: 50 }, (_, i) => world.spawn({ x: 99, y: i }, { ...IDLE, team: 'blue', sight: [] }));
  await play(world, 1);
  for (const foe of foes) foe.fire();
  await play(world, 17);
  expect(listener.contact?.via).toBe('noise');
});

test('the nearest of many clues is found, wherever it has been moved to', async () => {
  const world = new World();
  const agent = world.spawn({ x: 0, y: 0 }, IDLE);
  const clues = Array.from({ length: 40 }, (_, i) => world.addClue({ x: 2048 * (i + 1) + 20, y: 0 }));
  const found: unknown[] = [];
  world.on('clueFound').subscribe(({ clue }) => found.push(clue.id));
  await play(world, 2);
  clues[7]!.moveTo({ x: 200, y: 0 });
  clues[9]!.moveTo({ x: 100, y: 0 });
  await play(world, 1);
  expect(found).toEqual([clues[9]!.id]);
  expect(agent.contact?.position.x).toBe(100);
});

test('every one of many followers gets its turn to find a way', async () => {
  const grid = Grid.from({ columns: 60, rows: 60, cellSize: 1, cell: (column, row) => column === 30 && row < 55 });
  const world = new World({ terrain: grid, searchBudget: 100 });
  const leader = { x: 50, y: 2 };
  const agents = Array.from({ length: 40 }, (_, i) =>
    world.spawn({ x: 5, y: 1 + i }, { brain: () => new Follow(leader) }),
  );
  await play(world, 60);
  expect(agents.filter(({ x }) => x === 5).length).toBe(0);
});

describe('setTraits', () => {
  test('gives each agent its own result, whatever others were given before', () => {
    const CHANGES = [
      { runSpeed: 50 },
      { runSpeed: cells(3) },
      { weapon: { rate: 9 } },
      { weapon: { damage: 2 } },
      { sight: [{ range: 5, angle: 1 }] },
      { sight: [{ range: 5 }] },
      { sight: { range: 7 } },
      { movement: { costs: { mud: 2 } } },
    ];
    const terrain = Grid.fromRows(['...']);
    const types = [IDLE, shooter()];
    forSeeds(10, ({ whole, pick }) => {
      const world = new World({ terrain });
      const agents = Array.from({ length: 6 }, (_, i) => world.spawn({ x: 48, y: 16 }, types[i % 2]!));
      const twins = agents.map(({ type }) => new World({ terrain }).spawn({ x: 48, y: 16 }, type));
      for (let step = 0; step < 60; step++) {
        const [i, change] = [whole(6), pick(CHANGES)];
        agents[i]!.setTraits(change);
        // The twin's world has seen nothing that it could reuse.
        twins[i]!.setTraits({ ...change, turnRate: 100 + step });
        expect(agents[i]!.stats).toEqual({ ...twins[i]!.stats, turnRate: agents[i]!.stats.turnRate });
      }
    });
  });

  test('wakes tasks for all but a mere change of speed', async () => {
    let wakes = 0;
    class Listen extends Task {
      onWake() {
        wakes++;
      }
    }
    const world = new World();
    const agent = world.spawn({ x: 0, y: 0 }, { brain: () => new Listen() });
    const wakesAfter = async (traits) => (
      await play(world, 1),
      (wakes = 0),
      agent.setTraits(traits),
      await play(world, 1),
      wakes
    );
    expect(await wakesAfter({ runSpeed: 99 })).toBe(0);
    expect(await wakesAfter({ walkSpeed: 0, runSpeed: 0 })).toBe(1);
    expect(await wakesAfter({ runSpeed: 9 })).toBe(1);
    expect(await wakesAfter({ runSpeed: 10, presence: 5 })).toBe(1);
    expect(await wakesAfter({ presence: 5 })).toBe(0);
  });
});

test('a script with no name is let go when it has finished, and its id can be used again', async () => {
  const world = new World();
  world.run(() => new Wait(0));
  const lasting = world.run(() => new Until(() => false));
  await play(world, 1);
  expect(world.run(() => new Wait(1), { id: 'script-0' }).status).toBe('running');
  expect(() => world.run(() => new Wait(1), { id: 'script-1' })).toThrow('is running');
  expect(lasting.status).toBe('running');
});

test.each<[string, number, (value, agent) => unknown]>([
  ['agent.setTraits: weapon.pellets', 1000, (pellets, agent) => agent.setTraits({ weapon: { pellets } })],
  ['shooter: weapon.rate', 10_000, (rate) => shooter({ weapon: { rate } })],
  ['Volley: bullets', 10_000, (bullets) => new Volley({ bullets })],
  ['PatrolAtRandom: stops', 10_000, (stops) => new PatrolAtRandom({ stops })],
  ['world.timeScale', 100_000, (scale, agent) => (agent.world.timeScale = scale)],
  ['run.timeScale', 100_000, (scale, agent) => (agent.run.timeScale = scale)],
  ['agent.addEffect: timeScale', 100_000, (timeScale, agent) => agent.addEffect('haste', { timeScale })],
])('%s is at most %i', (subject, most, use) => {
  const agent = new World().spawn({ x: 0, y: 0 }, IDLE);
  expect(() => use(most + 1, agent)).toThrow(`${subject} must be at most ${most}, got ${most + 1}`);
  expect([agent.world.timeScale, agent.run.timeScale, agent.effects.length]).toEqual([1, 1, 0]);
  expect(() => use(most, agent)).not.toThrow();
});

test('a map goes back to any snapshot, and its checksum with it', async () => {
  const newWorld = () => {
    const grid = Grid.from({ columns: 9, rows: 7, cell: (column, row) => (column + row) % 3 === 0 });
    return { grid, world: new World({ terrain: grid, saveable: true }) };
  };
  const { grid, world } = newWorld();
  const picture = () => JSON.stringify(Array.from({ length: 63 }, (_, i) => grid.get(i % 9, Math.floor(i / 9))));
  const moments: any[] = [];
  for (let step = 0, seed = 1; step < 300; step++) {
    const whole = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let i = whole(4); i > 0; i--) grid.set(whole(9), whole(7), [true, false, { material: 'mud' }][whole(3)]!);
    moments.push([world.snapshot(), picture(), world.checksum()]);
    if (whole(3) > 0) continue;
    const [snapshot, then, checksum] = moments[whole(moments.length)];
    await world.rewind(snapshot);
    expect([picture(), world.checksum()]).toEqual([then, checksum]);
  }
  const copy = newWorld().world;
  await copy.restore(world.save());
  expect(copy.checksum()).toBe(world.checksum());
  expect(new Set(moments.map(([, , checksum]) => checksum)).size).toBeGreaterThan(150);
});
