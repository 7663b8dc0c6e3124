// Bodies with gravity, on storeys of blocks, ledges and ladders.
import { cells, Grid, statsOfType, terrainOfType, type Cell, type EnemyType } from 'baddies';
import { spawnPoints } from 'baddies/encounters';
import { chaser, shooter } from 'baddies/presets';
import { hopper, lobber, sideView, swooper, walker } from 'baddies/side-view';
import { grows, trial, type Case, type Cases } from './case.js';
import { keeping, SAVEABLE } from './saving.js';
import { CELL, CELLS_EACH, chance, IDLE, isMoving, placesOn, sideOf, sum, Town } from './town.js';

const SIDE_ON = { systems: [sideView({ bottom: 'floor' })] };
const JUMPER = { ...SIDE_ON, jumpHeight: cells(3.4), climbs: true };
/** In cells: the height of a storey, and the width of a stretch of its floor. */
const STOREY = 3;
const STRETCH = 6;

function storeys(cells: number): Grid {
  const side = sideOf(cells);
  const cell = (column: number, row: number): Cell => {
    const depth = side - 1 - row;
    const roll = chance(Math.floor(column / STRETCH), Math.ceil(depth / STOREY));
    if (depth > 0 && roll < 0.15 && column % STRETCH === 2) return { material: 'ladder' };
    return depth === 0 || (depth % STOREY === 0 && roll < 0.8 && (roll < 0.4 || { material: 'ledge' }));
  };
  return Grid.from({ columns: side, rows: side, cellSize: CELL, cell });
}

function platformer(agents: number, type: EnemyType): Town {
  const world = { ...SAVEABLE, searchBudget: 60 * agents };
  return new Town(agents, type, { grid: storeys(agents * CELLS_EACH), world }).alarm();
}

function playing(type: EnemyType, beforeTick?: (town: Town, frame: number) => unknown): Case {
  return grows(30, 'agents', (n) => {
    const town = platformer(n, type);
    let moved = 0;
    const watch = (frame: number): void => {
      beforeTick?.(town, frame);
      if (frame % 10 === 9) moved += town.share(isMoving);
    };
    return trial(
      () => town.play(40, watch),
      () => moved > 0.2 || town.sent('shot') > 0,
    );
  });
}

function crumble({ grid, agents }: Town, frame: number): void {
  for (let i = 0; i < agents.length / 50 && frame % 10 === 0; i++)
    grid.set(
      Math.floor(grid.columns * chance(frame, i)),
      grid.rows - 1 - STOREY * Math.ceil((grid.rows / 4) * chance(i, frame)),
      false,
    );
}

export const SIDE_VIEW: Cases = {
  walker: playing(walker(SIDE_ON)),
  hopper: playing(hopper(SIDE_ON)),
  swooper: playing(swooper({ ...SIDE_ON, sight: { angle: 2 * Math.PI, throughWalls: true } })),
  lobber: playing(lobber(SIDE_ON)),
  'chasers that jump': playing(chaser(JUMPER)),
  'shooters that jump': playing(shooter(JUMPER)),
  'chasers, while the map changes': playing(chaser(JUMPER), crumble),
  'the graph and paths': grows(1000, 'cells', (n) => {
    const { world, grid } = new Town(1, { ...IDLE, ...JUMPER }, { grid: storeys(n) });
    const terrain = terrainOfType(world, statsOfType(world, JUMPER));
    const places = terrain.footholds!(placesOn(grid, 21));
    const work = (): number => sum(places.length - 1, (i) => terrain.findPath(places[i]!, places[i + 1]!).found);
    return trial(work, (found) => found > 10);
  }),
  spawnPoints: grows(10, 'places', (count) => {
    const { world } = new Town(1, { ...IDLE, ...JUMPER }, { grid: storeys(200 * count) });
    const work = (): unknown[] => spawnPoints(world, { count, type: JUMPER, hidden: false, farthest: 1000 * CELL });
    return trial(work, ({ length }) => length === count);
  }),
  ...keeping('of chasers', [15, 'agents'], (n) => platformer(n, chaser(JUMPER)).play(10)),
};
