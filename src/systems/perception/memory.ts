import type { Contact } from '../base/actors/contact.js';

const NO_LEADS: readonly Contact[] = Object.freeze([]);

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
  /** While it is dormant: how near a hostile has to be to wake it. */
  wakeRange = 0;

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
