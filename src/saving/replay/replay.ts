import { CHILD_ENDED, CHILD_FOR, PROCEED } from '../../core/branch.js';
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import type { Copier } from './copy.js';
import { writeNodeState } from './node-state.js';
import type { Rebuilder } from './rebuilder.js';
import { notesOn } from './recorder.js';
import { SavedNode, type Inputs, type TaskImage } from './records.js';
import { isSameTask } from './task-class.js';
import { gainedFields, writeFields } from './task-fields.js';

/** The microtasks that a replayed script gets to ask for its next step. */
const PATIENCE = 1000;

/**
 * Builds one brain's tree again, by running the code that built it and telling that code what it was told before.
 * No task is started, so nothing happens twice. Throws if the code now does something else.
 */
export class Replay {
  /** The nodes in tree order. */
  readonly nodes: TaskNode[] = [];
  /** The tasks that have fields which their images lack, and can fill them in. */
  readonly gained = new Map<TaskNode, readonly string[]>();

  constructor(
    /** Makes the agent know what it knew at a recorded moment. */
    private readonly recall: (inputs: Inputs) => void,
    private readonly rebuilder: Rebuilder,
    private readonly copier: Copier,
  ) {}

  async rebuild(root: TaskNode, images: readonly TaskImage[]): Promise<void> {
    /** The nodes from the root down to the latest. */
    const path: TaskNode[] = [];
    let inFlight: TaskNode | undefined;
    for (const [index, image] of images.entries()) {
      const { signature, depth } = image.recipe;
      while (path.length > depth) expectNoMore(path.pop()!);
      const node: TaskNode = inFlight ?? (depth === 0 ? root : this.#childOf(path.at(-1)!, image));
      expectTask(node, signature);
      path.push(node);
      this.nodes.push(node);
      if (image.state.phase === 'running') {
        node.phase = 'running';
        node.task.agent = node.runner.agent;
        node.task.random = node.runner.random;
      }
      inFlight = image.stepCount > 0 ? await this.#replayScript(node, image, images[index + 1]!) : undefined;
      writeNodeState(node, image.state, (kept) => this.rebuilder.put(kept));
      if (!node.branch) this.#fillLeaf(node, image);
    }
    while (path.length > 0) expectNoMore(path.pop()!);
  }

  #childOf(parent: TaskNode, { recipe: { made, slot } }: TaskImage): TaskNode {
    if (!parent.branch?.[CHILD_FOR]) throw new Error(`${pathOf(parent)} no longer runs other tasks`);
    if (made) this.recall(made.inputs);
    return parent.branch[CHILD_FOR](parent, slot, this.rebuilder.put(made?.argument));
  }

  #fillLeaf(node: TaskNode, image: TaskImage): void {
    writeFields(node, image, this.rebuilder, this.copier);
    const gained = image.node instanceof SavedNode ? gainedFields(node, image) : [];
    if (gained.length === 0) return;
    if (!node.task.onMigrate) throw new Error(`${pathOf(node)} has gained the field "${gained[0]}", but no onMigrate`);
    this.gained.set(node, gained);
  }

  /** Runs a script through its finished steps, and returns the step that was in flight. */
  async #replayScript(node: TaskNode, { recipe, stepCount }: TaskImage, last: TaskImage): Promise<TaskNode> {
    const { runner } = node;
    const branch = node.branch!;
    const steps = recipe.steps!;
    let step: TaskNode | undefined;
    for (let index = 0; index < stepCount; index++) {
      const { inputs, failed, value } = steps[index]!;
      this.recall(inputs);
      if (step) {
        step.reason = failed ? 'failed' : 'completed';
        step.value = this.rebuilder.put(value);
        node.release(step);
        branch[CHILD_ENDED](node, step);
      } else branch[PROCEED](node);
      for (let wait = 0; runner.awake && wait < PATIENCE; wait++) await Promise.resolve();

      const wanted = index + 1 < stepCount ? steps[index + 1]!.task! : last.recipe.signature;
      step = node.first;
      if (!step) {
        const what = node.reason === 'failed' ? `threw ${String(node.value)}` : 'asked for no step';
        throw new Error(`${pathOf(node)} ${what} where step ${index + 1} was ${wanted}`);
      }
      expectTask(step, wanted, index + 1);
      // A new tick for each step keeps the loop guard from taking a long record for a loop.
      runner.ticks++;
      branch[PROCEED](node);
    }
    return step!;
  }
}

function expectTask(node: TaskNode, saved: string, step?: number): void {
  const { signature } = notesOn(node);
  if (isSameTask(saved, signature, node.task)) return;
  const name = signature.endsWith('"') ? signature.slice(signature.indexOf(' ')) : '';
  throw new Error(`${pathOf(node)}${name} is where ${step ? `step ${step}` : 'there'} was ${saved}`);
}

function expectNoMore(node: TaskNode): void {
  if (node.phase === 'running' && !notesOn(node).steps && node.branch?.[PROCEED](node))
    throw new Error(`${pathOf(node)} has a new task`);
}
