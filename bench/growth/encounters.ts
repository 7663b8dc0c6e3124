// Waves, the director, lanes and flights.
import type { Point, TaskFor, World } from 'baddies';
import { creep, Director, FindSpawnPoints, Flight, spawnPoints, warningsOf, Wave } from 'baddies/encounters';
import { grows, trial, type Case, type Cases } from './case.js';
import { keeping, SAVEABLE } from './saving.js';
import { CELL, CELLS_EACH, IDLE, isMoving, placesOn, streets, times, Town } from './town.js';

const makeBody = (place: Point): Point => place;
const AT_ONCE = { makeBody, rate: Infinity, warning: 0 };
const ALL_OVER = { hidden: false, farthest: 1000 * CELL };

function emptyTown(room: number, players = 1): Town {
  return new Town(0, IDLE, { grid: streets(room * CELLS_EACH), players, world: SAVEABLE });
}

/** Plays until so many have come. Each leaves at once, so the game is longer and no larger. */
function bringing([size, unit]: [number, string], script: (size: number, town: Town) => TaskFor<unknown, World>): Case {
  return grows(size, unit, (n) => {
    const town = emptyTown(100);
    const { world } = town;
    const work = async (): Promise<void> => {
      world.run(() => script(n, town));
      const clear = (): unknown => [warningsOf(world), world.agents.slice().map((agent) => world.remove(agent))];
      await town.playUntil(() => town.sent('removed') >= n, clear);
    };
    return trial(work, () => town.sent('removed') >= n);
  });
}

/** A town that an encounter has filled, with a player for every 50. */
function filled(count: number, script: (town: Town) => TaskFor<unknown, World>): Promise<Town> {
  const town = new Town(0, IDLE, {
    grid: streets(count * CELLS_EACH),
    players: Math.ceil(count / 50),
    world: { ...SAVEABLE, searchBudget: 1000 * count },
  });
  town.world.run(() => script(town), { id: 'encounter' });
  return town.playUntil(() => town.world.agents.length >= count);
}

function holding(script: (count: number, town: Town) => TaskFor<unknown, World>): Case {
  return grows(100, 'agents', async (n) => {
    const town = await filled(n, (town) => script(n, town));
    return trial(
      () => town.play(60),
      ({ world }) => world.agents.length === n,
    );
  });
}

const waveOf = (count: number, { grid }: Town): Wave =>
  new Wave({ enemies: [{ type: IDLE, count }], at: placesOn(grid, count), ...AT_ONCE });
const kinds = (count: number): { type: typeof IDLE; cost: number }[] => times(count, () => ({ type: IDLE, cost: 1 }));
const curveOf = (points: number): Point[] => times(points, (i) => ({ x: 40 * CELL * i, y: 4 * CELL * (i % 2) }));

function marching(change: (town: Town, frame: number) => unknown): Case {
  return grows(100, 'agents', (n) => {
    const town = new Town(n, creep({ goal: { x: CELL / 2, y: CELL / 2 } }));
    return trial(
      () => town.play(60, (frame) => change(town, frame)),
      () => town.share(isMoving) > 0.5,
    );
  });
}

export const ENCOUNTERS: Cases = {
  'a long Wave': bringing([50, 'enemies'], (count) => new Wave({ enemies: [{ type: IDLE, count }], ...AT_ONCE })),
  'a long Wave, with warnings': bringing(
    [50, 'enemies'],
    (count) => new Wave({ enemies: [{ type: IDLE, count }], makeBody, rate: 120 }),
  ),
  'a Wave of many kinds': bringing(
    [30, 'kinds'],
    (n) => new Wave({ enemies: times(n, () => ({ type: IDLE })), ...AT_ONCE }),
  ),
  'a Wave with many alive': holding(waveOf),
  'a long Director': bringing(
    [50, 'enemies'],
    () => new Director({ roster: kinds(3), income: 200, pacing: false, ...AT_ONCE }),
  ),
  'a Director with many alive': holding(
    (most, { grid }) =>
      new Director({ roster: kinds(3), income: 1e6, pacing: false, most, at: placesOn(grid, most), ...AT_ONCE }),
  ),
  'a Flight': holding((count) => new Flight({ type: IDLE, count, curve: curveOf(4), spacing: 10 / count, makeBody })),
  'a Flight on a long curve': grows(20, 'points', (n) => {
    const town = emptyTown(10);
    const work = (): Promise<Town> => {
      town.world.run(() => new Flight({ type: IDLE, count: 10, curve: curveOf(n), spacing: 1, makeBody }));
      return town.play(10);
    };
    return trial(work, ({ world }) => world.agents.length === 10);
  }),
  spawnPoints: grows(300, 'places', (count) => {
    const { world } = emptyTown(count / 4);
    return trial(
      () => spawnPoints(world, { count, ...ALL_OVER }),
      ({ length }) => length === count,
    );
  }),
  'spawnPoints, far apart': grows(100, 'places', (count) => {
    const { world } = emptyTown(count);
    return trial(
      () => spawnPoints(world, { count, apart: 2 * CELL, ...ALL_OVER }),
      ({ length }) => length === count,
    );
  }),
  'spawnPoints, for one among many players': grows(2, 'players', (players) => {
    const { world } = emptyTown(100 * players, players);
    return trial(
      () => spawnPoints(world),
      ({ length }) => length === 1,
    );
  }),
  FindSpawnPoints: grows(300, 'places', (count) => {
    const town = emptyTown(count / 4);
    const run = town.world.run(() => new FindSpawnPoints({ count, ...ALL_OVER }));
    return trial(
      () => town.playUntil(() => run.status !== 'running'),
      () => run.result?.length === count,
    );
  }),
  creeps: marching(() => {}),
  'creeps, while towers are built': marching(
    ({ grid }, frame) => frame % 10 || grid.set(4 + frame / 2, 8, { blocksWalking: true, material: 'tower' }),
  ),
  ...keeping('of a Wave', [20, 'agents'], (n) => filled(n, (town) => waveOf(n, town))),
};
