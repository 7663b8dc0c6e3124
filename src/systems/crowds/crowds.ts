import { avoid } from './avoidance.js';
import { settleRightOfWay } from './right-of-way.js';
import { EMERGING_FOR, FLOWING_FOR, HELD_FOR, SETBACK, SWERVE, SWERVE_TO } from '../../world/actors/motor-columns.js';
import type { Mover } from '../../world/actors/mover.js';
import type { Base } from '../../world/base/base.js';
import type { SavedState } from '../../world/base/saved-state.js';
import type { Parts, System } from '../../world/base/systems.js';
import { Crowd } from './crowd.js';
import { separate } from './separation.js';

/** Corrects the velocities of those that have a `separation`, so that they keep out of each other's way. */
export const crowds: System<Crowds> = { name: 'baddies/crowds', install };

interface Crowds extends Parts {
  /** Whether other agents are keeping it back, in a crowd that is getting somewhere. */
  isHeldUp(agent: Mover): boolean;
}

function install(base: Base<Mover>): Crowds {
  // The setback from which an agent counts as being kept back.
  const HELD_UP = 0.2;
  const { motors, frame, population } = base;
  let crowd = new Crowd(base, 0);
  const isMoving = (): boolean => crowd.count > 0 && frame.dt > 0;
  return {
    steer(): void {
      const { length } = population.awake.slots;
      if (crowd.rows.length < length) crowd = new Crowd(base, 2 * length);
      crowd.gather();
      if (!isMoving()) return;
      if (crowd.hasAvoiders) avoid(crowd);
      separate(crowd);
    },
    accelerate(): void {
      if (isMoving()) settleRightOfWay(crowd);
    },
    isHeldUp: (agent) =>
      motors.get(agent, SETBACK) > HELD_UP && motors.get(agent, FLOWING_FOR) + motors.get(agent, HELD_FOR) > 0,
    savedState: (): SavedState<Mover> => ({
      agent: {
        swerve: motors.field(SWERVE),
        swerveTo: motors.field(SWERVE_TO),
        setback: motors.field(SETBACK),
        heldFor: motors.field(HELD_FOR),
        flowingFor: motors.field(FLOWING_FOR),
        emergingFor: motors.field(EMERGING_FOR),
      },
    }),
  };
}
