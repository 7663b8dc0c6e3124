import { filter } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { defineSystem, Do, Wait, World } from 'baddies';

const idle = { brain: () => new Wait(Infinity) };
const at = () => ({ x: 0, y: 0 });
const viaJson = (world) => JSON.parse(JSON.stringify(world.save()));

const definition = {
  name: 'rain',
  state: () => ({ fallen: 0, puddles: [], soaked: new Set(), clouds: { north: 1 } }),
  agentState: () => ({ wet: 0 }),
  traits: { soaks: 1 },
  afterMove({ world, state, of, traitsOf, dt }) {
    state.fallen += dt;
    state.puddles.push({ depth: 0, by: world.agents[0] });
    state.deepest = state.puddles[0];
    for (const puddle of state.puddles) puddle.depth++;
    for (const agent of world.agents) if ((of(agent).wet += dt * traitsOf(agent).soaks) > 0.15) state.soaked.add(agent);
  },
};
const rain = defineSystem(definition);

function newGame(system = rain) {
  const world = new World({ saveable: true });
  const sky = system && world.use(system);
  const agents = ['a', 'b'].map((id) => world.spawn(at(), idle, { id }));
  return { world, sky, agents };
}

async function play(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) await world.tick(0.1);
}

test('a save brings its state to a fresh world, with its links, agents and changed traits', async () => {
  const [first, second] = [newGame(), newGame()];
  const { state } = second.sky;
  const mine = second.sky.of(second.agents[1]);
  first.agents[1].setTraits({ soaks: 0.5 });
  await play(first.world, 2);
  await second.world.restore(viaJson(first.world));

  expect([state.fallen, mine.wet, state.puddles.map(({ depth }) => depth)]).toEqual([0.2, 0.1, [2, 1]]);
  expect(state.deepest).toBe(state.puddles[0]);
  expect([...state.soaked]).toEqual([second.agents[0]]);
  await Promise.all([play(first.world, 3), play(second.world, 3)]);
  expect(second.world.checksum()).toBe(first.world.checksum());
  expect(mine.wet).toBe(first.sky.of(first.agents[1]).wet);
});

test('a rewind puts it back in the same objects, for agents who have died since too, in any order', async () => {
  const { world, sky, agents } = newGame();
  const { state } = sky;
  const mine = sky.of(agents[0]);
  const moments = [];
  for (let tick = 0; tick < 4; tick++) {
    moments.push([world.snapshot(), world.checksum(), state.fallen, state.puddles.length, mine.wet]);
    await play(world, 1);
    if (tick === 1) world.remove(agents[0]);
  }
  for (const [snapshot, ...wanted] of [1, 3, 0, 2, 1].map((i) => moments[i])) {
    await world.rewind(snapshot);
    expect([world.checksum(), state.fallen, state.puddles.length]).toEqual(wanted.slice(0, 3));
    if (!agents[0].removed) expect([sky.of(agents[0]) === mine, mine.wet]).toEqual([true, wanted[3]]);
    await play(world, 2);
  }
});

test("the checksum follows the world's state and each agent's, and not whether anyone has looked", () => {
  const [{ world, sky, agents }, other] = [newGame(), newGame()];
  sky.of(agents[0]);
  const sums = [world.checksum()];
  expect(other.world.checksum()).toBe(sums[0]);
  sky.state.clouds.north++;
  sums.push(world.checksum());
  sky.of(agents[1]).wet++;
  expect(new Set([...sums, world.checksum()]).size).toBe(3);
});

test('a restore never writes to an object of the game that the state holds', async () => {
  const { world, sky } = newGame();
  const hero = { x: 1 };
  sky.state.follows = hero;
  const snapshot = world.snapshot();
  hero.x = 2;
  await world.rewind(snapshot);
  expect([hero.x, sky.state.follows.x]).toEqual([2, 1]);
});

test('a save that holds a system which the world lacks is refused by name, and changes nothing', async () => {
  const [first, { world }] = [newGame(), newGame(null)];
  await play(first.world, 1);
  const before = world.checksum();
  await expect(world.restore(viaJson(first.world))).rejects.toThrow(
    'the save has a system, rain, that the world has not; call world.use first',
  );
  expect(world.checksum()).toBe(before);
});

test('the types that respawn gives bring their systems, unless the save is refused', async () => {
  const first = newGame();
  first.world.use(defineSystem({ name: 'fog' }));
  const respawn = () => ({ body: at(), type: { ...idle, systems: [rain] } });
  const world = new World({ saveable: true });
  const before = world.checksum();
  await expect(world.restore(viaJson(first.world), { respawn })).rejects.toThrow('a system, fog,');
  expect(world.checksum()).toBe(before);

  const second = newGame();
  await play(second.world, 2);
  await world.restore(viaJson(second.world), { respawn });
  expect(world.checksum()).toBe(second.world.checksum());
});

test('a system that an update has added begins afresh when an older save is opened', async () => {
  const [old, { world, sky, agents }] = [newGame(null), newGame()];
  await play(world, 3);
  await world.restore(viaJson(old.world));
  expect([sky.state, sky.of(agents[0])]).toEqual([definition.state(), { wet: 0 }]);
  await play(world, 1);
  expect(sky.state.fallen).toBe(0.1);
});

