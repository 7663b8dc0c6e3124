import { checkPoint, distance, Task, type Agent, type Point } from '../../foundation.js';
import { ORIGIN } from '../going/room.js';
import { roomAt } from './room-at.js';

/**
 * Puts the agent's body at a point, through anything, and halts its walk. It ends in the next tick, when the agent knows
 * where it is, and the result is true. A body that would overlap a wall is nudged clear. If the point is in a wall, over
 * a pit or off the map, nothing moves, and it ends at once with false.
 *
 * @example
 * const spot = await s.start(new FindSpot({ around: me.contact.position, reachable: false }));
 * if (spot) await s.start(new Teleport(spot));
 */
export class Teleport extends Task<boolean, Agent> {
  static label = 'Teleport';
  static savedFields = ['place', 'movedAt'];
  private place: Point;
  private movedAt = 0;

  constructor(point: Point) {
    super();
    checkPoint('Teleport: point', point);
    this.place = { x: point.x, y: point.y };
  }

  protected start(): void {
    const { agent } = this;
    const place = roomAt(agent, this.place);
    if (!place) return this.complete(false);
    this.place = place;
    this.movedAt = agent.world.time;
    agent.body.x = place.x;
    agent.body.y = place.y;
    agent.moveBy(ORIGIN);
  }

  protected update(): void {
    const { agent } = this;
    // A part is put straight back on its carrier.
    if (agent.world.time > this.movedAt) this.complete(distance(agent, this.place) <= agent.radius + agent.world.unit);
  }
}
