import type { Player } from '../actors/player.js';

/** One piece of state that lasts from tick to tick. */
export interface Field<Owner, Value = unknown> {
  /**
   * Gives the value as plain data, in which actors, contacts and tasks' nodes may stand. Nothing may change what it
   * gives afterwards, so state that is changed in place has to be copied.
   */
  read(owner: Owner): Value;
  /**
   * Puts a value back. It is a copy, which may be kept and changed, unless it is frozen. The node of a task that a save
   * could not bring back comes as undefined.
   */
  write(owner: Owner, value: Value): void;
  /**
   * What a save that lacks the field means: undefined, unless this says otherwise. That is how an old save opens after
   * a field has been added. A value that equals this is left out of a save, so it can never be changed.
   */
  readonly absent?: Value;
}

/** Fields by their names in a save. Those names are part of the format, and no two systems may use the same one. */
export type Fields<Owner> = Readonly<Record<string, Field<Owner>>>;

/** All that a system has to have put back for a game to go on exactly as it would have. */
export interface SavedState<A> {
  /** What there is one of for the whole world. It is written last. */
  readonly world?: Fields<void>;
  /**
   * What a script may read of its agent. These are recorded every time that a script runs, so that it can be told the
   * same again when it is replayed. They should be few and cheap to read.
   */
  readonly inputs?: Fields<A>;
  /** The rest of what there is for each agent. */
  readonly agent?: Fields<A>;
  /** What there is for each player. */
  readonly player?: Fields<Player>;
}

/** Every system's state in one. A later system's fields are written after an earlier one's. */
export function joinStates<A>(states: readonly SavedState<A>[]): Required<SavedState<A>> {
  const join = <Part extends keyof SavedState<A>>(part: Part): Required<SavedState<A>>[Part] =>
    Object.assign({}, ...states.map((state) => state[part]));
  return { world: join('world'), inputs: join('inputs'), agent: join('agent'), player: join('player') };
}

/** Types a field's `write` from its `read`. */
export function field<Owner, Value>(definition: Field<Owner, Value>): Field<Owner> {
  return definition;
}

/** Fields that are properties, and are saved by those names. By default they are the owner's own. */
export function properties<Owner, Holder = Owner>(
  keys: readonly (keyof NoInfer<Holder> & string)[],
  absent?: unknown,
  holderOf = (owner: Owner): Holder => owner as unknown as Holder,
): Fields<Owner> {
  return Object.fromEntries(keys.map((key) => [key, propertyOf(holderOf, key, absent as never)]));
}

/** A field that is a property of some other object, such as a system or one of an agent's components. */
export function propertyOf<Owner, Holder, Key extends keyof Holder>(
  holderOf: (owner: Owner) => Holder,
  key: Key,
  absent?: Holder[Key],
): Field<Owner> {
  return field<Owner, Holder[Key]>({
    read: (owner) => holderOf(owner)[key],
    write: (owner, value) => void (holderOf(owner)[key] = value),
    absent,
  });
}
