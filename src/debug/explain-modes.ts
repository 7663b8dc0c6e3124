/** Why each mode of a `Modes` is or is not running. It goes by the tree, and never asks a game's conditions. */
import { childIn, type TaskNode } from '../core/node.js';
import { Agent } from '../world/agent.js';
import { Conditions } from '../world/modes/conditions.js';
import { Modes, runningIn } from '../world/modes/modes.js';

/** The task by which a `Modes` asks its conditions. It says nothing of what the agent does. */
export function isConditions({ task }: TaskNode): boolean {
  return task instanceof Conditions;
}

/** A line for each mode, or none if the node is not a `Modes`'s. */
export function modesOf(node: TaskNode): string[] {
  const { branch } = node;
  return branch instanceof Modes
    ? branch.names.map((name, index) => `${name}: ${standingOf(node, branch, index)}`)
    : [];
}

function standingOf(node: TaskNode, { names, modes }: Modes<unknown>, index: number): string {
  const { when, lead } = modes[index]!;
  const running = runningIn(node, modes.length);
  const [beside, task] = [childIn(node, index), childIn(node, modes.length + 1 + index)];
  if (node.phase === 'new') return 'not yet asked';
  if (task) return task === running ? 'running' : `set aside${running ? ` for ${running.key}` : ''}`;
  if (beside) return beside.key === names[index] ? 'running alongside' : `waiting for ${beside.name}`;
  if (running && names.indexOf(running.key!) < index) return `outranked by ${running.key}`;
  const { agent } = node.runner;
  if (lead && (!when || (agent instanceof Agent && agent.leads.length === 0))) return 'it has no lead';
  return lead ? 'it has no lead, or its condition is false' : 'its condition is false';
}

/** Why a `Modes` that is still running has cancelled this child. Undefined if that is not what happened. */
export function whyCutOff({ parent, key }: TaskNode): string | undefined {
  const modes = parent?.branch;
  if (!(modes instanceof Modes) || parent!.phase !== 'running') return undefined;
  const next = modes.names[modes.next];
  if (next === undefined) return 'the modes were suspended';
  if (next === key) return 'there is a newer lead';
  return key === `on ${next}` ? 'its condition is false' : `gave way to ${next}`;
}
