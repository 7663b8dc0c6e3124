/** Which of those that an agent senses it takes as its target. */
import { square } from '../../core/math.js';
import { distance, squaredDistance, type Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Contact, Sense } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import { watch } from './awareness.js';
import { isPresent, type Group, type Hostiles } from './hostiles.js';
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
  #misses = 0;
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
    // One whose target has become a friend goes without any for a tick, so that its brain can drop the attack.
    if (current && !this.base.hostility.between(agent, current)) return;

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

  /** Whether one that costs more than the best so far can be passed over. Meters need every target to be looked at. */
  #hasRival(): boolean {
    return this.via === 'sight' && this.#watched === undefined;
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

    const watched = this.#watched;
    const seen = watched === undefined ? see(agent, target, base.terrain) : watch(agent, target, base, watched);
    const via = seen === 'sight' ? seen : (feel(agent, target, base.terrain) ?? seen);
    if (via === 'sight') cost *= this.#penalty(agent, target);
    if (via === this.via ? via && cost < this.#cost : rankOf(via) > rankOf(this.via)) {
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
  #mustTurn(agent: Observer, { position, time }: Contact): boolean {
    const { frame, terrain } = this.base;
    if (frame.time - time >= SMARTING) return false;
    // Once it has looked where the hit came from, and nobody is there, it does not look again.
    if (canSee(agent, position, terrain, 'peripheral')) {
      agent.memory.attacker = undefined;
      return false;
    }
    const isAtItsBack = distance(agent, position) <= agent.stats.senseRange && this.#penalty(agent, position) === 1;
    return isAtItsBack || !this.#hasShot(agent, this.target!);
  }

  #hasShot(agent: Observer, target: Point): boolean {
    return this.base.terrain.raycast(agent, target, 'shots') === 1;
  }
}

/**
 * Whether a lead is about someone other than the attacker whom the agent is already dealing with, and is not a hit from
 * much nearer, or from within its weapon's range when that attacker is beyond it. Without this, two attackers who take
 * turns would keep it running to and fro.
 */
export function isDistraction(agent: Observer, lead: Contact, { frame, unit }: Base): boolean {
  // In cells. This near to where a hit came from, it has done what it can about that attacker.
  const ARRIVED = 2;
  // For this many seconds, a sign of one enemy is not given up for a mere sign of another.
  const DWELLING = 1;
  const { memory } = agent;
  const hit = grudgeOf(agent, frame.time);
  if (!lead.target || lead.target === hit?.target || lead.via === 'call') return false;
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
