import { checkSense, refuse, Task, type Agent, type Contact, type Sense } from '../../foundation.js';

/**
 * Waits, at no cost, until the agent has an untaken lead from one of these senses, or from any. The result is the
 * newest such lead. It does not take it, so call `agent.takeLead()`, or the next `Notice` ends at once.
 *
 * @example
 * await s.start(new Race([new Notice(['hit']), new AimAndShoot()]));
 */
export class Notice extends Task<Contact, Agent> {
  static label = 'Notice';
  static savedFields: string[] = [];
  readonly #senses: readonly Sense[] | undefined;

  constructor(senses?: readonly Sense[]) {
    super();
    if (senses !== undefined && !Array.isArray(senses)) refuse('Notice: senses', "an array, such as ['hit']", senses);
    for (const sense of senses ?? []) checkSense('Notice: each sense', sense);
    this.#senses = senses;
  }

  protected start(): void {
    this.onWake();
  }

  protected onWake(): void {
    const lead = this.agent.leads.findLast(({ via }) => this.#senses?.includes(via) ?? true);
    if (lead) this.complete(lead);
  }
}
