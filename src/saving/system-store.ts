import type { Decoder } from './json/decoder.js';
import { expectArray, expectKnown, expectObject, expectRecord } from './json/expect.js';
import { missingKeys, withNewKeys } from './new-keys.js';
import { Encoder } from './json/encoder.js';
import {
  canRevert,
  checkDepth,
  originOf,
  partIn,
  revert,
  type Copy,
  type DataOrigin,
  type Kept,
} from './replay/copy.js';
import { Pairing } from './replay/pairing.js';
import { kindOf } from './replay/plain-data.js';
import { Rebuilder } from './replay/rebuilder.js';
import type { SaveableWorld } from './saveable.js';
import type { Json, State } from './versions/version-2.js';
import { isObject, refuse } from '../core/check.js';

/** An agent, as a store knows it. */
interface Holder {
  readonly serial: number;
}

/** One system's state at one moment. */
export interface StoreImage {
  readonly name: string;
  /** The world's state, and each agent's. */
  readonly values: readonly Kept[];
  /** Gives what puts it back. That is done before scripts are replayed, and again after. */
  restorer(pairing: Pairing): () => void;
  toJson(encoder: Encoder): Json;
}

/** The state of a system for the world, or for one agent. It is always the same object, and is kept as `data` is. */
interface Cell extends DataOrigin {
  readonly value: object;
}

/** A cell in a save, and the paths of the keys that it began with and has lost. Any other that it lacks is new. */
type SavedCell = readonly [value: Json, ...deleted: (readonly string[])[]];

/** The state of one of a game's own systems, in one world. */
export class SystemStore {
  readonly #world: Cell;
  #agents = new WeakMap<Holder, Cell>();

  constructor(
    readonly name: string,
    private readonly makers: { readonly state?: () => unknown; readonly agentState?: () => unknown },
    private readonly world: SaveableWorld,
  ) {
    this.#world = this.#make('state');
    this.#check('world.use', 'state', this.#world.defaults);
    this.#check('world.use', 'agentState', this.#make('agentState').defaults);
  }

  get state(): object {
    return this.#world.value;
  }

  /** That of an agent who has been removed is still there, for the sake of its last events. */
  of(agent: Holder): object {
    return this.#cellOf(agent).value;
  }

  /** Its name and its live state: the world's, and then each agent's. */
  valuesOf(agents: readonly Holder[]): unknown[] {
    return [this.name, this.state, ...this.#holders(agents).map((agent) => this.of(agent))];
  }

  reset(): void {
    this.#imageOf([], [this.#world], [this.#world.defaults], false).restorer(new Pairing(this.world.copier))();
    this.#agents = new WeakMap();
  }

  take(everyone: readonly Holder[]): StoreImage {
    const agents = this.#holders(everyone);
    const cells = this.#cellsOf(agents);
    const kept = cells.map((cell) => (cell.latestData = this.world.copier.keep(cell.value, cell.latestData, true)));
    return this.#imageOf(agents, cells, kept, false);
  }

  /**
   * From what `toJson` gave, with the serial that each agent had in the save. It changes nothing. What the save lacks
   * is as it began: a key that an update has added, or an agent's state, if there was none.
   */
  read(json: Json, decoder: Decoder, everyone: readonly { agent: Holder; serial: number }[]): StoreImage {
    const { state, agents: bySerial = {} } = expectRecord(json) as Record<string, Json>;
    const images = this.#holders(everyone);
    const agents = images.map(({ agent }) => agent);
    const saved = [state, ...images.map(({ serial }) => (expectRecord(bySerial) as State)[serial])];
    const cells = this.#cellsOf(agents);
    const kept = cells.map(({ defaults }, i) => {
      const [value, ...deleted] = expectArray(saved[i] ?? [{}]) as unknown as SavedCell;
      return withNewKeys([expectKnown(expectObject(decoder.kept(value)))], defaults, deleted)[0];
    });
    return this.#imageOf(agents, cells, kept, true);
  }

  #imageOf(agents: readonly Holder[], cells: readonly Cell[], kept: readonly Kept[], isFromSave: boolean): StoreImage {
    return {
      name: this.name,
      values: kept,
      restorer: (pairing) => {
        // With thousands of agents, a snapshot's cells are best left out of the pairing unless they may need it.
        const isSimple = (i: number): boolean => !isFromSave && canRevert(kept[i]) && !pairing.isOutdated([kept[i]]);
        if (isFromSave) cells.forEach(({ value }, i) => pairing.keepRoot(kept[i], value));
        agents.forEach((agent, i) => this.#agents.set(agent, cells[i + 1]!));
        return () =>
          cells.forEach(({ value }, i) =>
            isSimple(i) ? revert(kept[i]) : new Rebuilder(pairing, isFromSave).begin(kept[i], value),
          );
      },
      toJson: (encoder) => {
        const [state, ...rest] = cells.map(({ defaults }, i): SavedCell => {
          const { unsaved } = encoder;
          checkDepth(`world.save: the state of the system "${this.name}"`, kept[i]);
          const json = encoder.kept(kept[i]);
          if (encoder.unsaved > unsaved) this.#check('world.save', i === 0 ? 'state' : 'agentState', kept[i]);
          return [json, ...missingKeys(defaults, [kept[i]]).map(({ path }) => path)];
        });
        return { name: this.name, state, agents: Object.fromEntries(rest.map((cell, i) => [agents[i]!.serial, cell])) };
      },
    };
  }

  #holders<T>(agents: readonly T[]): readonly T[] {
    return this.makers.agentState ? agents : [];
  }

  #cellsOf(agents: readonly Holder[]): Cell[] {
    return [this.#world, ...agents.map((agent) => this.#cellOf(agent))];
  }

  #cellOf(agent: Holder): Cell {
    return this.#agents.get(agent) ?? this.#agents.set(agent, this.#make('agentState')).get(agent)!;
  }

  #make(part: 'state' | 'agentState'): Cell {
    const make = this.makers[part];
    const value = this.world.copier.copy(make ? make() : {});
    if (!isObject(value) || kindOf(value) !== 'object' || Object.isFrozen(value))
      refuse(`The system "${this.name}": what ${part} returns`, 'an object literal, such as { count: 0 }', value);
    return { value, ...originOf(this.world.copier.keep(value, undefined, true)) };
  }

  /** Throws if there is anything in the state that a save could not hold, and says where that is. */
  #check(caller: string, part: string, kept: Kept): void {
    const { value: root, parts } = kept as Copy;
    checkDepth(`${caller}: the ${part} of the system "${this.name}"`, kept);
    const encoder = new Encoder(this.world);
    const paths = new Map<unknown, string>().set(root, part);
    for (const { source, keys, values } of parts) {
      for (const [i, value] of values.entries()) {
        const path = paths.get(source)! + (keys ? `.${keys[i]}` : `[${source instanceof Map ? i >> 1 : i}]`);
        if (partIn(kept, value)) paths.set(value, paths.get(value) ?? path);
        else if (encoder.leaf(value, kept as Copy) === '~?') {
          const kind = isObject(value) ? `an instance of ${value.constructor.name}` : `a ${typeof value}`;
          throw new TypeError(
            `${caller}: ${path} of the system "${this.name}" is ${kind}, which cannot be saved; keep only data there, or list it in the world's known`,
          );
        }
      }
    }
  }
}
