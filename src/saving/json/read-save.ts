/** From the contents of a save to an image. It changes nothing, and refuses whatever is malformed. */
import { isObject } from '../../core/check.js';
import { sourceOf, type Kept } from '../replay/copy.js';
import type { Inputs, Step, TaskImage } from '../replay/records.js';
import type { Contents } from '../format.js';
import { dataIn, type AgentImage } from '../image.js';
import { withNewKeys } from '../new-keys.js';
import type { Mind } from '../saveable.js';
import { named, type StateTable, type StateTables, type Values } from '../state.js';
import type { Agent2, Json, State, TaskRecord } from '../versions/version-2.js';
import type { Decoder, Words } from './decoder.js';
import { expectArray, expectKnown, expectObject, expectRecord, expectThat, refuseSave } from './expect.js';
import { decodeNode } from './node-json.js';

/** The types of the state that every save has, and that has no default to show its type. */
const REQUIRED = {
  number: [
    'time',
    'ticks',
    'spawned',
    'joined',
    'seed',
    'now',
    'dt',
    'dice',
    'x',
    'y',
    'facing',
    'health',
    'maxHealth',
    'ammo',
    'seenSince',
    'speed',
    'stride',
  ],
  string: ['team', 'alert', 'gait'],
  boolean: ['dormant', 'sees'],
  array: ['body', 'leads'],
};

function requiredType(name: string): string | undefined {
  for (const type in REQUIRED) if (REQUIRED[type as keyof typeof REQUIRED].includes(name)) return type;
  return undefined;
}

type Decode = (json?: Json) => Kept;

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value);

export function readState<Owner>(decoder: Decoder, table: StateTable<Owner>, state: State): Values {
  checkNames(Object.keys(expectRecord(state)), table.names);
  return table.names.map((name, i) => readField(decoder, table, i, state[name]));
}

function readField<Owner>(decoder: Decoder, table: StateTable<Owner>, index: number, json: Json | undefined): unknown {
  const name = table.names[index]!;
  const { absent } = table.fields[index]!;
  const value = json === undefined ? absent : decoder.value(json);
  const type = absent === undefined ? requiredType(name) : typeOf(absent);
  expectThat(type === undefined || typeOf(value) === type);
  if (name === 'body')
    expectThat(typeof (value as unknown[])[0] === 'number' && typeof (value as unknown[])[1] === 'number');
  return value;
}

/** What a save says of all its agents, or of all its scripts. */
type Layout = Pick<Contents, 'inputs' | 'shapes'>;

/** Reads one agent or script. Given an entry and no agent, it only checks the entry and shows what is in it. */
export function readMind<M extends Mind>(
  decoder: Decoder,
  tables: StateTables<Mind>,
  layout: Layout,
  entry: Agent2,
  agent?: M,
): AgentImage<M> {
  const { brain, serial, squad } = entry;
  const { outcome, ...run } = expectRecord(entry.run);
  expectThat(Number.isInteger(serial) && (squad === undefined || typeof squad === 'string'));
  expectThat(((run.status ?? 'running') === 'running') === (brain !== undefined));
  const own: Words = new Map();
  const moments = readMoments(decoder, tables.inputs, layout.inputs, entry, own, agent);
  const inputs = expectObject(moments.at(-1));
  const root = sourceOf(dataIn(inputs));
  if (isObject(root)) own.set('~data', root);
  const tasks: TaskImage[] = [];
  const problem = typeof brain === 'string' ? brain : undefined;
  const reference = `${agent?.subject ? '~s' : '~a'}${serial}`;
  if (brain !== problem)
    readTask({ decoder, own, moments, tasks, reference, shapes: layout.shapes ?? {} }, brain as TaskRecord);
  return {
    agent: agent!,
    isFromSave: true,
    serial,
    squad,
    brain: agent?.brain as Mind['brain'],
    inputs,
    state: readState(decoder, tables.agent, entry.state),
    run: readState(decoder, tables.run, run),
    outcome: decoder.kept(outcome, own),
    tasks,
    problem,
  };
}

/** What one brain is read with, and its tasks so far. */
interface Reading {
  readonly decoder: Decoder;
  readonly own: Words;
  readonly moments: readonly Inputs[];
  readonly shapes: NonNullable<Contents['shapes']>;
  /** What the save calls its agent or script. */
  readonly reference: string;
  readonly tasks: TaskImage[];
}

