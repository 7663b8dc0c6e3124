/** Which of an agent's leads matters most. */
import { refuse } from '../core/check.js';
import { checkSense, type Contact, type Sense } from './actors/contact.js';
import type { Agent } from './agent.js';

/** Which leads are meant: those from some senses, or those that pass a test. */
export type LeadFilter<A = Agent> = readonly Sense[] | ((lead: Contact, me: A) => boolean);

/**
 * The untaken lead that matters most, of all or of those that `filter` means. That is the newest, except that a sign of
 * an enemy outranks any other lead, and a fresh hit outranks a sign of another enemy. It takes none.
 *
 * @example
 * const lead = bestLead(agent, ['hit', 'call']);
 */
export function bestLead(agent: Agent, filter?: LeadFilter): Contact | undefined {
  if (filter !== undefined) checkLeadFilter('bestLead: filter', filter);
  return leadFor(agent, filter ?? true);
}

/** @internal */
export function checkLeadFilter(subject: string, filter: LeadFilter): void {
  if (typeof filter === 'function') return;
  if (!Array.isArray(filter)) refuse(subject, "an array of senses, such as ['hit'], or a function", filter);
  for (const sense of filter as Sense[]) checkSense(`${subject}: each sense`, sense);
}

/** @internal */
export function leadFor(agent: Agent, filter: LeadFilter | true): Contact | undefined {
  const { leads } = agent.memory;
  let best: Contact | undefined;
  for (let i = 0; i < leads.length; i++) {
    const lead = leads[i]!;
    const isMeant = filter === true || (typeof filter === 'function' ? filter(lead, agent) : filter.includes(lead.via));
    if (isMeant && !(best && outranks(best, lead))) best = lead;
  }
  return best;
}

function outranks(older: Contact, newer: Contact): boolean {
  // For this many seconds a hit matters more than news of anyone but the attacker.
  const SMARTING = 3;
  if (older.via === 'hit')
    return newer.target ? newer.target !== older.target && newer.time - older.time < SMARTING : true;
  return !!older.target && !newer.target && newer.via !== 'hit';
}

/** @internal Takes the leads, and makes one of them the agent's contact, by which its atoms go. */
export function takeUp({ memory }: Agent, lead: Contact | undefined): Contact | undefined {
  memory.takeLead();
  if (lead && !memory.sees) memory.contact = lead;
  return lead;
}

/** @internal Leaves the contact as a lead again, unless the agent is calm or has fresher news. */
export function resumeLead({ memory, alert }: Agent): void {
  if (alert !== 'calm' && !memory.sees && memory.contact && memory.leads.length === 0) memory.leaveLead(memory.contact);
}
