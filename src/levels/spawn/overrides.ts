/** From an object's custom properties to the overrides that a preset takes. */
import { isRecord } from '../files/fields.js';
import type { LevelObject, PropertyValue } from '../level.js';
import { sameName } from '../names.js';
import type { Places } from './places.js';

type Overrides = Record<string, unknown>;

const MEASURE = /^\s*([+-]?(?:\d+(?:\.\d*)?|\.\d+))\s*(cells?|degrees?|°)\s*$/i;

/** Leaves out the properties named in `omit`, and those left unset in the editor. `waypoints` is still a list of points. */
export function overridesOf(object: LevelObject, omit: readonly string[], places: Places): Overrides {
  // LDtk allows no dot in a field's name, and its ids are the only ones that are text.
  const isLdtk = typeof object.id === 'string';
  const leaves: Leaf[] = [];
  const visit = (path: readonly string[], value: PropertyValue): void => {
    if (!isGroup(value)) {
      if (!isUnset(path, value)) leaves.push([path, convert(path.join('.'), value, places)]);
      return;
    }
    for (const [name, member] of Object.entries(value)) visit([...path, ...name.split('.')], member);
  };
  for (const [name, value] of Object.entries(object.properties)) {
    const path = name.split(isLdtk ? '_' : '.');
    // What follows is the name of one material, which may itself have a dot or an underscore in it.
    if (path[0] === 'movement' && path.length > 3) path.push(path.splice(2).join(isLdtk ? '_' : '.'));
    const isOmitted = omit.some((each) => sameName(each, name) || sameName(each, path[0]!));
    if (!isOmitted && !(isLdtk && sameName(name, 'name'))) visit(path, value);
  }
  return nest(leaves, 0);
}

type Leaf = readonly [path: readonly string[], value: unknown];

/** Whether a value is the members of a class, rather than one point or reference. */
function isGroup(value: PropertyValue): value is LevelObject['properties'] {
  return isRecord(value) && !('objectId' in value) && !('x' in value && 'y' in value);
}

function isUnset(path: readonly string[], value: PropertyValue): boolean {
  if (value === '') return ['route', 'waypoints', 'squad', 'movement.opens'].includes(path.join('.'));
  return value === null || (Array.isArray(value) && value.length === 0);
}

function convert(name: string, value: PropertyValue, places: Places): unknown {
  if (name === 'route' || name === 'waypoints') return places.points(name, value);
  // Most versions of Tiled have no lists.
  if (name === 'movement.opens' && typeof value === 'string') return value.split(',').map((each) => each.trim());
  if (Array.isArray(value)) return value.map((item: PropertyValue) => convert(`${name}[]`, item, places));
  if (isRecord(value) && 'objectId' in value) return places.at(name, value['objectId']);
  const [, amount, unit] = (typeof value === 'string' && MEASURE.exec(value)) || [];
  if (unit === undefined) return value;
  return /^c/i.test(unit) ? { cells: Number(amount) } : (Number(amount) * Math.PI) / 180;
}

function nest(leaves: readonly Leaf[], depth: number): Overrides {
  const names = [...new Set(leaves.map(([path]) => path[depth]!))];
  const entries = names.map((name) => {
    const below = leaves.filter(([path]) => path[depth] === name);
    const whole = below.find(([path]) => path.length === depth + 1);
    if (whole && below.length > 1) throw new Error(`more than one property sets ${whole[0].join('.')}; keep one`);
    return [name, whole ? whole[1] : nest(below, depth + 1)] as const;
  });
  return Object.fromEntries(entries);
}
