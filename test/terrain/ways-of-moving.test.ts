import { distance, Grid } from 'baddies';
import type { Point } from 'baddies';
import { describe, expect, it } from 'vitest';
import { FlowMap } from '../../src/terrain/grid/flow-map.js';
import { Frontier } from '../../src/terrain/grid/search/frontier.js';
import { Lattice } from '../../src/terrain/grid/lattice.js';
import { PathSearch } from '../../src/terrain/grid/search/path-search.js';
import { copyOf, flipRandomCell, forSeeds, randomCentre, randomFit, randomGrid, randomRadius } from './maps.js';
import type { Dice } from './maps.js';

const CELLS = [
  true,
  { blocksWalking: true },
  { material: 'lava' },
  { material: 'road' },
  { material: 'mud' },
  { blocksWalking: true, blocksShots: true, material: 'door' },
];

function randomLand(dice: Dice) {
  const grid = randomGrid(dice, 0.02);
  const variety = dice.pick([0.02, 0.05, 0.1, 0.4, 0.8]);
  for (let i = 0; i < variety * grid.columns * grid.rows; i++) {
    grid.set(dice.whole(grid.columns), dice.whole(grid.rows), dice.pick(CELLS));
  }
  for (let patches = dice.whole(5); patches > 0; patches--) {
    const [left, top, width, cell] = [
      dice.whole(grid.columns),
      dice.whole(grid.rows),
      2 + dice.whole(6),
      dice.pick(CELLS.slice(2)),
    ];
    for (let i = 0; i < 6 * width; i++)
      grid.set((left + (i % width)) % grid.columns, (top + Math.floor(i / width)) % grid.rows, cell);
  }
  const costs = { lava: dice.pick([4, 30]), road: dice.pick([0.5, 0.9, 1]), mud: 1.5 };
  const movement = { flies: dice.pick([true, false]), costs, opens: dice.pick([[], ['door']]) };
  return { grid, movement, terrain: grid.forMovement(movement) };
}

/** What a step between neighbouring cells costs, as docs/movement.md gives it. */
function stepCost({ grid, movement }, a, b): number {
  const costAt = (column: number, row: number) => {
    const { blocksWalking, blocksShots, material } = grid.get(column, row);
    const isSolid = blocksWalking && (blocksShots || !movement.flies) && !movement.opens.includes(material);
    return isSolid ? Infinity : (movement.costs[material] ?? 1);
  };
  const mean = (costAt(a.column, a.row) + costAt(b.column, b.row)) / 2;
  const isDiagonal = a.column !== b.column && a.row !== b.row;
  const cost = isDiagonal ? Math.max(mean, costAt(a.column, b.row), costAt(b.column, a.row)) : mean;
  return cost * distance(grid.centreOf(a.column, a.row), grid.centreOf(b.column, b.row));
}

function dijkstra(land, from: Point) {
  const best = new Map<string, number>();
  for (const queue = [{ ...land.grid.cellAt(from), cost: 0 }]; queue.length > 0;) {
    const here = queue.sort((a, b) => b.cost - a.cost).pop()!;
    if (best.has(`${here.column} ${here.row}`)) continue;
    best.set(`${here.column} ${here.row}`, here.cost);
    for (let i = 0; i < 9; i++) {
      const next = { column: here.column + (i % 3) - 1, row: here.row + Math.floor(i / 3) - 1 };
      const cost = here.cost + stepCost(land, here, next);
      if (cost < Infinity && !best.has(`${next.column} ${next.row}`)) queue.push({ ...next, cost });
    }
  }
  return (to: Point) => best.get(Object.values(land.grid.cellAt(to)).join(' ')) ?? Infinity;
}

function costOfSteps(land, points: readonly Point[]): number {
  let cost = 0;
  let here = land.grid.cellAt(points[0]);
  for (const end of points.map((point) => land.grid.cellAt(point))) {
    while (here.column !== end.column || here.row !== end.row) {
      const next = {
        column: here.column + Math.sign(end.column - here.column),
        row: here.row + Math.sign(end.row - here.row),
      };
      cost += stepCost(land, here, next);
      here = next;
    }
  }
  return cost;
}

