// The towns and crowds that the world's benchmarks play.
import { cells, Grid, World } from 'baddies';
import type { Agent, EnemyType, Point, Vector, WorldOptions } from 'baddies';
import { guard, shooter, swarmer } from 'baddies/presets';
import { DT, noise } from './measure.js';
import { abort } from './report.js';

export const CELL = 32;
/** In cells: from one street to the next, and how wide a street is at least. */
export const BLOCK = 10;
export const STREET = 3;
/** Cells a second: faster than a swarmer, so that the chase never ends. */
const PLAYER_SPEED = 5;

/** The type of the nth agent of a district, which starts at the given point. */
export type Cast = (n: number, at: Point) => EnemyType;

export interface SceneOptions {
  /** The agents in a district, and the cells of map for each. */
  readonly count: number;
  readonly cellsEach: number;
  readonly cast: Cast;
  readonly squad?: (n: number, at: Point) => string | undefined;
  /** How many copies of the district lie side by side, walled off from each other. Default 1. */
  readonly districts?: number;
  /** Whether each district has a player, who runs laps of the blocks at its centre. Default true. */
  readonly players?: boolean;
  readonly world?: WorldOptions;
}

export interface Scene {
  readonly world: World;
  readonly grid: Grid;
  readonly frame: () => Promise<void>;
}

/** Swarmers that sense a player anywhere within this many cells, so that none falls asleep. */
export function horde(range = 300): Cast {
  const sight = { range: cells(range), angle: 2 * Math.PI, throughWalls: true };
  const type = swarmer({ wakeRange: cells(range), sight });
  return () => type;
}

/** Guards that walk round the block on which they start. */
export const patrollers: Cast = (_, at) => guard({ route: routeRound(at) });

export function routeRound(at: Point): Point[] {
  const block = { x: Math.floor(at.x / CELL / BLOCK), y: Math.floor(at.y / CELL / BLOCK) };
  return [0, 1, 2, 3].map((corner) => onLap(block, 1, corner));
}

export const shootersAndGuards: Cast = (n, at) => (n % 2 === 0 ? shooter() : patrollers(n, at));

/** A town of buildings and streets, with agents scattered evenly over it. */
export function scene(options: SceneOptions): Scene {
  const { count, cellsEach, cast, districts = 1, players = true } = options;
  const blocks = Math.round(Math.sqrt(count * cellsEach) / BLOCK);
  const rows = blocks * BLOCK + STREET;
  const pitch = (blocks + 1) * BLOCK;
  const cell = (column: number, row: number): boolean => column % pitch >= rows || isBuilding(column % pitch, row);
  const grid = Grid.from({ columns: (districts - 1) * pitch + rows, rows, cellSize: CELL, cell });
  const world = new World({ terrain: grid, seed: 1, onError: abort, onWarning: abort, ...options.world });

  const runners: Vector[] = [];
  const lapOf = (district: number): Point => {
    const first = (blocks >> 1) - 1;
    return onLap({ x: district * (blocks + 1) + first, y: first }, 2, (world.time * PLAYER_SPEED) / (2 * BLOCK));
  };
  for (let district = 0; district < districts; district++) {
    for (let n = 0, draw = 0; n < count; draw++) {
      const [x, y] = [noise(draw, 1), noise(draw, 2)].map((share) => share * blocks * BLOCK * CELL) as [number, number];
      const body = { x: x + district * pitch * CELL, y };
      if (!grid.canWalk(body, body, CELL / 2)) continue;
      const squad = options.squad?.(n, body);
      world.spawn(body, cast(n++, body), squad === undefined ? {} : { squad });
    }
    if (players) runners.push(world.addPlayer({ ...lapOf(district) }).body);
  }
  const frame = (): Promise<void> => {
    runners.forEach((runner, district) => Object.assign(runner, lapOf(district)));
    return world.tick(DT);
  };
  return { world, grid, frame };
}

/** Swarmers with their defaults, and a player who stands outside the town, too far away to wake any. */
export function sleepingTown(size: Pick<SceneOptions, 'count' | 'cellsEach'>): Scene {
  const town = scene({ ...size, cast: () => swarmer(), players: false });
  town.world.addPlayer({ x: -13 * CELL, y: (town.grid.rows / 2) * CELL });
  return town;
}

/** The share of a world's agents of which something is true. */
export function shareOf(world: World, holds: (agent: Agent) => boolean): number {
  return world.agents.filter(holds).length / world.agents.length;
}

/** Whether it is going at half a cell a second or more. */
export function isMoving({ velocity }: Agent): boolean {
  return Math.hypot(velocity.x, velocity.y) >= CELL / 2;
}

function isBuilding(column: number, row: number): boolean {
  const plot = 1000 * Math.floor(row / BLOCK) + Math.floor(column / BLOCK);
  const within = (along: number, seed: number): boolean =>
    along % BLOCK >= STREET + Math.floor(3 * noise(plot, seed)) &&
    along % BLOCK < BLOCK - Math.floor(3 * noise(plot, seed + 1));
  return within(column, 3) && within(row, 5);
}

/** The point that is `sides` of the way along the streets round a square of blocks, clockwise from its top left. */
function onLap(block: Point, size: number, sides: number): Point {
  const ramp = (at: number): number => Math.max(0, Math.min(at % 4, 1, 3 - (at % 4)));
  const street = (first: number, share: number): number => ((first + size * share) * BLOCK + STREET / 2) * CELL;
  return { x: street(block.x, ramp(sides)), y: street(block.y, ramp(sides + 3)) };
}
