// A world on a text map, for scenario tests. Any letter marks a place, and P is where the player starts.
import { angleTo, distance, Grid, pointAt, World } from 'baddies';
import type { Agent, EnemyType, PlayerOptions, Point, SpawnOptions, WorldEvent, WorldEvents } from 'baddies';
import fc from 'fast-check';

export const RATES = [30, 144];

const legend = { _: { blocksWalking: true }, '~': { blocksSight: true }, ':': { material: 'gravel' } };

/** A walled room, with letters at the given column and row. */
export function room(columns: number, rows: number, marks: Record<string, [number, number]> = {}): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const isEdge = row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
      return isEdge ? '#' : (Object.keys(marks).find((key) => String(marks[key]) === `${column},${row}`) ?? '.');
    }).join(''),
  );
}

/** Cells are one unit unless said otherwise. An error or a warning from the world fails the test. */
export function scene(
  map: string[],
  options: { hz: number; cellSize?: number; seed?: number; player?: PlayerOptions },
) {
  const { hz, cellSize = 1, seed } = options;
  const grid = Grid.fromRows(map, { cellSize, legend });
  const problems: unknown[] = [];
  const note = (problem: unknown) => problems.push(problem);
  const world = new World({ terrain: grid, seed, onError: note, onWarning: note });
  const events: WorldEvent[] = [];
  world.events.subscribe((event) => events.push(event));

  const all = (letter: string) =>
    map.flatMap((line, row) =>
      Array.from(line).flatMap((c, column) => (c === letter ? grid.centreOf(column, row) : [])),
    );
  const at = (letter: string) => ({ ...all(letter)[0]! });
  const player = { ...at('P'), visibility: 1 };
  if (all('P').length > 0) world.addPlayer(player, { visibility: () => player.visibility, ...options.player });

  const tick = async () => {
    await world.tick(1 / hz);
    if (problems.length > 0) throw problems[0];
  };
  return {
    grid,
    world,
    player,
    at,
    all,
    spawn: (type: EnemyType, options?: SpawnOptions, letter = 'E') => world.spawn(at(letter), type, options),
    events: <Type extends keyof WorldEvents>(type: Type, agent?: Agent) =>
      events.filter((event) => event.type === type && (!agent || event.agent === agent)) as WorldEvent<Type>[],
    /** Puts the player at a letter. */
    jump: (letter: string) => Object.assign(player, at(letter)),
    /** Moves the player for one tick. */
    step(towards: Point, speed: number) {
      Object.assign(player, pointAt(player, angleTo(player, towards), Math.min(speed / hz, distance(player, towards))));
    },
    async play(seconds: number, afterEachTick?: () => unknown) {
      for (let i = 0; i < Math.round(seconds * hz); i++) {
        await tick();
        afterEachTick?.();
      }
    },
    /** Plays until something is true, and gives the seconds that took. */
    async until(isTrue: () => unknown, limit = 30) {
      let ticks = 0;
      for (; !isTrue(); ticks++) {
        if (ticks > limit * hz) throw new Error(`Still not true after ${limit} s: ${String(isTrue)}`);
        await tick();
      }
      return ticks / hz;
    },
  };
}

export function speedOf({ velocity }: Agent): number {
  return Math.hypot(velocity.x, velocity.y);
}

export function headingOf({ velocity }: Agent): number {
  return Math.atan2(velocity.y, velocity.x);
}

/** The agent's live tasks, by name. */
export function isDoing(agent: Agent, task: string): boolean {
  return new RegExp(`\\b${task}\\b`).test(agent.run.describe());
}

/** Runs a check with dice, from 0 up to a limit, from each of a fixed series of seeds. */
export async function forSeeds(numRuns: number, check: (roll: (limit: number) => number) => Promise<void>) {
  const property = fc.asyncProperty(fc.noBias(fc.integer()), (seed) =>
    check((limit) => {
      seed = (seed + 0x9e3779b9) | 0;
      const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
      return Math.floor((limit * (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0)) / 2 ** 32);
    }),
  );
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

/** Scattered walls, with each of the letters somewhere among them. */
export function randomMap(roll: (limit: number) => number, letters: string, percent = 5 + roll(25)): string[] {
  const side = 16;
  const cells: string[] = Array.from({ length: side * side }, () => (roll(100) < percent ? '#' : '.'));
  for (const letter of letters) {
    let index = roll(cells.length);
    while (cells[index] !== '.') index = roll(cells.length);
    cells[index] = letter;
  }
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(''));
}
