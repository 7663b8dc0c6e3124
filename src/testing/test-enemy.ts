import { checkOptions, refuse } from '../core/check.js';
import { Task } from '../core/task.js';
import type { Agent } from '../world/agent.js';
import type { EnemyType } from '../world/enemy-type.js';
import { setStage, STAGE_OPTIONS, type Stage, type StageOptions } from './stage.js';

export interface TestEnemyOptions extends StageOptions {
  /** The squad that every agent is in. Default: none. */
  readonly squad?: string;
}

/** Whole enemies at work, in a world of their own. */
export interface EnemyTest<Data = unknown> extends Stage {
  /** Every agent that was on the map, in reading order, even once it has died. Their ids are `E0`, `E1` and so on. */
  readonly agents: readonly Agent<Data>[];
  /** The first of them. */
  readonly agent: Agent<Data>;
}

/**
 * Sets up whole enemies for a test, in any test runner: one of the type on each `E` of the map, or of several types,
 * each on its own letter. They start with the first `advance`.
 *
 * @example
 * const t = testEnemy({ E: shooter(), S: sniper() }, { map: ['E.E..S....P'] });
 * await t.until(() => t.eventsOf('shot').length > 0);
 */
export function testEnemy<Data = unknown>(type: EnemyType<Data>, options?: TestEnemyOptions): EnemyTest<Data>;
export function testEnemy(types: Record<string, { readonly brain: unknown }>, options?: TestEnemyOptions): EnemyTest;
export function testEnemy(given: object, options: TestEnemyOptions = {}): EnemyTest {
  const types = typesByLetter(given);
  checkOptions('testEnemy', options, [...STAGE_OPTIONS, 'squad']);
  const { stage, places } = setStage('testEnemy', options, Object.keys(types));
  const { facing, squad } = options;
  const counts = new Map<string, number>();
  const agents = places.map(({ letter, body }) => {
    const number = counts.get(letter) ?? 0;
    counts.set(letter, number + 1);
    return stage.world.spawn(body, types[letter]!, { id: `${letter}${number}`, facing, squad });
  });
  return Object.assign(stage, { agents, agent: agents[0]! });
}

function typesByLetter(given: unknown): Record<string, EnemyType> {
  const subject = 'testEnemy: the first argument';
  if (typeof given === 'function') refuse(subject, 'an enemy type; call the preset, as in shooter()', given);
  if (given instanceof Task) refuse(subject, 'an enemy type; to test one task, use testTask', given);
  const keys = typeof given === 'object' && given ? Object.keys(given) : [];
  if (keys.includes('brain')) return { E: given as EnemyType };
  if (keys.length === 0 || keys.some((key) => !/^[^P#. ]$/u.test(key)))
    refuse(subject, 'an enemy type, which has a brain, or types by their letters on the map, other than P', given);
  return given as Record<string, EnemyType>;
}
