import type { TaskNode } from '../../core/node.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../actors/actor.js';
import { field } from './saved-state.js';

/** A spot that an agent is going to or standing on. */
export interface Reservation {
  readonly spot: Point;
  /** The task that is taking it there. Once that has stopped, the spot is the agent's only while it stands on it. */
  readonly node: TaskNode | undefined;
}

/** Sees that no two agents make for the same spot. An agent has one reservation at most. */
export class Reservations {
  readonly #byAgent = new Map<Actor, Reservation>();

  readonly field = field<Actor, Reservation | undefined>({
    read: (agent) => this.#byAgent.get(agent),
    write: (agent, reservation) => (reservation ? this.reserve(agent, reservation) : this.release(agent)),
  });

  reserve(agent: Actor, reservation: Reservation): void {
    this.#byAgent.set(agent, reservation);
  }

  release(agent: Actor): void {
    this.#byAgent.delete(agent);
  }

  /** The spot that an agent holds now, if any. */
  spotOf(agent: Actor): Point | undefined {
    const reservation = this.#byAgent.get(agent);
    return reservation && isHeld(agent, reservation) ? reservation.spot : undefined;
  }

  /** Whether an agent's body would be clear, at this spot, of every spot that another holds. */
  isFree(spot: Point, agent: Actor): boolean {
    for (const [other, reservation] of this.#byAgent) {
      const isInTheWay = other !== agent && overlaps(spot, reservation.spot, agent.radius + other.radius);
      if (isInTheWay && isHeld(other, reservation)) return false;
    }
    return true;
  }
}

function isHeld(agent: Actor, { spot, node }: Reservation): boolean {
  return (node?.active ?? false) || overlaps(agent, spot, agent.radius);
}

function overlaps(a: Point, b: Point, reach: number): boolean {
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}