/** Adds a task and all below it to the brain's. */
function readTask(reading: Reading, record: TaskRecord, parent?: TaskImage, rank = 0): void {
  const {
    task,
    slot = rank,
    key,
    made,
    asked,
    args = {},
    node = {},
    fields = {},
    original = [],
    children = [],
  } = expectRecord(record);
  const decode = (json: Json | undefined): Kept => reading.decoder.kept(json, reading.own);
  const steps = record.steps === undefined ? undefined : readSteps(record, reading.moments, decode);
  expectThat(typeof task === 'string' && typeof slot === 'number' && (!steps || expectArray(children).length === 1));
  const names = Object.keys(expectRecord(fields));
  const values = Object.values(fields).map(decode);
  const image: TaskImage = {
    node: reading.decoder.nodeAt(reading.reference, reading.tasks.length),
    recipe: {
      signature: task,
      depth: parent ? parent.recipe.depth + 1 : 0,
      slot,
      key,
      made: made && { inputs: expectObject(reading.moments[made[0]]), argument: decode(made[1]) },
      asked,
      steps,
      original: {
        ...(reading.decoder.value(args) as object),
        ...named(
          expectArray(original),
          original.map((name) => sourceOf(values[names.indexOf(name)])),
        ),
      },
      shape: Object.hasOwn(reading.shapes, task) ? expectArray(reading.shapes[task]) : undefined,
    },
    stepCount: steps?.length ?? 0,
    problem: undefined,
    state: decodeNode(expectRecord(node), parent?.state, decode),
    names,
    values,
  };
  reading.tasks.push(image);
  expectArray(children).forEach((child, i) => readTask(reading, child, image, i));
}

function readSteps({ steps: records, asks }: TaskRecord, moments: readonly Inputs[], decode: Decode): Step[] {
  const steps: Step[] = [];
  let moment = 0;
  const back = (count: number): Step => expectObject(steps[steps.length - count]);
  for (const [i, record] of expectArray(records).entries()) {
    const ask = asks?.[i] ?? 0;
    const asked = ask < 0 ? back(-ask).asked : ask;
    if (typeof record === 'number') steps.push({ ...back(record), inputs: expectObject(moments[++moment]), asked });
    else {
      const [first, task, failed, value] = expectArray(record as Json) as unknown as typeof record;
      steps.push({ inputs: expectObject(moments[(moment = first)]), task, failed, value: decode(value), asked });
    }
    expectThat(i === 0 || (typeof back(1).task === 'string' && typeof back(1).failed === 'boolean'));
  }
  return steps;
}

function readMoments(
  decoder: Decoder,
  table: StateTable<Mind>,
  names: readonly string[],
  { moments, deleted = [] }: Agent2,
  own: Words,
  agent: Mind | undefined,
): Inputs[] {
  checkNames(names, ['data', ...table.names]);
  const places = names.map((name) => table.names.indexOf(name));
  const inputs: unknown[] = [];
  const datas: Kept[] = [];
  const history = new Map<object, never>();
  let data: Kept;
  const lists = expectArray(moments).map((moment, count) => {
    const [mask, ...changed] = expectArray(moment);
    const given = places.filter((_, i) => Math.floor((mask as number) / 2 ** i) % 2 === 1);
    expectThat(typeof mask === 'number' && given.length === changed.length);
    if (count === 0) {
      // An input that the save does not know of has its default. One that it knows of and never gives is undefined.
      for (const i of table.names.keys())
        if (!given.includes(i)) inputs[i] = readField(decoder, table, i, places.includes(i) ? '~' : undefined);
    }
    for (const [i, place] of given.entries()) {
      const before = inputs[place] as unknown[];
      if (place < 0) data = decoder.kept(changed[i], own, history);
      else inputs[place] = readField(decoder, table, place, changed[i]);
      // A number among the leads is a place among those of the moment before.
      if (table.names[place] === 'leads')
        inputs[place] = (inputs[place] as unknown[]).map((lead) =>
          expectObject(typeof lead === 'number' ? before[lead] : lead),
        );
    }
    datas.push(data);
    return [...inputs];
  });
  expectArray(deleted);
  const updated = agent ? withNewKeys(datas.map(expectKnown), agent.savedOrigin!.defaults, deleted) : datas;
  return lists.map((list, i) => [...list, updated[i]]);
}

/** State that no field would take is never dropped: a save opens whole or not at all. */
function checkNames(names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    refuseSave(`the save holds "${unknown}", which this version does not know; upgrade baddies`);
}
