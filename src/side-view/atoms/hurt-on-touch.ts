import { checkBoolean, guardOptions, Task, type Actor, type Agent } from '../../index.js';
import { pilotOf } from '../engine.js';

/** In cells: bodies that are this near count as touching. */
const TOUCHING = 0.1;

/**
 * Sends a `strike`, with the weapon's damage, for a hostile player or its own target whose body it touches, at up to
 * the weapon's rate. It claims nothing. It never ends, so race it, or run it alongside.
 *
 * @example
 * new Race([new WalkPlatform(), new HurtOnTouch()]);
 */
export class HurtOnTouch extends Task<never, Agent> {
  static label = 'HurtOnTouch';
  static savedFields: string[] = [];
  readonly #isStompable: boolean;

  /** With `stompable`, it spares anyone whose centre is higher than its own top. */
  constructor(options: { readonly stompable?: boolean } = {}) {
    super();
    guardOptions('HurtOnTouch', options, { stompable: checkBoolean });
    this.#isStompable = options.stompable ?? false;
  }

  protected update(): void {
    const { agent } = this;
    const { players } = agent.world;
    let target = agent.contact?.target;
    for (let i = 0; i < players.length && !(target && this.#touches(target)); i++) target = players[i];
    if (!target || !this.#touches(target) || agent.cooldown('touch') > 0) return;
    const { damage, rate } = agent.stats.weapon;
    agent.setCooldown('touch', 1 / rate);
    agent.emit('strike', { target, damage });
  }

  #touches(other: Actor): boolean {
    const { agent } = this;
    const reach = other.radius + TOUCHING * agent.world.unit;
    if (Math.abs(other.x - agent.x) > agent.radius + reach) return false;
    const waist = pilotOf(agent)?.guide.waist ?? agent.radius;
    const above = agent.y - other.y;
    const isLevel = Math.abs(above) <= waist + reach && !(this.#isStompable && above > waist);
    const isFoe = isLevel && !other.removed && other.visibility > 0 && agent.world.hostile(agent, other);
    return isFoe && agent.terrain.raycast(agent, other, 'shots') === 1;
  }
}
