import { Task, type Agent } from '../../foundation.js';

/**
 * Faces the way the agent is steering, and keeps its facing while it stands. Claims aim. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new FindPath(door), new AimForward()]));
 */
export class AimForward extends Task<never, Agent> {
  static label = 'AimForward';
  static savedFields: string[] = [];

  protected start(): void {
    this.agent.aim(this, 'forward');
  }
}
