import { type Fields, excerpt, isRecord, toNumber } from '../files/fields.js';
import type { Properties, PropertyValue } from '../level.js';

/** The custom properties of a map, layer, tile or object. */
export function readProperties(owner: Fields): Properties {
  // Before Tiled 1.2, JSON kept them as one plain object.
  if (isRecord(owner.values['properties'])) return plainRecord(owner.record('properties'));
  return named(owner.list('properties', []));
}

/** One set of properties over another. Members of a class are inherited one by one. */
export function inherit(base: Properties, own: Properties): Properties {
  const merged = Object.entries(own).map(([name, value]): [string, PropertyValue] => {
    const inherited = Object.hasOwn(base, name) ? base[name] : undefined;
    return [name, isRecord(value) && isRecord(inherited) ? inherit(inherited, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

function named(properties: readonly Fields[]): Properties {
  return Object.fromEntries(properties.map((each) => [each.text('name'), typed(each, each.text('name'))]));
}

function typed(property: Fields, name: string): PropertyValue {
  const { value } = property.values;
  // Left out, a number is 0, a flag is false and a reference is unset.
  const stated = value === undefined || value === '' ? '0' : value;
  const refuse = (wanted: string): never => property.refuse(`property ${excerpt(name)}`, wanted, value);
  switch (property.text('type', 'string')) {
    case 'int':
    case 'float':
      return Number.isFinite(toNumber(stated)) ? toNumber(stated) : refuse('a number');
    case 'bool':
      if (stated === true || stated === 'true' || stated === '1') return true;
      return stated === false || stated === 'false' || stated === '0' ? false : refuse('true or false');
    case 'object':
      if (!Number.isInteger(toNumber(stated))) refuse("an object's id");
      return toNumber(stated) === 0 ? null : { objectId: toNumber(stated) };
    case 'class':
      return property.has('members') ? named(property.list('members')) : plainRecord(property.record('value'));
    case 'list':
      return property.list('value', []).map((item) => typed(item, name));
    default:
      return plain(property, value ?? '');
  }
}

function plainRecord(record: Fields): Properties {
  return Object.fromEntries(Object.entries(record.values).map(([name, value]) => [name, plain(record, value)]));
}

/** A value whose type JSON does not state, as for the members of a class. */
function plain(owner: Fields, value: unknown): PropertyValue {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (value === null || value === undefined) return null;
  if (!Array.isArray(value)) return plainRecord(owner.nested('a property', value));
  const list = owner.nested('a property', {});
  return value.map((item) =>
    isRecord(item) && 'type' in item ? typed(list.nested('an item', item), 'item') : plain(list, item),
  );
}
