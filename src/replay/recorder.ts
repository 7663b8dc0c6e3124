import { Script } from '../combinators/script.js';
import { pathOf } from '../core/describe.js';
import type { TaskNode } from '../core/node.js';
import type { Recorder } from '../core/observers.js';
import { labelOf } from '../core/task.js';
import type { Inputs, InputSource, Json, ValueEncoder } from './records.js';

/** What it takes to make one task again. It lives on the task's node and goes with it, so `Repeat` keeps it short. */
export interface Notes {
  readonly signature: string;
  /** The task's fields as its constructor left them. */
  readonly original: Record<string, unknown> | undefined;
  readonly made: readonly [inputs: Inputs, argument: Json] | undefined;
  steps: (readonly [inputs: Inputs, task?: string, failed?: boolean, value?: Json])[] | undefined;
  /** Wrote all of the above, and so knows whom they speak of. */
  encoder: ValueEncoder | undefined;
  /** Why it cannot be made again, if it cannot. */
  problem: string | undefined;
}

/** Notes, for one brain, what its code was told each time that it ran. */
export class TreeRecorder implements Recorder {
  /** What the user's code has just been told. It goes in the notes of the task that the code returns. */
  #asked: Pick<Notes, 'made' | 'encoder' | 'problem'> | undefined;

  /** Make it just before calling the agent's `brain`, which is the first code to be told anything. */
  constructor(private readonly source: InputSource) {
    this.asking(undefined, undefined);
  }

  asking(node: TaskNode | undefined, argument: unknown): void {
    const encoder = this.source.newEncoder();
    const json = encoder.encode(argument);
    const problem =
      node && encoder.opaque > 0 ? `${pathOf(node)} was triggered by a value that is not plain data` : undefined;
    this.#asked = { made: [this.source.readInputs(encoder), json], encoder, problem };
  }

  adopted(node: TaskNode): void {
    const original = node.branch ? undefined : ({ ...node.task } as Record<string, unknown>);
    const signature = signatureOf(node.task, original);
    const { made, encoder, problem } = this.#asked ?? {};
    node.record = { signature, original, made, steps: undefined, encoder, problem } satisfies Notes;
    this.#asked = undefined;
    for (const name in original) if (original[name] instanceof Promise) this.strayed(node);
  }

  resuming(node: TaskNode, step: TaskNode | undefined): void {
    const notes = notesOn(node);
    if (notes.problem) return;
    const encoder = (notes.encoder ??= this.source.newEncoder());
    const { opaque } = encoder;
    const outcome = step
      ? ([notesOn(step).signature, step.reason === 'failed', encoder.encode(step.value)] as const)
      : ([] as const);
    if (encoder.opaque > opaque) notes.problem = `${pathOf(node)} > ${step?.name} gave a value that is not plain data`;
    (notes.steps ??= []).push([this.source.readInputs(encoder), ...outcome]);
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

/** A task's label. Without one, its class's name may be a minifier's, so the names of its fields go with it. */
function signatureOf(task: object, fields: object = {}): string {
  return Object.hasOwn(task.constructor, 'label') ? labelOf(task) : `${labelOf(task)}(${Object.keys(fields).join()})`;
}

/** Whether two signatures can be of one task, in builds that a bundler or a minifier may have renamed it in. */
export function isSameTask(saved: string, made: string): boolean {
  if (saved === made) return true;
  const [a, b] = [saved, made].map((signature) => /^_*(.*?)[\d$]*(\(.*)/.exec(signature));
  return !!a && !!b && a[2] === b[2] && (a[1] === b[1] || Math.min(a[1]!.length, b[1]!.length) <= 3);
}
