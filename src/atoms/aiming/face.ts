import { checkFinite, checkOptions, checkPoint, checkPositive, Task } from '../../foundation.js';
import type { Agent, Point } from '../../foundation.js';
import { turnLeft } from './turn-left.js';

/**
 * Turns to face a point or an angle, at the agent's turn rate or a slower `turnRate`. Claims aim. It ends when the
 * agent faces that way, or at once if it cannot turn, and has no result.
 *
 * @example
 * await s.start(new Face(lead.position));
 */
export class Face extends Task<void, Agent> {
  static label = 'Face';
  static savedFields = ['towards'];
  private readonly towards: Point | number;
  private readonly turnRate: number;

  constructor(towards: Point | number, options: { readonly turnRate?: number } = {}) {
    super();
    checkOptions('Face', options, ['turnRate']);
    if (typeof towards === 'number') checkFinite('Face: angle', towards);
    else checkPoint('Face: point', towards);
    this.towards = typeof towards === 'number' ? towards : { x: towards.x, y: towards.y };
    this.turnRate = checkPositive('Face: turnRate', options.turnRate ?? Infinity);
  }

  protected start(): void {
    this.#turnBy(this.turnRate === Infinity ? Infinity : 0);
  }

  protected update(dt: number): void {
    if (dt > 0) this.#turnBy(this.turnRate * dt);
  }

  #turnBy(most: number): void {
    const { agent } = this;
    const turn = turnLeft(agent, this.towards);
    // A body that faces only left or right cannot turn by degrees.
    const flips = agent.terrain.facingFor?.(agent.facing) !== undefined;
    if (turn === 0) this.complete();
    else agent.aim(this, agent.facing + (flips ? turn : Math.max(-most, Math.min(most, turn))));
  }
}
