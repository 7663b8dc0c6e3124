import { angleTo, checkBounded, checkFinite, checkNotNegative, checkOptions } from '../../foundation.js';
import { distance, Task, type Agent, type Distance, type Point } from '../../foundation.js';
import { checkFree } from '../going/check-free.js';
import { hasRoom, lookAhead, ORIGIN, probe } from '../going/room.js';
import { isInSmoke, keepsView, viewRange } from '../sensing/view-range.js';

export interface OrbitOptions {
  /** How far from the contact to stay. Default `cells(5)`. */
  readonly distance?: Distance;
  /** Radians a second round the contact, as far as the agent's top speed allows. Default 0.6. */
  readonly angularSpeed?: number;
  /** It ends once it has been boxed in for this many seconds. Default Infinity. */
  readonly stallTime?: number;
}

/** The share of its distance from the circle that it makes up in a second. */
const PULL = 3;
/** It reverses only if it can then go on for this many seconds, so that a tight spot does not make it shake. */
const WORTH_REVERSING = 0.7;

/**
 * Circles the agent's contact at a distance, backing off if that comes nearer, and reverses where a wall is in the way
 * or would spoil its view. With no room either way it hovers. Claims steering. It never ends unless `stallTime` says
 * when, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new Orbit({ distance: cells(4) }), new AimAndShoot()]));
 */
export class Orbit<Options extends OrbitOptions = {}> extends Task<
  'stallTime' extends keyof Options ? void : never,
  Agent
> {
  static label = 'Orbit';
  static savedFields = ['side', 'mark', 'stalledFor'];
  private readonly distance: Distance;
  private readonly angularSpeed: number;
  private readonly stallTime: number;
  private side = 1;
  /** Where it last was on having got somewhere, and the seconds since. */
  private mark: Point | undefined;
  private stalledFor = 0;

  constructor(options: Options & OrbitOptions = {} as Options) {
    super();
    checkOptions('Orbit', options, ['distance', 'angularSpeed', 'stallTime']);
    const { distance = { cells: 5 }, angularSpeed = 0.6, stallTime = Infinity } = options;
    this.stallTime = checkNotNegative('Orbit: stallTime', stallTime);
    this.distance = checkBounded('Orbit: distance', distance);
    this.angularSpeed = checkNotNegative('Orbit: angularSpeed', checkFinite('Orbit: angularSpeed', angularSpeed));
  }

  protected start(): void {
    const { agent } = this;
    const { velocity, contact } = agent;
    checkFree('Orbit', agent, 'Strafe');
    // It carries on round the way that it is already going.
    const centre = contact?.position ?? agent;
    const swing = (agent.x - centre.x) * velocity.y - (agent.y - centre.y) * velocity.x;
    this.side = Math.sign(swing) || this.random.pick([1, -1]);
    this.update(0);
  }

  protected update(dt: number): void {
    const { agent } = this;
    const centre = agent.contact?.position;
    if (!centre) return agent.steer(this, ORIGIN);
    const { runSpeed } = agent.stats;
    const outwards = angleTo(centre, agent);
    const apart = distance(centre, agent);

    const speed = Math.min(this.angularSpeed * apart, runSpeed);
    let round = speed;
    const tangent = outwards + (this.side * Math.PI) / 2;
    if (!this.#isOpen(tangent, lookAhead(agent, round))) {
      if (this.#isOpen(tangent + Math.PI, lookAhead(agent, round, WORTH_REVERSING))) this.side = -this.side;
      round = 0;
    }

    const radius = Math.min(agent.measure(this.distance), viewRange(agent));
    let back = Math.min((radius - apart) * Math.min(PULL, 0.5 / dt), runSpeed);
    if (back > 0) back = Math.min(back, this.#roomBehind(outwards) * PULL);
    else if (!hasRoom(agent, outwards + Math.PI, Math.min(apart - radius, lookAhead(agent, -back)))) back = 0;
    agent.steer(this, probe(probe(ORIGIN, tangent, round), outwards, back));
    if (this.stallTime < Infinity) this.#watchForStall(dt, speed);
  }

  /** It is boxed in if it makes less than a quarter of the way that it means to. */
  #watchForStall(dt: number, speed: number): void {
    const { agent } = this;
    this.stalledFor += dt;
    if (!this.mark || distance(agent, this.mark) >= (speed * this.stallTime) / 4) {
      this.mark = { x: agent.x, y: agent.y };
      this.stalledFor = 0;
    } else if (this.stalledFor >= this.stallTime) this.complete(undefined as never);
  }

  /** Whether it can go this far, and still see its contact from there. */
  #isOpen(heading: number, length: number): boolean {
    const { agent } = this;
    if (!hasRoom(agent, heading, length)) return false;
    return keepsView(agent, probe(agent, heading, length), agent.contact!.position);
  }

  /** How far it can back off and still leave its body room to circle. */
  #roomBehind(outwards: number): number {
    const { agent } = this;
    if (isInSmoke(agent) || !this.#isOpen(outwards, agent.radius)) return 0;
    const reach = agent.measure(this.distance);
    const free = reach * agent.terrain.raycast(agent, probe(agent, outwards, reach), 'walking');
    return Math.max(0, free - 3 * agent.radius);
  }
}
