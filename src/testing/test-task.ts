import { checkFinite, checkNotNegative, checkOptions, checkPositive, refuse } from '../core/check.js';
import type { RunStatus } from '../core/run.js';
import { checkTask } from '../core/task.js';
import type { TaskFor } from '../core/task.js';
import { Grid } from '../terrain/grid/grid.js';
import type { GridRowsOptions } from '../terrain/grid/grid.js';
import type { Vector } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import type { EnemyType, Traits } from '../world/enemy-type.js';
import type { WorldEvent } from '../world/events.js';
import { World } from '../world/world.js';

export interface TestTaskOptions<Data = unknown> extends Pick<GridRowsOptions, 'cellSize' | 'legend'> {
  /** `#` is a wall, `E` the agent and `P`, if there is one, the player. Default: the agent alone on open ground. */
  readonly map?: readonly string[];
  /** The agent's traits, its `data` among them. */
  readonly traits?: Traits<Data>;
  /** Default 0: to the right. */
  readonly facing?: number;
  /** Default 0. */
  readonly seed?: number;
  /** Ticks a second. Default 60. */
  readonly hz?: number;
}

/** One task at work on one agent, in a world of its own. */
export interface TaskTest<Result, Data = unknown> {
  readonly status: RunStatus;
  readonly result: Result | undefined;
  readonly agent: Agent<Data>;
  /** The player's body. Set its `x` and `y` to move it. */
  readonly player: Vector;
  readonly world: World;
  /** The map. Change its cells to open and close doors. */
  readonly grid: Grid;
  /** Every event so far. */
  readonly events: readonly WorldEvent[];
  /** Plays this much game time. If the task throws, so does this, with the same error. */
  advance(seconds: number): Promise<void>;
}

/**
 * Sets up one task for a unit test, in any test runner. It starts with the first `advance`.
 *
 * @example
 * const t = testTask(new SpotPlayer(), { map: ['#####', '#E.P#', '#####'] });
 * await t.advance(1); // t.status is now 'completed'
 */
export function testTask<Result, Data = unknown>(
  task: TaskFor<Result, Agent<NoInfer<Data>>> | TaskFor<Result, Agent>,
  options: TestTaskOptions<Data> = {},
): TaskTest<Result, Data> {
  if ((task as Partial<EnemyType>)?.brain)
    refuse('testTask: task', 'a task; to test a whole enemy, spawn it in a World', task);
  checkTask('testTask: task', task);
  checkOptions('testTask', options, ['map', 'cellSize', 'legend', 'traits', 'facing', 'seed', 'hz']);
  const { map, cellSize, legend, traits, facing, seed, hz = 60 } = options;
  checkPositive('testTask: hz', checkFinite('testTask: hz', hz));
  const grid = map && Grid.fromRows(map, { cellSize, legend: { E: false, P: false, ...legend } });
  const start = grid ? (find(grid, map, 'E') ?? lack('an E for the agent')) : { x: 0, y: 0 };
  const player = grid && find(grid, map, 'P');

  const errors: unknown[] = [];
  const events: WorldEvent[] = [];
  const world = new World({ terrain: grid, seed, maxDelta: Infinity, onError: (error) => errors.push(error) });
  world.events.subscribe((event) => events.push(event));
  if (player) world.addPlayer(player);
  const agent = world.spawn<Vector, Data>(start, { ...traits, brain: () => task }, { facing });
  const { run } = agent;

  return {
    agent,
    world,
    events,
    get status() {
      return run.status;
    },
    get result() {
      return run.result as Result | undefined;
    },
    get player() {
      return player ?? lack('a P for the player');
    },
    get grid() {
      return grid ?? lack('rows for the grid');
    },
    async advance(seconds) {
      const frames = checkNotNegative('advance: seconds', checkFinite('advance: seconds', seconds)) * hz;
      const whole = Math.floor(frames + 1e-6);
      for (let frame = 0; frame < whole && errors.length === 0; frame++) await world.tick(1 / hz);
      if (frames - whole > 1e-6 || whole === 0) await world.tick((frames - whole) / hz);
      if (errors.length > 0) throw errors.shift();
    },
  };
}

function lack(what: string): never {
  throw new Error(`testTask: this needs a map with ${what}`);
}

function find(grid: Grid, map: readonly string[], letter: string): Vector | undefined {
  const count = map.join('').split(letter).length - 1;
  if (count > 1)
    throw new RangeError(`testTask: map has ${count} of ${letter}; use one, and add others through t.world`);
  const row = map.findIndex((line) => line.includes(letter));
  return row < 0 ? undefined : { ...grid.centreOf(Array.from(map[row]!).indexOf(letter), row) };
}
