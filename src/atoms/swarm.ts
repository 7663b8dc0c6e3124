import { checkOptions, refuse } from '../core/check.js';
import { Task } from '../core/task.js';
import { distance } from '../terrain/point.js';
import type { Point, Vector } from '../terrain/point.js';
import type { WaypointGraph } from '../terrain/waypoint-graph.js';
import type { Agent } from '../world/agent.js';
import { findFlow } from '../world/flows.js';
import { checkDistance } from '../world/units.js';
import type { Distance } from '../world/units.js';
import { hasClearShot } from './clear-shot.js';

export interface SwarmOptions {
  /** How near the target it has to get, centre to centre. Default `cells(1)`. */
  readonly within?: Distance;
  /** A designer's routes, to follow in place of the grid's flow field. */
  readonly waypoints?: WaypointGraph;
}

/** In seconds: between checks of the line, and how long that must be blocked before it takes a route. */
const CHECK_INTERVAL = 0.1;
const MOMENT = 0.2;
/** Further away than this many waypoints, it just heads for the target. */
const MOST_HOPS = 10;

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
  private readonly within: Distance;
  readonly #waypoints: WaypointGraph | undefined;
  private readonly velocity: Vector = { x: 0.5, y: 0.5 };
  private bias = 0;
  private untilCheck = 0;
  private blockedFor = MOMENT;
  private flowing = false;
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
    this.check();
    this.update(0);
    this.untilCheck = this.random.between(0, CHECK_INTERVAL);
  }

  protected update(dt: number): void {
    const { agent, velocity } = this;
    this.untilCheck -= dt;
    if (this.untilCheck < 0) this.check();
    if (!this.flowing || !findFlow(agent, this.bias, velocity)) return;
    velocity.x *= agent.stats.runSpeed;
    velocity.y *= agent.stats.runSpeed;
    agent.steer(this, velocity);
  }

  private check(): void {
    const { agent } = this;
    this.untilCheck = Math.max(0, this.untilCheck + CHECK_INTERVAL);
    if (!agent.seesPlayer) return this.complete(false);
    if (hasClearShot(agent, agent.measure(this.within))) return this.complete(true);

    const target = agent.contact!.position;
    const isClear = agent.world.terrain.canWalk(agent, target, agent.radius);
    this.blockedFor = isClear ? 0 : this.blockedFor + CHECK_INTERVAL;
    const needsRoute = this.blockedFor > MOMENT;
    this.flowing = needsRoute && !this.#waypoints;
    this.waypoint = needsRoute && this.#waypoints ? this.nextWaypoint(this.#waypoints, target) : -1;
    agent.steerTo(this, this.#waypoints?.points[this.waypoint] ?? target);
  }

  private nextWaypoint(graph: WaypointGraph, target: Point): number {
    const { agent } = this;
    const { terrain } = agent.world;
    const isOpen = (index: number, radius: number): boolean => terrain.canWalk(agent, graph.points[index]!, radius);
    const isOnRoute = this.waypoint >= 0 && isOpen(this.waypoint, agent.radius / 2);
    const from = isOnRoute ? this.waypoint : graph.nearest(agent);
    const to = graph.nearest(target);
    if (graph.hops(from, to) > MOST_HOPS) return -1;
    const next = graph.next(from, to, this.bias);
    const away = distance(agent, graph.points[from]!) / terrain.cellSize;
    return away < 0.1 || ((!isOnRoute || away < 1.5) && isOpen(next, agent.radius)) ? next : from;
  }
}
