import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import { contactOf } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import type { Distance } from '../../world/traits/units.js';
import { areAllies, mindsTrouble } from './allies.js';
import { Echoes, type Sound } from './echoes.js';
import type { Observer } from './observer.js';

export interface NoiseOptions extends Point {
  /** How far it carries. */
  readonly radius: Distance;
  /** How long its ring takes to get there. Default: it goes 60 cells a second, but takes from 0.25 to 5 seconds. */
  readonly duration?: number;
  /** Who made it: a player, an agent, or the body of one. Only those hostile to them hear it. Default: all do. */
  readonly source?: Point | null;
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
  /** Whether it is a shot that its source's allies hear too. */
  readonly alarmsAllies?: true;
}

/** @internal The noises of one world. */
export class Noises {
  rings: Ring[] = [];
  declare readonly echoes: Echoes;
  readonly #anyHearsFootsteps: () => boolean;

  constructor(private readonly base: Base<Observer>) {
    const { population } = base;
    this.echoes = new Echoes(base, (agent, sound, heardFrom) => this.#hear(agent, sound, heardFrom));
    this.#anyHearsFootsteps = population.derived(() =>
      population.awake.agents.some((agent) => agent.stats.hearing.footsteps),
    );
  }

  add({ x, y }: Point, noise: Pick<Ring, 'radius' | 'source'> & Partial<Ring>): void {
    // Cells a second. That a great blast reaches a crowd bit by bit also spreads the cost of their reacting to it.
    const SPEED = 60;
    const SHORTEST = 0.25;
    const LONGEST = 5;
    const { radius, source, footstep = false, alarmsAllies } = noise;
    const duration = noise.duration ?? Math.max(SHORTEST, Math.min(radius / this.base.unit / SPEED, LONGEST));
    const ring = { x, y, radius, duration, source, footstep, age: 0, reached: new Set<Observer>() };
    if (radius > 0) this.rings.push(alarmsAllies ? { alarmsAllies, ...ring } : ring);
  }

  spread(dt: number): void {
    if (this.rings.length > 0)
      this.rings = this.rings.filter((ring) => this.#grow(ring, dt) || ring.age < ring.duration);
    this.echoes.spread();
  }

  /** Returns whether some within it have yet to hear it. */
  #grow(ring: Ring, dt: number): boolean {
    // No more than this many hear it in one tick, as each of them then makes up its mind afresh.
    const MOST_AT_ONCE = 250;
    // This many rings at once make a battle.
    const BATTLE = 32;
    const { population, hostility, neighbours, frame } = this.base;
    ring.age = Math.min(ring.age + dt, ring.duration);
    const isFullGrown = ring.age >= ring.duration;
    const isByAgent = ring.source !== undefined && population.byId.get(ring.source.id) === ring.source;
    // Where agents do not fight each other, their noises matter only to allies and neutrals, who can hear them late.
    // So can everyone in a battle, in which another shot is always nearer.
    const hasListeners = ring.footstep
      ? this.#anyHearsFootsteps()
      : !isByAgent ||
        (isFullGrown
          ? hostility.agentsMayFight || ring.alarmsAllies || population.hasSeveralTeams
          : hostility.agentsMayFight && this.rings.length < BATTLE);
    if (!hasListeners) return false;
    const most = ring.reached.size + MOST_AT_ONCE;
    const grown = isFullGrown ? ring.radius : (ring.radius * ring.age) / ring.duration;
    for (let i = 0, count = neighbours.near(ring, grown); i < count; i++) {
      const agent = neighbours.found(i);
      if (!isByAgent || frame.time >= agent.memory.deafUntil) this.#reach(agent, ring, isByAgent);
      if (ring.reached.size === most) return true;
    }
    return false;
  }

  #reach(agent: Observer, ring: Ring, isByAgent: boolean): void {
    // In the din of a battle, an agent picks out a noise made by a hostile agent only once in this many seconds.
    const DIN_INTERVAL = 0.2;
    const { base } = this;
    const { source } = ring;
    const { muffling, footsteps } = agent.stats.hearing;
    if (agent.dormant || (ring.footstep && !footsteps) || ring.reached.has(agent)) return;
    try {
      if (source && !base.hostility.between(agent, source)) {
        if (!ring.alarmsAllies || !mindsTrouble(agent, base.frame.time) || !areAllies(agent, source, base)) return;
      } else if (isByAgent) agent.memory.deafUntil = base.frame.time + DIN_INTERVAL;
      ring.reached.add(agent);
      if (muffling === 0 || base.terrain.raycast(ring, agent, 'sound') === 1) this.#hear(agent, ring);
      else this.echoes.add(agent, ring);
    } catch (error) {
      base.reportFault(agent, error);
    }
  }

  #hear(agent: Observer, sound: Sound, heardFrom?: Point): void {
    const { hostility, frame, tidings } = this.base;
    const { source } = sound;
    const way = heardFrom && { heardFrom };
    if (agent.dormant || agent.removed) return;
    if (!source || hostility.between(agent, source))
      tidings.notice(agent, contactOf(source, sound, frame.time, 'noise', way));
    else if (mindsTrouble(agent, frame.time))
      tidings.notice(agent, contactOf(undefined, sound, frame.time, 'call', { cause: 'gunfire', ...way }));
  }
}
