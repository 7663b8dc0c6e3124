import { distance } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../base/actors/actor.js';
import { contactOf } from '../base/actors/contact.js';
import type { Contact } from '../base/actors/contact.js';
import type { Base } from '../base/base.js';
import type { Distance } from '../base/traits/units.js';
import type { Observer } from './observer.js';

export interface NoiseOptions extends Point {
  /** How far it carries. */
  readonly radius: Distance;
  /** How long its ring takes to get there. Default: it goes 60 cells a second, but takes from 0.25 to 5 seconds. */
  readonly duration?: number;
  /** Who made it: a player, an agent, or the body of one. Only those hostile to them hear it. Default: all do. */
  readonly source?: Point;
}

/** A ring of sound on its way. It has grown to `radius * age / duration`. */
export interface Noise extends Point {
  readonly radius: number;
  readonly duration: number;
  readonly age: number;
  readonly source: Actor | undefined;
  readonly footstep: boolean;
}

/** @internal */
export interface Ring extends Noise {
  age: number;
  /** Those it has reached, so that none hears it twice. */
  readonly reached: Set<Observer>;
}

/** Cells a second. That a great blast reaches a crowd bit by bit also spreads the cost of their reacting to it. */
const SPEED = 60;
const SHORTEST = 0.25;
const LONGEST = 5;

/** @internal The noises of one world. */
export class Noises {
  rings: Ring[] = [];

  readonly #anyHearsFootsteps: () => boolean;

  constructor(
    private readonly base: Base<Observer>,
    private readonly notice: (agent: Observer, lead: Contact) => void,
  ) {
    const { population } = base;
    this.#anyHearsFootsteps = population.derived(() =>
      population.awake.agents.some((agent) => agent.stats.hearing.footsteps),
    );
  }

  add({ x, y }: Point, noise: Pick<Noise, 'radius' | 'source'> & Partial<Noise>): void {
    const { radius, source, footstep = false } = noise;
    const duration = noise.duration ?? Math.max(SHORTEST, Math.min(radius / this.base.unit / SPEED, LONGEST));
    if (radius > 0) this.rings.push({ x, y, radius, duration, source, footstep, age: 0, reached: new Set() });
  }

  spread(dt: number): void {
    if (this.rings.length === 0) return;
    const { population, hostility, neighbours } = this.base;
    for (const ring of this.rings) {
      ring.age += dt;
      const isAllysGunfire = ring.source && population.byId.get(ring.source.id) === ring.source;
      if (ring.footstep ? !this.#anyHearsFootsteps() : isAllysGunfire && !hostility.agentsMayFight) continue;
      const grown = ring.age >= ring.duration ? ring.radius : (ring.radius * ring.age) / ring.duration;
      for (let i = 0, count = neighbours.near(ring, grown); i < count; i++) this.#reach(neighbours.found(i), ring);
    }
    this.rings = this.rings.filter((ring) => ring.age < ring.duration);
  }

  #reach(agent: Observer, ring: Ring): void {
    const { hostility, terrain, frame } = this.base;
    const { muffling, footsteps } = agent.stats.hearing;
    if (agent.dormant || (ring.footstep && !footsteps) || ring.reached.has(agent)) return;
    ring.reached.add(agent);
    try {
      if (ring.source && !hostility.between(agent, ring.source)) return;
      if (distance(agent, ring) > ring.radius * (1 - muffling) && terrain.raycast(ring, agent, 'sound') < 1) return;
      this.notice(agent, contactOf(ring.source, ring, frame.time, 'noise'));
    } catch (error) {
      this.base.reportFault(agent, error);
    }
  }
}
