/** Puts into words why a `Choose` did or did not take each of its choices. */
import { Choose } from '../atoms/choosing/choose.js';
import type { Verdict } from '../atoms/choosing/decide.js';
import type { TaskNode } from '../core/node.js';

/** A line for each choice, or none if the node is not a `Choose`'s. */
export function verdictsOf({ branch }: TaskNode): string[] {
  if (!(branch instanceof Choose)) return [];
  const { verdicts } = branch;
  return verdicts.map((verdict) => `${verdict.name}: ${reasonFor(verdict, verdicts)}`);
}

function reasonFor({ standing, figure, taken }: Verdict, all: readonly Verdict[]): string {
  const winner = all.find((verdict) => verdict.taken);
  // A save holds the choice that was taken, and not the figures.
  if (standing === 'unweighed') return taken ? 'taken before the save' : winner ? 'not taken' : 'not yet weighed';
  if (standing === 'cooling') return figure === Infinity ? 'used up' : `cooling down, ${figure.toFixed(2)}s left`;
  if (standing === 'unmet') return 'its condition is false';
  const worth = `${standing} ${round(figure)}`;
  if (figure <= 0 || !winner) return `not ready, ${worth}`;
  if (winner.standing === 'score') return `${taken ? 'taken' : 'outscored'}, ${worth}`;
  const total = all.reduce((sum, other) => sum + (other.standing === 'weight' ? other.figure : 0), 0);
  return `${taken ? 'taken' : 'not drawn'}, ${worth} of ${round(total)}`;
}

function round(figure: number): number {
  return Number(figure.toPrecision(3));
}
