/** From the contents of a save to an image. It changes nothing, and refuses whatever is malformed. */
import { sourceOf, type Kept } from '../replay/copy.js';
import { isObject } from '../replay/plain-data.js';
import type { Inputs, TaskImage } from '../replay/records.js';
import type { Contents } from '../format.js';
import type { AgentImage } from '../image.js';
import { withNewKeys } from '../new-keys.js';
import type { Mind } from '../saveable.js';
import type { StateTable, StateTables, Values } from '../state.js';
import type { Agent2, Json, State, TaskRecord } from '../versions/version-2.js';
import { DataReader } from './data-history.js';
import { tagOf, type Decoder } from './decoder.js';
import { expectArray, expectObject, expectRecord, expectThat, refuseSave } from './expect.js';
import { decodeNode } from './node-json.js';

/** The types of the state that every save has, and that has no default to show its type. */
const REQUIRED: Readonly<Record<string, string>> = /* @__PURE__ */ typesOf({
  number: 'time ticks spawned joined seed now dt dice x y facing health maxHealth ammo seenSince speed stride',
  string: 'team alert gait',
  boolean: 'dormant sees',
  array: 'body leads',
});

function typesOf(names: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(names).flatMap(([type, list]) => list.split(' ').map((name) => [name, type])),
  );
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value);

export class SaveReader<M extends Mind> {
  constructor(
    private readonly saved: Pick<Contents, 'inputs' | 'shapes'>,
    private readonly tables: StateTables<M>,
    private readonly decoder: Decoder,
    /** What the references to these minds begin with: agents', or scripts'. */
    private readonly prefix = '~a',
  ) {
    checkNames(saved.inputs, ['data', ...tables.inputs.names]);
  }

  state<Owner>(table: StateTable<Owner>, state: State): Values {
    checkNames(Object.keys(expectRecord(state, 'the state')), table.names);
    return table.names.map((name, i) => this.#field(table, i, state[name]));
  }

  #field<Owner>({ names, fields }: StateTable<Owner>, index: number, json: Json | undefined): unknown {
    const name = names[index]!;
    const { absent } = fields[index]!;
    const value = json === undefined ? absent : this.decoder.value(json);
    const type = absent === undefined ? REQUIRED[name] : typeOf(absent);
    const isOptional = value === undefined && !(name in REQUIRED);
    expectThat(type === undefined || isOptional || typeOf(value) === type, `"${name}"`);
    return value;
  }

  /** Without an agent, it only checks the entry and shows what is in it. */
  agent(entry: Agent2, agent: M | undefined): AgentImage<M> {
    const { tables } = this;
    const { outcome, ...run } = expectRecord(entry.run, 'a run');
    const data = new DataReader(this.decoder);
    const moments = this.#moments(entry, data, agent);
    const inputs = expectObject(moments.at(-1), "an agent's moments");
    const root = sourceOf(inputs.at(-1));
    const lookUp = (json: Json): object | undefined =>
      tagOf(json) === '~data' && isObject(root) ? root : data.lookUp(json);
    const decode = (json: Json | undefined): Kept => this.decoder.kept(json === undefined ? '~' : json, lookUp);
    const isRunning = (run.status ?? 'running') === 'running';
    expectThat(isRunning === (entry.brain !== undefined), "an agent's brain");
    return {
      agent: agent!,
      isFromSave: true,
      serial: entry.serial,
      squad: entry.squad,
      brain: agent?.brain as M['brain'],
      inputs,
      state: this.state(tables.agent, entry.state),
      run: this.state(tables.run, run),
      outcome: decode(outcome),
      tasks: typeof entry.brain === 'string' ? entry.brain : this.#tasks(entry, moments, decode),
    };
  }

  #moments({ moments, deleted }: Agent2, reader: DataReader, agent: M | undefined): Inputs[] {
    const { inputs: table } = this.tables;
    const places = this.saved.inputs.map((name) => table.names.indexOf(name));
    const inputs: unknown[] = [];
    const datas: Kept[] = [];
    const lists = expectArray(moments, "an agent's moments").map((moment, count) => {
      const [mask, ...changed] = expectArray(moment, 'a moment');
      const given = places.filter((_, i) => Math.floor((mask as number) / 2 ** i) % 2 === 1);
      expectThat(typeof mask === 'number' && given.length === changed.length, 'a moment');
      if (count === 0) {
        // An input that the save does not know of has its default. One that it knows of and never gives is undefined.
        for (const i of table.names.keys())
          if (!given.includes(i)) inputs[i] = this.#field(table, i, places.includes(i) ? '~' : undefined);
      }
      datas.push(given.includes(-1) ? reader.read(changed[given.indexOf(-1)]!) : datas.at(-1));
      given.forEach((place, i) => place >= 0 && (inputs[place] = this.#field(table, place, changed[i])));
      return inputs.slice();
    });
    const updated = agent ? withNewKeys(datas, agent.savedOrigin!.defaults, deleted ?? []) : datas;
    return lists.map((list, i) => [...list, updated[i]]);
  }

  #tasks({ brain, serial }: Agent2, moments: readonly Inputs[], decode: (json: Json | undefined) => Kept): TaskImage[] {
    const { shapes = {} } = this.saved;
    const momentAt = (index: number): Inputs => expectObject(moments[index], "a task's moment");
    const images: TaskImage[] = [];
    const waiting: [TaskRecord, TaskImage?][] = brain === undefined ? [] : [[brain as TaskRecord]];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [record, parent] = next;
      const { task, slot = 0, made, steps, node = {}, fields = {}, original = [], children = [] } = record;
      expectThat(typeof task === 'string' && typeof slot === 'number' && (!steps || children.length === 1), 'a task');
      const names = Object.keys(expectRecord(fields, "a task's fields"));
      const values = names.map((name) => decode(fields[name]));
      const originals = expectArray(original, 'a task').map((name) => [name, sourceOf(values[names.indexOf(name)])]);
      const finished = (steps === undefined ? undefined : expectArray(steps, "a script's steps"))?.map((step, i) => {
        const [moment, label, failed, value] = expectArray(step as Json, 'a step') as unknown as typeof step;
        expectThat(i === 0 || (typeof label === 'string' && typeof failed === 'boolean'), 'a step');
        return { inputs: momentAt(moment), task: label, failed, value: decode(value) };
      });
      const image: TaskImage = {
        node: this.decoder.nodeAt(this.prefix + serial, images.length),
        recipe: {
          signature: task,
          depth: parent ? parent.recipe.depth + 1 : 0,
          slot,
          made: made && { inputs: momentAt(made[0]), argument: decode(made[1]) },
          steps: finished,
          original: Object.fromEntries(originals) as Record<string, unknown>,
          shape: Object.hasOwn(shapes, task) ? expectArray(shapes[task], 'the shapes') : undefined,
        },
        stepCount: finished?.length ?? 0,
        problem: undefined,
        state: decodeNode(expectRecord(node, 'a task'), parent?.state, decode),
        names,
        values,
      };
      images.push(image);
      for (const child of [...expectArray(children, 'a task')].reverse())
        waiting.push([expectRecord(child, 'a task'), image]);
    }
    return images;
  }
}

/** State that no field would take is never dropped: a save opens whole or not at all. */
function checkNames(names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    refuseSave(`the save holds "${unknown}", which this version does not know; upgrade baddies`);
}
