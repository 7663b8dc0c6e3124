/** A node's progress as a save holds it: only what differs from the usual. */
import type { Kept } from '../replay/copy.js';
import type { NodeState } from '../replay/node-state.js';
import type { Json, State } from '../versions/version-2.js';
import { expectThat } from './expect.js';

/** The name in a save of each part whose name there is not its own. */
const RENAMED: Partial<Record<keyof NodeState, string>> = { signals: 'mail' };

export function usualUnder(parent: NodeState | undefined): NodeState {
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
    updatedTo: undefined,
  };
}

/** Undefined if all is as usual. */
export function encodeNode(
  state: NodeState,
  parent: NodeState | undefined,
  encode: (kept: Kept) => Json,
): State | undefined {
  let json: Record<string, Json> | undefined;
  for (const [key, usual] of Object.entries(usualUnder(parent)) as [keyof NodeState, unknown][]) {
    if (state[key] !== usual && state[key] !== undefined) (json ??= {})[RENAMED[key] ?? key] = encode(state[key]);
  }
  return json;
}

export function decodeNode(json: State, parent: NodeState | undefined, decode: (json: Json) => Kept): NodeState {
  const state: Record<string, unknown> = { ...usualUnder(parent) };
  for (const [key, usual] of Object.entries(state)) {
    const given = json[RENAMED[key as keyof NodeState] ?? key];
    if (given === undefined) continue;
    state[key] = decode(given);
    expectThat(key === 'value' || key === 'kept' || typeof state[key] === typeof (usual ?? 0));
  }
  if (state.suspensions === 0) state.suspendedAt = undefined;
  return state as unknown as NodeState;
}
