import { Grid } from 'baddies';
import { describe, expect, it } from 'vitest';

const build = () => Grid.fromRows(['#.m', '...'], { legend: { m: { material: 'metal' } } });
const changedCells = (grid: Grid) => grid.history().changes();
const restoreCells = (grid: Grid, saved: unknown) => grid.history().restore(saved);
const fingerprint = (grid: Grid) => grid.history().fingerprint;

describe('saved cells', () => {
  it('list only what differs from the grid as built, row by row', () => {
    const grid = build();
    grid.set(1, 1, { blocksSight: true });
    grid.set(2, 0, true);
    grid.set(0, 0, false);
    grid.set(0, 0, true);
    expect(changedCells(grid)).toEqual([
      [2, 0, 15, 'metal'],
      [1, 1, 2],
    ]);
  });

  it('restore through JSON, undoing changes made since', () => {
    const [saved, other] = [build(), build()];
    saved.set(2, 0, false);
    saved.set(1, 0, { material: 'glass' });
    other.set(2, 0, {});
    restoreCells(other, JSON.parse(JSON.stringify(changedCells(saved))));
    expect(changedCells(other)).toEqual([[1, 0, 0, 'glass']]);
  });

  it('leave the version alone when nothing differs', () => {
    const grid = build();
    grid.set(1, 0, true);
    restoreCells(grid, changedCells(grid));
    expect(grid.version).toBe(1);
  });

  it.each([[null], [[1, 0]], [[3, 0, 1]], [[0, 0.5, 1]], [[0, 0, 16]], [[0, 0, 1, 7]]])(
    'refuse %j and change nothing',
    (bad) => {
      const grid = build();
      expect(() => restoreCells(grid, [[1, 0, 15], bad])).toThrow('Saved cell 1');
      expect(() => restoreCells(grid, { bad })).toThrow('must be an array');
      expect(grid.version).toBe(0);
    },
  );
});

describe('fingerprint', () => {
  it('ignores changes, and tells apart maps that differ in a cell, a material or their scale', () => {
    const changed = build();
    changed.set(2, 0, { blocksShots: true });
    expect(fingerprint(changed)).toBe(fingerprint(build()));
    const others = [
      Grid.fromRows(['#..', '...']),
      Grid.fromRows(['.#.', '...']),
      Grid.fromRows(['#..', '...'], { cellSize: 8 }),
    ];
    expect(new Set([changed, ...others].map(fingerprint)).size).toBe(4);
  });
});
