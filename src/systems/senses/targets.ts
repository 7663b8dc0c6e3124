/** Which of those that an agent senses it takes as its target. */
import { refuse } from '../../core/check.js';
import { square } from '../../core/math.js';
import { distance, squaredDistance, type Point } from '../../terrain/point.js';
import { surfaceOf } from '../../terrain/queries/surface.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Contact, Sense } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import { watch } from './awareness.js';
import { isPresent, type Group, type Hostiles } from './hostiles.js';
import { isBeyondLeash } from './leash.js';
import type { Observer } from './observer.js';
import { canSee, feel, FOLLOWING, see, SMARTING } from './vision.js';

/**
 * The target with the lowest cost is chosen. That is its squared distance, and a cell's, multiplied by these: for the target that
 * the agent has already, for its attacker, and for one that it can neither hit nor walk to.
 */
const LOYALTY = 0.5;
const GRUDGE = 0.001;
const OUT_OF_REACH = 10_000;
/** Once one look has found this many targets out of reach, it takes the rest of a crowd to be so too. */
const MOST_MISSES = 6;

export class TargetPicker {
  /** What the last `pick` chose, and the sense that picked it up. */
  declare target: Actor | undefined;
  declare via: Sense | undefined;
  /** Whether it passed over a target in sight for an attacker that it does not see. */
  turnsToAttacker = false;
  /** It starts as a fraction for the reason given at `scratchVector`. */
  #cost = 0.5;
  #priority = 0;
  #misses = 0;
  /** Whether a target in sight rules out all that cost more. Meters and priorities need every one to be looked at. */
  #mayPrune = true;
  /** For an agent with a detection meter: the seconds for which this look counts. */
  #watched: number | undefined;

  constructor(
    private readonly base: Base<Observer>,
    private readonly hostiles: Hostiles,
  ) {}

  pick(agent: Observer, watched: number | undefined): void {
    const { hostiles } = this;
    const { memory } = agent;
    const hit = memory.attacker && grudgeOf(agent, this.base.frame.time);
    const attacker = hit?.target;
    const current = memory.sees ? memory.contact!.target : undefined;
    this.target = this.via = undefined;
    this.#misses = 0;
    this.#watched = watched;
    this.#mayPrune = watched === undefined && !agent.type.priority;
    this.turnsToAttacker = false;
    // One whose target has become a friend goes without any for a tick, so that its brain can drop the attack.
    if (current && !this.base.hostility.between(agent, current)) return;

    const quarry = goesFor(agent, this.base);
    if (quarry) {
      // It always knows where that is, as if it were being told.
      if (!this.#consider(agent, quarry, 1)) this.via = 'call';
      this.target = quarry;
      return;
    }

    // These two go first. No other has a discount, so their cost then limits how far the search need go.
    const seesAttacker = attacker && this.#consider(agent, attacker, attacker === current ? GRUDGE * LOYALTY : GRUDGE);
    if (current && current !== attacker) this.#consider(agent, current, LOYALTY);
    const groups = hostiles.groupsFor(agent);
    for (let i = 0; i < groups.length; i++) {
      if (!hostiles.isOwn(agent, groups[i]!)) this.#search(agent, groups[i]!, current, attacker);
    }

    this.turnsToAttacker = !!hit && !seesAttacker && this.via === 'sight' && this.#mustTurn(agent, hit);
    if (this.turnsToAttacker) this.target = this.via = undefined;
  }

  #search(agent: Observer, group: Group, current: Actor | undefined, attacker: Actor | undefined): void {
    let range = agent.stats.senseRange;
    if (group.isCrowd && this.#hasRival()) range = Math.min(range, Math.sqrt(this.#cost));
    for (let i = 0, count = group.near(agent, range); i < count; i++) {
      const target = group.found(i);
      if (target !== current && target !== attacker) this.#consider(agent, target, 1);
    }
  }

  /** Whether one that costs more than the best so far can be passed over. */
  #hasRival(): boolean {
    return this.via === 'sight' && this.#mayPrune;
  }

