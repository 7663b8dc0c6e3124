/** Puts into words why a task stopped or was chosen. A history keeps only text, and so no task, agent or result. */
import { Choose } from '../atoms/choosing/choose.js';
import { Decide, type Verdict } from '../atoms/choosing/decide.js';
import { Race } from '../combinators/race.js';
import type { TaskNode } from '../core/node.js';
import { Agent } from '../world/agent.js';
import { modesOf, whyCutOff } from './explain-modes.js';

const LONGEST = 80;
const MOST_FIELDS = 4;

/** What there is to say of a stopped task beside its reason. `winners` has the title of each race's winner. */
export function explain(node: TaskNode, winners: WeakMap<TaskNode, string>): string {
  if (node.reason === 'failed') return clip(node.value instanceof Error ? node.value.message : summarise(node.value));
  if (node.reason === 'completed') {
    if (isRace(node)) return `won by ${winners.get(node)}`;
    if (node.task instanceof Decide) return verdictsOf(node.parent!).map(clip).join('; ');
    return node.value === undefined ? '' : clip(summarise(node.value));
  }

  let top = node;
  while (top.parent?.reason === 'cancelled' && !whyCutOff(top)) top = top.parent;
  const cause = top.parent;
  if (cause?.reason === 'cancelled') return whyCutOff(top)!;
  if (cause && isRace(cause) && cause.reason === 'completed') return `lost to ${winners.get(cause)}`;
  if (cause) return `${cause.name} ${cause.reason}`;
  const { agent } = node.runner;
  if (agent instanceof Agent && (agent.removed || agent.dying))
    return agent.health > 0 ? 'the agent was removed' : 'the agent died';
  return agent instanceof Agent && agent.runner !== node.runner ? 'the brain was replaced' : 'the run was cancelled';
}

export function isRace(node: TaskNode): boolean {
  return node.branch instanceof Race;
}

/** A line for each choice of a `Choose` or each mode of a `Modes`. Any other node has none. */
export function verdictsOf(node: TaskNode): string[] {
  const { branch } = node;
  if (!(branch instanceof Choose)) return modesOf(node);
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

/** A result in a few words. It calls no getter and no `toString`, so inspecting can neither throw nor change a game. */
function summarise(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => ['number', 'string', 'boolean'].includes(typeof field.value))
    .slice(0, MOST_FIELDS)
    .map(([name, field]) => `${name}: ${summarise(field.value)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : 'an object';
}

function clip(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > LONGEST ? `${line.slice(0, LONGEST - 1)}…` : line;
}
