import { checkBounded, checkFinite, checkPace, guardOptions, pointAt, Task } from '../../index.js';
import type { Agent, Pace, Point, Sketch } from '../../index.js';
import { Curve } from './curve.js';

export interface FlyOptions {
  /** Default `'run'`. It is not held to the agent's top speed. */
  readonly speed?: Pace;
  /** How far its curve is shifted to the right of the way that it sets out, in world units. Below 0 is to the left. Default 0. */
  readonly aside?: number;
}

const ORIGIN: Point = { x: 0, y: 0 };

/**
 * Moves the body along a smooth curve through some points, at an even speed, from the place on it that is nearest. Only
 * a type with its own `move` is left inside walls, as those of a `Flight` are. Claims steering and aim. It sends
 * `arrived` and ends at the last point.
 *
 * @example
 * new Race([new Fly(points, { speed: cells(5) }), new AimAndShoot()]);
 */
export class Fly extends Task<void, Agent> {
  static label = 'Fly';
  static savedFields = ['along'];
  private along = 0;
  private readonly speed: Pace;
  private readonly aside: number;
  readonly #curve: Curve;

  constructor(curve: readonly Point[], options: FlyOptions = {}) {
    super();
    guardOptions('Fly', options, { speed: checkPace, aside: checkFinite });
    const { speed = 'run', aside = 0 } = options;
    if (typeof speed !== 'string') checkBounded('Fly: speed', speed);
    this.#curve = Curve.through('Fly: curve', curve);
    this.speed = speed;
    this.aside = aside;
  }

  protected start(): void {
    if (this.agent.terrain.footholds)
      throw new Error(
        `Fly: ${this.agent.id} has gravity, and cannot follow a curve; give it movement: { flies: true }`,
      );
    this.along = this.#curve.find(this.agent.body, this.aside);
    this.update(0);
  }

  protected update(dt: number): void {
    const { agent } = this;
    const speed = agent.speedOf(this.speed);
    // The world seldom looks where a dormant body is.
    if (agent.dormant) agent.wake();
    this.along += speed * dt;
    const { x, y, angle } = this.#curve.at(this.along, this.aside);
    agent.body.x = x;
    agent.body.y = y;
    agent.steer(this, pointAt(ORIGIN, angle, speed));
    agent.aim(this, angle);
    if (this.along < this.#curve.length) return;
    agent.emit('arrived', {});
    this.complete();
  }

  protected draw(sketch: Sketch): void {
    sketch.line(this.#curve.points, { colour: '#ff9f43', edge: 0.3 });
  }
}
