import { checkBoolean, checkNotNegative, checkOptions, refuse } from '../core/check.js';
import type { TaskFor } from '../core/task.js';
import type { Cone } from '../systems/base/traits/senses.js';
import { checkDistance } from '../systems/base/traits/units.js';
import { checkPoint } from '../terrain/point.js';
import type { Point, Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';
import { checkTraits, TRAITS } from './enemy-type.js';
import type { EnemyType, Traits } from './enemy-type.js';

/** A function from overrides, of its own options or of any trait, to an enemy type. */
export type Preset<Options, Base = unknown> = <Data extends Base = Base, Body extends Vector = Vector>(
  overrides?: Partial<Options> & Traits<Data, Body>,
) => EnemyType<Data, Body>;

interface PresetDefinition<Options, Data> {
  /** Its name in errors. */
  readonly name: string;
  /** Its own options, with their defaults. An override must be of its default's kind; a number, 0 or more. */
  readonly options: Options;
  /** The traits in which it differs from the library's defaults. As a function, it may also refuse bad options. */
  readonly traits?: Traits<Data> | ((options: Options) => Traits<Data>);
  readonly brain: (
    options: Options,
    agent: Agent<NoInfer<Data>>,
  ) => TaskFor<unknown, Agent<NoInfer<Data>>> | TaskFor<unknown, Agent>;
}

/**
 * Makes a preset that checks and merges overrides as the built-in ones do. Overrides of `hearing` and `weapon` change
 * only the figures that they name. So does one cone for `sight`, in the first cone; an array replaces them all.
 *
 * @example
 * const turret = definePreset({ name: 'turret', options: {}, brain: () => new AimAndShoot() });
 */
export function definePreset<Options extends object, Data = unknown>(
  definition: PresetDefinition<Options, Data>,
): Preset<Options, Data> {
  checkOptions('definePreset', definition, ['name', 'options', 'traits', 'brain']);
  const { name, options: defaults, traits: base = {}, brain } = definition;
  const preset = (overrides: Record<string, unknown> = {}): EnemyType<Data> => {
    checkOptions(name, overrides, [...Object.keys(defaults), ...TRAITS]);
    const options = { ...defaults } as Record<string, unknown>;
    const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
    for (const [key, value] of given)
      if (key in defaults) options[key] = checkLike(`${name}: ${key}`, value, options[key]);
    const traits: Record<string, unknown> = { ...(typeof base === 'function' ? base(options as Options) : base) };
    for (const [key, value] of given) if (!(key in defaults)) traits[key] = merge(key, traits[key], value);
    checkTraits(name, traits, 1);
    return { ...traits, brain: (agent) => brain(options as Options, agent) };
  };
  return preset as Preset<Options, Data>;
}

function merge(trait: string, base: unknown, override: unknown): unknown {
  const isPart = trait === 'sight' || trait === 'hearing' || trait === 'weapon';
  if (!isPart || typeof override !== 'object' || override === null || Array.isArray(override)) return override;
  const given = Object.fromEntries(Object.entries(override).filter(([, value]) => value !== undefined));
  if (!Array.isArray(base)) return { ...(base as object), ...given };
  return (base as Cone[]).map((cone, index) => (index === 0 ? { ...cone, ...given } : cone));
}

function checkLike(subject: string, value: unknown, fallback: unknown): unknown {
  if (typeof fallback === 'boolean') return checkBoolean(subject, value);
  if (typeof fallback === 'number') return checkNotNegative(subject, value);
  if (typeof fallback === 'string' && typeof value !== 'string') refuse(subject, 'a string', value);
  if (Array.isArray(fallback)) {
    if (!Array.isArray(value)) refuse(subject, 'an array', value);
    (value as Point[]).forEach((item, index) => item?.x !== undefined && checkPoint(`${subject}[${index}]`, item));
  }
  return typeof fallback === 'object' && fallback && 'cells' in fallback ? checkDistance(subject, value) : value;
}
