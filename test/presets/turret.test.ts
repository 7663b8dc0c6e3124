import { describe, expect, test } from 'vitest';
import { angleTo, Pose, turnBetween, Volley, Wait } from 'baddies';
import { turret } from 'baddies/presets';
import { alertsOf, arena, expectExactSaves, posesOf, reach } from './arena.js';
import { RATES, room } from './scene.js';

const statue = { brain: () => new Wait(Infinity) };
const HALL = room(20, 15, { E: [8, 7], P: [15, 9] });

describe.each(RATES)('at %i Hz, a turret', (hz) => {
  test('1: never moves, sweeps its arc, locks on, and fires a burst', async () => {
    const t = arena(turret(), room(20, 20, { E: [8, 7], P: [2, 7], a: [9, 15] }), { hz });
    const facings = [];
    await t.advance(8, () => facings.push(t.agent.facing));
    expect([Math.min(...facings), Math.max(...facings)]).toEqual([-0.785, 0.785].map((end) => expect.closeTo(end, 2)));
    expect(t.events).toEqual([]);

    Object.assign(t.player, t.at('a'));
    await reach(t, 'windup');
    expect(await t.until(() => t.eventsOf('shot').length > 0)).toBeCloseTo(0.6, 1);
    await reach(t, 'recover');
    expect(t.eventsOf('shot').map(({ angle }) => angle)).toEqual(
      Array(4).fill(expect.closeTo(angleTo(t.agent, t.player), 9)),
    );
    expect(posesOf(t)).toEqual(['windup', 'fire', 'recover']);
    expect(t.agent.body).toEqual(t.at('E'));
  });

  test('holds its fire while a comrade is in the way, and leaves a gap in a ring for one', async () => {
    const blocked = arena({ E: turret(), F: statue }, ['E..F...P'], { hz });
    const ring = arena(
      { E: turret({ pattern: 'ring' }), F: statue },
      room(20, 15, { E: [8, 7], F: [8, 10], P: [15, 7] }),
      { hz },
    );
    for (const t of [blocked, ring]) await t.advance(6);
    expect(blocked.eventsOf('shot')).toEqual([]);
    expect(ring.eventsOf('shot').length).toBeGreaterThan(60);
    for (const { angle } of ring.eventsOf('shot'))
      expect(3 * Math.abs(turnBetween(angle, Math.PI / 2))).toBeGreaterThan(0.35);
  });

  test('turns on someone who hits it from behind, and goes back to its arc when they have gone', async () => {
    const t = arena(turret(), room(20, 9, { E: [8, 4], P: [2, 4] }), { hz });
    await t.advance(1);
    t.agent.hit(t.player, 1);
    await t.until(() => t.eventsOf('shot').length > 0, 2);
    t.world.remove(t.world.players[0]);
    await t.advance(11);
    expect(alertsOf(t)).toEqual(['searching', 'combat', 'searching', 'calm']);
    expect(Math.abs(t.agent.facing)).toBeLessThan(0.8);
  });

  test('stays in combat while a player bobs in and out of sight', async () => {
    const t = arena(turret(), ['E.....P'], { hz });
    await t.advance(6, () => t.grid.set(3, 0, t.world.time % 1 > 0.5));
    expect(alertsOf(t)).toEqual(['combat']);
  });

  test('is alarmed by a comrade hurt in its sight', async () => {
    const t = arena({ E: turret(), F: statue }, ['E...F.#P'], { hz });
    await t.advance(0.1);
    t.agents[1].hit(t.player, 1);
    await t.advance(0.5);
    expect(t.agent.alert).toBe('searching');
  });

  test('takes slots', async () => {
    const type = turret({ attack: () => new Volley({ bullets: 3, arc: 1 }), idle: () => new Pose('folded') });
    const t = arena(type, ['E..#..P'], { hz });
    await t.advance(1);
    t.grid.set(3, 0, false);
    await reach(t, 'recover');
    expect([posesOf(t)[0], t.eventsOf('shot').length]).toEqual(['folded', 3]);
    await expect(arena(turret({ attack: () => 3 }), ['E.P'], { hz }).advance(1)).rejects.toThrow(
      'turret: what attack returns',
    );
  });
});

test.each([
  ['burst', 4],
  ['fan', 15],
  ['ring', 32],
  ['spiral', 72],
])('2: the angles and times of a %s are the same at any frame rate', async (pattern, count) => {
  const fired = async (hz) => {
    const t = arena(turret({ pattern }), HALL, { hz });
    await t.advance(14);
    return t
      .eventsOf('shot')
      .map(({ angle, time, age = 0 }) => [angle, time - age])
      .slice(0, 2 * count);
  };
  const usual = await fired(60);
  expect(usual).toHaveLength(2 * count);
  expect(usual[count][1] - usual[count - 1][1]).toBeCloseTo(1.6, 5);
  for (const hz of [17, ...RATES])
    expect(await fired(hz)).toEqual(usual.map((shot) => shot.map((n) => expect.closeTo(n, 5))));
});

test('a turret is saved exactly', () =>
  expectExactSaves(
    () => arena(turret({ pattern: 'fan', weapon: { magazine: 5, bulletSpeed: 12 } }), HALL, { hz: 30 }),
    (t) => (t.player.y = 7.5 + 4 * Math.sin(t.world.time)),
  ));

test('an unknown pattern is refused', () => {
  expect(() => turret({ pattern: 'star' })).toThrow('turret: pattern must be one of "burst", "fan", "ring", "spiral"');
});
