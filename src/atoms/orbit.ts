import { checkFinite, checkNotNegative, checkOptions } from '../core/check.js';
import { Task } from '../core/task.js';
import { angleTo, distance } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { checkDistance } from '../world/units.js';
import type { Distance } from '../world/units.js';
import { hasRoom, lookAhead, ORIGIN, probe } from './room.js';

export interface OrbitOptions {
  /** How far from the contact to stay. Default `cells(5)`. */
  readonly distance?: Distance;
  /** Radians a second round the contact, as far as the agent's top speed allows. Default 0.6. */
  readonly angularSpeed?: number;
}

/** The share of its distance from the circle that it makes up in a second. */
const PULL = 4;
/** After reversing, it waits this many seconds before it may again, so that a tight spot does not make it shake. */
const SETTLE = 0.6;

/**
 * Circles the agent's contact at a distance, backing off if that comes nearer, and reverses where a wall is in the way
 * or would spoil its view. Claims steering. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new Orbit({ distance: cells(4) }), new AimAndShoot()]));
 */
export class Orbit extends Task<never, Agent> {
  static label = 'Orbit';
  private readonly distance: Distance;
  private readonly angularSpeed: number;
  private side = 1;
  private untilReverse = 0;

  constructor(options: OrbitOptions = {}) {
    super();
    checkOptions('Orbit', options, ['distance', 'angularSpeed']);
    const { distance = { cells: 5 }, angularSpeed = 0.6 } = options;
    this.distance = checkDistance('Orbit: distance', distance);
    this.angularSpeed = checkNotNegative('Orbit: angularSpeed', checkFinite('Orbit: angularSpeed', angularSpeed));
  }

  protected start(): void {
    this.side = this.random.pick([1, -1]);
    this.update(0);
  }

  protected update(dt: number): void {
    const { agent } = this;
    const centre = agent.contact?.position;
    if (!centre) return agent.steer(this, ORIGIN);
    const outwards = angleTo(centre, agent);
    const apart = distance(centre, agent);
    const speed = Math.min(this.angularSpeed * apart, agent.stats.runSpeed);

    const heading = outwards + (this.side * Math.PI) / 2;
    const length = lookAhead(agent, speed, 0.1);
    const isOpen =
      hasRoom(agent, heading, length) &&
      agent.world.terrain.raycast(probe(agent, heading, length), centre, 'sight') === 1;
    this.untilReverse -= dt;
    if (!isOpen && this.untilReverse <= 0) {
      this.side = -this.side;
      this.untilReverse = SETTLE;
    }

    const along = probe(ORIGIN, heading, isOpen ? speed : 0);
    const gap = agent.measure(this.distance) - apart;
    agent.steer(this, probe(along, outwards, gap * Math.min(PULL, 0.5 / dt)));
  }
}
