/** A node's progress, as a save holds it: only what differs from the usual. */
import type { TaskNode } from '../core/node.js';

/** The names on the left are part of the format. */
const FIELDS = {
  phase: 'phase',
  reason: 'reason',
  value: 'value',
  progress: 'progress',
  kept: 'kept',
  mail: 'signals',
  due: 'due',
  held: 'held',
  suspensions: 'suspensions',
  startedAt: 'startedAt',
  suspendedAt: 'suspendedAt',
  alarmAt: 'alarmAt',
  updatedTo: 'updatedTo',
} as const satisfies Record<string, keyof TaskNode>;

type NodeState = Pick<TaskNode, (typeof FIELDS)[keyof typeof FIELDS]>;

/** Undefined if all is as usual. */
export function readNodeState(node: TaskNode): object | undefined {
  const usual = usualStateOf(node);
  const changed = Object.entries(FIELDS).filter(([, key]) => node[key] !== usual[key] && matters(key, node));
  return changed.length > 0 ? Object.fromEntries(changed.map(([name, key]) => [name, node[key]])) : undefined;
}

/** The whole state that a node is to be given. Its parent must have its own already. */
export function nodeStateFrom(saved: Record<string, unknown> = {}, node: TaskNode): NodeState {
  const given = Object.entries(FIELDS).filter(([name]) => name in saved);
  return { ...usualStateOf(node), ...Object.fromEntries(given.map(([name, key]) => [key, saved[name]])) };
}

function usualStateOf({ parent, runner }: TaskNode): NodeState {
  return {
    phase: 'running',
    reason: 'cancelled',
    value: undefined,
    progress: 0,
    kept: undefined,
    signals: 0,
    due: 0,
    held: false,
    suspensions: parent?.suspensions ?? 0,
    startedAt: parent?.startedAt ?? 0,
    suspendedAt: parent?.suspendedAt ?? 0,
    alarmAt: Infinity,
    updatedTo: runner.end,
  };
}

function matters(key: keyof NodeState, node: TaskNode): boolean {
  if (key === 'updatedTo') return node.updates;
  return key !== 'suspendedAt' || node.suspensions > 0;
}
