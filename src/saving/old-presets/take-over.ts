import type { Agent } from '../../world/agent.js';
import type { Preset } from '../../world/define-preset.js';
import { authors } from '../replay/drift.js';
import { endOf, type Migration, type Reader, type Successor } from '../replay/revisions.js';
import { added, flatten, nest, type Old } from './old-tree.js';

/** Gives the children that a preset's `Modes` would have where its old brain had this tree. The running mode is last. */
export type ToModes = (
  root: Old,
  reader: Reader,
  afterwards: (change: (agent: Agent) => void) => void,
) => readonly Old[];

/** A preset that also opens the saves of revisions 1 and 2, in which its brain had the label `from`. */
export function withOldSaves<Options>(preset: Preset<Options>, toModes: ToModes, from = 'Repeat'): Preset<Options> {
  return (overrides) => {
    const type = preset(overrides);
    return { ...type, brain: (agent) => takingOver(type.brain(agent), agent as Agent, toModes, from) };
  };
}

function takingOver<T extends object>(modes: T, agent: Agent, toModes: ToModes, from: string): T {
  authors.set(modes, null);
  if (agent.libraryRevision > 2) return modes;
  // The brain has just read its post, if it has one, but the save's later moments lack that.
  const { post } = agent.memory;
  let change: ((agent: Agent) => void) | undefined;
  const migrate: Migration = (images, index, reader) => {
    const root = nest(images, index);
    const children = hasBegun(root) ? toModes(root, reader, (given) => (change = given)) : [];
    const state = { ...root.state, kept: children.at(-1)?.key, progress: Number(root.state.phase !== 'new') };
    const conditions = state.progress ? [added('Conditions', root)] : [];
    const today = flatten({ ...root, state, children: [...conditions, ...children] }, root.depth);
    return [...images.slice(0, index), ...today, ...images.slice(endOf(images, index))];
  };
  const onRestore = (): void => {
    agent.memory.post ??= post;
    change?.(agent);
  };
  return Object.assign(modes, { migration: { from, migrate }, onRestore } satisfies Successor &
    Record<string, unknown>);
}

/** The loop guard may have parked the brain's own script, or that script's step. Today's brain then chooses afresh. */
function hasBegun({ children: [script], state }: Old): boolean {
  return [state, script?.state, script?.children[0]?.state].every((one) => one?.phase !== 'new');
}
