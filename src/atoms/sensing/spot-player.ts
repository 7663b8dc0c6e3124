import { Task, type Agent, type Contact } from '../../foundation.js';

/**
 * Waits, at no cost, until the agent sees a hostile. It ends at once if it does already. The result is the contact.
 *
 * @example
 * const { position } = await s.start(new SpotPlayer());
 */
export class SpotPlayer extends Task<Contact, Agent> {
  static label = 'SpotPlayer';
  static savedFields: string[] = [];

  protected start(): void {
    this.onWake();
  }

  protected onWake(): void {
    if (this.agent.seesPlayer) this.complete(this.agent.contact!);
  }
}
