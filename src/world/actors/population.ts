import type { Point } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import { Table, type Slotted } from './table.js';
import type { Stats } from '../traits/stats.js';
import type { Actor } from './actor.js';
import type { Influence } from './influence.js';
import type { Player } from './player.js';

/** A dormant agent is looked at once in this many ticks. */
const DORMANT_SHIFTS = 8;

/** What every system may know of an agent. Each adds what else it needs, and writes only to what is its own. */
export interface Resident extends Actor {
  x: number;
  y: number;
  removed: boolean;
  /** Its team, but for any effect. */
  ownTeam: string;
  readonly stats: Stats;
  readonly dormant: boolean;
  readonly influence: Influence;
  /** The map as its way of moving meets it. */
  terrain: Terrain;
  /** Its row in every table. */
  slot: number;
  /** Its place in the order of spawning, which is the order in which everything is done. */
  serial: number;
  /** Whether it is dormant and has come to rest, so that the tick passes it by. */
  resting: boolean;
}

/** Agents, and beside them their slots, so that a loop can pass over one without touching it. */
export class AgentList<A extends Slotted> {
  readonly agents: A[] = [];
  readonly slots: number[] = [];

  add(agent: A): void {
    this.agents.push(agent);
    this.slots.push(agent.slot);
  }

  clear(): void {
    this.agents.length = this.slots.length = 0;
  }
}

/** Who is in a world. Its lists are in the order of spawning, and are mended when next read, so a change is O(1). */
export class Population<A extends Resident = Resident> {
  players: readonly Player[] = [];
  readonly byBody = new Map<Point, Actor>();
  readonly byId = new Map<string | number, A>();
  /** How many agents and players there have ever been. */
  spawned = 0;
  joined = 0;

  /** As of the last `refresh`: every agent, those that are not resting, and whether they are of several teams. */
  readonly everyone = new AgentList<A>();
  readonly awake = new AgentList<A>();
  hasSeveralTeams = false;
  /** Those who have been added since. */
  newcomers: A[] = [];
  /** Goes up whenever the lists are made again. Whatever was worked out from them is then out of date. */
  edition = 0;

  readonly #tables: Table[] = [];
  /** A copy of each agent's x and y, for finding neighbours. */
  readonly positions = this.newTable(2);
  readonly #resting: A[][] = Array.from({ length: DORMANT_SHIFTS }, () => []);
  #stale = false;
  #all: A[] = [];
  #hasRemoved = false;
  /** An array that has been handed out never changes, so a loop over it may spawn and remove as it goes. */
  #lent = false;
  #slotCount = 1;
  readonly #freeSlots: number[] = [];
  /** The slots of agents that have been removed. The lists speak of them until the next `refresh`. */
  readonly #vacated: number[] = [];

  get agents(): readonly A[] {
    if (this.#hasRemoved) this.#all = this.#all.filter((agent) => !agent.removed);
    this.#hasRemoved = false;
    this.#lent = true;
    return this.#all;
  }

  /** The resting agents whose turn it is to be looked at in this tick. */
  restingShift(tick: number): readonly A[] {
    return this.#resting[tick % DORMANT_SHIFTS]!;
  }

  /** A table in which every agent gets a row of zeros as it is added. Ask for it before any is. */
  newTable(width: number): Table {
    const table = new Table(width);
    this.#tables.push(table);
    return table;
  }

  add(agent: A): void {
    this.spawned++;
    agent.slot = this.#freeSlots.pop() ?? this.#slotCount++;
    for (const table of this.#tables) table.reset(agent.slot);
    this.putAt(agent, agent);
    if (this.#lent) this.#all = [...this.#all, agent];
    else this.#all.push(agent);
    this.#lent = false;
    this.newcomers.push(agent);
    this.byBody.set(agent.body, agent);
    this.byId.set(agent.id, agent);
    this.#stale = true;
  }

  remove(agent: A): void {
    agent.removed = true;
    this.byBody.delete(agent.body);
    this.byId.delete(agent.id);
    this.#vacated.push(agent.slot);
    agent.slot = 0;
    // A game that reads the list between removals is spared a look at every agent in it.
    if (this.#lent) this.#all = this.#all.toSpliced(this.#all.indexOf(agent), 1);
    else this.#hasRemoved = true;
    this.#lent = false;
    this.#stale = true;
  }

  addPlayer(player: Player): void {
    this.joined++;
    this.players = [...this.players, player];
    this.byBody.set(player.body, player);
  }

  removePlayer(player: Player): void {
    Object.assign(player, { removed: true });
    this.players = this.players.filter((other) => other !== player);
    this.byBody.delete(player.body);
  }

  /** Says where an agent is. It does not touch the host's body. */
  putAt(agent: A, { x, y }: Point): void {
    agent.x = x;
    agent.y = y;
    this.positions.set(agent, 0, x);
    this.positions.set(agent, 1, y);
  }

  setResting(agent: A, resting: boolean): void {
    this.#stale ||= resting !== agent.resting;
    agent.resting = resting;
  }

  /** Has the lists made again, after a change to something that they or a system's own lists go by, such as a team. */
  invalidate(): void {
    this.#stale = true;
  }

  /** Puts the agents back in the order of their serials, and these players first, after a save has been restored. */
  reorder(players: readonly Player[]): void {
    this.#all = [...this.agents].sort((a, b) => a.serial - b.serial);
    this.players = [...new Set([...players, ...this.players])];
    this.#stale = true;
  }

  /** Brings the lists up to date. No loop over one of them may be in progress. */
  refresh(): void {
    if (!this.#stale) return;
    const { agents, everyone, awake } = this;
    for (const slot of this.#vacated.splice(0)) this.#freeSlots.push(slot);
    this.newcomers = [];
    everyone.clear();
    awake.clear();
    for (const shift of this.#resting) shift.length = 0;
    this.edition++;
    this.hasSeveralTeams = this.#stale = false;
    for (const agent of agents) {
      everyone.add(agent);
      this.hasSeveralTeams ||= agent.team !== agents[0]!.team;
      if (agent.resting) this.#resting[agent.serial % DORMANT_SHIFTS]!.push(agent);
      else awake.add(agent);
    }
  }

  /** Returns a function that gives what `compute` does, and calls that again only when the lists have changed. */
  derived<T>(compute: () => T): () => T {
    let edition = -1;
    let value: T;
    return () => {
      if (edition !== this.edition) value = compute();
      edition = this.edition;
      return value;
    };
  }
}
