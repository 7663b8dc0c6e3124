import type { Point } from '../terrain/point.js';
import type { Actor } from './actor.js';
import type { Agent } from './agent.js';
import type { Player } from './player.js';
import { Column } from './table.js';
import type { Table } from './table.js';

/** A dormant agent looks round once in this many ticks. */
export const DORMANT_SHIFTS = 8;

/** Agents, and beside them their rows in the table, so that a loop can pass over one without touching it. */
export class Roll {
  readonly agents: Agent[] = [];
  readonly rows: number[] = [];

  add(agent: Agent): void {
    this.agents.push(agent);
    this.rows.push(agent.row);
  }
}

/** Who is in a world. Its lists are in the order of spawning, and are mended when next read, so a change is O(1). */
export class Population {
  players: readonly Player[] = [];
  readonly byBody = new Map<Point, Actor>();
  readonly byId = new Map<string | number, Agent>();
  /** How many agents and players there have ever been. */
  spawned = 0;
  joined = 0;

  /** As of the last `sort`: every agent, those that are not dormant, and the dormant by shift. */
  readonly everyone = new Roll();
  readonly awake = new Roll();
  readonly dormant: Agent[][] = Array.from({ length: DORMANT_SHIFTS }, () => []);
  /** The rows of those awake that keep apart, and the most room that any wants. */
  readonly spaced: number[] = [];
  widestSeparation = 0;
  /** Whether any that is awake hears footsteps. */
  hearsFootsteps = false;
  /** Whether the agents are of more than one team. */
  mixed = false;
  unsorted = false;
  /** How often the lists have been made. A place in one means nothing after the next time. */
  sorts = 0;
  #all: Agent[] = [];
  #hasRemoved = false;
  /** An array that has been handed out never changes, so a loop over it may spawn and remove as it goes. */
  #lent = false;

  /** Rows of agents that have been removed. The lists speak of them until the next `sort`. */
  readonly #vacated: number[] = [];

  constructor(private readonly table: Table) {}

  get agents(): readonly Agent[] {
    if (this.#hasRemoved) this.#all = this.#all.filter((agent) => !agent.removed);
    this.#hasRemoved = false;
    this.#lent = true;
    return this.#all;
  }

  add(agent: Agent): void {
    this.spawned++;
    agent.row = this.table.take();
    agent.place(agent);
    this.table.set(agent, Column.Rate, 1);
    this.table.set(agent, Column.Separation, agent.stats.separation);
    if (this.#lent) this.#all = [...this.#all];
    this.#lent = false;
    this.#all.push(agent);
    this.byBody.set(agent.body, agent);
    this.byId.set(agent.id, agent);
    this.unsorted = true;
  }

  remove(agent: Agent): void {
    this.byBody.delete(agent.body);
    this.byId.delete(agent.id);
    this.#vacated.push(agent.row);
    agent.row = 0;
    this.#hasRemoved = this.unsorted = true;
  }

  /** Puts the agents back in the order of their serials, and these players first, after a save has been restored. */
  reorder(players: readonly Player[]): void {
    this.#all = this.agents.toSorted((a, b) => a.serial - b.serial);
    this.players = [...new Set([...players, ...this.players])];
  }

  sort(): void {
    if (!this.unsorted) return;
    const { agents, everyone, awake, spaced, dormant } = this;
    for (const row of this.#vacated.splice(0)) this.table.giveBack(row);
    for (const list of [everyone.agents, everyone.rows, awake.agents, awake.rows, spaced, ...dormant]) list.length = 0;
    this.sorts++;
    this.widestSeparation = 0;
    this.mixed = this.hearsFootsteps = this.unsorted = false;
    for (const agent of agents) {
      const { separation, hearing } = agent.stats;
      everyone.add(agent);
      this.mixed ||= agent.team !== agents[0]!.team;
      if (agent.resting) {
        dormant[agent.serial % DORMANT_SHIFTS]!.push(agent);
        continue;
      }
      awake.add(agent);
      this.hearsFootsteps ||= hearing.footsteps;
      if (separation > 0) spaced.push(agent.row);
      this.widestSeparation = Math.max(this.widestSeparation, separation);
    }
  }
}