test('a key that an update has added gets its default, and one that the game deleted stays deleted', async () => {
  const old = newGame();
  await play(old.world, 1);
  delete old.sky.state.clouds.north;
  const state = () => ({ ...definition.state(), clouds: { north: 1, south: 2 } });
  const { world, sky, agents } = newGame(
    defineSystem({ ...definition, state, agentState: () => ({ wet: 0, cold: 5 }) }),
  );
  await world.restore(viaJson(old.world));
  expect([sky.state.clouds, sky.of(agents[0])]).toEqual([{ south: 2 }, { wet: 0.1, cold: 5 }]);
});

test('a rewind to before a system came puts it out of use, until it is brought again', async () => {
  const [{ world }, peer] = [newGame(null), newGame(null)];
  const before = world.snapshot();
  world.spawn(at(), { ...idle, systems: [rain] });
  const sky = world.use(rain);
  await play(world, 2);
  const [after, checksum] = [world.snapshot(), world.checksum()];
  await world.rewind(before);
  for (const each of [world, peer.world]) {
    await play(each, 2);
    each.spawn(at(), { ...idle, systems: [rain] });
    await play(each, 1);
  }
  expect([world.checksum(), world.use(rain) === sky, sky.state.fallen]).toEqual([peer.world.checksum(), true, 0.1]);
  await world.rewind(after);
  expect(world.checksum()).toBe(checksum);
});

test('a save holds the order of the systems', async () => {
  const log = [];
  const [a, b] = ['a', 'b'].map((name) => defineSystem({ name, afterMove: () => log.push(name) }));
  const [first, second] = [new World({ saveable: true }), new World({ saveable: true })];
  for (const system of [a, b]) first.use(system);
  for (const system of [b, a]) second.use(system);
  await second.restore(viaJson(first));
  await play(second, 1);
  expect(log).toEqual(['a', 'b']);
});

test('state that has come to hold what cannot be saved is named by save, and is not lost quietly', () => {
  const { world, sky, agents } = newGame();
  sky.of(agents[1]).drip = () => {};
  expect(() => world.save()).toThrow('world.save: agentState.drip of the system "rain" is a function');
});

describe('a system that subscribes to events', () => {
  const counter = defineSystem({
    name: 'counter',
    state: () => ({ hit: 0, removed: 0 }),
    offers({ world, state }) {
      world.on('hit').subscribe(() => state.hit++);
      world.events.pipe(filter(({ type }) => type === 'removed')).subscribe(() => state.removed++);
    },
  });

  test.each(['rewind', 'restore'])('is not told of those whom a %s removes, though the host is', async (how) => {
    const { world, sky } = newGame(counter);
    const [moment, checksum] = [how === 'rewind' ? world.snapshot() : viaJson(world), world.checksum()];
    const told = [];
    world.on('removed').subscribe(({ agent }) => told.push(agent.id));
    world.spawn(at(), idle, { id: 'late' });
    await play(world, 1);
    await world[how](moment);
    expect([sky.state.removed, told, world.checksum()]).toEqual([0, ['late'], checksum]);

    world.remove(world.agents[0]);
    await play(world, 1);
    expect(sky.state.removed).toBe(1);
  });

  test("has had all of a tick's events by the time of a save in the host's subscriber", async () => {
    const { world, agents } = newGame(null);
    const saves = [];
    world.on('hit').subscribe(() => saves.push(viaJson(world)));
    world.use(counter);
    world.run(() => new Do(() => agents.forEach((agent) => agent.hit({ x: 9, y: 9 }, 1))));
    await play(world, 1);
    const other = newGame(counter);
    await other.world.restore(saves[0]);
    expect([other.sky.state.hit, other.world.checksum()]).toEqual([2, world.checksum()]);
  });

  test('hears nothing while a rewind has put it out of use', async () => {
    const { world, agents } = newGame(null);
    const snapshot = world.snapshot();
    world.use(counter);
    await world.rewind(snapshot);
    agents[0].hit({ x: 9, y: 9 }, 1);
    const { state } = world.use(counter);
    agents[0].hit({ x: 9, y: 9 }, 1);
    expect(state.hit).toBe(1);
  });

  test('cannot answer itself for ever', () => {
    const errors = [];
    const world = new World({ onError: (error) => errors.push(error.message) });
    const offers = () => void world.on('hit').subscribe(({ agent }) => agent.hit({ x: 9, y: 9 }));
    world.use(defineSystem({ name: 'echo', offers }));
    world.spawn(at(), idle).hit({ x: 9, y: 9 });
    expect(errors).toEqual([expect.stringContaining('Subscribers keep causing')]);
  });
});

test('the stand-in for a shooter who had left by the time of a save is still the source of its bullet', async () => {
  const [first, second] = [newGame(), newGame()];
  first.sky.state.by = first.agents[0];
  first.world.remove(first.agents[0]);
  await play(first.world, 1);
  await second.world.restore(viaJson(first.world));
  for (const { world, sky } of [first, second]) {
    const hits = [];
    world.on('hit').subscribe(({ by }) => hits.push(by?.id));
    world.agents[0].hit(sky.state.by, 1);
    world.noise({ x: 5, y: 5, radius: 200, source: sky.state.by });
    await play(world, 10);
    expect([hits, world.agents[0].leads]).toEqual([['a'], []]);
    expect([sky.of(sky.state.by), sky.traitsOf(sky.state.by)]).toEqual([{ wet: 0 }, { soaks: 1 }]);
  }
  expect(second.world.checksum()).toBe(first.world.checksum());
});
