/** A node's progress: reading it, and putting it back. */
import type { TaskNode } from '../../core/node.js';
import type { Copier, Kept } from './copy.js';

type AsInNode = 'phase' | 'reason' | 'progress' | 'signals' | 'due' | 'held' | 'suspensions' | 'startedAt' | 'alarmAt';

export interface NodeState extends Readonly<Pick<TaskNode, AsInNode>> {
  readonly value: Kept;
  readonly kept: Kept;
  /** Undefined unless it is suspended. */
  readonly suspendedAt: number | undefined;
  /** Undefined unless it is owed some time, or is suspended. */
  readonly updatedTo: number | undefined;
}

/** Its run must have been brought up to date with `syncTo`. If nothing has changed, this gives `old` again. */
export function readNodeState(node: TaskNode, copier: Copier, old: NodeState | undefined): NodeState {
  const { phase, reason, progress, signals, due, held, suspensions, startedAt, alarmAt } = node;
  const value = copier.keep(node.value, old?.value);
  const kept = copier.keep(node.kept, old?.kept);
  const suspendedAt = suspensions > 0 ? node.suspendedAt : undefined;
  const updatedTo =
    node.updates && (suspensions > 0 || node.updatedTo !== node.runner.end) ? node.updatedTo : undefined;
  const isSame =
    old !== undefined &&
    old.phase === phase &&
    old.reason === reason &&
    old.progress === progress &&
    old.signals === signals &&
    old.due === due &&
    old.held === held &&
    old.suspensions === suspensions &&
    old.startedAt === startedAt &&
    old.alarmAt === alarmAt &&
    old.value === value &&
    old.kept === kept &&
    old.suspendedAt === suspendedAt &&
    old.updatedTo === updatedTo;
  if (isSame) return old;
  // prettier-ignore
  return { phase, reason, progress, signals, due, held, suspensions, startedAt, alarmAt, value, kept, suspendedAt, updatedTo };
}

export function writeNodeState(node: TaskNode, state: NodeState, putBack: (kept: Kept) => unknown): void {
  node.phase = state.phase;
  node.reason = state.reason;
  node.progress = state.progress;
  node.signals = state.signals;
  node.due = state.due;
  node.held = state.held;
  node.suspensions = state.suspensions;
  node.startedAt = state.startedAt;
  node.alarmAt = state.alarmAt;
  node.value = putBack(state.value);
  node.kept = putBack(state.kept);
  node.suspendedAt = state.suspendedAt ?? 0;
  node.updatedTo = state.updatedTo ?? node.runner.end;
}
