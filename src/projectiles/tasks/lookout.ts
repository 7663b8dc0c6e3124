import type { Agent, Point } from '../../index.js';
import { ID } from '../flight/columns.js';
import type { Engine } from '../flight/engine.js';
import { canHurt } from '../flight/impacts.js';
import { View } from '../flight/view.js';
import { BoxGrid } from '../search/box-grid.js';
import { Box } from '../search/box.js';
import { timeToTouch } from '../search/touch.js';

/** A bullet that is coming at an agent, as it was when it was spotted. */
export interface Threat extends Point {
  readonly id: number;
  readonly name: string;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
  /** How soon it would hit, if both kept on as they were going. */
  readonly seconds: number;
}

/** Which bullets an agent minds, in world units and seconds. */
export interface Watch {
  readonly range: number;
  readonly seconds: number;
  readonly reactionTime: number;
}

/** In cells: the side of a cell of the index. */
const INDEX_CELL = 4;

/** Finds the bullets that threaten agents. It indexes the bullets once a tick, and only if someone asks. */
export class Lookout {
  readonly #grid: BoxGrid;
  /** The row of each item in the grid. */
  readonly #rows: number[] = [];
  readonly #box = new Box();
  readonly #view = new View();
  #epoch = -1;

  constructor(private readonly engine: Engine) {
    this.#grid = new BoxGrid(INDEX_CELL * engine.world.unit);
  }

  /** Of the bullets that an agent can see, the one that would hit it first. Call it during the agents' turns. */
  firstThreat(agent: Agent, watch: Watch): Threat | undefined {
    const { world, table } = this.engine;
    // Neither the bullets nor the bodies have moved in this tick yet.
    const time = world.time - this.engine.dt;
    if (this.#epoch !== this.engine.epoch) this.#index(time);
    const count = this.#grid.search(this.#box.around(agent.x, agent.y, agent.x, agent.y, watch.range));
    const { velocity } = agent;
    const own = { x: velocity.x / world.timeScale, y: velocity.y / world.timeScale };
    let first: Threat | undefined;
    for (let i = 0; i < count; i++) {
      const at = this.#rows[this.#grid.found[i]!]!;
      const bullet = this.#view.showRow(table, at, time);
      const seconds = secondsToHit(bullet, agent, own, watch.range);
      if (seconds > watch.seconds || seconds >= (first?.seconds ?? Infinity)) continue;
      if (bullet.age < watch.reactionTime || table.rows[at + ID] === 0) continue;
      const kind = table.kindAt(at);
      if (!canHurt(world, kind, bullet.source, agent) || !agent.canSee(bullet)) continue;
      const { id, name, x, y, vx, vy, radius } = bullet;
      const impact = { x: x + vx * seconds, y: y + vy * seconds };
      if (kind.throughWalls || world.terrain.raycast(bullet, impact, 'shots') === 1)
        first = { id, name, x, y, vx, vy, radius, seconds };
    }
    return first;
  }

  #index(time: number): void {
    const { engine } = this;
    this.#epoch = engine.epoch;
    this.#rows.length = 0;
    this.#grid.empty(engine.state.count);
    engine.forEach(({ x, y }, at) => {
      const { instant, throughBodies } = engine.table.kindAt(at);
      if (instant || throughBodies) return;
      this.#rows.push(at);
      this.#grid.add(this.#box.around(x, y, x, y, 0));
    }, time);
  }
}

/** Infinity if it would miss, or is out of range. */
function secondsToHit(bullet: View, agent: Agent, own: Point, range: number): number {
  const x = bullet.x - agent.x;
  const y = bullet.y - agent.y;
  if (x * x + y * y > range * range) return Infinity;
  return timeToTouch(x, y, bullet.vx - own.x, bullet.vy - own.y, bullet.radius + agent.radius);
}
