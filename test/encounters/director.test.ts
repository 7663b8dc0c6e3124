import { distance, runningTasks } from 'baddies';
import { Director } from 'baddies/encounters';
import { swarmer } from 'baddies/presets';
import { expect, test } from 'vitest';
import { drawn } from '../debug/drawn.js';
import { arena, dummy, makeBody } from './arena.js';

const cameraOn = (hero) => () => ({ left: hero.x - 12, right: hero.x + 12, top: hero.y - 8, bottom: hero.y + 8 });

async function directed(options, hz = 20) {
  const a = arena(undefined, { hz });
  const roster = [{ type: dummy, cost: 1 }];
  const run = a.world.run(() => new Director({ roster, makeBody, camera: cameraOn(a.hero), ...options }));
  await a.tick();
  return { ...a, run, director: runningTasks(a.world, Director)[0] };
}

test.each([15, 144])('at %i Hz it spends what it earns, which grows, and never ends', async (hz) => {
  const a = await directed({ income: 2, growthTime: 10, pacing: false, warning: 0 }, hz);
  await a.play(10.1);
  // The integral of 2 × (1 + t / 10).
  expect(a.arrivals).toHaveLength(30);
  await a.until(() => a.world.time > 20.05);
  expect([a.arrivals.length, a.run.status]).toEqual([80, 'running']);
});

test('it picks by weight, saves up for the dear, and holds back those whose time has not come', async () => {
  const [rat, bat, ogre] = [0.1, 0.2, 0.3].map((radius) => ({ ...dummy, radius }));
  const roster = [
    { type: rat, cost: 1, weight: 6 },
    { type: bat, cost: 1, weight: 2 },
    { type: ogre, cost: 12, after: 30 },
  ];
  const a = await directed({ roster, income: 8, growthTime: Infinity, pacing: false, most: 1000 });
  await a.play(90);
  const [rats, bats, ogres] = [rat, bat, ogre].map((type) => a.arrivals.filter(({ agent }) => agent.type === type));
  expect(rats.length / bats.length).toSatisfy((ratio) => ratio > 2.2 && ratio < 4);
  expect(ogres.length).toBeGreaterThan(12);
  expect(ogres[0].time).toBeGreaterThan(30);
  expect(rats.length + bats.length + 12 * ogres.length).toSatisfy((spent) => spent > 690 && spent <= 720);
});

test('an enemy that it cannot afford for minutes does not hold up the rest', async () => {
  const a = await directed({
    roster: [
      { type: dummy, cost: 1 },
      { type: dummy, cost: 5000, weight: 99 },
    ],
    pacing: false,
  });
  await a.play(12);
  expect(a.arrivals.length).toBeGreaterThan(10);
});

test('nor does one for whom there is no room', async () => {
  const a = arena(['#'.repeat(22), `#P${'.'.repeat(19)}#`, '#'.repeat(22)]);
  const roster = [dummy, { ...dummy, radius: 2 }].map((type) => ({ type, cost: 1 }));
  a.world.run(() => new Director({ roster, makeBody, pacing: false }));
  await a.play(12);
  expect([a.arrivals.length > 10, a.warnings.length]).toEqual([true, 1]);
});

test('it builds up until the players are pressed, holds a peak, lets the fight end, and rests', async () => {
  let pressure = 0;
  const a = await directed({ income: 3, pressure: () => pressure, warning: 0 });
  const phases = [];
  const note = () =>
    phases.at(-1)?.phase === a.director.phase || phases.push({ phase: a.director.phase, time: a.world.time });
  for (const [level, seconds] of [
    [0, 10],
    [1, 15],
    [0, 20],
  ]) {
    pressure = level;
    await a.play(seconds, note);
  }
  expect(phases.map(({ phase, time }) => [phase, Math.round(time)])).toEqual([
    ['buildUp', 0],
    ['peak', 13],
    ['fade', 18],
    ['rest', 28],
    ['buildUp', 38],
  ]);
  expect(a.arrivals.filter(({ time }) => time > phases[2].time && time < phases[4].time)).toEqual([]);
  // What it saved in the lull comes out little by little.
  expect(a.arrivals.filter(({ time }) => time > phases[4].time && time < phases[4].time + 2).length).toSatisfy(
    (count) => count > 8 && count < 18,
  );
  expect(drawn(a.world, 'systems').fillText[0][0]).toMatch(/^buildUp, pressure 0.0, \d+ credits$/);
});

