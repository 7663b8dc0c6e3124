import { describe, expect, test } from 'vitest';
import {
  cells,
  distance,
  FindPath,
  FindSpot,
  Follow,
  Leap,
  Race,
  Script,
  Sequence,
  Teleport,
  Vanish,
  Wait,
} from 'baddies';
import { shooter } from 'baddies/presets';
import { testEnemy, testTask } from 'baddies/testing';
import { act, idle, stage } from '../../world/stage.js';

const legend = { _: { blocksWalking: true }, G: false };

describe('Teleport', () => {
  test('takes a walker through a wall, and the next task finds it there at rest', async () => {
    const script = async (s) => {
      await s.start(new Race([new Wait(0.3), new FindPath({ x: 80, y: 16 })]));
      return [await s.start(new Teleport({ x: 144, y: 16 })), s.agent.x, s.agent.gait];
    };
    const t = testTask(new Script(script), { map: ['E..#.'] });
    await t.advance(0.5);
    expect([t.result, t.agent.body]).toEqual([[true, 144, 'still'], { x: 144, y: 16 }]);
  });

  test.each([
    ['a wall', 48],
    ['a pit', 112],
    ['off the map', -50],
  ])('to %s gives false, and moves nothing', async (_, x) => {
    const t = testTask(new Teleport({ x, y: 16 }), { map: ['E#._'], legend });
    await t.advance(0.1);
    expect([t.result, t.agent.x]).toEqual([false, 16]);
  });

  test('nudges a body clear of a wall, and refuses a point that is none', async () => {
    const t = testTask(new Teleport({ x: 66, y: 16 }), { map: ['E#..'] });
    await t.advance(0.1);
    expect([t.result, t.agent.x]).toEqual([true, expect.closeTo(64 + t.agent.radius, 2)]);
    expect(() => new Teleport({ x: NaN, y: 0 })).toThrow('Teleport: point');
  });
});

test('FindSpot gives a place across a pit only if it need not be reachable', async () => {
  const results = await Promise.all(
    [undefined, false].map(async (reachable) => {
      const t = testTask(new FindSpot({ reachable, filter: ({ x }) => x > 64 }), { map: ['E_.'], legend });
      await t.advance(0.2);
      return t.result;
    }),
  );
  expect(results).toEqual([undefined, { x: 80, y: 16 }]);
});

describe('Vanish', () => {
  test('refuses a time', () => {
    expect(() => new Vanish({ seconds: 2 })).toThrow(
      'Vanish: options must be left out; to time it, race it with a Wait',
    );
  });

  test('is neither seen, heard, hurt, pushed nor stunned until it ends', async () => {
    const firing = () => act({ update: (_, me) => me.fire() });
    const ghost = {
      team: 'players',
      brain: () => new Sequence([new Race([new Vanish(), new Wait(2), firing()]), idle()]),
    };
    const t = testEnemy(
      { G: ghost, E: { brain: idle, presence: cells(3), hearing: { still: cells(3) } } },
      { map: ['..G.E'] },
    );
    const [agent, watcher] = t.agents;
    watcher.team = 'players';
    await t.advance(0.1);
    watcher.team = 'enemies';
    agent.push({ x: -200, y: 0 });
    expect([agent.hit(watcher, 500), agent.addEffect('stun', { stuns: true }), agent.visibility]).toEqual([
      0,
      false,
      0,
    ]);
    await t.advance(1.8);
    expect([watcher.contact, agent.x, t.world.near(agent, 1)]).toEqual([undefined, 80, []]);
    await t.advance(0.2);
    expect([watcher.contact.target, agent.hit(watcher, 5)]).toEqual([agent, 5]);
    expect(t.events.filter(({ name }) => name === 'vanish').map(({ type }) => type)).toEqual([
      'effectStarted',
      'effectEnded',
    ]);
  });

  test('passes through a crowd without moving it, and outlasts one inside it', async () => {
    const going = () =>
      new Race([
        new Vanish(),
        new Sequence([new Race([new Vanish(), new Wait(0.1)]), new FindPath({ x: 176, y: 16 })]),
      ]);
    const t = testEnemy(
      { G: { brain: going, separation: 32 }, E: { brain: idle, separation: 32 } },
      { map: ['G..E..'] },
    );
    await t.until(() => t.agent.run.status === 'completed', 2);
    expect([t.agents[1].x, t.agent.effects]).toEqual([112, []]);
  });
});

