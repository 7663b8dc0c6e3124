/** The first stage of the motor: from an agent's claims to the velocity that it wants, as if it were alone. */
import { atan2 } from '../../core/math.js';
import type { Base } from '../../world/base/base.js';
import { liveClaim } from '../../world/actors/claims.js';
import type { Table } from '../../world/actors/table.js';
import { AIM_X, AIM_Y, AIMING, CLAIMS_CHANGED, STEER_X, STEER_Y } from '../../world/actors/motor-columns.js';
import { ACCELERATION, AVOIDS, RATE, SEPARATION, SPEED, WALK_SPEED } from '../../world/actors/motor-columns.js';
import { COURSE_X, COURSE_Y, PUSH_SPEED, SETBACK, WANT_X, WANT_Y } from '../../world/actors/motor-columns.js';
import { AS_GIVEN, NOTHING, STEERING, TO_CONTACT, TO_PLACE, WIDTH } from '../../world/actors/motor-columns.js';
import type { Mover } from '../../world/actors/mover.js';

export function chooseVelocities(base: Base<Mover>): void {
  // The share of its neighbours' push that an agent feels while it is finding its own way round them.
  const WHILE_AVOIDING = 0.4;
  const { frame, population, motors } = base;
  const { agents, slots } = population.awake;
  const { values } = motors;
  const positions = population.positions.values;
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]!;
    const row = slot * WIDTH;
    if (values[row + CLAIMS_CHANGED] === 1) copyClaims(motors, agents[i]!);
    const toPlace = values[row + STEERING] === TO_PLACE;
    const dx = values[row + STEER_X]! - (toPlace ? positions[2 * slot]! : 0);
    const dy = values[row + STEER_Y]! - (toPlace ? positions[2 * slot + 1]! : 0);
    const length = Math.sqrt(dx * dx + dy * dy);

    let speed = values[row + SPEED]!;
    let pushSpeed = Math.max(speed, values[row + WALK_SPEED]! / 2);
    if (toPlace && length > 0) {
      // This is the fastest that it can go in this tick and still stop on the spot.
      const dt = frame.dt * values[row + RATE]!;
      speed = Math.min(speed, (2 * length) / (dt + Math.sqrt(dt * dt + (2 * length) / values[row + ACCELERATION]!)));
      // Neighbours push less as it nears the spot. Otherwise none of a crowd would ever arrive.
      if (length < values[row + SEPARATION]!) pushSpeed *= length / values[row + SEPARATION]!;
    }
    const along = length > 0 ? speed / length : 0;
    values[row + WANT_X] = dx * along;
    values[row + WANT_Y] = dy * along;
    // One who is held up feels none of it, or it could never line up with a gap that it only just fits.
    if (along > 0 && values[row + AVOIDS] === 1) pushSpeed *= Math.max(0, WHILE_AVOIDING - values[row + SETBACK]! / 2);
    values[row + PUSH_SPEED] = pushSpeed;
    values[row + COURSE_X] = along > 0 ? dx / length : 0;
    values[row + COURSE_Y] = along > 0 ? dy / length : 0;
  }
}

/** Copies the claims that count into the agent's row, where they stay until its tasks change something. */
export function copyClaims({ values }: Table, { slot, motor, runner, stats }: Mover): void {
  const row = slot * WIDTH;
  const steering = motor.panic ?? liveClaim(motor.steering);
  const aiming = liveClaim(motor.aiming);
  const x = steering ? steering.x : 0;
  const y = steering ? steering.y : 0;
  const toPlace = steering?.kind === 'place';
  values[row + CLAIMS_CHANGED] = 0;
  values[row + RATE] = runner.rate;
  values[row + STEERING] = toPlace ? TO_PLACE : AS_GIVEN;
  values[row + STEER_X] = x;
  values[row + STEER_Y] = y;
  values[row + SPEED] = Math.min(toPlace ? steering.speed : Math.sqrt(x * x + y * y), stats.topSpeed);

  // To aim forward is to aim along the steering's velocity, or at its place.
  const kind = motor.panic ? 'forward' : aiming?.kind;
  const isAhead = kind === 'forward' && !toPlace && (x !== 0 || y !== 0);
  const isAtPlace = kind === 'place' || (kind === 'forward' && toPlace);
  values[row + AIMING] =
    kind === 'angle' || isAhead ? AS_GIVEN : isAtPlace ? TO_PLACE : kind === 'contact' ? TO_CONTACT : NOTHING;
  values[row + AIM_X] = isAhead ? atan2(y, x) : kind === 'forward' ? x : aiming ? aiming.x : 0;
  values[row + AIM_Y] = kind === 'forward' ? y : aiming ? aiming.y : 0;
}