test('by default, a player who is overrun gets a rest sooner than one who copes', async () => {
  const peakFor = async (copes) => {
    const a = await directed({ roster: [{ type: swarmer(), cost: 1 }] });
    const fight = () => copes && a.world.near(a.hero, 8).forEach((agent) => agent.hit(a.hero, 100));
    while (a.director.phase === 'buildUp') await a.play(0.05, fight);
    return a.world.time;
  };
  expect(await peakFor(false)).toBeLessThan(18);
  expect(await peakFor(true)).toBeCloseTo(30, 0);
});

test('it keeps to a most alive, and banks only so much meanwhile', async () => {
  const a = await directed({ income: 5, growthTime: Infinity, most: 7, pacing: false }, 5);
  await a.play(100);
  expect([a.arrivals.length, a.director.credits]).toEqual([7, 300]);
});

test('stragglers are moved ahead of a running player, and nobody sees it', async () => {
  const a = await directed({
    roster: [{ type: swarmer({ runSpeed: 1 }), cost: 1 }],
    income: 10,
    most: 20,
    pacing: false,
  });
  const isOnScreen = ({ x, y }) => Math.abs(x - a.hero.x) < 12.3 && Math.abs(y) < 8.3;
  const last = new Map();
  const jumps = [];
  await a.play(30, () => {
    for (const { body } of a.world.agents) {
      const from = last.get(body);
      if (from && distance(from, body) > 2)
        jumps.push({ isSeen: isOnScreen(from) || isOnScreen(body), ahead: body.x - a.hero.x });
      last.set(body, { ...body });
    }
    a.hero.x += 5 / 20;
  });
  expect(jumps.length).toBeGreaterThan(20);
  expect(jumps.filter(({ isSeen }) => isSeen)).toEqual([]);
  expect(jumps.filter(({ ahead }) => ahead > 5).length).toBeGreaterThan(0.8 * jumps.length);
  expect(Math.max(...a.world.agents.map((agent) => distance(agent, a.hero)))).toBeLessThan(42);
});

test('with nowhere hidden, nobody is moved', async () => {
  const a = await directed({ camera: undefined, most: 3, income: 10, seek: false });
  await a.play(4);
  await a.play(15, () => (a.hero.x += 0.25));
  expect(a.world.agents).toMatchObject(a.arrivals.map(({ x, y }) => ({ x, y })));
  expect(a.arrivals).toHaveLength(3);
});

test.each([
  [{ roster: [] }, 'Director: roster must be an array of at least one enemy, got an array of 0'],
  [{ roster: [{ type: dummy, cost: 0 }] }, 'Director: roster[0]: cost must be more than 0, got 0'],
  [{ roster: [{ type: dummy, cost: NaN }] }, 'Director: roster[0]: cost must be a finite number, got NaN'],
  [{ roster: [{ type: dummy }] }, 'Director: roster[0]: cost must be a finite number, got undefined'],
  [{ roster: [{ type: dummy, cost: 1 }], income: 0 }, 'Director: income must be more than 0, got 0'],
  [{ roster: [{ type: dummy, cost: 1 }], pacing: { rest: -1 } }, 'Director: pacing: rest must be 0 or more, got -1'],
])('it refuses %j', (options, message) => {
  expect(() => new Director({ makeBody, ...options })).toThrow(message);
});
