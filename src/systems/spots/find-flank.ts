import { Task } from '../../core/task.js';
import { checkPoint, distance, type Point } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';
import { flankFor, newPlan, searchOn, type Plan } from './flank-plan.js';
import type { Flank } from './flank.js';

/** In seconds: between looks while a search goes on, while it waits to be sent, and when there is nothing to do. */
const BUSY = 0.005;
const WAITING = 0.2;
const IDLE = 0.7;

/**
 * Waits until the agent's squad needs it to go round. When several of a squad are going for one place (by default the
 * agent's contact) through a door or another gap, they look for other ways in, up to about three times as long. Up to
 * half of them, from the rear, are sent by those. It ends with a `flanking` event, and the result is the way to take.
 *
 * @example
 * const { winner, value } = await s.start(new Race({ there: new Pursue(place), flank: new FindFlank(place) }));
 * if (winner === 'flank') await s.start(new Sequence(value.stops.map((stop) => new FindPath(stop))));
 */
export class FindFlank extends Task<Flank, Agent> {
  static label = 'FindFlank';
  static savedFields = ['place'];
  private readonly place: Point | undefined;

  constructor(place?: Point) {
    super();
    if (place !== undefined) checkPoint('FindFlank: place', place);
    this.place = place && { x: place.x, y: place.y };
  }

  protected start(): void {
    // Its allies, who may have had the same news in this tick, get their turns before it looks.
    if (this.agent.squad) this.setAlarm(WAITING / 4);
  }

  protected onAlarm(): void {
    // A plan holds for this many seconds, and for a target within this many cells of its place.
    const LIFETIME = 15;
    const SAME_PLACE = 4;
    // For this many seconds after a plan that sent someone round, it makes no other, or a running target would scatter it.
    const REST = 8;
    // In a squad of more than this many, it reckons only with those within this many cells.
    const LARGE = 40;
    const NEAR = 5;
    const { agent, place = agent.contact?.position } = this;
    const { time, unit } = agent.world;
    const { squad } = agent;
    const isAbout = (point: Point | undefined): boolean => !!point && distance(point, place!) <= SAME_PLACE * unit;
    if (!place || !squad) return this.setAlarm(IDLE);
    const plans = (squad.plans as readonly Plan[]).filter(({ madeAt }) => time - madeAt < LIFETIME);
    const old = plans.find((plan) => isAbout(plan.place));
    const isResting = plans.some(({ sent, madeAt }) => sent.length > 0 && time - madeAt < REST);
    // A large squad is slow to go through, so that comes last.
    if (old ? old.isComplete && old.flanks.length === 0 : isResting) return this.setAlarm(IDLE);
    if (old?.searchedAt === time && old.flanks.length === 0) return this.setAlarm(BUSY);
    const { members } = squad;
    const party = (members.length > LARGE ? agent.world.near(agent, NEAR * unit) : members).filter(
      (other) => other.squad === squad && other.alert !== 'calm' && isAbout(other.contact?.position),
    );
    if (party.length < 2) return this.setAlarm(IDLE);

    // A snapshot may hold the old plan, so it works on a copy.
    const plan = old ? { ...old } : newPlan(agent, place, party);
    if (!plan) return this.setAlarm(IDLE);
    if (!plan.isComplete && plan.searchedAt !== time) searchOn(agent, plan, party);
    const flank = flankFor(agent, plan, party);
    squad.plans = [...plans.filter((other) => other !== old), plan];

    if (!flank) return this.setAlarm(!plan.isComplete ? BUSY : plan.flanks.length > 0 ? WAITING : IDLE);
    plan.sent = [...plan.sent, agent.serial];
    agent.emit('flanking', { place: flank.place, via: flank.via });
    this.complete(flank);
  }
}
