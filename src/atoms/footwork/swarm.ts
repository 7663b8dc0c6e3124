import {
  angleTo,
  checkDistance,
  checkOptions,
  distance,
  findFlow,
  pointAt,
  refuse,
  Task,
  turnBetween,
} from '../../foundation.js';
import type { Agent, Distance, Point, Vector, WaypointGraph } from '../../foundation.js';
import { doorAhead } from '../going/door-ahead.js';
import { hasRoom, mayGoStraight, ORIGIN } from '../going/room.js';
import { isInRange } from '../sensing/is-in-range.js';

export interface SwarmOptions {
  /** How near the target it has to get, centre to centre. Default `cells(1)`. */
  readonly within?: Distance;
  /** A designer's routes, to follow in place of those that the crowd shares. */
  readonly waypoints?: WaypointGraph;
}

/** It looks again when it has run this many cells, but within these limits of seconds. */
const STRIDE = 0.35;
const SHORTEST = 0.02;
const LONGEST = 0.1;
/** The seconds for which its line must be blocked before it takes a route. */
const MOMENT = 0.2;
/** A shared route weaves from cell to cell by up to this angle, and its gaze follows only the drift of that. */
const WEAVING = 0.7;
/** Further away than this many waypoints, it just heads for the target. */
const MOST_HOPS = 10;

/** Reused by every member. It holds nothing between calls. */
const flow: Vector = { x: 0.5, y: 0.5 };

/**
 * Runs at the agent's target as one of a crowd: straight while the line is clear, and otherwise by routes that the
 * whole crowd shares, keeping to one side of them so that the crowd flanks. Claims steering and aim. It ends with true
 * on getting within reach, and with false when it senses no target.
 *
 * @example
 * if (await s.start(new Swarm())) await s.start(new Strike());
 */
export class Swarm extends Task<boolean, Agent> {
  static label = 'Swarm';
  static savedFields = ['bias', 'blockedFor', 'waypoint'];
  private readonly within: Distance;
  readonly #waypoints: WaypointGraph | undefined;
  private bias = 0;
  private blockedFor = MOMENT;
  private waypoint = -1;

  constructor(options: SwarmOptions = {}) {
    super();
    checkOptions('Swarm', options, ['within', 'waypoints']);
    const { within = { cells: 1 }, waypoints } = options;
    if (waypoints && typeof waypoints.hops !== 'function') refuse('Swarm: waypoints', 'a WaypointGraph', waypoints);
    this.within = checkDistance('Swarm: within', within);
    this.#waypoints = waypoints;
  }

  protected start(): void {
    this.bias = this.random.between(-1, 1);
    this.agent.aim(this, 'forward');
    this.setAlarm(this.#look() * this.random.next());
  }

  protected onAlarm(): void {
    this.setAlarm(this.#look());
  }

  /** Returns the seconds until it should look again. */
  #look(): number {
    const { agent } = this;
    const { terrain } = agent;
    const { runSpeed, movement } = agent.stats;
    const interval = Math.max(SHORTEST, Math.min(LONGEST, (STRIDE * agent.world.unit) / runSpeed));
    if (!agent.seesPlayer || isInRange(agent, this.within)) {
      this.complete(agent.seesPlayer);
      return interval;
    }

    const target = agent.contact!.position;
    // A large body does not fit where its target stands by a wall, and need not.
    const spare = Math.max(0, agent.radius - agent.contact!.target!.radius);
    const end = spare > 0 ? pointAt(target, angleTo(target, agent), 1.5 * spare) : target;
    this.blockedFor = terrain.canWalk(agent, end, agent.radius) ? 0 : this.blockedFor + interval;
    const graph = this.#waypoints;
    // Where ground has costs, a clear line may not be the cheapest. The routes give it when it is.
    const hasCosts = terrain.costOfWalk !== undefined && !(graph && mayGoStraight(agent, target));
    const opensDoors = movement.opens.length > 0 || Object.keys(movement.breaks ?? {}).length > 0;
    const needsRoute = hasCosts || this.blockedFor > MOMENT;
    this.waypoint = needsRoute && graph ? this.#nextWaypoint(graph, target) : -1;
    if (needsRoute && !graph && findFlow(agent, this.bias, flow)) {
      flow.x *= runSpeed;
      flow.y *= runSpeed;
      agent.steer(this, flow);
      const heading = angleTo(ORIGIN, flow);
      const turn = turnBetween(agent.facing, heading);
      agent.aim(this, Math.abs(turn) < WEAVING ? agent.facing + turn / 4 : heading);
      if (opensDoors) this.#waitAtDoor(heading);
    } else if (hasCosts && !graph && !terrain.planWay && !hasRoom(agent, angleTo(agent, target), agent.radius)) {
      // With no route, sliding along whatever is in its way could take it onto costly ground.
      agent.steer(this, ORIGIN);
    } else {
      const point = this.waypoint < 0 ? target : graph!.points[this.waypoint]!;
      agent.steerTo(this, point);
      agent.aim(this, 'forward');
      if (opensDoors) this.#waitAtDoor(angleTo(agent, point));
    }
    return interval;
  }

  #waitAtDoor(heading: number): void {
    const { agent } = this;
    const door = doorAhead(agent, heading);
    if (door && agent.knock(agent, door.beyond)) agent.steerTo(this, door.stop);
  }

  #nextWaypoint(graph: WaypointGraph, target: Point): number {
    const { agent } = this;
    const { terrain } = agent;
    const isOpen = (index: number, radius: number): boolean => terrain.canWalk(agent, graph.points[index]!, radius);
    const isOnRoute =
      this.waypoint >= 0 && this.waypoint < graph.points.length && isOpen(this.waypoint, agent.radius / 2);
    const from = isOnRoute ? this.waypoint : graph.nearest(agent);
    const to = graph.nearest(target);
    if (graph.hops(from, to) > MOST_HOPS) return -1;
    const next = graph.next(from, to, this.bias);
    const away = distance(agent, graph.points[from]!) / agent.world.unit;
    return away < 0.1 || ((!isOnRoute || away < 1.5) && isOpen(next, agent.radius)) ? next : from;
  }
}
