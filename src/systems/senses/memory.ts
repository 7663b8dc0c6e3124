import { NONE } from '../../core/none.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Contact } from '../../world/actors/contact.js';

/** @internal How sure an agent is of one target, from 0 to 1, and when that was last in view. */
export interface Meter {
  readonly target: Actor;
  level: number;
  seenAt: number;
}

/** @internal What one agent knows. */
export class Memory {
  /** Whether a target is in sight, and since when. */
  sees = false;
  seenSince = 0;
  contact: Contact | undefined;
  /** The newest untaken lead from each sense, oldest first. */
  leads: readonly Contact[] = NONE;
  /** The latest lead from a sense that goes on and on, such as a glimpse. Those are spaced out. */
  hint: Contact | undefined;
  /** While it is dormant: how near a hostile has to be to wake it. */
  wakeRange = 0;
  /** The latest hit from the attacker to whom it has committed. */
  attacker: Contact | undefined;
  /** The detection meters that are not empty, and the level of the fullest. */
  meters: readonly Meter[] = NONE;
  awareness = 0;
  /** When it or one of its squad was last searching or fighting. */
  alarmedAt: number | undefined;
  /** When it last fired a shot that was passed on to its allies. */
  firedAt: number | undefined;
  /** Until when it hears no more of the noises that agents make. */
  deafUntil = 0;
  post: { readonly x: number; readonly y: number; readonly facing: number } | undefined;

  leaveLead(lead: Contact): void {
    this.leads = Object.freeze([...this.leads.filter(({ via }) => via !== lead.via), lead]);
    if (!this.sees) this.contact = lead;
  }

  takeLead(): Contact | undefined {
    const lead = this.leads.at(-1);
    this.leads = NONE;
    return lead;
  }
}

/** A meter is changed in place, so a snapshot needs its own. */
export function copyMeters(meters: readonly Meter[]): readonly Meter[] {
  return meters.length > 0 ? meters.map((meter) => ({ ...meter })) : NONE;
}
