import { refuse } from '../core/check.js';
import { checkPoint } from '../terrain/point.js';
import { nearestFit } from '../terrain/queries/nearest-fit.js';
import type { Agent } from './agent.js';
import { Separation } from './separation.js';
import { Column } from './table.js';
import type { World } from './world.js';

/** The two ends of a tick: reading the host's bodies, and moving them. A fault in one never reaches another. */
export class Bodies {
  /** The version of the terrain that every body was last known to fit. */
  fittedTo: number;
  readonly #world: World;
  readonly #separation = new Separation();

  constructor(world: World) {
    this.#world = world;
    this.fittedTo = world.terrain.version;
  }

  readPlayers(dt: number): void {
    for (const player of this.#world.population.players) {
      try {
        const radius = player.read(dt);
        player.faulty = false;
        if (radius > 0) this.#world.sound.add(player, { radius, source: player, footstep: true });
      } catch (error) {
        player.faulty = true;
        this.#world.base.reportFault(player, error);
      }
    }
  }

  readAgents(): void {
    const { population, terrainVersion } = this.#world;
    const awake = population.awake.agents;
    for (let i = 0; i < awake.length; i++) {
      try {
        this.read(awake[i]!);
      } catch (error) {
        this.#world.base.reportFault(awake[i]!, error);
      }
    }
    if (terrainVersion === this.fittedTo) return;
    this.fittedTo = terrainVersion;
    for (const agent of population.agents) {
      try {
        if (this.read(agent)) this.#fit(agent);
      } catch (error) {
        this.#world.base.reportFault(agent, error);
      }
    }
  }

  /** Takes in where the host has put the body, and the health it reports. Returns whether the agent lives. */
  read(agent: Agent): boolean {
    const { body } = agent;
    if (agent.removed) return false;
    if (body.x !== agent.x || body.y !== agent.y) {
      checkPoint('body', body);
      agent.place(body);
      this.#fit(agent);
    }
    if (agent.readHealth) {
      const health = agent.readHealth(body);
      if (typeof health !== 'number' || Number.isNaN(health))
        refuse('health', 'a function that returns a number', health);
      if (health !== agent.health) agent.health = health;
    }
    return !agent.removed;
  }

  /** Frees a body that a door has closed on, or that the host has pushed into a wall. */
  #fit(agent: Agent): void {
    const { terrain } = this.#world;
    if (agent.move || terrain.canWalk(agent, agent, agent.radius)) return;
    const free = nearestFit(terrain, agent, agent.radius);
    if (!free) return;
    agent.place(free);
    agent.body.x = free.x;
    agent.body.y = free.y;
  }

  /** Moves every agent that is awake. `dt` is the host's own, before any slow motion. */
  move(dt: number): void {
    const { population, motors, table } = this.#world;
    const awake = population.awake.agents;
    const spaced = awake.filter((agent) => agent.stats.separation > 0);
    const widest = spaced.reduce((most, agent) => Math.max(most, agent.stats.separation), 0);
    if (widest > 0)
      this.#separation.push(
        table,
        population.positions,
        spaced.map((agent) => agent.slot),
        widest,
      );
    for (let i = 0; i < awake.length; i++) {
      const agent = awake[i]!;
      if (agent.removed) continue;
      try {
        if (agent.dormant) this.#layToRest(agent);
        else motors.drive(agent);
      } catch (error) {
        this.#world.base.reportFault(agent, error);
      }
      if (agent.move) this.handOver(agent, dt);
    }
  }

  /** Gives the agent's velocity to the host's physics, if that is what moves it. */
  handOver(agent: Agent, dt: number): void {
    try {
      agent.move?.(agent, dt);
    } catch (error) {
      this.#world.base.reportFault(agent, error);
    }
  }

  /** A dormant agent is moved one last time, at no speed, so that the host's physics stops it too. */
  #layToRest(agent: Agent): void {
    const { table, motors } = this.#world;
    table.set(agent, Column.Vx, 0);
    table.set(agent, Column.Vy, 0);
    if (agent.liveVelocity) motors.showVelocity(agent, agent.liveVelocity);
    this.#world.population.setResting(agent, true);
  }
}
