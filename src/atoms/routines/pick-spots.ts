import { distance, Task } from '../../foundation.js';
import type { Agent, Distance, Point } from '../../foundation.js';

const TRIES_FOR_EACH = 40;

/**
 * Picks random cells that the agent can reach, for a closed route: no two in a row are the same, nor the last and the
 * first. It keeps to the search budget, so it may take some ticks. In a tight place it gives fewer, or just the agent's.
 */
export class PickSpots extends Task<Point[], Agent> {
  static label = 'PickSpots';
  static savedFields = ['spots', 'tries'];
  private readonly spots: Point[] = [];
  private tries = 0;

  constructor(
    private readonly count: number,
    private readonly range: Distance,
  ) {
    super();
  }

  protected start(): void {
    this.update();
  }

  protected update(): void {
    const { agent, spots, count } = this;
    const { terrain } = agent;
    for (; spots.length < count && this.tries < count * TRIES_FOR_EACH; this.tries++) {
      const spot = this.randomCell();
      const neighbours = spots.length === count - 1 ? [spots.at(-1), spots[0]] : [spots.at(-1)];
      if (neighbours.some((other) => other && distance(other, spot) < agent.world.unit / 2)) continue;
      if (!terrain.canWalk(spot, spot, agent.radius)) continue;
      const path = agent.findPath(spot);
      if (!path) return;
      if (path.found) spots.push(spot);
    }
    this.complete(spots.length > 0 ? spots : [{ x: agent.x, y: agent.y }]);
  }

  private randomCell(): Point {
    const { agent, random } = this;
    const { terrain } = agent;
    // It looks nearer home the longer it fails, so a small room on a large map still gets a route.
    const left = 1 - this.tries / (this.count * TRIES_FOR_EACH);
    const range = agent.measure(this.range) * left * left + agent.world.unit;
    const point = { x: agent.x + random.between(-range, range), y: agent.y + random.between(-range, range) };
    const { x, y } = terrain.cellForBody?.(point, 0) ?? point;
    return { x, y };
  }
}
