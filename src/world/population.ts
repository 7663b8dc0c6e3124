import type { Point } from '../terrain/point.js';
import type { Actor } from './actor.js';
import type { Agent } from './agent.js';
import type { Player } from './player.js';

/** A dormant agent looks round once in this many ticks. */
export const DORMANT_SHIFTS = 8;

/** Who is in a world. Its lists are in the order of spawning, and are mended when next read, so a change is O(1). */
export class Population {
  players: readonly Player[] = [];
  readonly byBody = new Map<Point, Actor>();
  readonly byId = new Map<string | number, Agent>();
  /** How many agents and players there have ever been. */
  spawned = 0;
  joined = 0;

  /** As of the last `sort`: those that are not dormant, those of them that keep apart, and the dormant by shift. */
  readonly awake: Agent[] = [];
  readonly spaced: Agent[] = [];
  readonly dormant: Agent[][] = Array.from({ length: DORMANT_SHIFTS }, () => []);
  widestSeparation = 0;
  /** Whether the agents are of more than one team. */
  mixed = false;
  unsorted = false;
  #all: Agent[] = [];
  #hasRemoved = false;

  get agents(): readonly Agent[] {
    // A new array, so that a loop over the old one may remove as it goes.
    if (this.#hasRemoved) this.#all = this.#all.filter((agent) => !agent.removed);
    this.#hasRemoved = false;
    return this.#all;
  }

  add(agent: Agent): void {
    this.spawned++;
    this.#all.push(agent);
    this.byBody.set(agent.body, agent);
    this.byId.set(agent.id, agent);
    this.unsorted = true;
  }

  remove(agent: Agent): void {
    this.byBody.delete(agent.body);
    this.byId.delete(agent.id);
    this.#hasRemoved = this.unsorted = true;
  }

  /** Puts the agents back in the order of their serials, and these players first, after a save has been restored. */
  reorder(players: readonly Player[]): void {
    this.#all = this.agents.toSorted((a, b) => a.serial - b.serial);
    this.players = [...new Set([...players, ...this.players])];
  }

  sort(): void {
    if (!this.unsorted) return;
    const { agents, awake, spaced, dormant } = this;
    for (const list of [awake, spaced, ...dormant]) list.length = 0;
    this.widestSeparation = 0;
    this.mixed = this.unsorted = false;
    for (const agent of agents) {
      const { separation } = agent.stats;
      (agent.resting ? dormant[agent.serial % DORMANT_SHIFTS]! : awake).push(agent);
      this.mixed ||= agent.team !== agents[0]!.team;
      if (agent.resting || separation === 0) continue;
      spaced.push(agent);
      this.widestSeparation = Math.max(this.widestSeparation, separation);
    }
  }
}
