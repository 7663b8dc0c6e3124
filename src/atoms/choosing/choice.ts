import { checkFactory, checkFinite, checkFunction, checkNotNegative, checkOptions, refuse } from '../../foundation.js';
import type { Agent, TaskFor } from '../../foundation.js';

/** One of the things between which a `Choose` picks. */
export interface Choice<Result = unknown, A = Agent> {
  /** Makes the task, once this has been chosen. */
  readonly run: (agent: A) => TaskFor<Result, A>;
  /** How likely it is to be drawn, beside the others. At 0 it is not. Default 1. */
  readonly weight?: number | ((agent: A) => number);
  /** In place of a weight. The highest score above 0 wins, and the choices with weights are drawn from if none is. */
  readonly score?: number | ((agent: A) => number);
  /** Whether it can be chosen now. Default: always. */
  readonly when?: (agent: A) => boolean;
  /** The seconds from when it is chosen until it can be again. The agent keeps them by the choice's name. Default 0. */
  readonly cooldown?: number;
}

/** @internal */
export type Choices<A> = readonly (readonly [name: string, choice: Choice<unknown, A>])[];

/** @internal Checks the choices, and lists them. */
export function listChoices<A>(choices: Record<string, Choice<unknown, A>>): Choices<A> {
  if (Object.prototype.toString.call(choices) !== '[object Object]')
    refuse('Choose: choices', 'an object that names each, as in { slam: { run: () => task } }', choices);
  const list = Object.entries(choices);
  if (list.length === 0) throw new RangeError('Choose: an empty Choose never ends; give at least one choice');
  for (const [name, choice] of list) {
    if (typeof choice !== 'object' || !choice?.run) refuse(`Choose: ${name}`, '{ run: () => task }', choice);
    checkOptions(`Choose: ${name}`, choice, ['run', 'weight', 'score', 'when', 'cooldown']);
    const { run, weight, score, when, cooldown = 0 } = choice;
    checkFactory(`Choose: ${name}.run`, run);
    if (when !== undefined) checkFunction(`Choose: ${name}.when`, when);
    checkNotNegative(`Choose: ${name}.cooldown`, cooldown);
    if (weight !== undefined && score !== undefined)
      throw new TypeError(`Choose: ${name} has both a weight and a score; give it one of them`);
    if (weight !== undefined && typeof weight !== 'function') checkWeight(name, weight);
    if (score !== undefined && typeof score !== 'function') checkScore(name, score);
  }
  return list;
}

/** @internal */
export function checkWeight(name: string, weight: unknown): number {
  return checkNotNegative(`Choose: ${name}.weight`, checkFinite(`Choose: ${name}.weight`, weight));
}

/** @internal */
export function checkScore(name: string, score: unknown): number {
  return typeof score === 'number' && !Number.isNaN(score) ? score : refuse(`Choose: ${name}.score`, 'a number', score);
}
