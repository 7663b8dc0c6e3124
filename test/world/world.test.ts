import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { cells, definePreset, Do, PullTrigger, Repeat, Script, Sequence, Wait, WalkAround, World } from 'baddies';
import { shooter } from 'baddies/presets';
import { firstDifference, makeGame, TYPES } from './saving/game.js';
import { idle, stage } from './stage.js';

const origin = () => ({ x: 0, y: 0 });
const tidy = (log) => () =>
  new Script(async (s) => {
    try {
      await s.start(idle());
    } finally {
      log.push('finally');
    }
  });

test('the same seed gives the same game twice, and another seed another', async () => {
  const [first, again, other] = await Promise.all(
    [5, 5, 6].map((seed) => makeGame(Object.keys(TYPES), { seed }).play(0, 900)),
  );
  expect(firstDifference(again, first)).toBeUndefined();
  expect(firstDifference(other, first)).toBeDefined();
});

test("an agent's dice follow from the seed and its id, whoever else is spawned", async () => {
  const ends = [];
  for (const others of [0, 3]) {
    const { spawn, play } = stage();
    for (let i = 0; i < others; i++) spawn(origin(), { brain: () => new WalkAround() });
    const agent = spawn(origin(), { brain: () => new WalkAround() }, { id: 'ann' });
    await play(1);
    ends.push(agent.body);
  }
  expect(ends[1]).toEqual(ends[0]);
});

describe('tick', () => {
  test('ticks asked for with no microtask between are all played', async () => {
    const { world, spawn } = stage();
    let laps = 0;
    spawn(origin(), { brain: () => new Repeat(() => new Script((s) => s.start(new Wait(0.1)).then(() => laps++))) });
    await Promise.all(Array.from({ length: 600 }, () => world.tick(1 / 60)));
    expect(laps).toBe(100);
  });

  test('a long dt is clamped, and one that looks like milliseconds gets one warning', async () => {
    const { world, warnings } = stage();
    await world.tick(2);
    expect([world.time, warnings]).toEqual([0.25, []]);
    await Promise.all([world.tick(16.7), world.tick(16.7)]);
    expect(warnings).toEqual([expect.stringContaining('16.7 looks like milliseconds')]);
  });
});

