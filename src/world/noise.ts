import type { Actor } from '../systems/base/actors/actor.js';
import { contactOf } from '../systems/base/actors/contact.js';
import type { Distance } from '../systems/base/units.js';
import { distance } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from './agent.js';
import type { World } from './world.js';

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
  readonly reached: Set<Agent>;
}

/** Cells a second. That a great blast reaches a crowd bit by bit also spreads the cost of their reacting to it. */
const SPEED = 60;
const SHORTEST = 0.25;
const LONGEST = 5;

/** @internal The noises of one world. */
export class Noises {
  rings: Ring[] = [];

  constructor(private readonly world: World) {}

  add({ x, y }: Point, noise: Pick<Noise, 'radius' | 'source'> & Partial<Noise>): void {
    const { radius, source, footstep = false } = noise;
    const duration =
      noise.duration ?? Math.max(SHORTEST, Math.min(radius / this.world.terrain.cellSize / SPEED, LONGEST));
    if (radius > 0) this.rings.push({ x, y, radius, duration, source, footstep, age: 0, reached: new Set() });
  }

  spread(dt: number): void {
    if (this.rings.length === 0) return;
    const { base, population } = this.world;
    for (const ring of this.rings) {
      ring.age += dt;
      const isAllysGunfire = ring.source && population.byId.get(ring.source.id) === ring.source;
      if (
        ring.footstep
          ? !population.awake.agents.some((agent) => agent.stats.hearing.footsteps)
          : isAllysGunfire && !base.hostility.agentsMayFight
      )
        continue;
      const grown = ring.age >= ring.duration ? ring.radius : (ring.radius * ring.age) / ring.duration;
      for (let i = 0, count = base.neighbours.near(ring, grown); i < count; i++)
        this.#reach(base.neighbours.found(i), ring);
    }
    this.rings = this.rings.filter((ring) => ring.age < ring.duration);
  }

  #reach(agent: Agent, ring: Ring): void {
    const { base, terrain, time } = this.world;
    const { muffling, footsteps } = agent.stats.hearing;
    if (agent.dormant || (ring.footstep && !footsteps) || ring.reached.has(agent)) return;
    ring.reached.add(agent);
    try {
      if (ring.source && !base.hostility.between(agent, ring.source)) return;
      if (distance(agent, ring) > ring.radius * (1 - muffling) && terrain.raycast(ring, agent, 'sound') < 1) return;
      agent.notice(contactOf(ring.source, ring, time, 'noise'));
    } catch (error) {
      base.reportFault(agent, error);
    }
  }
}
