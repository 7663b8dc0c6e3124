import { Grid } from 'baddies';
import { describe, expect, it } from 'vitest';
import { drawn, firstOverlap, forSeeds, randomCentre, randomGrid, randomPoint, randomRadius } from './maps.js';

describe('Grid', () => {
  it('reads # as a wall, other characters as floor, and all outside as wall', () => {
    const grid = Grid.fromRows(['#.E']);
    expect([-1, 0, 1, 2, 3, NaN].map((column) => grid.isSolid(column, 0))).toEqual([
      true,
      true,
      false,
      false,
      true,
      true,
    ]);
    expect(grid).toMatchObject({ columns: 3, rows: 1, cellSize: 32, origin: { x: 0, y: 0 } });
  });

  it('converts between cells and the world, with oblong cells and an origin', () => {
    const grid = Grid.fromRows(['..', '..'], { cellSize: { width: 20, height: 10 }, origin: { x: -100, y: 5 } });
    expect(grid.cellSize).toBe(10);
    expect(grid.centreOf(1, 0)).toEqual({ x: -70, y: 10 });
    expect(grid.cellAt({ x: -80, y: 4 })).toEqual({ column: 1, row: -1 });
  });

  it('blocks each channel separately', () => {
    const legend = {
      w: { blocksWalking: true },
      s: { blocksSight: true },
      h: { blocksShots: true },
      n: { blocksSound: true },
    };
    const grid = Grid.fromRows(['.wshn.'], { cellSize: 1, legend });
    const channels = ['walking', 'sight', 'shots', 'sound'] as const;
    const reach = channels.map((channel) => grid.raycast({ x: 0, y: 0.5 }, { x: 5, y: 0.5 }, channel));
    expect(reach.map((fraction) => Math.round(fraction * 5))).toEqual([1, 2, 3, 4]);
  });

  it('counts a version only for a real change', () => {
    const grid = Grid.fromRows(['#.']);
    grid.set(0, 0, true);
    grid.set(1, 0, {});
    expect(grid.version).toBe(0);
    grid.set(1, 0, { material: 'metal' });
    expect(grid.version).toBe(1);
  });

  it('keeps a material through true and false, and replaces it with an object', () => {
    const grid = Grid.fromRows(['m.'], { legend: { m: { material: 'metal' } } });
    grid.set(0, 0, true);
    expect(grid.get(0, 0)).toMatchObject({ blocksSound: true, material: 'metal' });
    expect([0, 1, 2].map((column) => grid.materialAt(grid.centreOf(column, 0)))).toEqual([
      'metal',
      undefined,
      undefined,
    ]);
    grid.set(0, 0, { blocksSight: true });
    expect(grid.get(0, 0)).toEqual({ blocksWalking: false, blocksSight: true, blocksShots: false, blocksSound: false });
  });

  it('refuses a 256th material and leaves the cell as it was', () => {
    const grid = Grid.from({ columns: 255, rows: 1, cell: (column) => ({ material: `m${column}` }) });
    expect(() => grid.set(0, 0, { blocksWalking: true, material: 'more' })).toThrow('one of the 255 already in use');
    expect(grid.get(0, 0)).toMatchObject({ blocksWalking: false, material: 'm0' });
  });

  it.each<[() => unknown, string]>([
    [() => Grid.fromRows(['...', '..']), 'the length of row 1 must be 3, like row 0, got 2'],
    [() => Grid.fromRows([]), 'the number of rows must be a whole number from 1 to 4096, got 0'],
    [() => Grid.fromRows('...' as never), 'rows must be an array of strings'],
    [() => Grid.fromRows(['.'], { cellsize: 1 } as never), 'unknown option "cellsize"'],
    [() => Grid.fromRows(['.'], { cellSize: 0 }), 'cellSize must be more than 0, got 0'],
    [() => Grid.fromRows(['.'], { origin: { x: NaN, y: 0 } }), 'origin.x must be a finite number, got NaN'],
    [() => Grid.fromRows(['.'], { legend: { ab: true } }), 'a legend key must be one character, got "ab"'],
    [() => Grid.fromRows(['.'], { legend: { a: { solid: true } as never } }), 'unknown option "solid"'],
    [() => Grid.from({ columns: 4097, rows: 1, cell: () => true }), 'from 1 to 4096, got 4097'],
    [() => Grid.from({ columns: 1, rows: 1, cell: () => 1 as never }), 'cell(0, 0) must be true, false or an object'],
    [
      () => Grid.from({ columns: 3, rows: 2, cell: (x, y) => ({ blocksSight: x + y < 3 || ('yes' as never) }) }),
      'Grid.from: cell(2, 1).blocksSight must be true or false, got "yes"',
    ],
    [() => Grid.fromRows(['.']).set(1, 0, true), 'column must be a whole number from 0 to 0, got 1'],
    [() => Grid.fromRows(['.']).raycast({ x: 0, y: 0 }, { x: 1, y: 1 }, 'light' as never), 'channel must be one of'],
    [() => Grid.fromRows(['.']).canWalk({ x: 0, y: 0 }, { x: 1, y: 1 }, -1), 'radius must be 0 or more, got -1'],
  ])('names the mistake in bad input (%#)', (action, message) => {
    expect(action).toThrow(message);
  });
});

