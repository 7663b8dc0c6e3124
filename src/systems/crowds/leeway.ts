import { scratchVector } from '../../terrain/point.js';
import { fittingRadius, slide } from '../../terrain/queries/slide.js';
import type { Mover } from '../../world/actors/mover.js';

/** The velocities that are open to one body: no faster than so much towards each neighbour, and none into a wall. */
export class Leeway {
  /** What `confine` works on. */
  readonly velocity = scratchVector();
  /** For each limit: a direction of length 1, and the most speed along it. Below 0, the body has to move away. */
  readonly #limits: number[] = [];
  #length = 0;
  readonly #position = scratchVector();
  readonly #step = scratchVector();

  clear(): void {
    this.#length = 0;
  }

  add(x: number, y: number, most: number): void {
    this.#limits[this.#length++] = x;
    this.#limits[this.#length++] = y;
    this.#limits[this.#length++] = most;
  }

  /**
   * Changes the velocity by as little as will keep to the limits. Where it cannot move away from everyone that it should,
   * it at least goes no further into anyone.
   */
  confine(agent: Mover, dt: number): void {
    // The columns of a limit, in the order of `add`, and their number.
    const NORMAL_X = 0;
    const NORMAL_Y = 1;
    const MOST = 2;
    const STRIDE = 3;
    const ROUNDS = 6;
    // As shares of its top speed: by how much a body may exceed a limit, and by how much when it is wedged.
    const TOLERANCE = 1e-4;
    const WEDGED_TOLERANCE = 0.02;
    const { velocity } = this;
    const limits = this.#limits;
    const { topSpeed } = agent.stats;
    const radius = agent.motor.handOver ? fittingRadius(agent.terrain, agent, agent.radius) : agent.radius;
    for (let round = 0; round < ROUNDS; round++) {
      let isWithin = true;
      for (let at = 0; at < this.#length; at += STRIDE) {
        // The later rounds ask only what standing still would satisfy, so they are sure to have an answer.
        const most = round < ROUNDS / 2 ? limits[at + MOST]! : Math.max(0, limits[at + MOST]!);
        const excess = velocity.x * limits[at + NORMAL_X]! + velocity.y * limits[at + NORMAL_Y]! - most;
        if (excess < TOLERANCE * topSpeed) continue;
        velocity.x -= excess * limits[at + NORMAL_X]!;
        velocity.y -= excess * limits[at + NORMAL_Y]!;
        isWithin = false;
      }
      if (isWithin && round > 0) return;
      const speed = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
      const scale = speed > topSpeed ? (dt * topSpeed) / speed : dt;
      const step = this.#step;
      step.x = velocity.x * scale;
      step.y = velocity.y * scale;
      this.#position.x = agent.x;
      this.#position.y = agent.y;
      slide(agent.terrain, this.#position, step, radius);
      velocity.x = step.x / dt;
      velocity.y = step.y / dt;
    }

    // It is wedged, and slows down until it is clear.
    for (let at = 0; at < this.#length; at += STRIDE) {
      const along = velocity.x * limits[at + NORMAL_X]! + velocity.y * limits[at + NORMAL_Y]!;
      const most = Math.max(0, limits[at + MOST]!) + WEDGED_TOLERANCE * topSpeed;
      if (along <= most) continue;
      velocity.x *= most / along;
      velocity.y *= most / along;
    }
  }
}
