/** What an agent learns from those on its own side. */
import type { Actor } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
import type { Observer } from './observer.js';

/** For how many seconds news of a target outranks lesser leads: its own, and what it was told, which is further off. */
const OWN_NEWS = 4;
const TOLD_NEWS = 15;
/** An ally's trouble leaves a new lead only this often, so that an agent can act on one. */
const TROUBLE_INTERVAL = 2;
/** An alarmed agent renews its squad's caution this often. */
const CAUTION_INTERVAL = 0.5;

export function areAllies(agent: Actor, other: Actor, { hostility }: Base): boolean {
  return agent !== other && agent.team === other.team && !hostility.between(agent, other);
}

/** Whether it has something better to go on than an ally's trouble or a clue, which would only draw it away. */
export function isOnTheTrail({ memory, alert }: Observer, now: number): boolean {
  const { contact } = memory;
  if (memory.sees || alert === 'combat' || memory.leads.some(({ via }) => via === 'hit')) return true;
  if (alert !== 'searching' || !contact?.target) return false;
  return now - contact.time < (contact.via === 'call' ? TOLD_NEWS : OWN_NEWS);
}

/** Whether an ally's trouble would be news to an agent. A death is, even straight after a wound. */
export function mindsTrouble(agent: Observer, now: number, isDeath = false): boolean {
  if (!agent.stats.mindsAllies || isOnTheTrail(agent, now)) return false;
  const { contact } = agent.memory;
  return isDeath || !contact?.cause || contact.cause === 'clue' || now - contact.time >= TROUBLE_INTERVAL;
}

export function isAlarmed({ alert }: Observer): boolean {
  return alert === 'searching' || alert === 'combat';
}

/** From 1 while it or one of its squad is searching or fighting, down to 0 when its `cautionTime` has passed. */
export function cautionOf({ memory, stats }: Observer, now: number): number {
  if (memory.alarmedAt === undefined || stats.cautionTime === 0) return 0;
  return Math.max(0, 1 - Math.max(0, now - memory.alarmedAt - CAUTION_INTERVAL) / stats.cautionTime);
}

export function spreadCaution(agent: Observer, now: number): void {
  if (!isAlarmed(agent) || now - (agent.memory.alarmedAt ?? -Infinity) < CAUTION_INTERVAL) return;
  for (const member of agent.squad?.members ?? [agent]) member.memory.alarmedAt = now;
}
