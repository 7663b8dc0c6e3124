import type { Reporter } from '../core/reporter.js';
import { Roster } from '../core/roster.js';
import { Base } from './base/base.js';
import type { BaseOptions } from './base/base.js';
import { joinStates } from './base/saved-state.js';
import type { SavedState } from './base/saved-state.js';
import { TraitChanges } from './traits/trait-changes.js';
import { Weapons } from '../systems/weapons/weapons.js';
import type { Fighter } from '../systems/weapons/fighter.js';
import { Motion } from '../systems/motion/motion.js';
import type { Mover } from './actors/mover.js';
import { Paths } from '../systems/paths/paths.js';
import type { Observer } from '../systems/senses/observer.js';
import { Senses } from '../systems/senses/senses.js';
import { Squads } from '../systems/squads/squads.js';
import type { Member } from '../systems/squads/squad.js';
import { Brains } from './brains.js';
import type { Thinker } from './brains.js';
import { GameClock } from './events/game-clock.js';

/** All that the systems need of an agent. They are written against this, so that none of them imports `Agent`. */
export type Inhabitant = Mover & Observer & Fighter & Member & Thinker;

interface SystemsOptions<A> extends Omit<BaseOptions, 'roster'> {
  readonly reporter: Reporter;
  readonly seed: number;
  readonly revision: number;
  /** Takes an agent that has died out of the world. */
  readonly remove: (agent: A) => void;
}

/** One world's systems, wired to each other, and the order in which they take their parts of a tick. */
export class Systems<A extends Inhabitant> {
  readonly base: Base<A>;
  readonly motion: Motion;
  readonly perception: Senses;
  readonly navigation: Paths;
  readonly combat: Weapons;
  readonly squads = new Squads<A>();
  readonly traits: TraitChanges<A>;
  readonly brains: Brains<A>;
  readonly clock: GameClock;
  /** Whether a tick has begun to change things and has yet to tell the host. Nothing can be saved meanwhile. */
  isMidTick = false;

  constructor({ reporter, seed, revision, remove, ...options }: SystemsOptions<A>) {
    const roster = new Roster(reporter);
    const base = (this.base = new Base<A>({ ...options, roster }));
    this.motion = new Motion(base, () => this.navigation.terrainInAir());
    this.perception = new Senses(base);
    this.navigation = new Paths(base);
    this.combat = new Weapons(base, {
      notice: (agent: A, lead) => this.perception.notice(agent, lead),
      noise: (place, { radius, source }) => this.perception.noises.addGunfire(place, radius, source as A),
      harmed: (agent: A, harm) => this.perception.harmed(agent, harm),
      remove,
    });
    this.traits = new TraitChanges<A>(base, (agent) => this.statsChanged(agent));
    this.brains = new Brains(roster, seed, revision);
    this.clock = new GameClock(reporter, base.events.pipes);
  }

  /** Plays one tick. At a `timeScale` of 0 no time passes, and bodies that the host moves are told to stand still. */
  async play(hostDt: number, timeScale: number): Promise<void> {
    const { base, motion, perception, navigation, combat, squads, brains, clock } = this;
    const { frame, population, events } = base;
    population.refresh();
    frame.dt = hostDt * timeScale;
    frame.timeScale = timeScale;
    if (timeScale === 0) return motion.move(hostDt);
    frame.ticks++;
    events.hold();
    this.isMidTick = true;

    // Take in what the host has done.
    perception.readPlayers();
    const hasReadEveryone = motion.readBodies();
    combat.readHealth(hasReadEveryone);

    // Sense. Sound that follows the map is the first to draw on the budget.
    base.budget.beginTick();
    navigation.beginTick();
    perception.wakeDormant();
    population.refresh();
    perception.sense();

    // Think.
    squads.dealTokens();
    combat.beginTurns();
    await brains.roster.play(frame.dt);

    // Act.
    population.refresh();
    motion.move(hostDt);
    combat.endTick();

    // Tell the host.
    this.isMidTick = false;
    clock.advance(frame.dt);
    events.deliver();
    if (!brains.roster.settled) await brains.roster.whenSettled();
  }

  add(agent: A): void {
    this.base.population.add(agent);
    this.motion.add(agent);
    this.combat.add(agent);
  }

  /** Call it after giving an agent other stats. */
  statsChanged(agent: A): void {
    agent.terrain = this.navigation.terrainFor(agent.stats);
    this.motion.statsChanged(agent);
  }

  remove(agent: A): void {
    this.base.population.remove(agent);
    this.base.reservations.release(agent);
    this.squads.join(agent, undefined);
  }

  /** Ends the event streams, once everyone has been removed. */
  close(): void {
    this.base.events.close(() => this.clock.finishPipes());
  }

  savedState(): Required<SavedState<A>> {
    const { base, motion, perception, navigation, combat, squads, brains, traits } = this;
    const systems: { savedState(): SavedState<A> }[] = [
      base,
      motion,
      perception,
      navigation,
      combat,
      squads,
      brains,
      traits,
    ];
    return joinStates(systems.map((system) => system.savedState()));
  }

  /** Call it once a save's state has all been written, to bring up to date whatever follows from that. */
  restored(): void {
    const { population, neighbours } = this.base;
    population.invalidate();
    neighbours.invalidate();
    for (const agent of population.agents) this.motion.restored(agent);
    this.brains.restored();
  }
}
