import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Contact } from '../../world/actors/contact.js';
import type { Resident } from '../../world/actors/population.js';
import type { Clue } from './clue.js';
import type { Memory } from './memory.js';

export type Alert = 'calm' | 'suspicious' | 'searching' | 'combat';

/** @internal */
export const ALERTS: readonly Alert[] = ['calm', 'suspicious', 'searching', 'combat'];

/** What each of the senses' events carries. */
export interface SenseEvents {
  /** A target came into sight. */
  spotted: { contact: Contact };
  /** The last target went out of sight. */
  lost: { contact: Contact };
  /** A noise, a glimpse, a presence, a hit or a call left a lead. */
  noticed: { contact: Contact };
  /** It saw a clue of which neither it nor its squad knew. */
  clueFound: { clue: Clue };
  /** It set off for an alarm at this place. It may yet be stopped. */
  alarmSought: { x: number; y: number };
  /** It raised the alarm at this place. */
  alarmRaised: { x: number; y: number };
  /** `direction` is the angle from the agent to the cause, if there is one. */
  alert: { level: Alert; previous: Alert; direction: number | undefined };
}

/** @internal An agent, as the senses see it. */
export interface Observer extends Resident {
  readonly world: { readonly time: number; readonly unit: number };
  dormant: boolean;
  alert: Alert;
  alertCause: Point | undefined;
  readonly alertDirection: number | undefined;
  readonly facing: number;
  /** For each second of the host's time. */
  readonly velocity: Point;
  readonly memory: Memory;
  readonly type: { priority?(me: unknown, target: Actor): number };
  readonly squad: { readonly name: string; readonly members: readonly Observer[] } | undefined;
  /** Its brain's run, which it does not have until it has been spawned. */
  readonly runner: { wake(): void } | undefined;
  emit(type: keyof SenseEvents, detail: SenseEvents[keyof SenseEvents]): void;
}
