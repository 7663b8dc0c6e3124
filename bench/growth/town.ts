// The seeded maps and crowds that the cases play. A larger one is more of the same, at the same density.
import { Grid, Wait, World } from 'baddies';
import type { Agent, Cell, EnemyType, Point, SpawnOptions, Vector, WorldEvents, WorldOptions } from 'baddies';
import { DT, noise } from '../measure.js';
import { STRICT } from './case.js';

export const SEED = Number(process.env['SEED'] ?? 1);
export const CELL = 32;
export const CELLS_EACH = 20;
const AGENTS_TO_A_PLAYER = 50;
/** In cells: from one street to the next, and the width of a street. */
const BLOCK = 8;
const STREET = 2;

export const IDLE: EnemyType = { brain: () => new Wait(Infinity) };

export function times<T>(count: number, make: (n: number) => T): T[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

export function sum(count: number, amount: (n: number) => number | boolean): number {
  let total = 0;
  for (let n = 0; n < count; n++) total += Number(amount(n));
  return total;
}

/** A number in [0, 1) that follows from the seed and these two. */
export function chance(a: number, b: number): number {
  return noise(Math.floor(2 ** 30 * noise(SEED, a)), b);
}

export function isBuilding(column: number, row: number): boolean {
  const plot = 4096 * Math.floor(row / BLOCK) + Math.floor(column / BLOCK);
  const isWithin = (along: number, roll: number): boolean =>
    along % BLOCK >= STREET + Math.floor(3 * chance(plot, roll)) && along % BLOCK < BLOCK - 2 * chance(plot, roll + 1);
  return isWithin(column, 0) && isWithin(row, 2);
}

export function sideOf(cells: number): number {
  return Math.round(Math.sqrt(cells));
}

/** A square of streets and buildings. `street` may put something on each cell that has no building. */
export function streets(cells: number, street: (column: number, row: number) => Cell = () => false): Grid {
  const side = sideOf(cells);
  const cell = (column: number, row: number): Cell => isBuilding(column, row) || street(column, row);
  return Grid.from({ columns: side, rows: side, cellSize: CELL, cell });
}

/** Patches of mud, three cells across, on a fifth of the ground. */
export function muddy(column: number, row: number): Cell {
  return chance(Math.floor(column / 3), Math.floor(row / 3)) < 0.2 && { material: 'mud' };
}

/** Shut doors across a third of the streets. */
export function gated(column: number, row: number): Cell {
  const isGate = (across: number, along: number): boolean => across % BLOCK < STREET && along % BLOCK === BLOCK - 3;
  const isDoor = (isGate(column, row) || isGate(row, column)) && chance(column >> 3, row >> 3) < 1 / 3;
  return isDoor && { blocksWalking: true, blocksSight: true, blocksShots: true, material: 'door' };
}

/** Points on open ground. Another `stream` gives other points. */
export function placesOn(grid: Grid, count: number, stream = 0): Vector[] {
  const places: Vector[] = [];
  for (let roll = 0; places.length < count; roll += 2) {
    const place = { x: grid.columns * CELL * chance(stream, roll), y: grid.rows * CELL * chance(stream, roll + 1) };
    if (grid.canWalk(place, place, 0.45 * CELL)) places.push(place);
  }
  return places;
}

/** A point on open ground within so many cells of another, each way. */
export function placeNear(grid: Grid, { x, y }: Point, cells: number): Vector {
  for (let roll = 0; ; roll += 2) {
    const offset = (axis: number): number => cells * CELL * (2 * chance(Math.floor(x + 4096 * y), roll + axis) - 1);
    const place = { x: x + offset(0), y: y + offset(1) };
    if (grid.canWalk(place, place, 0.45 * CELL)) return place;
  }
}

export interface TownOptions {
  /** Default: streets with room for the agents. */
  readonly grid?: Grid;
  /** Default: one for every 50 agents. */
  readonly players?: number;
  readonly spawn?: (n: number) => SpawnOptions;
  readonly world?: WorldOptions;
}

export type Cast = EnemyType | ((n: number, at: Point, grid: Grid) => EnemyType);

/** A world with agents and players scattered over it. */
export class Town {
  readonly grid: Grid;
  readonly world: World;
  /** Those that it began with. */
  readonly agents: readonly Agent[];
  readonly #counts = new Map<string, number>();

  constructor(count: number, cast: Cast = IDLE, options: TownOptions = {}) {
    const { grid = streets(count * CELLS_EACH), players = Math.ceil(count / AGENTS_TO_A_PLAYER) } = options;
    this.grid = grid;
    this.world = new World({ terrain: grid, seed: SEED, ...STRICT, ...options.world });
    this.world.events.subscribe(({ type }) => this.#counts.set(type, this.sent(type) + 1));
    for (const place of placesOn(grid, players, 1)) this.world.addPlayer(place);
    this.agents = placesOn(grid, count).map((place, n) =>
      this.world.spawn(place, typeof cast === 'function' ? cast(n, { ...place }, grid) : cast, options.spawn?.(n)),
    );
  }

  /** How many events of a type the world has sent. */
  sent(type: keyof WorldEvents): number {
    return this.#counts.get(type) ?? 0;
  }

  /** The share of its agents of which something is true. */
  share(holds: (agent: Agent) => unknown): number {
    return this.agents.filter(holds).length / this.agents.length;
  }

  /** Tells each agent of the player who is nearest. */
  alarm(): this {
    for (const agent of this.agents) {
      const player = this.nearestPlayer(agent);
      agent.tell(player, player);
    }
    return this;
  }

  nearestPlayer({ x, y }: Point): Point {
    const gap = (player: Point): number => Math.hypot(player.x - x, player.y - y);
    return this.world.players.reduce((best, player) => (gap(player) < gap(best) ? player : best));
  }

  async play(frames: number, beforeTick?: (frame: number) => unknown): Promise<this> {
    for (let frame = 0; frame < frames; frame++) {
      beforeTick?.(frame);
      await this.world.tick(DT);
    }
    return this;
  }

  /** It gives up after a minute of game time. */
  async playUntil(isOver: () => boolean, beforeTick?: () => unknown): Promise<this> {
    while (!isOver() && this.world.time < 60) await this.play(1, beforeTick);
    return this;
  }
}

export function isMoving({ velocity }: Agent): boolean {
  return velocity.x !== 0 || velocity.y !== 0;
}

export function isDone({ run }: Agent): boolean {
  return run.status === 'completed';
}
