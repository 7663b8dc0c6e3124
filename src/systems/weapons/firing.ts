import { INSTANT } from '../../core/agenda.js';
import { checkAmount, checkFinite, checkSize, guardOptions, refuse } from '../../core/check.js';
import { pointAt } from '../../terrain/point.js';
import { surfaceOf } from '../../terrain/queries/surface.js';
import type { Base } from '../../world/base/base.js';
import type { Table } from '../../world/actors/table.js';
import { ownTimeLeft, type Fighter, type FireOptions, type WeaponEvents } from './fighter.js';

/** A `shot` event. It is queued as the trigger is pulled, and given its place once its agent has moved. */
type Shot = WeaponEvents['shot'] & { readonly type: 'shot'; readonly agent: Fighter; readonly time: number };

/** Fires agents' weapons, and cools them. */
export class Firing {
  /** For each agent, the seconds until it may fire. */
  declare readonly cooldowns: Table;
  /** The shots of each round fired in this tick, while brains are taking their turns. At any other time a shot leaves at once. */
  #pending: Shot[][] | undefined;

  constructor(private readonly base: Base<Fighter>) {
    this.cooldowns = base.population.newTable(1);
  }

  /** Spends a round, if there is one and the weapon's next shot falls within this tick. */
  fire(
    agent: Fighter,
    { angle = agent.facing, speed = agent.stats.weapon.bulletSpeed, gravity }: FireOptions,
  ): boolean {
    const { frame, events } = this.base;
    const { rate, spread, damage, pellets } = agent.stats.weapon;
    const runner = agent.runner!;
    const cooldown = this.cooldowns.values[agent.slot]!;
    // A shot that falls on the tick's very end is left to the next tick, unless an alarm has rung for that instant.
    const isReady = cooldown === 0 || cooldown < frame.dt * runner.rate + (runner.inAlarm ? INSTANT : -INSTANT);
    if (agent.ammo < 1 || !isReady || agent.removed) return false;
    agent.ammo--;
    this.cooldowns.values[agent.slot] = cooldown + 1 / rate;

    const age = ownTimeLeft(agent) / runner.rate;
    const slice = (2 * spread) / pellets;
    const shots: Shot[] = [];
    for (const centre of typeof angle === 'number' ? [angle] : angle) {
      for (let pellet = 0; pellet < pellets; pellet++) {
        // Each pellet strays within its own slice of the spread, so that a blast never leaves a wide gap.
        const stray = agent.random.between(0, slice) + pellet * slice - spread;
        const { x, y } = agent;
        const shot: Shot = { type: 'shot', agent, time: frame.time, x, y, angle: centre + stray, damage };
        if (speed < Infinity) shot.speed = speed;
        if (gravity) shot.gravity = gravity;
        if (age > INSTANT) shot.age = age;
        shots.push(shot);
      }
    }
    if (this.#pending) this.#pending.push(shots);
    else this.#release(shots);
    events.batch(() => shots.forEach((shot) => events.emit(shot)));
    return true;
  }

  /** Holds back the shots of the brains' turns. */
  beginTick(): void {
    this.#pending = [];
  }

  /** Cools the weapons, and sends off the shots from where their agents have moved to. */
  endTick(): void {
    const { agents, slots } = this.base.population.awake;
    const cooldowns = this.cooldowns.values;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]!;
      if (cooldowns[slot] === 0 || agents[i]!.dormant) continue;
      cooldowns[slot] = Math.max(0, cooldowns[slot]! - this.base.frame.dt * agents[i]!.runner!.rate);
    }
    const rounds = this.#pending!;
    this.#pending = undefined;
    for (const shots of rounds) this.#release(shots);
  }

  /** Sends off the shots of one round, which make one noise. */
  #release(shots: readonly Shot[]): void {
    const { agent } = shots[0]!;
    for (const shot of shots) {
      const { x, y } = surfaceOf(this.base.terrain, agent, pointAt(agent, shot.angle, 1));
      shot.x = x;
      shot.y = y;
    }
    if (!agent.influence.isAbsent) this.base.tidings.fired(agent);
  }
}

export function checkFire(options: FireOptions): FireOptions {
  guardOptions('agent.fire', options, { angle: null, speed: checkSize, gravity: checkAmount });
  const { angle } = options;
  const angles: unknown[] = Array.isArray(angle) ? angle : [angle === undefined ? 0 : angle];
  if (angles.length === 0) refuse('agent.fire: angle', 'a number, or an array of at least one', angle);
  for (const one of angles) checkFinite('agent.fire: angle', one);
  return options;
}