describe('agents come and go', () => {
  test('removed comes once, after cleanup, with no further tick', async () => {
    const { world, spawn, play } = stage();
    const log = [];
    world.on('removed').subscribe(() => log.push('removed'));
    const agent = spawn(origin(), { brain: tidy(log) });
    await play(0.1);
    world.remove(agent);
    world.remove(agent);
    expect([world.agents, world.agentOf(agent.body), agent.removed]).toEqual([[], undefined, true]);
    await new Promise(setImmediate);
    expect(log).toEqual(['finally', 'removed']);
  });

  test('a task can spawn and remove, itself included, and its last shot comes before removed', async () => {
    const { world, spawn, events } = stage();
    const victim = spawn(origin(), { brain: () => new Wait(5) });
    const upheaval = new Do((self) => {
      spawn(origin(), { brain: () => new PullTrigger() }, { id: 'heir' });
      for (const agent of [victim, later, self]) world.remove(agent);
    });
    spawn(origin(), { brain: () => new Sequence([new PullTrigger(), upheaval, new PullTrigger()]) }, { id: 'self' });
    const later = spawn(origin(), { brain: () => new PullTrigger() }, { id: 'later' });
    await world.tick(0.25);
    await world.tick(0.25);
    const story = events.map(({ type, agent }) => `${agent.id} ${type}`);
    expect(story).toEqual(['self shot', 'agent-0 removed', 'later removed', 'self removed', 'heir shot']);
  });

  test('a pooled body can be used again from the removed event', async () => {
    const { world, spawn } = stage();
    const agent = spawn(origin());
    world.on('removed').subscribe((event) => spawn(event.agent.body));
    world.remove(agent);
    world.remove(agent);
    expect(world.agents).toEqual([world.agentOf(agent.body)]);
    expect(world.agents[0].removed).toBe(false);
  });

  test('a loop over the agents can remove them all', () => {
    const { world, spawn } = stage();
    for (let i = 0; i < 5; i++) spawn(origin());
    for (const agent of world.agents) world.remove(agent);
    expect(world.agents).toEqual([]);
  });

  test("an agent dies when hits use its health up, or when the host's own health reaches 0", async () => {
    const { world, spawn, events } = stage();
    const own = spawn(origin(), { health: 10, sight: [] });
    const hosted = spawn({ x: 0, y: 0, hp: 5 }, { health: (body) => body.hp });
    for (const agent of [own, hosted]) agent.hit(origin(), 7);
    expect([own.health, hosted.health, own.maxHealth]).toEqual([3, 5, 10]);
    events.length = 0;
    own.hit(origin(), 7);
    own.hit(origin(), 7);
    hosted.body.hp = -2;
    await world.tick(0.1);
    expect(events.map(({ type }) => type)).toEqual(['noticed', 'hit', 'died', 'removed', 'died', 'removed']);
  });

  test('logging an agent does not print the whole world', async () => {
    const { spawn, play } = stage();
    const agent = spawn(origin(), shooter(), { squad: 'a' });
    await play(0.1);
    expect(inspect(agent, { depth: Infinity })).not.toMatch(/World|Runner/);
  });

  test('each agent has its own copy of the data', () => {
    const { spawn } = stage();
    const type = { data: { bag: [1] } };
    spawn(origin(), type).data.bag.push(2);
    expect([spawn(origin(), type).data, type.data]).toEqual([{ bag: [1] }, { bag: [1] }]);
  });

  test('dispose cleans up, then completes the streams, and later ticks do nothing', async () => {
    const { world, spawn, play } = stage();
    const log = [];
    world.events.subscribe({ next: ({ type }) => log.push(type), complete: () => log.push('complete') });
    spawn(origin(), { brain: tidy(log) });
    await play(0.5);
    world.dispose();
    await new Promise(setImmediate);
    await play(1);
    expect([log, world.time]).toEqual([['finally', 'removed', 'complete'], expect.closeTo(0.5)]);
    expect(() => spawn(origin())).toThrow('this world was disposed');
  });
});

