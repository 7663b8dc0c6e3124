import type { Point } from '../../index.js';
import { UNFIT, UNSEEN, type Judge } from './judge.js';

/**
 * A game's own places take turns. This gives the first turn from `next` on whose place is as good as any: one that is
 * in sight, or too near, is passed over while another is not.
 */
export function turnAmong(gates: readonly Point[], next: number, judge: Judge): number {
  let [chosen, best] = [next, -1];
  for (let turn = next; gates.length > 1 && turn < next + gates.length && best < UNSEEN; turn++) {
    const grade = judge.grade(gates[turn % gates.length]!);
    const kind = grade >= UNSEEN ? UNSEEN : grade > UNFIT ? 1 : UNFIT;
    if (kind > best) [chosen, best] = [turn, kind];
  }
  return chosen;
}
