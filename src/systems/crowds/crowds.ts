import { Avoidance } from './avoidance.js';
import { RightOfWay } from './right-of-way.js';
import { EMERGING_FOR, FLOWING_FOR, HELD_FOR, SETBACK, SWERVE, SWERVE_TO } from '../../world/actors/motor-columns.js';
import type { Mover } from '../../world/actors/mover.js';
import type { Base } from '../../world/base/base.js';
import type { SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';
import { Crowd } from './crowd.js';
import { Separation } from './separation.js';

export const crowds: System<Crowds> = { name: 'baddies/crowds', install: (base) => new Crowds(base) };

/** Corrects the velocities of those that have a `separation`, so that they keep out of each other's way. */
class Crowds {
  readonly #crowd: Crowd;
  readonly #avoidance: Avoidance;
  readonly #separation: Separation;
  readonly #rightOfWay: RightOfWay;

  constructor(private readonly base: Base<Mover>) {
    const crowd = (this.#crowd = new Crowd(base));
    this.#avoidance = new Avoidance(crowd);
    this.#separation = new Separation(crowd);
    this.#rightOfWay = new RightOfWay(crowd);
  }

  steer(): void {
    this.#crowd.gather();
    if (!this.#isMoving) return;
    if (this.#crowd.hasAvoiders) this.#avoidance.apply();
    this.#separation.apply();
  }

  accelerate(): void {
    if (this.#isMoving) this.#rightOfWay.apply();
  }

  get #isMoving(): boolean {
    return this.#crowd.count > 0 && this.base.frame.dt > 0;
  }

  /** Whether other agents are keeping it back, in a crowd that is getting somewhere. */
  isHeldUp(agent: Mover): boolean {
    // The setback from which an agent counts as being kept back.
    const HELD_UP = 0.2;
    const { motors } = this.base;
    return motors.get(agent, SETBACK) > HELD_UP && motors.get(agent, FLOWING_FOR) + motors.get(agent, HELD_FOR) > 0;
  }

  savedState(): SavedState<Mover> {
    const { motors } = this.base;
    return {
      agent: {
        swerve: motors.field(SWERVE),
        swerveTo: motors.field(SWERVE_TO),
        setback: motors.field(SETBACK),
        heldFor: motors.field(HELD_FOR),
        flowingFor: motors.field(FLOWING_FOR),
        emergingFor: motors.field(EMERGING_FOR),
      },
    };
  }
}