  /** Takes a target as the best so far, if it is. Returns whether it was found to be in sight. */
  #consider(agent: Observer, target: Actor, discount: number): boolean {
    const { base } = this;
    const squared = squaredDistance(agent, target);
    const range = (agent.memory.sees ? FOLLOWING : 1) * agent.stats.senseRange * Math.max(1, target.visibility);
    if (squared > range * range || !isPresent(target)) return false;
    let cost = (squared + square(base.unit)) * discount;
    const least = this.#misses < MOST_MISSES ? cost : cost * OUT_OF_REACH;
    if ((this.#hasRival() && least >= this.#cost) || !base.hostility.between(agent, target)) return false;

    // One that it has no quarrel with yet is left alone beyond its leash.
    if (discount === 1 && isBeyondLeash(agent, target)) return false;

    const watched = this.#watched;
    const seen = watched === undefined ? see(agent, target) : watch(agent, target, base, watched);
    const via = seen === 'sight' ? seen : (feel(agent, target) ?? seen);
    if (!via) return false;
    const penalty = via === 'sight' ? this.#penalty(agent, surfaceOf(base.terrain, target, agent)) : 1;
    // One that cannot move would hold its fire for a favourite that is out of its reach.
    const priority = penalty > 1 && agent.stats.topSpeed === 0 ? -Number.MAX_VALUE : priorityOf(agent, target, base);
    cost *= penalty;
    if ((rankOf(via) - rankOf(this.via) || priority - this.#priority || this.#cost - cost) > 0) {
      this.#priority = priority;
      this.target = target;
      this.via = via;
      this.#cost = cost;
    }
    return via === 'sight';
  }

  #penalty(agent: Observer, target: Point): number {
    // In cells. Beyond this and its weapon's range, a straight line says little of the way, and is not worth its rays.
    const FURTHEST_TEST = 16;
    const { range } = agent.stats.weapon;
    const apart = distance(agent, target);
    if (apart > Math.max(range, FURTHEST_TEST * this.base.unit)) return OUT_OF_REACH;
    const isWithinReach =
      this.#misses < MOST_MISSES &&
      this.#hasShot(agent, target) &&
      (apart <= range || (agent.stats.topSpeed > 0 && agent.terrain.raycast(agent, target, 'walking') === 1));
    if (!isWithinReach) this.#misses++;
    return isWithinReach ? 1 : OUT_OF_REACH;
  }

  /** Whether to give up a target in sight for a fresh hit: it has only to turn round, or has no shot as it is. */
  #mustTurn(agent: Observer, { position, time, target }: Contact): boolean {
    const { frame, terrain } = this.base;
    if (frame.time - time >= SMARTING || priorityOf(agent, target!, this.base) < this.#priority) return false;
    // Once it has looked where the hit came from, and nobody is there, it does not look again.
    if (canSee(agent, position, 'peripheral')) {
      agent.memory.attacker = undefined;
      return false;
    }
    const isAtItsBack = distance(agent, position) <= agent.stats.senseRange && this.#penalty(agent, position) === 1;
    return isAtItsBack || !this.#hasShot(agent, surfaceOf(terrain, this.target!, agent));
  }

  #hasShot(agent: Observer, target: Point): boolean {
    return agent.terrain.raycast(agent, target, 'shots') === 1;
  }
}

/** A `priority` that fails is reported, and counts as 0. */
function priorityOf(agent: Observer, target: Actor, base: Base): number {
  try {
    const priority = agent.type.priority ? agent.type.priority(agent, target) : 0;
    return priority >= -Infinity ? priority : refuse('priority: what it returns', 'a number', priority);
  } catch (error) {
    base.reportFault(agent, error);
    return 0;
  }
}

/** The one whom an effect has an agent go for, if it can. One that cannot move has to have a shot. */
export function goesFor(agent: Observer, { hostility, terrain }: Base): Actor | undefined {
  const { quarry } = agent.influence;
  if (!quarry || !isPresent(quarry) || !hostility.between(agent, quarry)) return undefined;
  const { topSpeed, weapon } = agent.stats;
  const place = surfaceOf(terrain, quarry, agent);
  const canReach =
    topSpeed > 0 || (distance(agent, place) <= weapon.range && agent.terrain.raycast(agent, place, 'shots') === 1);
  return canReach ? quarry : undefined;
}

/**
 * Whether a lead is about someone other than the attacker whom the agent is already dealing with, and is not a hit from
 * much nearer, or from within its weapon's range when that attacker is beyond it. Without this, two attackers who take
 * turns would keep it running to and fro. Between two whose priorities differ, those decide.
 */
export function isDistraction(agent: Observer, lead: Contact, base: Base): boolean {
  // In cells. This near to where a hit came from, it has done what it can about that attacker.
  const ARRIVED = 2;
  // For this many seconds, a sign of one enemy is not given up for a mere sign of another.
  const DWELLING = 1;
  const { memory } = agent;
  const { frame, unit } = base;
  const hit = grudgeOf(agent, frame.time);
  if (!lead.target || lead.target === hit?.target || lead.via === 'call') return false;
  const favour = hit && priorityOf(agent, lead.target, base) - priorityOf(agent, hit.target!, base);
  if (favour) return favour < 0;
  const { target = lead.target, time } = memory.contact ?? lead;
  const left = hit && squaredDistance(agent, hit.position);
  if (!hit || (!memory.sees && left! < square(ARRIVED * unit) && frame.time - hit.time > DWELLING / 2))
    return agent.alert !== 'calm' && lead.via !== 'hit' && target !== lead.target && frame.time - time < DWELLING;
  // Of two hits at once, the nearer counts, whoever is in sight.
  if (memory.sees && lead.target === target && hit.time < frame.time) return false;
  if (!memory.sees && agent.alert === 'calm' && memory.leads.some((untaken) => isSameHit(untaken, hit))) return false;
  if (lead.via !== 'hit') return true;
  const squared = squaredDistance(agent, lead.position);
  const squaredRange = square(agent.stats.weapon.range);
  const isMuchNearer = squared < LOYALTY * left!;
  const isAloneInRange = squared < squaredRange && squaredRange < left!;
  return !isMuchNearer && !isAloneInRange;
}

/** A restore makes two objects of one hit, as the attacker's and as a lead, so they are compared by what they hold. */
function isSameHit({ via, time, target }: Contact, hit: Contact): boolean {
  return via === 'hit' && time === hit.time && target === hit.target;
}

/** The latest hit from its attacker, while that is recent. */
function grudgeOf({ memory: { attacker } }: Observer, now: number): Contact | undefined {
  // It is committed to an attacker for this many seconds after the last hit.
  const GRUDGE_TIME = 6;
  return attacker && now - attacker.time < GRUDGE_TIME && !attacker.target!.removed ? attacker : undefined;
}

function rankOf(via: Sense | undefined): number {
  return via === 'sight' ? 4 : via === 'presence' ? 3 : via === 'noise' ? 2 : via ? 1 : 0;
}
