import { checkBoolean, checkNotNegative, checkOptions } from '../../core/check.js';
import { movementOf, type Movement } from '../../terrain/movement.js';
import type { Abilities } from './abilities.js';
import type { Rule } from './rule.js';
import { CONE, HEARING, type Cone, type Hearing } from '../../systems/senses/traits.js';
import { checkBounded, checkDistance, toUnits, type Distance } from './units.js';
import { WEAPON, type Weapon } from '../../systems/weapons/traits.js';

/** Traits with every default filled in, and every distance in world units. */
export type InUnits<T> = { readonly [Key in keyof T]-?: Distance extends T[Key] ? number : T[Key] };

/** An agent's figures, with every default filled in and every distance in world units. */
export interface Stats extends InUnits<
  Pick<Abilities, 'walkSpeed' | 'runSpeed' | 'acceleration' | 'turnRate' | 'separation' | 'presence' | 'senseInterval'>
> {
  readonly radius: number;
  readonly avoidance: boolean;
  readonly mindsAllies: boolean;
  readonly cautionTime: number;
  readonly leash: number;
  readonly movement: Movement;
  readonly sight: readonly InUnits<Cone>[];
  readonly hearing: InUnits<Hearing>;
  readonly weapon: InUnits<Weapon>;
  /** The faster of its two speeds. */
  readonly topSpeed: number;
  /** The range of its longest sense. */
  readonly senseRange: number;
}

const BODY = {
  radius: [{ cells: 0.35 }, checkBounded],
  walkSpeed: [{ cells: 2 }, checkBounded],
  runSpeed: [{ cells: 4 }, checkBounded],
  acceleration: [{ cells: 40 }],
  turnRate: [8, checkNotNegative],
  separation: [{ cells: 0 }, checkBounded],
  avoidance: [true, checkBoolean],
  presence: [{ cells: 0 }],
  senseInterval: [0, checkNotNegative],
  mindsAllies: [false, checkBoolean],
  cautionTime: [0, checkNotNegative],
  leash: [{ cells: Infinity }],
} satisfies Record<string, Rule>;

/** @internal */
export const ABILITIES = [...Object.keys(BODY), 'movement', 'sight', 'hearing', 'weapon'];

/**
 * @internal Checks every ability, and works out the figures for a world in which `cells(1)` is this long. A part that is
 * left out, or is that of the stats `like`, is shared with those.
 */
export function statsOf(owner: string, traits: Abilities, unit: number, like?: Stats): Stats {
  const part = <Name extends keyof Stats & keyof Abilities>(
    name: Name,
    make: (given?: never) => unknown,
  ): Stats[Name] =>
    (like && (traits[name] === undefined || traits[name] === like[name])
      ? like[name]
      : make(traits[name] as never)) as never;
  const figures = (name: string, rules: Record<string, Rule>, given = {}): unknown => {
    checkOptions(`${owner}: ${name}`, given, Object.keys(rules));
    return fill(`${owner}: ${name}.`, rules, given, unit);
  };
  const body = fill<Pick<Abilities, keyof typeof BODY>>(`${owner}: `, BODY, traits, unit);
  const sight = part('sight', (given) =>
    (Array.isArray(given) ? given : [given]).map((cone) => figures('sight', CONE, cone)),
  );
  const hearing = part('hearing', (given) => figures('hearing', HEARING, given));
  const weapon = part('weapon', (given) => figures('weapon', WEAPON, given));
  return Object.assign(body, {
    movement: part('movement', (given) => movementOf(`${owner}: movement`, given)),
    sight,
    hearing,
    weapon,
    topSpeed: Math.max(body.walkSpeed, body.runSpeed),
    senseRange: Math.max(
      body.presence,
      hearing.still,
      hearing.walking,
      hearing.running,
      ...sight.map((cone) => cone.range),
    ),
  });
}

function fill<T>(prefix: string, rules: Record<keyof T, Rule>, given: T, unit: number): InUnits<T> {
  const filled: Record<string, unknown> = {};
  for (const name in rules) {
    const [fallback, check = checkDistance] = rules[name];
    const value = given[name] === undefined ? fallback : check(prefix + name, given[name]);
    filled[name] = typeof fallback === 'object' ? toUnits(value as Distance, unit) : value;
  }
  return filled as InUnits<T>;
}
