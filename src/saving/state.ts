/** Reading and writing the systems' state. In memory it is a list of values, in the order of a table of fields. */
import { isObject } from '../core/check.js';
import { TaskNode } from '../core/node.js';
import type { Runner } from '../core/runner.js';
import { contentsOf, emptyLike, fill, isContainer } from './replay/plain-data.js';
import { SavedNode } from './replay/records.js';
import type { Player } from '../world/actors/player.js';
import { properties, propertyOf, type Field, type Fields, type SavedState } from '../world/base/saved-state.js';

export type Values = readonly unknown[];

/** The live node for the node of each task that has been made again. */
export type NodeMap = ReadonlyMap<object, TaskNode>;

export function named<T>(names: readonly string[], values: readonly T[]): Record<string, T | undefined> {
  return Object.fromEntries(names.map((name, i) => [name, values[i]]));
}

export class StateTable<Owner> {
  declare readonly names: readonly string[];
  declare readonly fields: readonly Field<Owner>[];

  constructor(fields: Fields<Owner> = {}) {
    this.names = Object.keys(fields);
    this.fields = Object.values(fields);
  }

  /** `spare` leaves that many places at the end of the list. */
  read(owner: Owner, spare = 0): unknown[] {
    const { fields } = this;
    // oxlint-disable-next-line unicorn/no-new-array
    const values = new Array<unknown>(fields.length + spare);
    for (let i = 0; i < fields.length; i++) values[i] = fields[i]!.read(owner);
    return values;
  }

  write(owner: Owner, values: Values, nodes?: NodeMap): void {
    const { fields } = this;
    for (let i = 0; i < fields.length; i++) fields[i]!.write(owner, thaw(values[i], nodes));
  }

  named<Named>(values: Values): Named {
    return named(this.names, values) as Named;
  }

  with(values: Values, changes: Record<string, unknown>): Values {
    return values.map((value, i) => changes[this.names[i]!] ?? value);
  }
}

export interface StateTables<A> {
  readonly world: StateTable<void>;
  /** A list of inputs has the agent's data at its end. */
  readonly inputs: StateTable<A>;
  readonly agent: StateTable<A>;
  readonly player: StateTable<Player>;
  readonly run: StateTable<Runner>;
}

export function tablesOf<A extends { runner?: Runner }>(
  { world, inputs, agent, player }: SavedState<A>,
  frame: { timeScale: number },
): StateTables<A> {
  return {
    world: new StateTable(world),
    inputs: new StateTable<A>({
      // How time was passing, on which `velocity` and `fire` depend. They come first, as writing a velocity uses them.
      timeScale: propertyOf(() => frame, 'timeScale', 1),
      rate: {
        read: ({ runner }) => runner?.rate ?? 1,
        // An older save does not give it. The run may be paused now, but it was not when its script took a step.
        write: ({ runner }, rate: number | undefined) => void (runner!.rate = rate ?? (runner!.timeScale || 1)),
      },
      inAlarm: {
        read: ({ runner }) => runner?.inAlarm ?? false,
        write: ({ runner }, inAlarm: boolean) => void (runner!.inAlarm = inAlarm),
        absent: false,
      },
      ...inputs,
    }),
    agent: new StateTable(agent),
    player: new StateTable(player),
    run: new StateTable<Runner>({
      ...properties(['status'], 'running'),
      paused: setting('paused', false),
      timeScale: setting('timeScale', 1),
      ...properties(['offset'], 0),
      ...properties(['woken', 'warnedOfLoop'], false),
    }),
  };
}

/** These two make a run take a full turn, so they are set only if they differ. They also change its offset. */
function setting(key: 'paused' | 'timeScale', absent: unknown): Field<Runner> {
  return {
    read: (runner) => runner[key],
    write(runner, value) {
      if (runner[key] !== value) Reflect.set(runner, key, value);
    },
    absent,
  };
}

/** A value for a system to keep. It is a copy, as a snapshot may be used again, and its tasks are the live ones. */
function thaw(value: unknown, nodes: NodeMap | undefined): unknown {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return Object.isFrozen(value) ? value : value.map((item) => thaw(item, nodes));
  if (value instanceof TaskNode || value instanceof SavedNode)
    return nodes?.get(value) ?? (value.phase === 'stopped' ? undefined : value);
  if (!isContainer(value) || Object.isFrozen(value)) return value;
  const { keys, values } = contentsOf(value);
  const items = values.map((item) => thaw(item, nodes));
  const copy = emptyLike(value);
  fill(copy, keys, items);
  return copy;
}
