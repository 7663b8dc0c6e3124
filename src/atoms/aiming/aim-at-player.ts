import { Task, type Agent } from '../../foundation.js';

/**
 * Faces the agent's contact: the target that it sees, or else where it last sensed one. Claims aim. It never ends, so
 * race it.
 *
 * @example
 * await s.start(new Race([new Wait(1.5), new AimAtPlayer()]));
 */
export class AimAtPlayer extends Task<never, Agent> {
  static label = 'AimAtPlayer';
  static savedFields: string[] = [];

  protected start(): void {
    this.agent.aim(this, 'contact');
  }
}
