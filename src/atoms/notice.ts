import { checkOneOf, refuse } from '../core/check.js';
import { Task } from '../core/task.js';
import type { Agent } from '../world/agent.js';
import { SENSES } from '../systems/base/actors/contact.js';
import type { Contact, Sense } from '../systems/base/actors/contact.js';

/**
 * Waits, at no cost, until the agent has an untaken lead from one of these senses, or from any. The result is the
 * newest such lead. It does not take it, so call `agent.takeLead()`, or the next `Notice` ends at once.
 *
 * @example
 * await s.start(new Race([new Notice(['hit']), new AimAndShoot()]));
 */
export class Notice extends Task<Contact, Agent> {
  static label = 'Notice';
  readonly #senses: readonly Sense[];

  constructor(senses: readonly Sense[] = SENSES) {
    super();
    if (!Array.isArray(senses)) refuse('Notice: senses', "an array, such as ['hit']", senses);
    if (senses !== SENSES) for (const sense of senses) checkOneOf('Notice: each sense', sense, SENSES);
    this.#senses = senses;
  }

  protected start(): void {
    this.onWake();
  }

  protected onWake(): void {
    const lead = this.agent.leads.findLast(({ via }) => this.#senses.includes(via));
    if (lead) this.complete(lead);
  }
}
