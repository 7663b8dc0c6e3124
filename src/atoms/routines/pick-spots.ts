import { distance, Task, type Agent, type Distance, type Path, type Point } from '../../foundation.js';

const TRIES_FOR_EACH = 40;
/** How many cells beyond its range the way to a spot may go. */
const SLACK = 2;

/**
 * Picks random cells that the agent can reach without straying, and that cost it no more than plain floor, for a closed route: no two in a row are the same, nor the last and the
 * first. It keeps to the search budget, so it may take some ticks. In a tight place it gives fewer, or just the agent's.
 */
export class PickSpots extends Task<Point[], Agent> {
  static label = 'PickSpots';
  static savedFields = ['spots', 'tries', 'candidate'];
  private readonly spots: Point[] = [];
  private tries = 0;
  /** The spot whose path it is waiting for. */
  private candidate: Point | undefined;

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
      const spot = this.candidate ?? this.#randomCell();
      this.candidate = undefined;
      const neighbours = spots.length === count - 1 ? [spots.at(-1), spots[0]] : [spots.at(-1)];
      if (neighbours.some((other) => other && distance(other, spot) < agent.world.unit / 2)) continue;
      if (!terrain.canWalk(spot, spot, agent.radius) || this.#isCostly(spot)) continue;
      const path = agent.findPath(spot);
      if (!path) return void (this.candidate = spot);
      if (path.found && path.points.every((point) => this.#isInRange(point)) && !this.#wades(path)) spots.push(spot);
    }
    this.complete(spots.length > 0 ? spots : [{ x: agent.x, y: agent.y }]);
  }

  /** A stop just across a long fence is near, but the way to it is not. */
  #isInRange({ x, y }: Point): boolean {
    const { agent } = this;
    const most = agent.measure(this.range) + SLACK * agent.world.unit;
    return Math.abs(x - agent.x) <= most && Math.abs(y - agent.y) <= most;
  }

  /** Whether a path crosses dear ground, other than to leave that on which the agent stands. */
  #wades({ points }: Path): boolean {
    const { terrain, radius } = this.agent;
    if (!terrain.costOfWalk || this.#isCostly(this.agent)) return false;
    return points.some(
      (to, i) => i > 0 && terrain.costOfWalk!(points[i - 1]!, to, radius) > distance(points[i - 1]!, to) * 1.001,
    );
  }

  #isCostly(spot: Point): boolean {
    const { terrain, radius, world } = this.agent;
    const step = world.unit / 1000;
    return (terrain.costOfWalk?.(spot, { x: spot.x + step, y: spot.y }, radius) ?? 0) > step * 1.001;
  }

  #randomCell(): Point {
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
