import { spreadCaution } from './allies.js';
import { distance, squaredDistance } from '../../terrain/point.js';
import { surfaceOf } from '../../terrain/queries/surface.js';
import type { Actor } from '../../world/actors/actor.js';
import { Hostiles, isPresent } from './hostiles.js';
import { contactOf, type Contact, type Sense } from '../../world/actors/contact.js';
import { IdleWatchers } from './idle-watchers.js';
import { Player } from '../../world/actors/player.js';
import type { Base } from '../../world/base/base.js';
import type { Table } from '../../world/actors/table.js';
import type { Stats } from '../../world/traits/stats.js';
import { drainMeters, hasMeter } from './awareness.js';
import type { Clues } from './clues.js';
import type { Observer } from './observer.js';
import { TargetPicker } from './targets.js';
import { radarRange, see } from './vision.js';

/** Tells each agent, at a tick's start, what it can sense of those hostile to it. */
export class Looking {
  /** For each agent, the seconds until it next looks round. */
  declare readonly nextLook: Table;
  declare readonly hostiles: Hostiles;
  declare readonly idleWatchers: IdleWatchers;
  readonly #picker: TargetPicker;
  /** All who see a target in one tick share one contact, so sight allocates nothing for each agent. */
  readonly #sightings = new Map<Actor, Contact>();
  /** Whether, in this tick, there is only one whom any agent could take as its target. */
  #hasOneTarget = false;
  /** What follows from the stats of the agent that is looking. Those of one type share their stats, so it seldom changes. */
  #stats: Stats | undefined;
  #hasMeter = false;
  /** It starts as a fraction for the reason given at `scratchVector`. */
  #radarRange = 0.5;

  constructor(
    private readonly base: Base<Observer>,
    private readonly clues: Clues,
  ) {
    this.nextLook = base.population.newTable(1);
    this.hostiles = new Hostiles(base);
    this.idleWatchers = new IdleWatchers(base);
    this.#picker = new TargetPicker(base, this.hostiles);
  }

  /** Has an agent look round in the next tick, whatever its `senseInterval`. */
  lookSoon(agent: Observer): void {
    this.nextLook.values[agent.slot] = 0;
  }

  sense(): void {
    // Multiples of this, less their whole part, fall evenly between 0 and 1.
    const GOLDEN_RATIO = 0.618034;
    const { awake, players, hasSeveralTeams } = this.base.population;
    const { agents, slots } = awake;
    const { dt } = this.base.frame;
    const waits = this.nextLook.values;
    if (this.#sightings.size > 0) this.#sightings.clear();
    this.#hasOneTarget = players.length === 1 && !hasSeveralTeams && this.base.hostility.goesByTeam;
    const { idleWatchers } = this;
    const mayIdle = idleWatchers.beginTick();
    const maySkip = !this.clues.beginTick() && mayIdle;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]!;
      const wait = waits[slot]!;
      if (wait === 0 && maySkip && idleWatchers.isIdle(slot)) continue;
      waits[slot] = wait - dt;
      if (wait > dt) continue;
      const agent = agents[i]!;
      // A wait of exactly 0 marks an agent that has just been spawned or woken. Its first wait is a share of the
      // interval that depends on its serial, so that a crowd does not all look in the same tick.
      const share = wait === 0 ? ((agent.serial + 1) * GOLDEN_RATIO) % 1 : 1;
      waits[slot] = Math.max(0, (wait === 0 ? 0 : wait - dt) + share * agent.stats.senseInterval);
      try {
        if (!agent.removed && !agent.dormant) this.#look(agent, wait > 0);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
    }
  }

  #look(agent: Observer, hasWaited: boolean): void {
    const { frame } = this.base;
    const { memory, stats } = agent;
    if (stats !== this.#stats) {
      this.#stats = stats;
      this.#hasMeter = hasMeter(stats);
      this.#radarRange = radarRange(stats);
    }
    if (stats.cautionTime > 0) spreadCaution(agent, frame.time);
    if (this.#keepsTarget(agent)) return;

    // A target that has come into view since the last look has been there for half the wait, on average.
    const watched = hasWaited ? (stats.senseInterval + frame.dt) / 2 : frame.dt;
    this.#picker.pick(agent, this.#hasMeter ? watched : undefined);
    if (memory.meters.length > 0) {
      drainMeters(agent, frame);
      // It looks in every tick while a meter is moving, so that the meter keeps time whatever the interval.
      this.lookSoon(agent);
    }
    this.#remember(agent);
    if (!memory.sees) this.clues.lookFor(agent);
    this.idleWatchers.review(agent);
  }