describe('rays', () => {
  it('are blocked by walls that touch at a corner, but graze a single corner', () => {
    const { grid, at } = drawn(['A#.C', '#BD#']);
    expect(grid.lineOfSight(at('A'), at('B'))).toBe(false);
    expect(grid.lineOfSight(at('C'), at('D'))).toBe(true);
  });

  it('stop at the edge of the map, however far they were going', () => {
    const { grid, at } = drawn(['A..']);
    expect(grid.raycast(at('A'), { x: 1e12, y: 0.5 }, 'sight') * 1e12).toBeCloseTo(2.5);
    expect(grid.raycast(at('A'), { x: 3, y: 0.5 }, 'sight')).toBeLessThan(1);
  });

  it.each([NaN, Infinity, -Infinity, 1e308, -1e308])('are blocked, as is walking, to or from %d', (bad) => {
    const { grid, at } = drawn(['A..']);
    for (const point of [
      { x: bad, y: 0.5 },
      { x: 0.5, y: bad },
      { x: bad, y: bad },
    ]) {
      expect(grid.raycast(at('A'), point, 'sight')).toBeCloseTo(0);
      expect(grid.raycast(point, at('A'), 'sight')).toBe(0);
      expect(grid.canWalk(at('A'), point, 0) || grid.canWalk(point, at('A'), 0)).toBe(false);
    }
  });

  it('stop where a test of every cell says', () => {
    forSeeds(600, (dice) => {
      const grid = randomGrid(dice);
      const [from, to] = [randomPoint(dice, grid), randomPoint(dice, grid)];
      expect(grid.raycast(from, to, 'shots')).toBeCloseTo(Math.min(firstOverlap(grid, from, to, 0), 1), 8);
    });
  });

  it('give the same answer both ways between cell centres, where they often meet corners', () => {
    forSeeds(200, (dice) => {
      const grid = randomGrid(dice);
      for (let i = 0; i < 20; i++) {
        const [a, b] = [randomCentre(dice, grid), randomCentre(dice, grid)];
        const clear = grid.lineOfSight(a, b);
        const others = [grid.lineOfSight(b, a), grid.raycast(a, b, 'sight') === 1, grid.raycast(b, a, 'sight') === 1];
        expect(others).toEqual([clear, clear, clear]);
      }
    });
  });
});

describe('canWalk', () => {
  it('lets a body touch walls but not overlap them', () => {
    const { grid, at } = drawn(['###', 'A.B', '###']);
    expect(grid.canWalk(at('A'), at('B'), 0.5)).toBe(true);
    expect(grid.canWalk(at('A'), at('B'), 0.501)).toBe(false);
  });

  it('does not let a body of no size between walls that touch', () => {
    const { grid, at } = drawn(['A#C', '#B#', '###']);
    expect(grid.canWalk(at('A'), at('B'), 0)).toBe(false);
    expect(grid.canWalk(at('C'), at('B'), 0)).toBe(false);
    expect(grid.canWalk({ x: 1, y: 1.5 }, { x: 1, y: 2.5 }, 0)).toBe(false);
  });

  it('agrees with a test of every cell', () => {
    forSeeds(1500, (dice) => {
      const grid = randomGrid(dice, 0.04);
      const [from, to] = [randomPoint(dice, grid), randomPoint(dice, grid)];
      const radius = randomRadius(dice, grid);
      expect(grid.canWalk(from, to, radius)).toBe(firstOverlap(grid, from, to, radius) === Infinity);
    });
  });
});
