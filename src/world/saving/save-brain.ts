import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { isPlain } from '../../replay/plain-data.js';
import type { Agent } from '../agent.js';
import type { Facts } from './facts.js';
import type { Json, SavedTask } from './format.js';
import { notesOn } from './recorder.js';
import { referenceTo } from './values.js';
import type { Encoder } from './values.js';

/** The values that a saved node's fields have unless it says otherwise. */
export function defaultsOf({ parent }: TaskNode, now: number): Partial<TaskNode> {
  return {
    phase: 'running',
    reason: 'cancelled',
    value: undefined,
    progress: 0,
    kept: undefined,
    mail: 0,
    due: 0,
    held: false,
    suspensions: parent?.suspensions ?? 0,
    startedAt: parent?.startedAt ?? 0,
    suspendedAt: parent?.suspendedAt ?? 0,
    alarmAt: Infinity,
    updatedTo: now,
  };
}

/** Writes down one brain's tree. Throws the reason, as a string, if some part of it cannot be made again. */
export class BrainWriter {
  /** Each node's place in tree order, by which claims and tokens name their tasks. */
  readonly places = new Map<TaskNode | undefined, number>();
  /** The facts that the tree refers to, by their place here. */
  readonly moments: Facts[] = [];

  constructor(private readonly encoder: Encoder) {}

  write(node: TaskNode): SavedTask {
    const { signature, made, steps, encoder, flaw } = notesOn(node);
    if (flaw) throw flaw;
    for (const actor of encoder?.actors ?? []) this.encoder.encode(actor);
    this.places.set(node, this.places.size);
    const saved: { -readonly [Key in keyof SavedTask]: SavedTask[Key] } = { task: signature };
    if (node.slot > 0) saved.slot = node.slot;
    if (made) saved.made = [this.moments.push(made[0]) - 1, made[1]];
    if (steps) saved.steps = steps.map(([facts, ...outcome]) => [this.moments.push(facts) - 1, ...outcome]);

    const changed = Object.entries(defaultsOf(node, node.runner.end))
      .filter(([name, value]) => node[name as keyof TaskNode] !== value && matters(name, node))
      .map(([name]) => [name, node[name as keyof TaskNode]]);
    if (changed.length > 0) saved.node = this.#encode(Object.fromEntries(changed), node, 'a result');

    const children = [];
    for (let child = node.first; child; child = child.next) children.push(this.write(child));
    if (children.length > 0) saved.children = children;
    return node.branch || node.phase === 'new' ? saved : { ...saved, ...this.#fieldsOf(node) };
  }

  #fieldsOf(node: TaskNode): Pick<SavedTask, 'fields' | 'original'> {
    const agent = node.runner.agent as Agent;
    const before = notesOn(node).original!;
    const fields: Record<string, Json> = {};
    const original = [];
    for (const [name, value] of Object.entries(node.task)) {
      if (name === 'agent' || name === 'random') continue;
      // What the constructor put there, replaying puts there again, so that need not be plain data.
      const isOriginal = Object.is(value, before[name]);
      if (isOriginal && (typeof value !== 'object' || !value) && name in before) continue;
      if (isOriginal) original.push(name);
      if (value === agent.data && isPlain(value)) fields[name] = ['~data', referenceTo(agent)];
      else if (isOriginal && isRecordOfNumbers(value)) fields[name] = ['~fields', this.encoder.encode({ ...value })];
      else if (isOriginal || node.task.onRestore) fields[name] = this.encoder.encode(value);
      else fields[name] = this.#encode(value, node, `the field "${name}"`);
    }
    return { ...(Object.keys(fields).length > 0 && { fields }), ...(original.length > 0 && { original }) };
  }

  #encode(value: unknown, node: TaskNode, what: string): Json {
    const { opaque } = this.encoder;
    const json = this.encoder.encode(value);
    if (this.encoder.opaque > opaque) throw `${pathOf(node)} holds ${what}, which is not plain data`;
    return json;
  }
}

/** An instance of a class that is only numbers, as an engine's vector is. */
function isRecordOfNumbers(value: object): boolean {
  const values = isPlain(value) || Object.isFrozen(value) ? [] : Object.values(value);
  return values.length > 0 && values.every((item) => typeof item === 'number');
}

function matters(field: string, node: TaskNode): boolean {
  if (field === 'updatedTo') return node.updates;
  return field !== 'suspendedAt' || node.suspensions > 0;
}
