import { Task } from '../../core/task.js';
import type { SpotSearch } from '../../systems/navigation/spots/spot-search.js';
import { crosses, cutInside, gapOn, surveyOfWays, turningPoints } from '../../systems/navigation/spots/ways-in.js';
import type { Approach } from '../../systems/navigation/spots/ways-in.js';
import { checkPoint, distance, pointBetween } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import type { Agent } from '../agent.js';
import { searchSlice } from './searching.js';

/** Another way in to a place. */
export interface Flank {
  readonly place: Point;
  /** The middle of the gap that it goes through. */
  readonly via: Point;
  /** The points to go to in turn. The last is just through the gap. */
  readonly stops: readonly Point[];
}

/** What a squad has worked out about getting at one place. Any member carries the search on, once a tick at most. */
interface Plan extends Approach {
  readonly madeAt: number;
  readonly flanks: readonly Flank[];
  /** The serials of those who have been sent round. */
  readonly sent: readonly number[];
  readonly isComplete: boolean;
  readonly search: SpotSearch | undefined;
  readonly searchedAt: number;
}

/** In seconds: between looks while a search goes on, while it waits to be sent, and when there is nothing to do. */
const BUSY = 0.005;
const WAITING = 0.2;
const IDLE = 0.7;
/** A plan holds for this many seconds, and for a target within this many cells of its place. */
const LIFETIME = 15;
const SAME_PLACE = 4;
/** Another way may be this many times as long as the shortest, which may be this many cells. */
const DETOUR = 3.3;
const FURTHEST = 40;
const MOST_FLANKS = 2;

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
    // Its comrades, who may have had the same news in this tick, get their turns before it looks.
    if (this.agent.squad) this.setAlarm(WAITING / 4);
  }

  protected onAlarm(): void {
    const { agent, place = agent.contact?.position } = this;
    const { time, unit, systems } = agent.world;
    const squad = systems.squads.of(agent);
    const isAbout = (point: Point | undefined): boolean => !!point && distance(point, place!) <= SAME_PLACE * unit;
    const party =
      place && squad?.members.filter(({ alert, contact }) => alert !== 'calm' && isAbout(contact?.position));
    if (!party || party.length < 2) return this.setAlarm(IDLE);

    const plans = (squad!.plans as readonly Plan[]).filter(({ madeAt }) => time - madeAt < LIFETIME);
    const old = plans.find((plan) => isAbout(plan.place));
    let plan = old ?? this.newPlan(place, party);
    if (!plan) return this.setAlarm(IDLE);
    if (!plan.isComplete && plan.searchedAt !== time) plan = this.searchOn(plan, party);
    const flank = this.flankFor(plan, party);
    if (flank) plan = { ...plan, sent: [...plan.sent, agent.serial] };
    squad!.plans = [...plans.filter((other) => other !== old), plan];

    if (!flank) return this.setAlarm(!plan.isComplete ? BUSY : plan.flanks.length > 0 ? WAITING : IDLE);
    agent.emit('flanking', { place: flank.place, via: flank.via });
    this.complete(flank);
  }

  private newPlan(goal: Point, party: readonly Agent[]): Plan | undefined {
    const { agent } = this;
    const { time, unit, systems } = agent.world;
    const path = distance(agent, goal) <= FURTHEST * unit ? agent.findPath(goal) : undefined;
    const door = path?.found && path.length <= FURTHEST * unit && gapOn(systems.base, agent.terrain, path.points);
    if (!door) return undefined;
    const [origin, place] = [path.points[0]!, path.points.at(-1)!];
    const mean = party.reduce((sum, member) => sum + distance(member, place), 0) / party.length;
    const limit = DETOUR * Math.min(Math.max(path.length, mean), FURTHEST * unit);
    const progress = { isComplete: false, search: undefined, searchedAt: -1 };
    return { origin, place, limit, gaps: [door.gap], madeAt: time, flanks: [], sent: [], ...progress };
  }

  private searchOn(plan: Plan, party: readonly Agent[]): Plan {
    const { agent } = this;
    const { time, unit, systems } = agent.world;
    const { origin, place, search } = plan;
    const progress = { search: search && { ...search, unscored: [...search.unscored], scored: [...search.scored] } };
    const route = searchSlice(surveyOfWays(systems.base, agent, plan), agent, progress, {
      candidates: search ? [] : turningPoints(agent, unit, plan),
      filter: (spot) => agent.terrain.raycast(spot, place, 'walking') < 1,
      score: (spot) => -distance(origin, spot) - distance(spot, place),
    });
    const next = { ...plan, search: progress.search, searchedAt: time, isComplete: !!route };
    const door = route?.found && gapOn(systems.base, agent.terrain, route.points);
    if (!route?.found) return next;

    const stops = cutInside(route.points, unit, door ? door.step : 0);
    const flanks = [...plan.flanks, { place, via: door ? pointBetween(...door.gap, 0.5) : stops.at(-1)!, stops }];
    const isComplete = !door || flanks.length >= Math.min(MOST_FLANKS, party.length >> 1);
    return { ...next, flanks, gaps: door ? [...plan.gaps, door.gap] : plan.gaps, isComplete };
  }

  /** The way that this agent should take, if it is one of those to go round. */
  private flankFor({ flanks, sent, gaps, place, isComplete }: Plan, party: readonly Agent[]): Flank | undefined {
    const { agent } = this;
    // Each way gets one before any gets two, and the near way keeps a double share.
    const shares = Math.floor((party.length * flanks.length) / (flanks.length + 2));
    const wanted = Math.max(flanks.length, isComplete ? shares : 0);
    if (sent.length >= wanted || sent.includes(agent.serial)) return undefined;
    const isAhead = (other: Agent): boolean =>
      !sent.includes(other.serial) && distance(other, place) < distance(agent, place);
    if (party.filter(isAhead).length < party.length >> 1) return undefined;
    if (!crosses(agent.findPath(place)?.points ?? [], gaps[0]!)) return undefined;

    const flank = flanks[sent.length % flanks.length]!;
    const isOpen = (stop: Point): boolean =>
      agent.terrain.canWalk(agent, stop, agent.radius) && !crosses([agent, stop], gaps[0]!);
    return { ...flank, stops: flank.stops.slice(Math.max(0, flank.stops.findLastIndex(isOpen))) };
  }
}
