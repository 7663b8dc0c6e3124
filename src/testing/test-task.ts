import { checkOptions, refuse } from '../core/check.js';
import type { RunStatus } from '../core/run.js';
import { checkTask, type TaskFor } from '../core/task.js';
import type { Vector } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import type { EnemyType, Traits } from '../world/enemy-type.js';
import { setStage, STAGE_OPTIONS, type Stage, type StageOptions } from './stage.js';

export interface TestTaskOptions<Data = unknown> extends StageOptions {
  /** The agent's traits, its `data` among them. */
  readonly traits?: Traits<Data>;
}

/** One task at work on one agent, in a world of its own. */
export interface TaskTest<Result, Data = unknown> extends Stage {
  readonly status: RunStatus;
  readonly result: Result | undefined;
  readonly agent: Agent<Data>;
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
    refuse('testTask: task', 'a task; to test a whole enemy, use testEnemy', task);
  checkTask('testTask: task', task);
  checkOptions('testTask', options, [...STAGE_OPTIONS, 'traits']);
  const { stage, places } = setStage('testTask', options, ['E']);
  if (places.length > 1) throw new RangeError(`testTask: map has ${places.length} of E; use one, or use testEnemy`);
  const { traits, facing } = options;
  const agent = stage.world.spawn<Vector, Data>(places[0]!.body, { ...traits, brain: () => task }, { facing });
  const { run } = agent;
  return Object.defineProperties(Object.assign(stage, { agent }), {
    status: { get: () => run.status, enumerable: true },
    result: { get: () => run.result, enumerable: true },
  }) as TaskTest<Result, Data>;
}