  /** The short way through the commonest look of a crowd: it still sees its target, and need not think of others. */
  #keepsTarget(agent: Observer): boolean {
    // It weighs its target against others about once in this many seconds, and when it is hit. So it cannot dither.
    const RETHINK_INTERVAL = 0.6;
    const { memory, stats, serial } = agent;
    const { frame, hostility } = this.base;
    if (!memory.sees || this.#hasMeter || memory.meters.length > 0 || agent.influence.quarry) return false;
    if (!this.#hasOneTarget) {
      // The window is as long as the longest gap between two looks, so one of them always falls in it.
      const { senseInterval } = stats;
      const phase = (frame.time + serial * senseInterval) % RETHINK_INTERVAL;
      if (Math.min(phase, frame.time - (memory.attacker?.time ?? -1)) <= senseInterval + frame.dt) return false;
    }
    const target = memory.contact!.target!;
    if (!isPresent(target) || !hostility.between(agent, target)) return false;
    const range = this.#radarRange * target.visibility;
    if (squaredDistance(agent, target) >= range * range && see(agent, target) !== 'sight') return false;
    memory.contact = this.#sightingOf(agent, target);
    return true;
  }

  #remember(agent: Observer): void {
    const { memory } = agent;
    const { target, via, turnsToAttacker } = this.#picker;
    if (via === 'sight') {
      const isNew = !memory.sees || memory.contact!.target !== target;
      memory.contact = this.#sightingOf(agent, target!);
      if (!memory.sees) memory.seenSince = memory.contact.time;
      memory.sees = true;
      if (isNew) this.#announce(agent, 'spotted', memory.contact);
      return;
    }
    if (memory.sees) {
      const sighting = memory.contact!;
      memory.sees = false;
      if (this.base.hostility.between(agent, sighting.target!))
        memory.leaveLead(turnsToAttacker ? memory.attacker! : sighting);
      else memory.takeLead();
      this.#announce(agent, 'lost', sighting);
    }
    if (via) this.#hint(agent, target!, via);
  }

  /** A target in a solid cell is in another place to each who sees it. */
  #sightingOf(agent: Observer, target: Actor): Contact {
    let sighting = this.#sightings.get(target);
    if (sighting) return sighting;
    sighting = this.#contactWith(agent, target, 'sight');
    if (distance(sighting.position, target) === 0) this.#sightings.set(target, sighting);
    return sighting;
  }

  #contactWith(agent: Observer, target: Actor, via: Sense): Contact {
    const { time, timeScale } = this.base.frame;
    const place = surfaceOf(this.base.terrain, target, agent);
    if (via !== 'sight' && via !== 'glimpse') return contactOf(target, place, time, via);
    if (target instanceof Player)
      return contactOf(target, place, time, via, { velocity: { x: target.vx, y: target.vy } });
    const { x, y } = (target as Observer).velocity;
    return contactOf(target, place, time, via, { velocity: { x: x / timeScale, y: y / timeScale } });
  }

  #hint(agent: Observer, target: Actor, via: Sense): void {
    // A sense that goes on and on leaves a new lead only this often, so that an agent can act on one.
    const HINT_INTERVAL = 0.25;
    const { memory } = agent;
    const last = via === memory.hint?.via && memory.hint;
    // One who is invisible will not be found by looking again, and so is news only in another place.
    if (
      last &&
      (this.base.frame.time - last.time < HINT_INTERVAL ||
        (!target.visibility && distance(target, last.position) < this.base.unit))
    )
      return;
    memory.hint = this.#contactWith(agent, target, via);
    this.base.tidings.notice(agent, memory.hint);
  }

  #announce(agent: Observer, type: 'spotted' | 'lost', contact: Contact): void {
    agent.runner!.wake();
    agent.emit(type, { contact });
  }
}
