import { checkOneOf } from '../../../core/check.js';
import type { Point } from '../../../terrain/point.js';
import type { Actor } from './actor.js';

/** How an agent came to know of something. A lead by `'sight'` is where a target was when sight was lost. */
export type Sense = 'sight' | 'glimpse' | 'presence' | 'noise' | 'hit' | 'call';

/** What an agent knew at one moment. It never changes. */
export interface Contact {
  /** Who it was, if anyone: a thrown stone is nobody. Go by `position`; the target's own would be cheating. */
  readonly target: Actor | undefined;
  readonly position: Point;
  /** The world's time. */
  readonly time: number;
  readonly via: Sense;
}

const SENSES: readonly Sense[] = ['sight', 'glimpse', 'presence', 'noise', 'hit', 'call'];

/** @internal */
export function checkSense(subject: string, sense: Sense): void {
  checkOneOf(subject, sense, SENSES);
}

/** Marks the library's own contacts. It is not enumerable, so to a game a contact is a plain object. */
const IS_CONTACT = Symbol('contact');

/** @internal */
export function contactOf(target: Actor | undefined, { x, y }: Point, time: number, via: Sense): Contact {
  const contact = { target, position: Object.freeze({ x, y }), time, via };
  return Object.freeze(Object.defineProperty(contact, IS_CONTACT, { value: true }));
}

/** @internal */
export function isContact(value: object): value is Contact {
  return IS_CONTACT in value;
}

/** @internal A contact as a save holds it. The order is part of the format, so the list may only grow at its end. */
export function contactToList({ target, position, time, via }: Contact): unknown[] {
  return [target, position.x, position.y, time, via];
}

/** @internal */
export function contactFromList(list: unknown): Contact {
  const [target, x, y, time, via] = list as [Actor | undefined, number, number, number, Sense];
  return contactOf(target, { x, y }, time, via);
}
