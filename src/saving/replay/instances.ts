/**
 * Which instances of classes are values, as a vector or an inventory is, and which are things with a life of their own,
 * as a sprite is. A value is copied and saved. A thing stays the game's own.
 */
import { hasTag } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import { hashOfJson } from '../json/json-hash.js';
import { contentsOf, gather, isContainer, isDate, isTyped } from './plain-data.js';

/** The objects that the library made, and so may write to. Any other may be the host's. */
export const owned = /* @__PURE__ */ new WeakSet<object>();

/** The classes that a game has named. Their instances may be values even with no fields, as the states of a machine are. */
export const namedClasses = /* @__PURE__ */ new WeakSet<object>();

/** An instance stays what it was first found to be, so an inventory is still saved after a sprite is put in it. */
const verdicts = /* @__PURE__ */ new WeakMap<object, boolean>();

/** An instance is a value if all that it leads to is data, or is something that a save can refer to. */
export function isValue(instance: object, referentOf: (value: object) => object | undefined): boolean {
  let verdict = owned.has(instance) || verdicts.get(instance);
  if (verdict !== undefined) return verdict;
  verdict = true;
  const parts = gather(instance, (source) => {
    if (referentOf(source)) return undefined;
    verdict &&= isContainer(source) || keepsAllInFields(source);
    const part = verdict ? contentsOf(source) : undefined;
    // A function may be bound to the original.
    verdict &&= part!.values.every((item) => typeof item !== 'function');
    return part;
  });
  for (const { source } of verdict ? parts : [{ source: instance }]) verdicts.set(source, verdict);
  return verdict;
}

function keepsAllInFields(instance: object): boolean {
  const { length } = Object.keys(instance);
  if (isTyped(instance) || (isDate(instance) && !length)) return true;
  const isPlain =
    (length > 0 || namedClasses.has(instance.constructor)) &&
    length === Reflect.ownKeys(instance).length &&
    hasTag(instance, 'Object');
  return isPlain && getOrMake(verdicts, Object.getPrototypeOf(instance) as object, () => makesValues(instance));
}

/** Whether an object has a method that sprites, bodies, emitters, subscriptions, tasks and terrains have. */
export function hasLifeOfItsOwn(instance: object): boolean {
  const SIGNS = ['destroy', 'dispose', 'kill', 'on', 'addEventListener', 'subscribe', 'unsubscribe', 'then', 'raycast'];
  return SIGNS.some((name) => typeof Reflect.get(instance, name) === 'function');
}

function makesValues(instance: object): boolean {
  // `this.#field`, or what compilers put in a constructor in its place for older browsers: `helper(this, field)`.
  const PRIVATE = /\.#|constructor\([^)]*\)\s*(?=\{)[^}]*?([^.\w$][\w$]+|\)|\.set)\(this, ?[\w$]/;
  for (let type: unknown = instance.constructor; typeof type === 'function'; type = Object.getPrototypeOf(type))
    if (PRIVATE.test(String(type))) return false;
  return !hasLifeOfItsOwn(instance);
}

const ids = /* @__PURE__ */ new WeakMap<object, string>();

/** The name of an instance's class, and a hash of the names of its methods, which a minifier leaves alone. */
export function classIdOf(instance: object): string {
  const prototype = Object.getPrototypeOf(instance) as object;
  const methods = (): number => hashOfJson(Object.getOwnPropertyNames(prototype)) >>> 16;
  return getOrMake(ids, prototype, () => `${instance.constructor?.name} ${methods()}`);
}
