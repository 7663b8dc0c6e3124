import { cells, pointAt } from 'baddies';
import { guard, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { idle, stage } from '../../world/stage.js';

const cone = { range: cells(10), angle: Math.PI / 2, noticeTime: 2 };

/** An agent at the origin, facing right, and a player who steps into view, so many cells off, after `delay`. */
async function watched({ hz = 60, away = 9.999, bearing = 0, delay = 0, type = {}, player = {}, alert } = {}) {
  const s = stage(undefined, { saveable: true });
  const hero = s.world.addPlayer({ x: -9999, y: 0 }, player);
  const agent = s.spawn({ x: 0, y: 0 }, { sight: cone, ...type });
  if (alert) agent.setAlert(alert);
  await s.play(delay, hz);
  Object.assign(hero.body, pointAt(agent, bearing, away * 32));
  return { ...s, hero, agent };
}

async function timeToSpot(options = {}) {
  const { world, agent } = await watched(options);
  const from = world.time;
  while (!agent.seesPlayer && world.time < 20) await world.tick(1 / (options.hz ?? 60));
  return world.time - from;
}

describe.each([30, 144])('a detection meter at %i Hz', (hz) => {
  test.each([0, 0.1, 0.3])(
    'fills in its noticeTime at the full range, with a senseInterval of %d',
    async (senseInterval) => {
      expect(Math.abs((await timeToSpot({ hz, type: { senseInterval } })) - 2)).toBeLessThanOrEqual(1.01 / hz);
    },
  );

  test('is out by no more than half the interval for a player who steps in between two looks, and by none on average', async () => {
    const errors = [];
    for (let i = 0; i < 9; i++)
      errors.push((await timeToSpot({ hz, delay: 1 + i / 30, type: { senseInterval: 0.3 } })) - 2);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(0.15 + 1 / hz);
    expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(0.04);
  });

  test('holds for a second once the target is gone, and drains in four', async () => {
    const { hero, agent, play } = await watched({ hz });
    await play(1, hz);
    hero.body.x = -9999;
    const levels = [];
    for (let i = 0; i < 4; i++) {
      await play(1, hz);
      levels.push(agent.awareness);
    }
    expect(levels).toEqual([0.5, 0.25, 0, 0].map((level) => expect.closeTo(level, 1)));
    expect(agent.awareness).toBe(0);
  });

  test('makes a guard suspicious part-way, and has it fight when full', async () => {
    const { all, play } = await watched({
      hz,
      away: 6.99,
      type: guard({ sight: { noticeTime: 2 }, walkSpeed: 0, runSpeed: 0 }),
    });
    await play(3, hz);
    expect(all('alert').map(({ level, time }) => [level, time])).toEqual([
      ['suspicious', expect.closeTo(0.8, 1)],
      ['combat', expect.closeTo(2, 1)],
    ]);
  });
});

test.each([
  ['near', { away: 5 }, 0.8],
  ['at the edge of the cone', { bearing: 0.78 }, 4],
  ['in shadow, and so at its full range at half the distance', { away: 4.999, player: { visibility: 0.5 } }, 4],
  ['walking', { player: { gait: 'walking' } }, 1.33],
  ['running', { player: { gait: 'running' } }, 1],
  ['looked for', { alert: 'searching' }, 1],
  ['being fought', { alert: 'combat' }, 0.5],
])('a target that is %s takes another time to spot', async (_, options, seconds) => {
  expect(await timeToSpot(options)).toBeCloseTo(seconds, 1);
});

test('without a noticeTime sight is instant, and awareness is 0 or 1', async () => {
  const { agent, hero, play } = await watched({ type: { sight: {} } });
  expect(agent.awareness).toBe(0);
  await play(1 / 60);
  expect([agent.seesPlayer, agent.awareness, agent.awarenessOf(hero)]).toEqual([true, 1, 1]);
});

test("a preset's other cones take the first one's noticeTime, and a peripheral one never makes it sure", async () => {
  const far = await watched({
    away: 12.99,
    player: { gait: 'walking' },
    type: { ...trooper({ sight: { noticeTime: 2 } }), brain: idle },
  });
  await far.play(0.5);
  expect(far.agent.awareness).toBeCloseTo(0.375, 1);

  const side = await watched({ away: 5, bearing: 1, type: { ...guard({ sight: { noticeTime: 2 } }), brain: idle } });
  await side.play(0.5);
  expect(side.agent.contact).toBeUndefined();
  await side.play(10);
  expect([side.agent.awareness, side.agent.contact.via]).toEqual([0.75, 'glimpse']);
});

test('each target has a meter of its own', async () => {
  const { world, agent, hero, play } = await watched({ away: 5 });
  const other = world.addPlayer({ x: 319.9, y: 0 });
  await play(1);
  expect([agent.awarenessOf(hero), agent.awarenessOf(other.body)]).toEqual([1, expect.closeTo(0.5, 1)]);
  expect(() => agent.awarenessOf({ x: 0, y: 0 })).toThrow('agent.awarenessOf: target must be an actor or its body');
});

test('a meter is saved where it stands', async () => {
  const { world, agent, play } = await watched();
  await play(0.7);
  const saved = JSON.parse(JSON.stringify(world.save()));
  await play(0.5);
  const level = agent.awareness;
  await world.restore(saved);
  expect(agent.awareness).toBeCloseTo(0.35, 2);
  await play(0.5);
  expect(agent.awareness).toBe(level);
});

test.each([NaN, -1, Infinity, '2'])('a noticeTime of %s is refused by name', (noticeTime) => {
  expect(() => guard({ sight: { noticeTime } })).toThrow('guard: sight.noticeTime must be');
});
