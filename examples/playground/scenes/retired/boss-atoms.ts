/** The boss's own atoms. Each has a label and keeps its state in plain fields, so it can be inspected and saved. */
import { distance, pointAt, Task } from 'baddies';
import type { Animation } from '../../../boss/signals.js';
import type { Boss } from './boss-host.js';

/** Asks the host to play an animation, and ends when it has. Suspended or cancelled, so is the animation. */
export class Telegraph extends Task<void, Boss> {
  static label = 'Telegraph';

  constructor(private readonly name: Animation) {
    super();
  }

  protected start(): void {
    this.agent.data.awaiting = this.name;
    this.agent.emit('animation', { name: this.name, action: 'play' });
  }

  protected onWake(): void {
    if (this.agent.data.awaiting === null) this.complete();
  }

  protected suspend(): void {
    this.agent.emit('animation', { name: this.name, action: 'pause' });
  }

  protected resume(): void {
    this.agent.emit('animation', { name: this.name, action: 'resume' });
  }

  protected stop(): void {
    if (this.agent.data.awaiting === null) return;
    this.agent.data.awaiting = null;
    this.agent.emit('animation', { name: this.name, action: 'cancel' });
  }
}

/** Ends when something is true of the boss. Unlike `Until`, it looks only when the boss is woken, as a hit does. */
export class When extends Task<void, Boss> {
  static label = 'When';

  constructor(private readonly holds: (boss: Boss) => boolean) {
    super();
  }

  protected start(): void {
    this.onWake();
  }

  protected onWake(): void {
    if (this.holds(this.agent)) this.complete();
  }
}

/** Rushes the way the boss faces. It ends at a wall with false, or with true on striking the target. */
export class Charge extends Task<boolean, Boss> {
  static label = 'Charge';

  protected start(): void {
    this.agent.steer(this, pointAt({ x: 0, y: 0 }, this.agent.facing, this.agent.stats.runSpeed));
  }

  protected update(): void {
    const { agent } = this;
    const { contact, radius, stats } = agent;
    if (
      agent.seesPlayer &&
      contact?.target &&
      distance(agent, contact.position) < 1.2 * radius + contact.target.radius
    ) {
      agent.emit('strike', { target: contact.target, damage: 3 * stats.weapon.damage });
      this.complete(true);
    } else if (!agent.world.terrain.canWalk(agent, pointAt(agent, agent.facing, radius / 4), radius)) {
      this.complete(false);
    }
  }
}
