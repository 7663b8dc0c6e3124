import { isObject } from '../../core/check.js';
import { Script } from '../../combinators/script.js';
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import type { Recorder } from '../../core/observers.js';
import type { Copier } from './copy.js';
import { hashOfCode } from '../json/json-hash.js';
import { authors, fingerprintOf, membersOf } from './drift.js';
import { contentsOf } from './plain-data.js';
import type { Inputs, Recipe, Step, TaskImage } from './records.js';
import { declaredFields, signatureOf } from './task-class.js';

/** The steps after which a script's record is a burden: about 200 kB of a save, and 10 ms of each replay. */
export const LONG_RECORD = 2500;

/** The recorder's notes on one task. They live on its node and go with it, so `Repeat` keeps them short. */
export interface Notes extends Recipe {
  steps: Step[] | undefined;
  /** The fields to keep, if its class lists them. */
  readonly names: readonly string[] | undefined;
  problem: string | undefined;
  /** A hash of the game's code that makes its children, or undefined within one of our presets. */
  readonly code: number | undefined;
  /** The last image that was taken of it. The next shares with this whatever has not changed. */
  latest: TaskImage | undefined;
}

/** The last image of a whole tree, the run's count of full turns then, and those of its tasks that have fields. */
export interface TreeImage {
  readonly ticks: number;
  tasks: readonly TaskImage[];
  readonly leaves: readonly {
    readonly index: number;
    readonly node: TaskNode;
    readonly task: object;
    /** Whether its class lists its fields, so that their names cannot change. */
    readonly isListed: boolean;
    names: TaskImage['names'];
    values: TaskImage['values'];
  }[];
}

/** Notes, for one brain, what its code was told each time that it ran. */
export class TreeRecorder implements Recorder {
  lastImage: TreeImage | undefined;
  /** What the user's code has just been told. It goes in the notes of the task that the code returns. */
  #asked: Recipe['made'];

  /** Make it just before calling the agent's `brain`, which is the first code to be told anything. */
  constructor(
    private readonly copier: Copier,
    private readonly readInputs: () => Inputs,
    private readonly brain: object,
    private readonly onLongRecord: (path: string, code: number | undefined) => void,
  ) {
    this.asking(undefined, undefined);
  }

  asking(_node: TaskNode | undefined, argument: unknown): void {
    this.#asked = { inputs: this.readInputs(), argument: this.copier.keep(argument) };
  }

  adopted(node: TaskNode): void {
    const { task, parent, depth, slot, key } = node;
    const author = authors.get(task);
    const inherited = (): number | undefined => (parent ? notesOn(parent).code : hashOfCode(this.brain));
    const code = author ? hashOfCode(author) : author === null ? undefined : inherited();
    const original = node.branch ? undefined : ({ ...task } as Record<string, unknown>);
    const declared = original && declaredFields(task);
    let names = declared;
    let shape = original && (declared ?? Object.keys(original));
    let hasPromise = false;
    for (const name in original) {
      const value = original[name];
      if (!isObject(value)) continue;
      hasPromise ||= value instanceof Promise;
      const isSaved = !declared || declared.includes(name);
      // An agent that the constructor was given may not be the one that it is given in a replay, so that is kept too.
      if (this.copier.referentOf(value)) names = isSaved ? names : [...names!, name];
      else if (isSaved && !Array.isArray(value) && this.copier.isData(value))
        shape = [...shape!, ...(contentsOf(value).keys ?? []).map((key) => `${name}.${key}`)];
    }
    node.record = {
      signature: signatureOf(task, original),
      depth,
      slot,
      key,
      made: this.#asked,
      asked: code !== undefined && (original || membersOf(task)) ? fingerprintOf(task, code) : undefined,
      code: code !== undefined && task instanceof Script ? hashOfCode(task.givenBody()) : code,
      steps: undefined,
      original,
      shape,
      names,
      problem: undefined,
      latest: undefined,
    } satisfies Notes;
    this.#asked = undefined;
    if (hasPromise) this.strayed(node);
  }

  resuming(node: TaskNode, step: TaskNode | undefined): void {
    const notes = notesOn(node);
    if (notes.problem) return;
    const count = (notes.steps ??= []).push({
      inputs: this.readInputs(),
      task: step && notesOn(step).signature,
      failed: step?.reason === 'failed',
      value: this.copier.keep(step?.value),
      asked: step && notesOn(step).asked,
    });
    if (count === LONG_RECORD) this.onLongRecord(pathOf(node), notes.code);
  }

  /** Replaying the script that made a promise would make it again, and with it whatever it set going. */
  strayed(node: TaskNode): void {
    let maker: TaskNode | undefined = node;
    while (maker && !(maker.branch instanceof Script)) maker = maker.parent;
    notesOn(maker ?? node).problem ??= `${pathOf(node)} waited on a promise`;
  }
}

export function notesOn(node: TaskNode): Notes {
  return node.record as Notes;
}
