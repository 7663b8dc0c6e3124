import { refuse, Task, type Agent } from '../../foundation.js';

/**
 * While it runs, nobody sees or hears the agent, hits and pushes pass through it, and nobody makes room for it. The
 * agent itself still senses and moves. It is the effect `'vanish'`, so `effectStarted` and `effectEnded` say when to hide
 * the sprite. It never ends, so race it. Cancelled or set aside, it brings the agent back.
 *
 * @example
 * await s.start(new Race([new Vanish(), new Pursue(me.contact.position)]));
 */
export class Vanish extends Task<never, Agent> {
  static label = 'Vanish';
  static savedFields = ['effect'];
  private effect = '';

  constructor(options?: never) {
    super();
    if (options !== undefined) refuse('Vanish: options', 'left out; to time it, race it with a Wait', options);
  }

  protected start(): void {
    const { agent } = this;
    // One inside another must not bring the agent back as it ends.
    this.effect = 'vanish';
    while (agent.effects.some(({ name }) => name === this.effect)) this.effect += '+';
    agent.addEffect(this.effect, { task: this, vanishes: true });
  }

  protected suspend(): void {
    this.stop();
  }

  protected resume(): void {
    this.start();
  }

  protected stop(): void {
    this.agent.removeEffect(this.effect);
    this.effect = '';
  }
}
