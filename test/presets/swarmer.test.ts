import { angleTo, distance, turnBetween, WaypointGraph } from 'baddies';
import type { Agent } from 'baddies';
import { swarmer } from 'baddies/presets';
import { describe, expect, test, vi } from 'vitest';
import { headingOf, RATES, room, scene, speedOf } from './scene.js';

// S is a swarmer and w a waypoint.
const doorway = [
  '###################',
  '#SSSS....#........#',
  '#SSSS....#......P.#',
  '#SSSSw..w.w..w....#',
  '#SSSS....#........#',
  '#SSSS....#........#',
  '###################',
];
const pillar = [
  '#####################',
  '#...................#',
  '#.......w...w.......#',
  '#SSSS....###........#',
  '#SSSS....###........#',
  '#SSSSw...###...w.P..#',
  '#SSSS....###........#',
  '#SSSS....###........#',
  '#.......w...w.......#',
  '#...................#',
  '#####################',
];

function release(map: string[], hz: number, routes: string) {
  const s = scene(map, { hz });
  const waypoints =
    routes === 'waypoints' ? new WaypointGraph(s.all('w'), { terrain: s.grid, radius: 0.25 }) : undefined;
  return { s, swarm: s.all('S').map((place) => s.world.spawn({ ...place }, swarmer({ wakeRange: 20, waypoints }))) };
}

describe.each(RATES)('a swarmer at %i Hz', (hz) => {
  test('lies dormant, casting no ray, until a player is near, and again when the player is gone', async () => {
    const s = scene(room(60, 5, { E: [2, 2], P: [16, 2], A: [13, 2], B: [58, 2] }), { hz });
    const agent = s.spawn(swarmer());
    await s.play(0.1);
    const rays = vi.spyOn(s.grid, 'raycast');
    await s.play(2);
    expect([agent.dormant, distance(agent, s.at('E')), rays.mock.calls.length]).toEqual([true, 0, 0]);
    s.jump('A');
    await s.until(() => speedOf(agent) > 0, 0.5);
    s.jump('B');
    await s.until(() => agent.dormant, 0.5);
  });

  test('comes from as far as its wakeRange, even beyond its sight', async () => {
    const s = scene(room(60, 5, { E: [2, 2], P: [50, 2] }), { hz });
    const agent = s.spawn(swarmer({ wakeRange: Infinity }));
    await s.play(1);
    expect(speedOf(agent)).toBeCloseTo(3.5);
  });

  test('runs straight at a player in the clear, and strikes again and again at close range', async () => {
    const s = scene(room(14, 9, { E: [2, 2], P: [10, 5] }), { hz });
    const agent = s.spawn(swarmer());
    await s.until(() => {
      expect(angleTo(agent, s.player)).toBeCloseTo(angleTo(s.at('E'), s.player));
      return s.events('strike').length;
    }, 3);
    expect(distance(agent, s.player)).toBeLessThanOrEqual(1);
    await s.play(1.7);
    expect(s.events('strike').map(({ damage, target }) => [damage, target.body])).toEqual(Array(3).fill([5, s.player]));
  });

  test('takes a route a moment after losing the line, and drops it as soon as the line is back', async () => {
    const s = scene(room(16, 12, { E: [2, 5], P: [13, 5] }), { hz });
    const agent = s.spawn(swarmer());
    const veer = () => Math.abs(turnBetween(headingOf(agent), angleTo(agent, s.player)));
    const setWall = (isUp: boolean) => [1, 2, 3, 4, 5, 6, 7, 8].forEach((row) => s.grid.set(7, row, isUp));
    await s.play(0.5);
    setWall(true);
    const moment = await s.until(() => veer() > 0.1);
    expect(moment).toBeGreaterThan(0.15);
    expect(moment).toBeLessThan(0.6);
    await s.play(0.2);
    setWall(false);
    expect(await s.until(() => veer() < 0.02)).toBeLessThan(0.25);
  });

  test('does not strike through a wall', async () => {
    const s = scene(['#####', '#E#P#', '#####'], { hz });
    const agent = s.spawn(swarmer({ strikeRange: 3 }));
    await s.play(2);
    expect([agent.seesPlayer, s.events('strike')]).toEqual([true, []]);
  });

  test('checks its line ten times a second, staggered across the swarm, and never searches for a path', async () => {
    const { s, swarm } = release(doorway, hz, 'flow');
    const searches = swarm.map((agent) => vi.spyOn(agent, 'findPath'));
    await s.play(0.3);
    const checks = vi.spyOn(s.grid, 'canWalk');
    const counts: number[] = [];
    await s.play(1, () => {
      counts.push(checks.mock.calls.filter(([, to]) => distance(to, s.player) === 0).length);
      checks.mockClear();
    });
    expect(Math.abs(counts.reduce((a, b) => a + b) - 200)).toBeLessThanOrEqual(20);
    expect(Math.max(...counts)).toBeLessThan(13);
    for (const search of searches) expect(search).not.toHaveBeenCalled();
  });

  test.each([
    [10, -1],
    [11, 1],
  ])('%i waypoints away, it follows them or just heads for the player', async (hops, way) => {
    const s = scene(room(16, 9, { E: [5, 4], '#': [7, 4], P: [9, 4] }), { hz });
    const between = Array.from({ length: hops - 1 }, (_, i) => ({ x: 2.5 + i, y: 1.5 }));
    const points = [s.at('E'), ...between, s.at('P')];
    const links = points.slice(1).map((_, i) => [i, i + 1] as const);
    const agent = s.spawn(swarmer({ waypoints: new WaypointGraph(points, { terrain: s.grid, links }) }));
    await s.play(0.3);
    expect(Math.sign(agent.velocity.x)).toBe(way);
  });

  describe.each(['flow field', 'waypoints'])('among twenty, by %s,', (routes) => {
    test('passes a one-cell doorway without jamming, and keeps apart', async () => {
      const { s, swarm } = release(doorway, hz, routes);
      expect(await s.until(() => swarm.every(({ x }) => x > 10))).toBeLessThan(5);
      await s.play(3);
      const gap = (agent: Agent) => Math.min(...swarm.map((other) => (other === agent ? 9 : distance(agent, other))));
      expect(Math.min(...swarm.map(gap))).toBeGreaterThan(0.2);
    });

    test('comes round both sides of a pillar', async () => {
      const { s, swarm } = release(pillar, hz, routes);
      s.player.y -= 0.6;
      const sides = new Map<Agent, number>();
      await s.until(() => {
        for (const agent of swarm) if (agent.x > 10.5 && !sides.has(agent)) sides.set(agent, agent.y);
        return sides.size === 20;
      }, 6);
      const above = [...sides.values()].filter((y) => y < 5.5).length;
      expect(Math.min(above, 20 - above)).toBeGreaterThanOrEqual(5);
    });
  });
});
