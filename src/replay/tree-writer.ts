import { pathOf } from '../core/describe.js';
import type { TaskNode } from '../core/node.js';
import { readNodeState } from './node-state.js';
import { notesOn } from './recorder.js';
import type { Inputs, TaskRecord, ValueEncoder } from './records.js';
import { writeFields } from './task-fields.js';

/** Writes down one recorded tree. Throws the reason, as a string, if some part of it cannot be made again. */
export class TreeWriter {
  /** The nodes in tree order. Claims and tokens name their tasks by an index into this. */
  readonly nodes: TaskNode[] = [];
  /** The inputs that the tree refers to, by their index here. */
  readonly moments: Inputs[] = [];

  constructor(private readonly encoder: ValueEncoder) {}

  write(node: TaskNode): TaskRecord {
    const { encoder, moments } = this;
    const notes = notesOn(node);
    if (notes.problem) throw notes.problem;
    if (notes.encoder) encoder.include(notes.encoder);
    this.nodes.push(node);
    const record: { -readonly [Key in keyof TaskRecord]: TaskRecord[Key] } = { task: notes.signature };
    if (node.slot > 0) record.slot = node.slot;
    if (notes.made) record.made = [moments.push(notes.made[0]) - 1, notes.made[1]];
    if (notes.steps) record.steps = notes.steps.map(([inputs, ...outcome]) => [moments.push(inputs) - 1, ...outcome]);

    const state = readNodeState(node);
    const { opaque } = encoder;
    if (state) record.node = encoder.encode(state);
    if (encoder.opaque > opaque) throw `${pathOf(node)} holds a result, which is not plain data`;

    const children = [];
    for (let child = node.first; child; child = child.next) children.push(this.write(child));
    if (children.length > 0) record.children = children;
    return node.branch || node.phase === 'new' ? record : { ...record, ...writeFields(node, encoder) };
  }
}
