import { authors } from '../saving/replay/drift.js';
import { checkOptions, refuse } from '../core/check.js';
import { checkFactory, checkTask, type TaskFor } from '../core/task.js';
import { mergeTraits } from './traits/merge.js';
import { statsOf } from './traits/stats.js';
import { checkLike } from './traits/rule.js';
import type { Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';
import { checkTraits, traitNames, type EnemyType, type Traits } from './enemy-type.js';

/** A function from overrides, of its own options or of any trait, to an enemy type. */
export type Preset<Options, Base = unknown> = <Data extends Base = Base, Body extends Vector = Vector>(
  overrides?: Partial<Options> & Traits<Data, Body>,
) => EnemyType<Data, Body>;

export interface PresetDefinition<Options, Data> {
  /** Its name in errors. */
  readonly name: string;
  /** Its own options, with their defaults. An override must be of its default's kind; a number, 0 or more. */
  readonly options: Options;
  /**
   * The options that swap one step of the brain: functions that return a task. They need no default, and the brain is
   * given undefined for one that is not filled. One that returns no task is refused by its name.
   */
  readonly slots?: readonly (keyof NoInfer<Options> & string)[];
  /** The traits in which it differs from the library's defaults. As a function, it may also refuse bad options. */
  readonly traits?: Traits<Data> | ((options: Options) => Traits<Data>);
  readonly brain: (
    options: Options,
    agent: Agent<NoInfer<Data>>,
  ) => TaskFor<unknown, Agent<NoInfer<Data>>> | TaskFor<unknown, Agent>;
}

/**
 * Makes a preset that checks and merges overrides as the built-in ones do. Overrides of `hearing`, `weapon` and
 * `movement` change only the figures that they name. So does one cone for `sight`, in the first cone; an array
 * replaces them all. `systems` adds to the preset's own.
 *
 * @example
 * const turret = definePreset({ name: 'turret', options: {}, brain: () => new AimAndShoot() });
 */
export function definePreset<Options extends object, Data = unknown>(
  definition: PresetDefinition<Options, Data>,
): Preset<Options, Data> {
  checkOptions('definePreset', definition, ['name', 'options', 'slots', 'traits', 'brain']);
  const { name, options: defaults, traits: base = {}, brain } = definition;
  const slots: readonly string[] = definition.slots ?? [];
  if (!Array.isArray(slots)) refuse('definePreset: slots', 'an array of names', slots);
  const own = [...Object.keys(defaults), ...slots];
  const preset = (overrides: Record<string, unknown> = {}): EnemyType<Data> => {
    checkOptions(name, overrides, [...new Set([...own, ...traitNames()])]);
    const options = { ...defaults } as Record<string, unknown>;
    const changes: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(overrides)) {
      if (value === undefined) continue;
      // The preset's own names come first, so a trait that the library gains later cannot take one over.
      if (slots.includes(key)) options[key] = checkSlot(name, key, value);
      else if (own.includes(key)) options[key] = checkLike(`${name}: ${key}`, value, options[key]);
      else changes[key] = value;
    }
    const usual = typeof base === 'function' ? base(options as Options) : base;
    const traits = mergeTraits(usual, changes);
    checkTraits(name, traits as Traits);
    statsOf(name, traits, 1);
    if (usual.systems) Object.assign(traits, { systems: [...new Set([...usual.systems, ...traits.systems!])] });
    return Object.assign({}, traits, { brain: (agent: Agent<Data>) => brain(options as Options, agent) });
  };
  return preset as Preset<Options, Data>;
}

/** Wraps the function given for a slot, so that one which returns no task is refused by the slot's name. */
function checkSlot(preset: string, slot: string, given: unknown): unknown {
  checkFactory(`${preset}: ${slot}`, given);
  return (...args: unknown[]): unknown => {
    const task = (given as (...args: unknown[]) => unknown)(...args);
    checkTask(`${preset}: what ${slot} returns`, task);
    authors.set(task as object, given as object);
    return task;
  };
}