describe('bad input', () => {
  const place = { x: 48, y: 48 };
  test.each([
    [({ spawn }) => spawn({ x: NaN, y: 0 }), 'spawn: body.x must be a finite number, got NaN'],
    [({ spawn }) => spawn({ x: 16, y: 16 }), 'spawn: (16, 16) is inside a wall'],
    [({ spawn }) => spawn({ x: -99, y: 48 }), 'off the map'],
    [({ spawn }) => spawn(place, { radius: cells(1) }), 'no room for a radius of 32'],
    [({ spawn }) => spawn(place, { sigth: {} }), 'unknown option "sigth"'],
    [({ spawn }) => spawn(place, { sight: { angle: 90 } }), 'sight.angle must be from 0 to 2π, in radians, got 90'],
    [({ spawn }) => spawn(place, { weapon: { rate: 0 } }), 'weapon.rate must be more than 0, got 0'],
    [({ spawn }) => spawn(place, { runSpeed: '4' }), 'runSpeed must be 0 or more, in world units or cells(n), got "4"'],
    [({ spawn }) => spawn(place, { brain: new Wait(1) }), '() => new Wait(…)'],
    [({ spawn }) => spawn(place, { brain: () => JSON.parse('{') }, { squad: 'a' }), 'JSON'],
    [({ spawn }) => spawn(place, {}, { id: 'agent-0' }), 'the id "agent-0" is in use'],
    [({ spawn }) => spawn(place, {}, { face: 1 }), 'unknown option "face"'],
    [({ world }) => world.spawn(place, shooter), 'call the preset'],
    [({ world }) => world.spawn(world.agents[0].body, shooter()), "this body is already agent-0's"],
    [({ world }) => world.addPlayer({ x: 1 }), 'addPlayer: body.y must be a finite number, got undefined'],
    [({ world }) => world.addPlayer(place, { gait: 'jog' }), 'one of "still", "walking", "running", got "jog"'],
    [({ world }) => world.noise({ ...place, radius: -1 }), 'world.noise: radius must be 0 or more'],
    [({ world }) => world.remove(world.agents[0].body), 'use world.agentOf(body)'],
    [({ world }) => world.agents[0].hit(place, NaN), 'agent.hit: damage must be 0 or more, got NaN'],
    [({ world }) => world.tick(-1), 'world.tick: dt must be 0 or more, got -1'],
    [() => new World({ terain: 1 }), 'World: unknown option "terain"'],
    [() => new World({ terrain: { grid: 1 } }), 'such as level.grid'],
  ])('misuse %# is refused with its fix, and changes nothing', (misuse, message) => {
    const s = stage(['###', '#E#', '###'], { saveable: true });
    s.spawn('E');
    const before = s.world.save();
    expect(() => misuse(s)).toThrow(message);
    expect(s.world.save()).toEqual(before);
  });

  test('a body that only overlaps a wall is nudged clear', () => {
    expect(stage(['#E.']).spawn({ x: 33, y: 16 }).body).toEqual({ x: expect.closeTo(32 + 11.2), y: 16 });
  });

  test('a NaN position, or a throwing brain, move or health, is reported once and disturbs nobody else', async () => {
    const boom = () => {
      throw new Error('boom');
    };
    const ends = [];
    for (const isFaulty of [false, true]) {
      const { world, spawn, play, errors } = stage();
      const witness = spawn(origin(), shooter());
      if (isFaulty) {
        const player = world.addPlayer({ x: 9000, y: 0 });
        const lost = spawn({ x: 5000, y: 0 }, shooter());
        spawn({ x: 6000, y: 0 }, { brain: () => new Script(async () => boom()) });
        spawn({ x: 7000, y: 0 }, { move: boom });
        const sick = spawn({ x: 8000, y: 0, hp: 1 }, { health: (body) => body.hp });
        lost.body.x = player.body.y = sick.body.hp = NaN;
      }
      await play(2);
      expect(errors.map((error) => error.slice(0, 32))).toEqual(
        isFaulty
          ? [
              'player-0: player: body.y must be',
              'agent-1: body.x must be a finite',
              'agent-4: health must be a functi',
              'Script: boom',
              'agent-3: boom',
            ]
          : [],
      );
      expect(world.agents.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
      ends.push(witness.body);
    }
    expect(ends[1]).toEqual(ends[0]);
  });
});

describe('definePreset', () => {
  const turret = definePreset({
    name: 'turret',
    options: { delay: 1, reach: cells(2), loud: false },
    traits: { sight: [{ range: 10, angle: 1 }, { range: 20 }], weapon: { rate: 9, magazine: 3 } },
    brain: (options) => new Do(() => options),
  });

  test('overrides change only what they name', async () => {
    const { world, play } = stage();
    const agent = world.spawn(
      origin(),
      turret({ delay: 2, loud: undefined, sight: { range: 5 }, weapon: { rate: 1 } }),
    );
    await play(0.1);
    expect(agent.run.result).toEqual({ delay: 2, reach: cells(2), loud: false });
    expect(agent.stats).toMatchObject({
      sight: [{ range: 5, angle: 1 }, { range: 20 }],
      weapon: { rate: 1, magazine: 3 },
    });
  });

  test.each([
    [{ dealy: 1 }, 'turret: unknown option "dealy"'],
    [{ delay: -1 }, 'turret: delay must be 0 or more, got -1'],
    [{ loud: 'yes' }, 'turret: loud must be true or false, got "yes"'],
    [{ reach: true }, 'turret: reach must be 0 or more, in world units or cells(n), got true'],
    [{ weapon: { clip: 1 } }, 'turret: weapon: unknown option "clip"'],
  ])('%j is refused', (overrides, message) => expect(() => turret(overrides)).toThrow(message));
});

test('a game that extends World may give its own fields ordinary names', async () => {
  class Game extends World {
    systems = [];
    saveSystem = 'cloud';
    saves = [];
    state = {};
    entities = [];
  }
  const game = new Game({ saveable: true });
  game.addPlayer({ x: 100, y: 0 });
  const agent = game.spawn(origin(), shooter());
  await game.tick(0.1);
  await game.restore(game.save());
  expect([agent.seesPlayer, game.systems, game.saveSystem]).toEqual([true, [], 'cloud']);
});
