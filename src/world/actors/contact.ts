import { checkOneOf } from '../../core/check.js';
import type { Point } from '../../terrain/point.js';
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
  /** How the target was moving, in world units for each second of game time. Only sight and glimpses tell that. */
  readonly velocity?: Point;
  /** What a lead is about, if it is not a sign of the target itself. */
  readonly cause?: Cause;
  /** The `kind` of the clue, if that is the cause. */
  readonly clue?: string;
  /** For a noise that came round a corner: that corner. */
  readonly heardFrom?: Point;
}

/** An ally was hurt, was killed or fired; a clue was found; or an alarm was raised. */
export type Cause = 'hurt' | 'killed' | 'gunfire' | 'clue' | 'alarm';

type Details = Pick<Contact, 'velocity' | 'cause' | 'clue' | 'heardFrom'>;

/** Refuses anything but the name of a sense. */
export function checkSense(subject: string, sense: Sense): void {
  const SENSES: readonly Sense[] = ['sight', 'glimpse', 'presence', 'noise', 'hit', 'call'];
  checkOneOf(subject, sense, SENSES);
}

/** @internal */
export const CAUSES: readonly Cause[] = ['hurt', 'killed', 'gunfire', 'clue', 'alarm'];

/** Whatever extends this puts its fields on the object that it is given. */
// oxlint-disable-next-line typescript/no-extraneous-class
class Stamp {
  constructor(value: object) {
    return value;
  }
}

/** Marks the library's own contacts, which to a game stay plain objects. A hidden property would be far slower to add. */
class ContactStamp extends Stamp {
  // oxlint-disable-next-line no-unused-private-class-members
  readonly #isContact = true;

  static isOn(value: object): boolean {
    return #isContact in value;
  }
}

/** @internal */
export function contactOf(
  target: Actor | undefined,
  { x, y }: Point,
  time: number,
  via: Sense,
  details?: Details,
): Contact {
  const contact = { target, position: Object.freeze({ x, y }), time, via, ...details };
  Object.freeze(details?.velocity);
  Object.freeze(details?.heardFrom);
  return Object.freeze(new ContactStamp(contact)) as object as Contact;
}

/** @internal */
export function isContact(value: object): value is Contact {
  return ContactStamp.isOn(value);
}

/** @internal A contact as a save holds it. The order is part of the format, so the list may only grow at its end. */
export function contactToList({ target, position, time, via, velocity, ...rest }: Contact): unknown[] {
  const list = [target, position.x, position.y, time, via];
  if (Object.keys(rest).length > 0) return [...list, velocity?.x, velocity?.y, rest];
  return velocity ? [...list, velocity.x, velocity.y] : list;
}

type ContactList = [Actor | undefined, number, number, number, Sense, number?, number?, Details?];

/** @internal */
export function contactFromList(list: unknown): Contact {
  const [target, x, y, time, via, vx, vy = 0, rest] = list as ContactList;
  return contactOf(target, { x, y }, time, via, vx === undefined ? rest : { velocity: { x: vx, y: vy }, ...rest });
}
