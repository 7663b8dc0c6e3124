/**
 * The presets of library revisions 1 and 2 were scripts under a `Repeat` or an `Interrupt`. Their code is gone. The
 * files in this folder read the trees that it left in saves, and lay the same running tasks out as today's modes would
 * have, with the finished steps that lead today's scripts to them. That tree is then replayed like any other.
 */
import type { Contact } from '../../world/actors/contact.js';
import { usualUnder } from '../json/node-json.js';
import type { NodeState } from '../replay/node-state.js';
import { SavedNode, type Inputs, type Recipe, type Step, type TaskImage } from '../replay/records.js';
import { endOf, type Reader } from '../replay/revisions.js';

/** A saved task, with its children. */
export interface Old extends TaskImage, Recipe {
  readonly children: readonly Old[];
}

/** What an agent knew at a moment. */
export interface Known {
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly sees: boolean;
  readonly contact: Contact | undefined;
  readonly leads: readonly Contact[];
  readonly libraryRevision: number;
}

export function nest(images: readonly TaskImage[], index: number): Old {
  const children = [];
  for (let at = index + 1; at < endOf(images, index); at = endOf(images, at)) children.push(nest(images, at));
  return { ...images[index]!, ...images[index]!.recipe, children };
}

/** A task is suspended as often as it and those above it are held. */
export function flatten(old: Old, depth: number, parent?: NodeState): TaskImage[] {
  const { steps, state: own } = old;
  const suspensions = parent ? parent.suspensions + Number(own.held) : own.suspensions;
  const suspendedAt = own.suspendedAt ?? parent?.suspendedAt;
  const state = { ...own, suspensions, suspendedAt, progress: steps?.length ?? own.progress };
  const image = { ...old, recipe: { ...old, depth }, stepCount: steps?.length ?? 0, state };
  return [image, ...old.children.flatMap((child) => flatten(child, depth + 1, state))];
}

/** A task that the save lacks, taken to have started with another. A branch has started `progress` children. */
export function added(signature: string, like: Old, children: readonly Old[] = [], progress = children.length): Old {
  const state = { ...usualUnder(undefined), suspendedAt: undefined, startedAt: like.state.startedAt, progress };
  return { node: new SavedNode(), signature, slot: 0, state, names: [], values: [], children } as unknown as Old;
}

/** A `Sequence` that has come to this task, at this place in its list. */
export function stepOf(slot: number, task: Old): Old {
  return added('Sequence', task, [{ ...task, slot }], slot + 1);
}

/** A race whose racers go by these names. */
export function withNames(race: Old, names: readonly string[]): Old {
  return { ...race, children: race.children.map((racer, i) => ({ ...racer, key: names[i] })) };
}

/** A mode's task, or a watcher. Without a cue, it is given the contact of that moment. */
export function asMode(key: string, task: Old, inputs: Inputs, argument?: unknown): Old {
  return { ...task, key, made: { inputs, argument } };
}

/** What a race gave. */
interface Outcome {
  readonly winner?: string | number;
  readonly value?: unknown;
}

/**
 * One of the old scripts. From revision 2, a step that went after a target was raced, as `task`, with `Outranged` and
 * perhaps `FindFlank`. If one of those won, the next step was to hide or to go round. This takes that race away.
 */
export class Lap {
  declare readonly steps: readonly (Step & { readonly value: Outcome | undefined })[];
  /** The step in flight, and the watchers that were raced with it. */
  declare readonly task: Old;
  declare readonly watchers: readonly Old[];
  /** When it took its latest step, and what the agent knew as it began. */
  declare readonly now: Inputs;
  declare readonly knew: Known;

  constructor(
    readonly script: Old,
    reader: Reader,
  ) {
    this.steps = script.steps!.map(({ inputs, value }) => {
      const outcome = reader.rebuilder.put(value) as Outcome | undefined;
      return { inputs, value: outcome?.winner === 'task' ? (outcome.value as Outcome) : outcome };
    });
    this.now = this.steps.at(-1)!.inputs;
    this.knew = reader.named(this.steps[0]!.inputs);
    const [step] = script.children as [Old];
    const [task, ...watchers] = step.children[1]?.signature === 'Outranged' ? step.children : [step];
    this.task = task!;
    this.watchers = watchers.map((watcher, i) => asMode(i ? 'on flank' : 'on hide', watcher, this.now));
  }

  /** The label of a racer of the step in flight. */
  racer(index: number): string | undefined {
    return this.task.children[index]?.signature;
  }

  /** A script that began at one of these steps, by default the latest, and has come to this task. */
  from(index = -1, task = this.task, signature = 'Script'): Old {
    return { ...this.script, signature, steps: this.steps.slice(index), children: [task] };
  }

  /** The children of a `Modes` that is in this mode. A script was made at its first moment, and any other task at the latest. */
  mode(name: string, task: Old, cue?: unknown): Old[] {
    return [
      ...this.watchers,
      asMode(name, task, task.node === this.script.node ? task.steps![0]!.inputs : this.now, cue),
    ];
  }

  /** If it was hiding or going round, that mode. */
  get diversion(): Old[] | undefined {
    const { winner, value } = this.steps.at(-1)!.value ?? {};
    if (winner === 'outranged') return this.mode('hide', this.from(), value);
    return winner === 'flank' ? this.mode('flank', this.from(-1, this.task, 'GoRound'), value) : undefined;
  }
}
