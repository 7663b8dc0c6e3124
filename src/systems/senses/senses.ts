import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Contact } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import { Noises, type Ring } from './noises.js';
import { Looking } from './looking.js';
import { copyMeters, Memory, type Meter } from './memory.js';
import { field, properties, propertyOf, type SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';
import { Clues } from './clues.js';
import { areAllies } from './allies.js';
import type { Alert, Observer } from './observer.js';
import { Casualties } from './casualties.js';
import { isBeyondLeash } from './leash.js';
import { goesFor, isDistraction } from './targets.js';

export const senses: System<Senses> = { name: 'baddies/senses', install: (base) => (base.tidings = new Senses(base)) };

/** What agents sense and remember. It owns their memories and alerts, whether they are dormant, noises and clues. */
class Senses {
  declare readonly noises: Noises;
  declare readonly clues: Clues;
  readonly #looking: Looking;
  readonly #casualties: Casualties;

  constructor(private readonly base: Base<Observer>) {
    this.noises = new Noises(base);
    this.clues = new Clues(base);
    this.#looking = new Looking(base, this.clues);
    this.#casualties = new Casualties(base);
  }

  // Its phases of the tick.

  /** Takes in where the players are, and sounds their footsteps. One that cannot be read is not sensed. */
  beforeSense(): void {
    const { players } = this.base.population;
    this.#looking.hostiles.players.update(players);
    for (const player of players) {
      try {
        const radius = player.read(this.base.frame.dt);
        player.faulty = false;
        if (radius > 0) this.noises.add(player, { radius, source: player, footstep: true });
      } catch (error) {
        player.faulty = true;
        this.base.reportFault(player, error);
      }
    }
  }

  /** It begins by waking those of this tick's shift of dormant agents that have a hostile near. */
  sense(): void {
    const { population, frame } = this.base;
    for (const agent of population.restingShift(frame.ticks)) {
      try {
        if (!agent.removed && this.#looking.hostiles.anyWithin(agent, agent.memory.wakeRange)) this.wake(agent);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
    }
    population.refresh();
    this.noises.spread(frame.dt);
    this.#looking.sense();
    this.#casualties.show();
  }

  // What can be done to an agent.

  /** Leaves a lead with an agent, and wakes it. */
  notice(agent: Observer, lead: Contact): void {
    const { memory, influence } = agent;
    // One that is on its way to its quarry heeds nothing else.
    const isBeside = !memory.sees && lead.target !== influence.quarry && goesFor(agent, this.base);
    if (agent.removed || isBeside || (lead.via !== 'hit' && isBeyondLeash(agent, lead.position))) return;
    this.wake(agent);
    // An ally's cry would take the place of word of a target, since both come as calls. That is fresh for 3 seconds.
    const isCry = lead.via === 'call' && lead.cause && lead.cause !== 'alarm' && !lead.target;
    if (isCry && memory.leads.some(({ via, target, time }) => target && via === 'call' && lead.time - time < 3)) return;
    if (isDistraction(agent, lead, this.base)) {
      // While it has a target in sight, a lead cannot draw it away, and its brain may want to flinch.
      if (!memory.sees) return;
    } else if (lead.via === 'hit' && lead.target) memory.attacker = lead;
    memory.leaveLead(lead);
    agent.emit('noticed', { contact: lead });
  }

  /** Says that an agent was hurt or killed. Allies who see the place at the next tick's start are alarmed. */
  harmed(victim: Observer, by: Actor | undefined, killed: boolean): void {
    if (!by || (by !== victim && !areAllies(victim, by, this.base))) this.#casualties.add(victim, killed);
  }

  fired(source: Observer): void {
    // Of an agent's shots, only one in this many seconds is taken to its allies. The rest would tell them nothing new.
    const GUNFIRE_INTERVAL = 1;
    const { time } = this.base.frame;
    const { memory, stats } = source;
    const isNews = time - (memory.firedAt ?? -Infinity) >= GUNFIRE_INTERVAL;
    if (isNews) memory.firedAt = time;
    this.noises.add(source, { radius: stats.weapon.loudness, source, alarmsAllies: isNews || undefined });
  }

  // What its tasks can do.

  setAlert(agent: Observer, level: Alert, cause: Point | undefined): void {
    const previous = agent.alert;
    agent.alert = level;
    this.#looking.idleWatchers.review(agent);
    agent.alertCause = cause && { x: cause.x, y: cause.y };
    if (level !== previous) agent.emit('alert', { level, previous, direction: agent.alertDirection });
  }

  /** Wipes all that it knows of targets. */
  forgetAll(agent: Observer): void {
    const { memory } = agent;
    const { sees, contact, post, wakeRange, alarmedAt } = memory;
    Object.assign(memory, new Memory(), { post, wakeRange, alarmedAt });
    this.setAlert(agent, 'calm', undefined);
    if (sees) agent.emit('lost', { contact: contact! });
    agent.runner?.wake();
  }

  /** One that has changed sides drops its leads, and its new friends drop theirs on it. */
  dropLeads(agent: Observer): void {
    const { population, hostility } = this.base;
    agent.memory.takeLead();
    for (const other of population.agents) {
      const { memory } = other;
      if (memory.leads.length === 0) continue;
      const kept = memory.leads.filter(({ target }) => target !== agent || hostility.between(other, agent));
      if (kept.length < memory.leads.length) memory.leads = Object.freeze(kept);
    }
  }

  near(centre: Point, range: number): Actor[] {
    return this.#looking.hostiles.agentsWithin(centre, range);
  }

  lieDormant(agent: Observer, wakeRange: number): void {
    this.base.population.refresh();
    if (goesFor(agent, this.base) || this.#looking.hostiles.anyWithin(agent, wakeRange)) return;
    agent.dormant = true;
    Object.assign(agent.memory, { wakeRange, sees: false, meters: [], awareness: 0 });
  }

  wake(agent: Observer): void {
    if (agent.dormant) this.#looking.lookSoon(agent);
    agent.dormant = false;
    this.base.population.setResting(agent, false);
    agent.runner?.wake();
  }

  savedState(): SavedState<Observer> {
    const { noises } = this;
    const memory = (agent: Observer): Memory => agent.memory;
    return {
      world: {
        noises: field<void, Ring[]>({
          read: () => noises.rings.map((ring) => ({ ...ring, reached: new Set(ring.reached) })),
          write: (_, rings) => void (noises.rings = rings),
          absent: [],
        }),
        casualties: this.#casualties.field,
        echoes: noises.echoes.field,
        ...this.clues.savedFields(),
      },
      inputs: {
        ...properties<Observer>(['alert', 'alertCause', 'dormant']),
        ...properties(['sees', 'seenSince', 'contact', 'alarmedAt'], undefined, memory),
        leads: field<Observer, readonly Contact[]>({
          read: (agent) => agent.memory.leads,
          write: (agent, leads) => void (agent.memory.leads = Object.freeze(leads)),
        }),
        awareness: propertyOf(memory, 'awareness', 0),
        post: field<Observer, Memory['post']>({
          read: (agent) => agent.memory.post,
          write: (agent, post) => void (agent.memory.post = post && Object.freeze(post)),
        }),
      },
      agent: {
        ...properties(['wakeRange', 'deafUntil'], 0, memory),
        ...properties(['hint', 'attacker', 'firedAt'], undefined, memory),
        meters: field<Observer, readonly Meter[]>({
          read: ({ memory: { meters } }) => copyMeters(meters),
          write: (agent, meters) => void (agent.memory.meters = meters),
          absent: [],
        }),
        nextLook: this.#looking.nextLook.field(),
      },
      player: {
        ...properties(['x', 'y', 'team', 'gait', 'visibility', 'speed', 'stride']),
        ...properties(['vx', 'vy'], 0),
      },
    };
  }
}
