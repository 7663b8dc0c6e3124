/** The traits that a game's system adds to enemy types. */
import { isObject, refuse } from '../core/check.js';
import type { System } from './base/systems.js';
import { traitNames } from './enemy-type.js';
import { copyTrait } from './traits/merge.js';
import { checkLike } from './traits/rule.js';
import { SYSTEM_TRAITS } from './traits/system-traits.js';
import { toUnits, type Distance } from './traits/units.js';

export type TraitChecks = NonNullable<System['traits']>;

/** Has presets and `setTraits` accept a trait. Returns the system's own check for it. */
export function declareTrait(trait: string, fallback: unknown, name: string): TraitChecks[string] {
  SYSTEM_TRAITS.set(trait, (owner, value, unit, systems) => {
    const check = systems.map(({ traits }) => traits?.[trait]).find(Boolean);
    if (check) return check(`${owner}: ${trait}`, value, unit);
    throw new TypeError(`${owner}: ${trait} is a trait of the system "${name}"; call world.use with that first`);
  });
  return (subject, value, unit) => {
    const filled = fillLike(subject, value, fallback);
    return isDistance(fallback) ? toUnits(filled as Distance, unit) : checkPlain(subject, filled);
  };
}

function isDistance(fallback: unknown): boolean {
  return Object.hasOwn(Object(fallback) as object, 'cells');
}

/** Checks that a value is of its default's kind. An object gets the defaults of the keys that it lacks. */
function fillLike(subject: string, value: unknown, fallback: unknown): unknown {
  if (value === undefined) return fallback;
  if (typeof fallback === 'number')
    return typeof value === 'number' && !Number.isNaN(value) ? value : refuse(subject, 'a number', value);
  if (typeof fallback !== 'object' || Array.isArray(fallback) || isDistance(fallback)) {
    checkLike(subject, value, fallback);
    return value;
  }
  if (!isObject(value) || Array.isArray(value)) refuse(subject, 'an object', value);
  const parts = Object.entries(fallback!).map(([key, part]) => [
    key,
    fillLike(`${subject}.${key}`, Reflect.get(value, key), part),
  ]);
  return { ...value, ...Object.fromEntries(parts) };
}

export function checkDefault(trait: string, value: unknown): unknown {
  const isOurs = ['brain', 'topSpeed', 'senseRange', ...traitNames()].includes(trait) && !SYSTEM_TRAITS.has(trait);
  if (isOurs)
    throw new TypeError(`defineSystem: every enemy type has a trait called ${trait}; give yours another name`);
  return checkPlain(`defineSystem: traits.${trait}`, value);
}

/** Stats are compared and saved as JSON, so a trait can hold only what that can. Returns a copy. */
function checkPlain(subject: string, value: unknown): unknown {
  JSON.stringify(value, function (this: Record<string, unknown>, key, item: unknown) {
    const part = this[key];
    const isLiteral = Array.isArray(part) || Object.getPrototypeOf(part ?? {}) === Object.prototype;
    if (isLiteral || ['number', 'string', 'boolean'].includes(typeof part)) return item;
    return refuse(subject, 'a number, a string, a boolean, or an array or object literal of those', part);
  });
  return copyTrait(value);
}
