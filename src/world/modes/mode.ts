import { checkBoolean, checkFunction, checkOneOf, checkOptions, hasTag, refuse, type Guard } from '../../core/check.js';
import { checkFactory, type TaskFor } from '../../core/task.js';
import { ALERTS, type Alert } from '../../systems/senses/observer.js';
import type { Contact } from '../actors/contact.js';
import type { Agent } from '../agent.js';
import { checkLeadFilter, type LeadFilter } from '../leads.js';

/** What a mode is given as it begins: the result of its `on`, or else a contact. */
export type Cue<Result> = unknown extends Result ? Contact : Result;

/** Whether a mode can begin. `mode` is the name of the one that is running, or that ran last. */
export type Condition<A = Agent> = (me: A, mode: string | undefined) => unknown;

/** One row of a `Modes`. With no `when`, `lead` or `on`, it can always begin. With several, it needs them all. */
export interface Mode<Result = unknown, A = Agent> {
  /** Whether it can begin. Once it has, it runs on although this stops holding. */
  readonly when?: Condition<A>;
  /**
   * The leads on which it acts: any, those from some senses, or those that pass a test. It takes the leads as it begins,
   * and is given the one that matters most. A newer one begins it again.
   */
  readonly lead?: true | LeadFilter<A>;
  /** Makes a task that watches, beside later modes, for as long as `when` holds. The mode begins when that ends. */
  readonly on?: (me: A) => TaskFor<Result, A>;
  /** The level that it sets as it begins. Default: the level stays as it is. */
  readonly alert?: Alert | ((me: A, cue: Cue<Result>) => Alert);
  /** Makes its task. `cue` is its lead, or the result of its `on`, or else the agent's contact if it has one. */
  readonly run: (me: A, cue: Cue<Result>) => TaskFor<unknown, A>;
  /** Whether its task, if cut off, is set aside and carries on the next time. Not with `lead`, `on` or `alongside`. */
  readonly resume?: boolean;
  /** Whether it runs beside the later modes, and does not cut them off. Default false. */
  readonly alongside?: boolean;
}

/** Modes by name, the highest priority first. */
export type ModeTable<Results, A = Agent> = { readonly [Name in keyof Results]: Mode<Results[Name], A> };

const GUARDS: Record<keyof Mode, Guard> = {
  when: checkFunction,
  lead: (subject, lead: true | LeadFilter) => lead === true || checkLeadFilter(subject, lead),
  on: checkFactory,
  alert: (subject, alert: Mode['alert']) => typeof alert === 'function' || checkOneOf(subject, alert, ALERTS),
  run: checkFactory,
  resume: checkBoolean,
  alongside: checkBoolean,
};

/** @internal */
export function checkModes(table: Readonly<Record<string, Mode>>): void {
  if (!hasTag(table, 'Object'))
    refuse('Modes: the table', 'an object that names each mode, as in { idle: { run: () => task } }', table);
  if (Object.keys(table).length === 0)
    throw new RangeError('Modes: an empty Modes does nothing; give at least one mode');
  for (const [name, mode] of Object.entries(table)) {
    const subject = `Modes: ${name}`;
    if (!mode?.run) refuse(subject, '{ run: () => task }', mode);
    checkOptions(subject, mode, Object.keys(GUARDS));
    let key: keyof Mode;
    for (key in GUARDS) if (mode[key] !== undefined) GUARDS[key](`${subject}.${key}`, mode[key] as never);
    if (mode.resume && (mode.lead || mode.on || mode.alongside))
      refuse(`${subject}.resume`, 'false in a mode with lead, on or alongside', true);
    // An object puts such keys first, in numerical order.
    if (/^\d+$/.test(name)) refuse('Modes: a name', 'more than a number, which loses its place in the table', name);
  }
}
