import { checkNotNegative, refuse } from '../../core/check.js';
import type { Point } from '../../terrain/point.js';
import { surfaceOf } from '../../terrain/queries/surface.js';
import type { Actor } from '../../world/actors/actor.js';
import { contactOf } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import { properties, propertyOf, type SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';
import { Cooldowns } from './cooldowns.js';
import type { Fighter } from './fighter.js';
import { Firing } from './firing.js';
import { Poses } from './poses.js';

export const weapons: System<Weapons> = { name: 'baddies/weapons', install: (base) => new Weapons(base) };

/** Shots, hits and deaths. It owns agents' health and ammunition, their cooldowns and their poses. */
class Weapons {
  declare readonly firing: Firing;
  readonly cooldowns = new Cooldowns();
  readonly poses = new Poses();
  /** Those awake whose health the host keeps. */
  readonly #hostKept: () => Fighter[];
  /** Whether there has ever been one. In most games there is not, and no agent need be looked at. */
  #hasHadHostKept = false;

  constructor(private readonly base: Base<Fighter>) {
    const { population } = base;
    this.firing = new Firing(base);
    this.#hostKept = population.derived(() => population.awake.agents.filter((agent) => agent.readHealth));
  }

  add(agent: Fighter): void {
    this.#hasHadHostKept ||= agent.readHealth !== undefined;
  }

  /** Takes in the health that the host keeps. */
  beforeSense(): void {
    if (!this.#hasHadHostKept) return;
    const { population, frame } = this.base;
    for (const agent of this.#hostKept()) this.#readHealthOf(agent);
    for (const agent of population.restingShift(frame.ticks)) this.#readHealthOf(agent);
  }

  think(): void {
    this.firing.beginTick();
    this.cooldowns.advance(this.base.frame.dt);
  }

  afterMove(): void {
    this.firing.endTick();
    this.poses.announce();
  }

  #readHealthOf(agent: Fighter): void {
    if (!agent.readHealth || agent.removed) return;
    try {
      const health = agent.readHealth();
      if (typeof health !== 'number' || Number.isNaN(health)) {
        refuse('health', 'a function that returns a number', health);
      }
      if (health !== agent.lastHealth) this.setHealth(agent, health, undefined);
    } catch (error) {
      this.base.reportFault(agent, error);
    }
  }

  /** Returns the damage that it took. An ally's hit hurts, but leaves no lead. */
  hit(agent: Fighter, { x, y }: Point, by: Actor | undefined, damage: number): number {
    // For this many seconds after a hit, an agent on a leash goes further.
    const PROVOKED = 5;
    const { events, hostility, frame, tidings, terrain } = this.base;
    if (agent.removed || agent.influence.isAbsent) return 0;
    const from = Object.freeze({ x, y });
    if (agent.type.armour)
      damage = checkNotNegative('armour: what it returns', agent.type.armour({ agent, damage, by, from }));
    events.batch(() => {
      if (!by || hostility.between(agent, by)) {
        const place = by ? surfaceOf(terrain, { x, y, radius: by.radius }, agent) : from;
        if (agent.stats.leash < Infinity) this.cooldowns.start(agent, 'provoked', PROVOKED);
        tidings.notice(agent, contactOf(by, place, frame.time, 'hit'));
      }
      agent.emit('hit', { damage, by, from });
      tidings.harmed(agent, by, false);
      if (!agent.readHealth && damage > 0) this.setHealth(agent, agent.lastHealth - damage, by);
    });
    return damage;
  }

  setHealth(agent: Fighter, health: number, by: Actor | undefined): void {
    if (agent.dying) return;
    this.base.events.batch(() => {
      agent.lastHealth = health > 0 ? health : 0;
      agent.runner?.wake();
      if (health > 0 || agent.removed) return;
      agent.emit('died', { by });
      this.base.tidings.harmed(agent, by, true);
      agent.perish();
    });
  }

  savedState(): SavedState<Fighter> {
    return {
      agent: { poseClaims: this.poses.poseClaims },
      inputs: {
        health: propertyOf((agent: Fighter) => agent, /* @__KEY__ */ 'lastHealth'),
        ...properties(['maxHealth', 'ammo']),
        cooldown: this.firing.cooldowns.field(),
        cooldowns: this.cooldowns.field,
        pose: this.poses.pose,
      },
    };
  }
}