describe('Leap', () => {
  test.each([15, 60, 144])('clears a pit and a body in its seconds at %i Hz', async (hz) => {
    const t = testTask(new Leap({ x: 176, y: 16 }, { seconds: 0.6 }), {
      map: ['E__P..'],
      legend,
      hz,
      traits: { separation: 32 },
    });
    const { stats } = t.agent;
    const seconds = await t.until(() => t.agent.run.status === 'completed');
    expect(seconds).toBeGreaterThan(0.59);
    expect(seconds).toBeLessThan(0.61 + 2 / hz);
    expect([t.result, t.eventsOf('overPit'), t.agent.stats]).toEqual([{ x: expect.closeTo(176), y: 16 }, [], stats]);
    expect(t.eventsOf('leaping')).toMatchObject([{ x: 176, y: 16, seconds: 0.6 }]);
  });

  test.each([
    ['a wall', 'E...#...', 208],
    ['a pit', 'E.______', 208],
  ])('lands short of %s', async (_, row, x) => {
    const t = testTask(new Leap({ x, y: 16 }), { map: [row], legend });
    await t.advance(1);
    expect([t.grid.canWalk(t.agent, t.agent, t.agent.radius), t.agent.x > 32, t.agent.x < 128]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('never lands on another leaper, or on the player', async () => {
    const map = ['E...E...E', '.........', '.........', 'E...P...E', '.........', '.........', 'E...E...E'];
    const t = testEnemy({ brain: (me) => new Leap(me.world.players[0]) }, { map });
    await t.advance(1);
    const all = [...t.agents, ...t.world.players];
    for (const one of all) {
      expect(distance(one, t.player)).toBeLessThan(2 * 32);
      for (const other of all)
        if (other !== one) expect(distance(one, other)).toBeGreaterThanOrEqual(one.radius + other.radius);
    }
  });

  test('drops into the pit when it is stunned over it', async () => {
    const t = testTask(new Leap({ x: 144, y: 16 }), { map: ['E___.'], legend });
    await t.advance(0.25);
    t.agent.addEffect('stun', { seconds: 0.2, stuns: true });
    await t.advance(1);
    expect([t.eventsOf('overPit').length, t.agent.run.status, t.agent.stats.movement.flies]).toEqual([
      1,
      'completed',
      false,
    ]);
  });

  test.each([0, -1, NaN, Infinity])('of %s seconds is refused', (seconds) => {
    expect(() => new Leap({ x: 0, y: 0 }, { seconds })).toThrow('Leap: seconds must be');
  });
});

describe('Follow', () => {
  test('keeps its offset beside a leader on the move, and swings round with it', async () => {
    const { spawn, play } = stage();
    const leader = { x: 0, y: 0 };
    const agent = spawn({ x: -40, y: 0 }, { brain: () => new Follow(leader, { offset: { x: -32, y: 48 } }) });
    await play(4, 60, (dt) => (leader.x += 60 * dt));
    expect(distance(agent, { x: leader.x - 32, y: 48 })).toBeLessThan(10);
    await play(5, 60, (dt) => (leader.y += 60 * dt));
    await play(2);
    expect(distance(agent, { x: leader.x - 48, y: leader.y - 32 })).toBeLessThan(6);
  });

  test('comes to rest behind those who got there first', async () => {
    const { spawn, play, at } = stage(['##########', 'abcd....L.', '##########']);
    const leader = at('L');
    const pack = ['a', 'b', 'c', 'd'].map((id) =>
      spawn(id, { separation: cells(0.9), brain: () => new Follow(leader) }),
    );
    await play(6);
    // Those who press on squeeze the rest together.
    for (let i = 1; i < 4; i++) expect(distance(pack[i], pack[i - 1])).toBeGreaterThan(27);
  });

  test('falls in behind where its offset is in a wall', async () => {
    const { spawn, play, at } = stage(['##########', 'E.L.......', '##########']);
    const leader = at('L');
    const agent = spawn('E', { brain: () => new Follow(leader, { offset: { x: 0, y: 40 } }) });
    await play(3, 60, (dt) => (leader.x += 60 * dt));
    await play(2);
    expect(leader.x - agent.x).toBeCloseTo(40, -1);
  });

  test('ends only with patience, once its leader has been out of reach or removed for that long', async () => {
    const t = testEnemy({ L: shooter({ idle }), E: { brain: idle } }, { map: ['L...E.E.E'] });
    const [leader, patient, endless, mourner] = t.agents;
    patient.setBrain(() => new Follow(leader, { patience: 1 }));
    endless.setBrain(() => new Follow(leader));
    mourner.setBrain(() => new Follow(endless, { patience: 0 }));
    await t.advance(0.1);
    t.grid.set(2, 0, true);
    expect(await t.until(() => patient.run.result === 'unreachable')).toBeCloseTo(1, 0.6);
    expect([endless.run.status, mourner.run.status]).toEqual(['running', 'running']);
    t.world.remove(endless);
    await t.until(() => mourner.run.result === 'unreachable', 0.2);
  });
});
