/** Takes in where the host has put the agents' bodies. A fault in one body never reaches another. */
import { checkPoint, type Point } from '../../terrain/point.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import type { Base } from '../../world/base/base.js';
import { isPerched } from '../../world/base/terrain-views.js';
import { fall, isOverPit, settle } from './carrying.js';
import { CARRIED, MAY_NOT_FIT, WIDTH } from '../../world/actors/motor-columns.js';
import { moveBody, type Mover } from '../../world/actors/mover.js';

/** Nearly every body is where it was left, which can be told without touching its agent. */
export function readAwake(base: Base<Mover>, bodies: readonly Point[]): void {
  const { awake, positions } = base.population;
  const { agents, slots } = awake;
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]!;
    const body = bodies[i]!;
    const { values } = base.motors;
    try {
      const isInPlace = body.x === positions.values[2 * slot] && body.y === positions.values[2 * slot + 1];
      if (isInPlace && values[slot * WIDTH + CARRIED] === 0 && values[slot * WIDTH + MAY_NOT_FIT] === 0) continue;
      readOne(base, agents[i]!, false);
    } catch (error) {
      if (!agents[i]!.removed) base.reportFault(agents[i]!, error);
    }
  }
}

/** After a change to the terrain, it reads only those whom that has left no room, whether or not they are dormant. */
export function readAll(base: Base<Mover>, agents: readonly Mover[], hasTerrainChanged: boolean): void {
  for (let i = 0; i < agents.length; i++) {
    const agent = agents[i]!;
    try {
      if (!hasTerrainChanged || !agent.terrain.canWalk(agent, agent, agent.radius))
        readOne(base, agent, hasTerrainChanged);
    } catch (error) {
      base.reportFault(agent, error);
    }
  }
}

export function readOne(base: Base<Mover>, agent: Mover, hasTerrainChanged: boolean): void {
  if (agent.removed || agent.motor.mount) return;
  const { x, y, body } = agent;
  const hasMoved = body.x !== x || body.y !== y;
  if (hasMoved) {
    checkPoint('body', body);
    base.population.putAt(agent, body);
  }
  if (base.motors.get(agent, CARRIED) === 1) settle(base, agent);
  if (!hasMoved && !hasTerrainChanged && base.motors.get(agent, MAY_NOT_FIT) === 0) return;
  base.motors.set(agent, MAY_NOT_FIT, 0);
  if (isPerched(agent, base.terrain)) base.statsChanged(agent);
  else if (isOverPit(agent)) fall(base, agent, { x, y });
  else fit(base, agent);
}

/** Frees a body that a door has closed on, or that the host has pushed into a wall. */
function fit(base: Base<Mover>, agent: Mover): void {
  const { terrain } = agent;
  if (agent.motor.handOver || agent.motor.carry?.bank || terrain.canWalk(agent, agent, agent.radius)) return;
  const free = nearestFit(terrain, agent, agent.radius);
  if (free) moveBody(base.population, agent, free);
}
