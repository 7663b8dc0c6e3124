import { WaypointGraph, distance } from 'baddies';
import { describe, expect, it } from 'vitest';
import { drawn, forSeeds, randomGrid, randomPoint } from './maps.js';

describe('WaypointGraph', () => {
  // prettier-ignore
  const { grid, at } = drawn([
    '...1.....#.',
    '...#.....#.',
    '0..#....2#4',
    '...#.....#.',
    '...#.....##',
    '...3.....#.',
  ]);
  const points = ['0', '1', '2', '3', '4'].map(at);
  const links = [
    [0, 1],
    [1, 2],
    [0, 3],
    [3, 2],
  ] as const;
  const graph = new WaypointGraph(points, { terrain: grid, links });

  it('follows the links it is given, both ways', () => {
    expect([graph.hops(0, 2), graph.next(0, 2), graph.next(2, 0), graph.next(2, 2)]).toEqual([2, 1, 1, 2]);
    expect(graph.distance(0, 2)).toBeCloseTo(Math.sqrt(13) + Math.sqrt(29));
  });

  it('sends a biased follower by a nearly equal route on its own side', () => {
    expect([-1, 0, 0.1, 1].map((bias) => graph.next(0, 2, bias))).toEqual([1, 1, 1, 3]);
  });

  it('finds the nearest waypoint that can be walked to', () => {
    expect(graph.nearest({ x: 10.1, y: 0.5 })).toBe(4);
    expect(graph.nearest({ x: 10.5, y: 5.5 })).toBe(-1);
  });

  it('has no route to a waypoint that is cut off, or from none', () => {
    expect([graph.hops(0, 4), graph.distance(0, 4), graph.next(0, 4, 1)]).toEqual([Infinity, Infinity, -1]);
    expect([graph.hops(-1, 0), graph.distance(0, -1), graph.next(-1, 0)]).toEqual([Infinity, Infinity, -1]);
  });

  it('names the mistake in bad input', () => {
    expect(() => new WaypointGraph(points, { terrain: grid, links: [[0, 5]] })).toThrow(
      'links[0][1] must be the index of one of the 5 waypoints, got 5',
    );
    expect(() => new WaypointGraph([{ x: NaN, y: 0 }], { terrain: grid })).toThrow(
      'points[0].x must be a finite number',
    );
    expect(() => new WaypointGraph(points, {} as never)).toThrow('terrain must be a Grid or other Terrain');
    expect(() => graph.next(0, 9)).toThrow('to must be the index');
  });

  it('links what the body can walk, knows the shortest distances and always arrives, on random maps', () => {
    forSeeds(100, (dice) => {
      const terrain = randomGrid(dice, 0.1);
      const radius = 0.2 * terrain.cellSize;
      const places = Array.from({ length: 14 }, () => randomPoint(dice, terrain));
      const random = new WaypointGraph(places, { terrain, radius });
      const best = places.map((a) =>
        places.map((b) => (a === b || terrain.canWalk(a, b, radius) ? distance(a, b) : Infinity)),
      );
      for (const [via, onward] of best.entries()) {
        for (const row of best) row.forEach((length, to) => (row[to] = Math.min(length, row[via]! + onward[to]!)));
      }
      for (let from = 0; from < places.length; from++) {
        const [to, bias] = [dice.whole(places.length), dice.below(2) - 1];
        expect(random.distance(from, to)).toBeCloseTo(best[from]![to]!, 6);
        const end = places.reduce((here) => random.next(here, to, bias), from);
        expect(end).toBe(best[from]![to]! < Infinity ? to : -1);
      }
    });
  });
});
