/** The counts past which a definition is refused, since checking it or flying it would freeze the game. */
import { checkAmount, refuse } from '../../index.js';
import type { Bullet, Pattern } from './types.js';

/** The highest `limit` that a world may be given. */
export const MOST_BULLETS = 1_000_000;
const MOST_AT_ONCE = 100_000;
const MOST_REPEATS = 1_000_000;
const MOST_STEPS = 100_000;

/** The steps that each checked list holds, with those of its repeats and of its bullets. */
const sizes = /* @__PURE__ */ new WeakMap<Pattern, number>();

export function checkBulletCount(subject: string, count: number): number {
  return checkAmount(subject, count) <= MOST_AT_ONCE ? count : refuse(subject, `at most ${MOST_AT_ONCE}`, count);
}

export function checkRepeats(subject: string, times: number): number {
  if (checkAmount(subject, times) <= MOST_REPEATS) return times;
  return refuse(subject, `at most ${MOST_REPEATS}, or a plain Infinity to go on for ever`, times);
}

/** A bullet counts again wherever it is fired, so a few lines in which each fires the last twice make millions. */
export function checkStepCount(subject: string, steps: Pattern): Pattern {
  const sizeOf = (pattern: Pattern | undefined): number => (pattern && sizes.get(pattern)) ?? 0;
  const within = (bullet: Bullet | 'same'): number =>
    bullet === 'same' ? 0 : sizeOf(bullet.steps) + sizeOf(bullet.split);
  let size = steps.length;
  for (const step of steps) size += 'fire' in step ? within(step.fire) : 'repeat' in step ? sizeOf(step.steps) : 0;
  if (size > MOST_STEPS) {
    const problem = `${size} steps, with those of the bullets that it fires, is over the limit of ${MOST_STEPS}`;
    throw new RangeError(`${subject}: ${problem}; use repeat, count or fire: 'same'`);
  }
  sizes.set(steps, size);
  return steps;
}
