import type { Actor } from '../systems/base/actors/actor.js';
import { contactOf } from '../systems/base/actors/contact.js';
import type { Contact, Sense } from '../systems/base/actors/contact.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from './agent.js';
import { Column } from './table.js';
import { perceive } from './vision.js';
import type { World } from './world.js';

/** A sense that goes on and on leaves a new lead only this often, so that an agent can act on one. */
const HINT_INTERVAL = 0.25;
/** A new target must be this much nearer, in squared distance, to draw an agent's eye from the one it has. */
const LOYALTY = 0.5;
const RANK: Partial<Record<Sense, number>> = { sight: 4, presence: 3, noise: 2, glimpse: 1 };

/** Tells each agent, at a tick's start, what it can sense of those hostile to it. */
export class Senses {
  readonly #world: World;
  /** All who see a target in one tick share one contact, so sight allocates nothing for each agent. */
  readonly #sightings = new Map<Actor, Contact>();
  /** The best that the agent now looking has picked up. */
  #best: Actor | undefined;
  #bestVia: Sense | undefined;
  #bestSquared = 0.5;

  constructor(world: World) {
    this.#world = world;
  }

  /** Wakes those of this tick's shift of dormant agents that have a hostile near. */
  rouse(): void {
    const world = this.#world;
    for (const agent of world.population.restingShift(world.base.frame.ticks)) {
      try {
        if (!agent.removed && this.hasHostileWithin(agent, agent.wakeRange)) agent.wake();
      } catch (error) {
        world.base.reportFault(agent, error);
      }
    }
  }

  hasHostileWithin(agent: Agent, range: number): boolean {
    const { players } = this.#world.population;
    for (let i = 0; i < players.length; i++) {
      const player = players[i]!;
      if (
        !player.faulty &&
        player.visibility > 0 &&
        squaredDistance(agent, player) <= range * range &&
        this.#world.base.hostility.between(agent, player)
      )
        return true;
    }
    const count = this.#world.base.hostility.agentsMayFight ? this.#world.base.neighbours.near(agent, range) : 0;
    for (let i = 0; i < count; i++)
      if (
        !this.#world.base.neighbours.found(i).removed &&
        this.#world.base.hostility.between(agent, this.#world.base.neighbours.found(i))
      )
        return true;
    return false;
  }

  sense(dt: number): void {
    const world = this.#world;
    const { agents, slots: rows } = world.population.awake;
    const { values: cells } = world.table;
    if (this.#sightings.size > 0) this.#sightings.clear();
    for (let i = 0; i < rows.length; i++) {
      const at = rows[i]! * Column.Count + Column.NextLook;
      const wait = cells[at]!;
      cells[at] = wait - dt;
      if (wait > dt) continue;
      const agent = agents[i]!;
      // Exactly 0 marks one that has just been spawned or woken. Its first wait is a share of its own: the stagger.
      const share = wait === 0 ? ((agent.serial + 1) * 0.618034) % 1 : 1;
      cells[at] = Math.max(0, (wait === 0 ? 0 : wait - dt) + share * agent.stats.senseInterval);
      try {
        if (!agent.removed && !agent.dormant) this.#look(agent);
      } catch (error) {
        world.base.reportFault(agent, error);
      }
    }
  }

  #look(agent: Agent): void {
    const { population } = this.#world;
    const { players } = population;
    const { memory } = agent;
    this.#best = this.#bestVia = undefined;
    for (let i = 0; i < players.length; i++) if (!players[i]!.faulty) this.#consider(agent, players[i]!);
    const count = this.#world.base.hostility.agentsMayFight
      ? this.#world.base.neighbours.near(agent, agent.stats.senseRange)
      : 0;
    for (let i = 0; i < count; i++) this.#consider(agent, this.#world.base.neighbours.found(i));
    const target = this.#best as Actor | undefined;
    const via = this.#bestVia as Sense | undefined;

    if (via === 'sight') {
      const isNew = !memory.sees || memory.contact!.target !== target;
      memory.see(this.#sightingOf(target!));
      if (isNew) this.#announce(agent, 'spotted');
      return;
    }
    if (memory.sees) {
      memory.sees = false;
      memory.leave(memory.contact!);
      this.#announce(agent, 'lost');
    }
    if (via) this.#hint(agent, target!, via);
  }

  #sightingOf(target: Actor): Contact {
    let sighting = this.#sightings.get(target);
    if (!sighting) this.#sightings.set(target, (sighting = contactOf(target, target, this.#world.time, 'sight')));
    return sighting;
  }

  #hint(agent: Agent, target: Actor, via: Sense): void {
    const { time } = this.#world;
    const { memory } = agent;
    if (via === memory.hint?.via && time - memory.hint.time < HINT_INTERVAL) return;
    memory.hint = contactOf(target, target, time, via);
    agent.notice(memory.hint);
  }

  #consider(agent: Agent, target: Actor): void {
    const { memory, stats } = agent;
    let squared = squaredDistance(agent, target);
    const range = stats.senseRange * Math.max(1, target.visibility);
    if (squared > range * range || target.removed || !this.#world.base.hostility.between(agent, target)) return;
    if (memory.sees && memory.contact!.target === target) squared *= LOYALTY;
    if (this.#bestVia === 'sight' && squared >= this.#bestSquared) return;

    const via = perceive(agent, target, this.#world.terrain);
    if (!via) return;
    const lead = this.#bestVia ? RANK[via]! - RANK[this.#bestVia]! : 1;
    if (lead < 0 || (lead === 0 && squared >= this.#bestSquared)) return;
    this.#best = target;
    this.#bestVia = via;
    this.#bestSquared = squared;
  }

  #announce(agent: Agent, type: 'spotted' | 'lost'): void {
    agent.runner.wake();
    agent.emit(type, { contact: agent.contact! });
  }
}

function squaredDistance(a: Point, b: Point): number {
  return (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
}
