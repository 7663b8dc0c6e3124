import { INSTANT } from '../../core/agenda.js';
import type { Base } from '../base/base.js';
import type { Field } from '../base/saved-state.js';
import type { Slotted, Table } from '../base/table.js';
import type { Consequences, Fighter } from './fighter.js';

/** The one column of its table: the seconds until an agent may fire. */
const COOLDOWN = 0;

/** A `shot` event. It is queued as the trigger is pulled, and finished once its agent has moved and turned. */
interface Shot {
  readonly type: 'shot';
  readonly agent: Fighter;
  readonly time: number;
  readonly damage: number;
  x: number;
  y: number;
  angle: number;
}

/** Fires agents' weapons, and cools them. */
export class Weapons {
  readonly cooldown: Field<Slotted>;
  readonly #table: Table;
  /** The shots of this tick, while brains are taking their turns. At any other time a shot leaves at once. */
  #pending: Shot[] | undefined;

  constructor(
    private readonly base: Base<Fighter>,
    private readonly consequences: Consequences<Fighter>,
  ) {
    this.#table = base.population.newTable(1);
    this.cooldown = this.#table.field(COOLDOWN);
  }

  /** Spends a round, if there is one and the weapon's next shot falls within this tick. */
  fire(agent: Fighter): boolean {
    const { frame, events } = this.base;
    const { rate, spread, damage } = agent.stats.weapon;
    const cooldown = this.#table.get(agent, COOLDOWN);
    const isReady = cooldown === 0 || cooldown < frame.dt * agent.runner!.rate - INSTANT;
    if (agent.ammo < 1 || !isReady || agent.removed) return false;
    agent.ammo--;
    this.#table.set(agent, COOLDOWN, cooldown + 1 / rate);

    // Until it leaves, the angle holds only the shot's error.
    const angle = agent.random.between(-spread, spread);
    const shot: Shot = { type: 'shot', agent, time: frame.time, x: agent.x, y: agent.y, angle, damage };
    if (this.#pending) this.#pending.push(shot);
    else this.#release(shot);
    events.emit(shot);
    return true;
  }

  holdShots(): void {
    this.#pending = [];
  }

  releaseShots(): void {
    const shots = this.#pending!;
    this.#pending = undefined;
    for (const shot of shots) this.#release(shot);
  }

  cool(): void {
    const { agents, slots } = this.base.population.awake;
    const cooldowns = this.#table.values;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]!;
      if (cooldowns[slot] === 0 || agents[i]!.dormant) continue;
      cooldowns[slot] = Math.max(0, cooldowns[slot]! - this.base.frame.dt * agents[i]!.runner!.rate);
    }
  }

  #release(shot: Shot): void {
    const { agent } = shot;
    shot.x = agent.x;
    shot.y = agent.y;
    shot.angle += agent.facing;
    this.consequences.noise(shot, { radius: agent.stats.weapon.loudness, source: agent });
  }
}
