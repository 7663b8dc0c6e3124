import { angleTo, distance, pointAt, turnBetween } from 'baddies';
import type { Point } from 'baddies';
import { orbiter } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { isDoing, RATES, room, scene, speedOf } from './scene.js';

const arena = room(31, 31, { E: [15, 15], P: [8, 15] });

describe.each(RATES)('an orbiter at %i Hz', (hz) => {
  test.each([
    ['224 units behind it', 224, false, true],
    ['226 units behind it', 226, false, false],
    ['behind a wall', 200, true, false],
  ])('senses all round, by distance and a clear line: %s', async (_, away, isWalled, isSensed) => {
    const s = scene(arena, { hz, cellSize: 32 });
    s.player.x = s.at('E').x - away + 0.01;
    s.grid.set(12, 15, isWalled);
    const agent = s.spawn(orbiter());
    await s.play(1 / hz);
    expect([agent.seesPlayer, agent.alert === 'combat']).toEqual([isSensed, isSensed]);
  });

  test('flies at a sniper who hits it from beyond its sight', async () => {
    const s = scene(arena, { hz, cellSize: 32 });
    s.player.x = s.at('E').x - 400;
    const agent = s.spawn(orbiter());
    agent.hit(s.player, 1);
    await s.play(1.5);
    expect(agent.alert).toBe('combat');
  });

  test.each([80, 2000])(
    'patrols a closed route of five cells, at %i units a second, to within 5 units',
    async (walkSpeed) => {
      const s = scene(room(12, 12, { E: [5, 5] }), { hz, cellSize: 32, seed: 3 });
      const agent = s.spawn(orbiter({ walkSpeed, acceleration: Infinity }));
      const turns: Point[] = [];
      let last = { x: agent.x, y: agent.y, heading: NaN };
      await s.until(() => {
        if (distance(last, agent) < 1e-6) return false;
        const heading = angleTo(last, agent);
        if (Math.abs(turnBetween(last.heading, heading)) > 0.01) turns.push(last);
        last = { x: agent.x, y: agent.y, heading };
        return turns.length === 10;
      }, 60);
      const stops = turns.map((turn) => s.grid.cellAt(turn)).map(({ column, row }) => s.grid.centreOf(column, row));
      expect(stops.slice(5)).toEqual(stops.slice(0, 5));
      turns.forEach((turn, i) => {
        expect(distance(turn, stops[i]!)).toBeLessThan(5.1);
        expect(stops[i]).not.toEqual(stops[i - 1]);
      });
    },
  );

  test('chases from 225 units, and holds its fire until it is inside 175', async () => {
    const s = scene(arena, { hz, cellSize: 32 });
    const agent = s.spawn(orbiter({ weapon: { reactionTime: 0 } }), { facing: Math.PI });
    await s.until(() => isDoing(agent, 'Orbit'), 1);
    expect(distance(agent, s.player)).toBeGreaterThan(160);
    expect(distance(agent, s.player)).toBeLessThanOrEqual(175);
    expect(s.events('shot').filter((shot) => distance(shot, s.player) > 175)).toEqual([]);
  });

  test.each([
    [{}, 170, 0.6],
    [{ angularSpeed: 1.1 }, 170, 1.1],
    [{ orbitDistance: 80, angularSpeed: 2 }, 80, 2],
    [{ attackRange: 100 }, 170, 0.6],
    [{ orbitDistance: 210 }, 210, 0.6],
  ])(
    'with %o circles at %i units and %d radians a second, facing the player and firing',
    async (options, radius, rate) => {
      const s = scene(room(31, 31, { E: [21, 15], P: [15, 15] }), { hz, cellSize: 32 });
      const agent = s.spawn(orbiter(options));
      await s.play(3);
      let [turned, bearing] = [0, angleTo(s.player, agent)];
      await s.play(4, () => {
        turned += turnBetween(bearing, (bearing = angleTo(s.player, agent)));
        expect(Math.abs(distance(agent, s.player) - radius)).toBeLessThan(3);
        expect(turnBetween(agent.facing, angleTo(agent, s.player))).toBeCloseTo(0, 1);
      });
      expect(Math.abs(turned) / 4).toBeCloseTo(rate, 1);
      expect(s.events('shot').length).toBeGreaterThan(8);
    },
  );

  test.each([175, 225])('does not flicker between modes with the player wavering about %i units away', async (edge) => {
    const s = scene(room(61, 61, { E: [30, 30], P: [25, 30] }), { hz, cellSize: 32 });
    const agent = s.spawn(orbiter());
    const waver = () => Object.assign(s.player, pointAt(agent, Math.PI, edge - 8 * Math.cos(s.world.time * 20)));
    const modes: boolean[] = [];
    waver();
    await s.play(0.3, waver);
    await s.play(3, () => waver() && modes.at(-1) !== isDoing(agent, 'Orbit') && modes.push(isDoing(agent, 'Orbit')));
    expect(modes).toEqual([edge === 175]);
    expect(s.events('alert')).toHaveLength(1);
  });

  test('backs off when crowded', async () => {
    const s = scene(room(31, 31, { E: [16, 15], P: [15, 15] }), { hz, cellSize: 32 });
    const agent = s.spawn(orbiter());
    expect(await s.until(() => distance(agent, s.player) > 160)).toBeLessThan(1.5);
  });

  test('reverses its circle at a wall, without touching it', async () => {
    const s = scene(room(31, 12, { E: [15, 6], P: [15, 1] }), { hz, cellSize: 32 });
    const agent = s.spawn(orbiter());
    const ends: number[] = [];
    await s.play(13, () => {
      const end = Math.abs(agent.x - s.player.x) > 160 ? Math.sign(agent.x - s.player.x) : 0;
      if (end && end !== ends.at(-1)) ends.push(end);
      expect(s.grid.canWalk(agent, agent, agent.radius * 1.02)).toBe(true);
    });
    expect(ends).toHaveLength(3);
  });

  test('hovers, and does not shake, in a corridor', async () => {
    const s = scene(['##########', '#.P...E..#', '##########'], { hz, cellSize: 32 });
    const agent = s.spawn(orbiter());
    await s.play(3);
    await s.play(2, () => expect(speedOf(agent)).toBeLessThan(2));
  });

  test('looks where the player was, and then goes back to its route', async () => {
    const s = scene(arena, { hz, cellSize: 32 });
    const agent = s.spawn(orbiter());
    await s.play(2);
    s.player.visibility = 0;
    await s.until(() => agent.alert === 'calm', 4);
    expect(distance(agent, s.player)).toBeLessThan(20);
    await s.play(0.5);
    expect([agent.alert, Math.round(speedOf(agent))]).toEqual(['calm', 80]);
  });
});

test('an orbiter that has been blinded can start its brain again', async () => {
  const s = scene(arena, { cellSize: 32 });
  const agent = s.spawn(orbiter());
  agent.addEffect('blind', { seconds: 1, traits: { sight: { range: 1 } } });
  agent.forget();
  await s.play(0.5);
  expect([agent.run.status, agent.alert]).toEqual(['running', 'calm']);
});
