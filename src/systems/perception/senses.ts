import { square } from '../../core/math.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../base/actors/actor.js';
import { contactOf } from '../base/actors/contact.js';
import type { Contact, Sense } from '../base/actors/contact.js';
import { Player } from '../base/actors/player.js';
import type { Base } from '../base/base.js';
import type { Field } from '../base/saved-state.js';
import type { Slotted, Table } from '../base/table.js';
import type { Observer } from './observer.js';
import { perceive } from './vision.js';

/** A sense that goes on and on leaves a new lead only this often, so that an agent can act on one. */
const HINT_INTERVAL = 0.25;
/** A new target must be this much nearer, in squared distance, to draw an agent's eye from the one it has. */
const LOYALTY = 0.5;
const RANK: Partial<Record<Sense, number>> = { sight: 4, presence: 3, noise: 2, glimpse: 1 };

/** The one column of its table: the seconds until an agent next looks round. */
const NEXT_LOOK = 0;
/** Multiples of this, less their whole part, fall evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618034;

/** Tells each agent, at a tick's start, what it can sense of those hostile to it. */
export class Senses {
  readonly nextLook: Field<Slotted>;
  readonly #table: Table;
  /** All who see a target in one tick share one contact, so sight allocates nothing for each agent. */
  readonly #sightings = new Map<Actor, Contact>();
  /** The best that the agent now looking has picked up. */
  #best: Actor | undefined;
  #bestVia: Sense | undefined;
  /** Its squared distance. It starts as a fraction for the reason given at `scratchVector`. */
  #bestSquared = 0.5;

  constructor(
    private readonly base: Base<Observer>,
    private readonly notice: (agent: Observer, lead: Contact) => void,
  ) {
    this.#table = base.population.newTable(1);
    this.nextLook = this.#table.field(NEXT_LOOK);
  }

  /** Has an agent look round in the next tick, whatever its `senseInterval`. */
  lookSoon(agent: Observer): void {
    this.#table.set(agent, NEXT_LOOK, 0);
  }

  /** Whether a hostile is within range, even behind a wall. */
  hasHostileWithin(agent: Observer, range: number): boolean {
    const { population, hostility, neighbours } = this.base;
    const { players } = population;
    for (let i = 0; i < players.length; i++) {
      const player = players[i]!;
      const isNear = !player.faulty && player.visibility > 0 && squaredDistance(agent, player) <= range * range;
      if (isNear && hostility.between(agent, player)) return true;
    }
    const count = hostility.agentsMayFight ? neighbours.near(agent, range) : 0;
    for (let i = 0; i < count; i++) {
      const other = neighbours.found(i);
      if (!other.removed && hostility.between(agent, other)) return true;
    }
    return false;
  }

  sense(): void {
    const { agents, slots } = this.base.population.awake;
    const { dt } = this.base.frame;
    const waits = this.#table.values;
    if (this.#sightings.size > 0) this.#sightings.clear();
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]!;
      const wait = waits[slot]!;
      waits[slot] = wait - dt;
      if (wait > dt) continue;
      const agent = agents[i]!;
      // A wait of exactly 0 marks an agent that has just been spawned or woken. Its first wait is a share of the
      // interval that depends on its serial, so that a crowd does not all look in the same tick.
      const share = wait === 0 ? ((agent.serial + 1) * GOLDEN_RATIO) % 1 : 1;
      waits[slot] = Math.max(0, (wait === 0 ? 0 : wait - dt) + share * agent.stats.senseInterval);
      try {
        if (!agent.removed && !agent.dormant) this.#look(agent);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
    }
  }

  #look(agent: Observer): void {
    const { population, hostility, neighbours } = this.base;
    const { players } = population;
    const { memory } = agent;
    this.#best = this.#bestVia = undefined;
    for (let i = 0; i < players.length; i++) if (!players[i]!.faulty) this.#consider(agent, players[i]!);
    const count = hostility.agentsMayFight ? neighbours.near(agent, agent.stats.senseRange) : 0;
    for (let i = 0; i < count; i++) this.#consider(agent, neighbours.found(i));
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
    if (!sighting) this.#sightings.set(target, (sighting = this.#contactWith(target, 'sight')));
    return sighting;
  }

  #contactWith(target: Actor, via: Sense): Contact {
    const { time, timeScale } = this.base.frame;
    if (via !== 'sight' && via !== 'glimpse') return contactOf(target, target, time, via);
    if (target instanceof Player)
      return contactOf(target, target, time, via, { velocity: { x: target.vx, y: target.vy } });
    const { x, y } = (target as Observer).velocity;
    return contactOf(target, target, time, via, { velocity: { x: x / timeScale, y: y / timeScale } });
  }

  #hint(agent: Observer, target: Actor, via: Sense): void {
    const { time } = this.base.frame;
    const { memory } = agent;
    if (via === memory.hint?.via && time - memory.hint.time < HINT_INTERVAL) return;
    memory.hint = this.#contactWith(target, via);
    this.notice(agent, memory.hint);
  }

  #consider(agent: Observer, target: Actor): void {
    const { memory, stats } = agent;
    let squared = squaredDistance(agent, target);
    const range = stats.senseRange * Math.max(1, target.visibility);
    if (squared > range * range || target.removed || !this.base.hostility.between(agent, target)) return;
    if (memory.sees && memory.contact!.target === target) squared *= LOYALTY;
    if (this.#bestVia === 'sight' && squared >= this.#bestSquared) return;

    const via = perceive(agent, target, this.base.terrain);
    if (!via) return;
    const lead = this.#bestVia ? RANK[via]! - RANK[this.#bestVia]! : 1;
    if (lead < 0 || (lead === 0 && squared >= this.#bestSquared)) return;
    this.#best = target;
    this.#bestVia = via;
    this.#bestSquared = squared;
  }

  #announce(agent: Observer, type: 'spotted' | 'lost'): void {
    agent.runner!.wake();
    agent.emit(type, { contact: agent.memory.contact! });
  }
}

function squaredDistance(a: Point, b: Point): number {
  return square(b.x - a.x) + square(b.y - a.y);
}