describe('on random land, with costs, pits and doors', () => {
  it('a path costs what a naive Dijkstra says is the least', () => {
    let found = 0;
    forSeeds(120, (dice) => {
      const land = randomLand(dice);
      const from = randomCentre(dice, land.grid);
      if (!land.terrain.canWalk(from, from, 0)) return;
      const leastTo = dijkstra(land, from);
      for (let i = 0; i < 8; i++) {
        const to = randomCentre(dice, land.grid);
        const path = land.terrain.findPath(from, to, { smooth: false });
        expect(path.found ? costOfSteps(land, path.points) : Infinity).toBeCloseTo(leastTo(to), 6);
        found += +path.found;
      }
    });
    expect(found).toBeGreaterThan(400);
  });

  it('a flow field knows the same costs', () => {
    forSeeds(60, (dice) => {
      const land = randomLand(dice);
      const target = randomCentre(dice, land.grid);
      if (!land.terrain.canWalk(target, target, 0)) return;
      const leastTo = dijkstra(land, target);
      const map = new FlowMap(new Lattice(land.terrain.gridView!(), 0), Infinity);
      map.begin(target);
      while (!map.isComplete) map.step();
      for (let i = 0; i < 20; i++) {
        const from = randomCentre(dice, land.grid);
        const [cost, least] = [map.distance(from) * land.movement.costs.road, leastTo(from)];
        expect(cost === least || Math.abs(cost / least - 1) < 0.003).toBe(true);
      }
    });
  });

  it('smoothing never makes a path dearer, or takes it through a wall', () => {
    forSeeds(200, (dice) => {
      const { grid, movement, terrain } = randomLand(dice);
      const radius = randomRadius(dice, grid);
      const [from, to] = [randomFit(dice, grid, radius), randomFit(dice, grid, radius)];
      if (!from || !to) return;
      const [rough, smooth] = [false, true].map((on) => terrain.findPath(from, to, { radius, smooth: on }).points);
      const costOf = (points) =>
        points.reduce((sum, end, i) => sum + terrain.costOfWalk!(points[i - 1] ?? end, end, radius), 0);
      expect(costOf(smooth)).toBeLessThanOrEqual(costOf(rough) * (1 + 1e-6));
      if (movement.opens.length > 0) return;
      expect(smooth!.every((end, i) => terrain.canWalk(smooth![i - 1] ?? end, end, radius))).toBe(true);
    });
  });

  it('a line costs what sampling it finely says', () => {
    forSeeds(100, (dice) => {
      const { grid, movement, terrain } = randomLand(dice);
      const [from, to] = [randomFit(dice, grid, 0)!, randomFit(dice, grid, 0)!];
      let sum = 0;
      for (let t = 0.0001; t < 1; t += 0.0002) {
        sum +=
          movement.costs[grid.materialAt({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t })!] ?? 1;
      }
      expect(Math.abs(terrain.costOfWalk!(from, to, 0) - (sum / 5000) * distance(from, to))).toBeLessThanOrEqual(
        0.03 * distance(from, to),
      );
    });
  });

  it('a search in slices, saved and loaded between them, finds what one in one go does', () => {
    let slices = 0;
    forSeeds(150, (dice) => {
      const { grid, terrain } = randomLand(dice);
      const view = dice.pick([grid, terrain]).gridView!();
      const [from, to] = [randomFit(dice, grid, 0), randomCentre(dice, grid)];
      if (!from) return;
      const request = { from, to, radius: 0, smooth: true, nearest: true, locked: [] };
      let [path, progress] = [] as any[];
      for (; !path; slices++) {
        const frontier = new Frontier(grid.cells.flags.length);
        const search = Object.assign(new PathSearch(view, request, frontier), { progress });
        path = search.advance(15, true);
        progress = structuredClone(search.progress);
      }
      expect(path).toEqual(view.findPath(from, to, { nearest: true }));
    });
    expect(slices).toBeGreaterThan(1000);
  });
});

it('knows which cells of a map of many tiles connect, as they change', () => {
  const outcomes = new Set();
  forSeeds(12, (dice) => {
    const grid = Grid.from({
      columns: 60 + dice.whole(40),
      rows: 60 + dice.whole(40),
      cell: () => dice.below(1) < 0.38,
    });
    for (let round = 0; round < 30; round++) {
      const [from, to] = [randomFit(dice, grid, 0)!, randomCentre(dice, grid)];
      const request = { from, to, radius: 0, smooth: false, nearest: true, locked: [] };
      const plain = new PathSearch(grid.onFoot, request).advance(Infinity, false)!;
      const path = grid.findPath(from, to, { smooth: false, nearest: true });
      expect(path.found).toBe(plain.found);
      expect(distance(path.points.at(-1)!, to)).toBeCloseTo(distance(plain.points.at(-1)!, to));
      outcomes.add(path.found);
      for (let edits = dice.whole(30); edits > 0; edits--) flipRandomCell(dice, grid);
    }
  });
  expect(outcomes.size).toBe(2);
});

it('costs that no cell of the map has leave its searches as they were, even if one once had', () => {
  const grid = Grid.from({ columns: 40, rows: 40, cell: (column, row) => column % 8 === 4 && row % 13 > 2 });
  grid.set(0, 5, { material: 'road' });
  grid.set(0, 5, {});
  const request = {
    from: grid.centreOf(0, 8),
    to: grid.centreOf(39, 33),
    radius: 0,
    smooth: true,
    nearest: false,
    locked: [],
  };
  const [withCosts, plain] = [grid.forMovement({ costs: { road: 0.5 } }), copyOf(grid)].map((terrain) => {
    const search = new PathSearch(terrain.gridView!(), request);
    return [search.advance(Infinity, true), search.work];
  });
  expect(withCosts).toEqual(plain);
});

it('a flyer crosses pits and smoke, and not walls or glass', () => {
  const legend = {
    _: { blocksWalking: true },
    '~': { blocksSight: true },
    g: { blocksWalking: true, blocksShots: true },
  };
  const crosses = (cell: string) => {
    const grid = Grid.fromRows([`.${cell}.`], { legend });
    const [air, from, to] = [grid.forMovement({ flies: true }), grid.centreOf(0, 0), grid.centreOf(2, 0)];
    return [
      air.canWalk(from, to, 8),
      air.raycast(from, to, 'walking') === 1,
      air.findPath(from, to, { smooth: false }).found,
    ];
  };
  expect(['_', '~', '#', 'g'].map(crosses)).toEqual([true, true, false, false].map((can) => [can, can, can]));
});
