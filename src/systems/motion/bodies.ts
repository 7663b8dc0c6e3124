import { checkPoint } from '../../terrain/point.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import type { Base } from '../base/base.js';
import type { Table } from '../base/table.js';
import type { Carrying } from './carrying.js';
import { MAY_NOT_FIT } from './columns.js';
import type { Mover } from './mover.js';

/** Takes in where the host has put the agents' bodies. A fault in one body never reaches another. */
export class Bodies {
  /** The version of the terrain that every body was last known to fit. */
  fittedTo: number;

  constructor(
    private readonly base: Base<Mover>,
    private readonly table: Table,
    private readonly carrying: Carrying,
  ) {
    this.fittedTo = base.terrain.version;
  }

  /** Whether every body has to be read in this tick, even a dormant agent's, because the terrain has changed. */
  get readsEveryone(): boolean {
    return this.base.frame.terrainVersion !== this.fittedTo;
  }

  read(): void {
    const { population, frame } = this.base;
    if (!this.readsEveryone) {
      this.#readAll(population.awake.agents, false);
      this.#readAll(population.restingShift(frame.ticks), false);
    } else {
      this.fittedTo = frame.terrainVersion;
      this.#readAll(population.agents, true);
    }
  }

  #readAll(agents: readonly Mover[], hasTerrainChanged: boolean): void {
    const { carrying } = this;
    for (let i = 0; i < agents.length; i++) {
      const agent = agents[i]!;
      const { body } = agent;
      if (agent.removed) continue;
      try {
        const { x, y } = agent;
        const hasMoved = body.x !== x || body.y !== y;
        if (hasMoved) {
          checkPoint('body', body);
          this.base.population.setPosition(agent, body);
        }
        if (carrying.carries(agent)) carrying.settle(agent);
        if (!hasMoved && !hasTerrainChanged && this.table.get(agent, MAY_NOT_FIT) === 0) continue;
        this.table.set(agent, MAY_NOT_FIT, 0);
        if (carrying.isOverPit(agent)) carrying.fall(agent, { x, y });
        else this.#fit(agent);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
    }
  }

  /** Frees a body that a door has closed on, or that the host has pushed into a wall. */
  #fit(agent: Mover): void {
    const { population } = this.base;
    const { terrain } = agent;
    if (agent.motor.handOver || agent.motor.carry?.bank || terrain.canWalk(agent, agent, agent.radius)) return;
    const free = nearestFit(terrain, agent, agent.radius);
    if (!free) return;
    population.setPosition(agent, free);
    agent.body.x = free.x;
    agent.body.y = free.y;
  }
}
