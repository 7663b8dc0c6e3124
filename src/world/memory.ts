import type { Point } from '../terrain/point.js';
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

/** @internal */
export const SENSES: readonly Sense[] = ['sight', 'glimpse', 'presence', 'noise', 'hit', 'call'];

const NO_LEADS: readonly Contact[] = Object.freeze([]);

/** @internal */
export function contactOf(target: Actor | undefined, { x, y }: Point, time: number, via: Sense): Contact {
  return Object.freeze({ target, position: Object.freeze({ x, y }), time, via });
}

/** @internal What one agent knows. */
export class Memory {
  /** Whether a target is in sight, and since when. */
  sees = false;
  seenSince = 0;
  contact: Contact | undefined;
  /** The newest untaken lead from each sense, oldest first. */
  leads = NO_LEADS;
  /** The latest lead from a sense that goes on and on, such as a glimpse. Those are spaced out. */
  hint: Contact | undefined;

  see(sighting: Contact): void {
    if (!this.sees) this.seenSince = sighting.time;
    this.sees = true;
    this.contact = sighting;
  }

  leave(lead: Contact): void {
    this.leads = Object.freeze([...this.leads.filter(({ via }) => via !== lead.via), lead]);
    if (!this.sees) this.contact = lead;
  }

  takeLead(): Contact | undefined {
    const lead = this.leads.at(-1);
    this.leads = NO_LEADS;
    return lead;
  }
}
