import { FindPath } from '../../../atoms/going/index.js';
import { Wait } from '../../../atoms/time/index.js';
import type { Grid } from '../../../terrain/grid/grid.js';
import type { Point, Vector } from '../../../terrain/point.js';
import type { Agent } from '../../../world/agent.js';
import { World } from '../../../world/world.js';
import { HAZARD_COST } from '../cast.js';
import type { SideView } from './side-view.js';

const PLAYER = {
  walkSpeed: { cells: 3 },
  runSpeed: { cells: 6 },
  jumpHeight: { cells: 3.5 },
  climbs: true,
  movement: { costs: { hazard: HAZARD_COST } },
  sight: [],
  brain: () => new Wait(Infinity),
};

/** @internal Moves a player's body by the side view's own physics, as an agent of a world that nobody else is in. */
export class Legs {
  readonly agent: Agent;

  /** @param grid A map of its own, which no save or rewind disturbs. */
  constructor(body: Vector, grid: Grid, { system }: SideView, unit: number) {
    const world = new World({ terrain: grid, unit, maxDelta: Infinity });
    world.use(system);
    this.agent = world.spawn(body, PLAYER, { place: 'anywhere' });
  }

  get isGoing(): boolean {
    return this.agent.run.status === 'running';
  }

  /** The speed is in cells a second. */
  goTo({ x, y }: Point, cells: number): void {
    if (!this.agent.removed) this.agent.setBrain(() => new FindPath({ x, y }, { speed: { cells }, nearest: true }));
  }

  /** It finishes a jump. */
  halt(): void {
    if (!this.agent.removed) this.agent.setBrain(PLAYER.brain);
  }
}
