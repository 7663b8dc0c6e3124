import { checkPoint, type Point } from '../../terrain/point.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import type { Base } from '../../world/base/base.js';
import type { Table } from '../../world/actors/table.js';
import type { Carrying } from './carrying.js';
import { CARRIED, MAY_NOT_FIT, WIDTH } from '../../world/actors/motor-columns.js';
import type { Mover } from '../../world/actors/mover.js';

/** Takes in where the host has put the agents' bodies. A fault in one body never reaches another. */
export class Bodies {
  /** The version of the terrain that every body was last known to fit. */
  fittedTo: number;
  readonly #awakeBodies: () => readonly Point[];

  constructor(
    private readonly base: Base<Mover>,
    private readonly table: Table,
    private readonly carrying: Carrying,
  ) {
    this.fittedTo = base.terrain.version;
    this.#awakeBodies = base.population.derived(() => base.population.awake.agents.map(({ body }) => body));
  }

  read(): void {
    const { population, frame } = this.base;
    if (frame.terrainVersion !== this.fittedTo) {
      this.fittedTo = frame.terrainVersion;
      this.#readAll(population.agents, true);
    }
    this.#readAwake();
    this.#readAll(population.restingShift(frame.ticks), false);
  }

  /** Nearly every body is where it was left, which can be told without touching its agent. */
  #readAwake(): void {
    const { awake, positions } = this.base.population;
    const { agents, slots } = awake;
    const bodies = this.#awakeBodies();
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]!;
      const body = bodies[i]!;
      const { values } = this.table;
      try {
        const isInPlace = body.x === positions.values[2 * slot] && body.y === positions.values[2 * slot + 1];
        if (isInPlace && values[slot * WIDTH + CARRIED] === 0 && values[slot * WIDTH + MAY_NOT_FIT] === 0) continue;
        this.#readOne(agents[i]!, false);
      } catch (error) {
        if (!agents[i]!.removed) this.base.reportFault(agents[i]!, error);
      }
    }
  }

  /** After a change to the terrain, it reads only those whom that has left no room, whether or not they are dormant. */
  #readAll(agents: readonly Mover[], hasTerrainChanged: boolean): void {
    for (let i = 0; i < agents.length; i++) {
      const agent = agents[i]!;
      try {
        if (!hasTerrainChanged || !agent.terrain.canWalk(agent, agent, agent.radius))
          this.#readOne(agent, hasTerrainChanged);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
    }
  }

  #readOne(agent: Mover, hasTerrainChanged: boolean): void {
    if (agent.removed) return;
    const { carrying } = this;
    const { x, y, body } = agent;
    const hasMoved = body.x !== x || body.y !== y;
    if (hasMoved) {
      checkPoint('body', body);
      this.base.population.setPosition(agent, body);
    }
    if (carrying.carries(agent)) carrying.settle(agent);
    if (!hasMoved && !hasTerrainChanged && this.table.get(agent, MAY_NOT_FIT) === 0) return;
    this.table.set(agent, MAY_NOT_FIT, 0);
    if (carrying.isOverPit(agent)) carrying.fall(agent, { x, y });
    else this.#fit(agent);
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
