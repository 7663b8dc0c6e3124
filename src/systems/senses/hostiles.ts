import { distance, squaredDistance, type Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Player } from '../../world/actors/player.js';
import type { Base } from '../../world/base/base.js';
import { SpatialIndex } from '../../world/actors/spatial-index.js';
import type { Observer } from './observer.js';

/** Those among whom an agent looks: the players, one large team, all the small teams, or the clues. */
export class Group<Member extends Point & { readonly visibility?: number } = Actor> {
  declare actors: readonly Member[];
  /** The team of them all, if they have one. */
  declare readonly team: string | undefined;
  readonly #base: Base;
  /** For agents: their rows in the table of positions, which is far quicker to go through than they are. */
  readonly #slots: readonly number[] | undefined;
  readonly #index = new SpatialIndex();
  #indexedAt = -1;
  /** How many times further off than usual the plainest of them can be seen. */
  #visibility = 1;

  constructor(base: Base, actors: readonly Member[], team?: string, slots?: readonly number[]) {
    this.actors = actors;
    this.team = team;
    this.#base = base;
    this.#slots = slots;
  }

  get isCrowd(): boolean {
    // Up to this many are quicker to go through than to look up.
    const FEW = 8;
    return this.actors.length > FEW;
  }

  /** Counts those who may be within range. `found` then gives each, until the next call. */
  near(centre: Point, range: number): number {
    if (!this.isCrowd) return this.actors.length;
    const now = this.#base.neighbours.moves;
    if (this.#indexedAt !== now) this.#build();
    this.#indexedAt = now;
    return this.#index.near(centre, range * this.#visibility);
  }

  found(index: number): Member {
    return this.actors[this.isCrowd ? this.#index.found[index]! : index]!;
  }

  /** Says who they now are, or that they have moved without `neighbours` having been told. */
  update(actors: readonly Member[]): void {
    this.actors = actors;
    this.#indexedAt = -1;
  }

  #build(): void {
    // The side of an index's cells, in `cells(1)`.
    const INDEX_CELL = 4;
    const slots = this.#slots;
    const { actors } = this;
    const { population, unit } = this.#base;
    if (slots) return this.#index.build(population.positions.values, slots, INDEX_CELL * unit);
    const positions = new Float64Array(2 * actors.length);
    this.#visibility = 1;
    const rows = actors.map(({ x, y, visibility = 1 }, row) => {
      positions[2 * row] = x;
      positions[2 * row + 1] = y;
      this.#visibility = Math.max(this.#visibility, visibility);
      return row;
    });
    // These are few and far between, so that small cells would wrap round the index within the range of a look.
    this.#index.build(positions, rows, 4 * INDEX_CELL * unit, 4);
  }
}

/** Keeps the actors in groups, so that an agent need not go through its own team, or those far away, to find a target. */
export class Hostiles {
  readonly #base: Base<Observer>;
  declare readonly players: Group;
  readonly #playersAlone: readonly Group[];
  readonly #everyone: () => Group[];
  readonly #agents: () => Group;

  constructor(base: Base<Observer>) {
    this.#base = base;
    this.players = new Group<Actor>(base, []);
    this.#playersAlone = [this.players];
    this.#everyone = base.population.derived(() => [this.players, ...this.#groupByTeam()]);
    const { everyone } = base.population;
    this.#agents = base.population.derived(() => new Group(base, everyone.agents, undefined, everyone.slots));
  }

  /** The players, and then any groups of agents. An agent can pass over one for which `isOwn` holds. */
  groupsFor(agent: Observer): readonly Group[] {
    const { population, hostility } = this.#base;
    if (this.players.actors !== population.players) this.players.update(population.players);
    return hostility.seeksAgents(agent) ? this.#everyone() : this.#playersAlone;
  }

  isOwn(agent: Observer, group: Group): boolean {
    return group.team === agent.team && this.#base.hostility.goesByTeam;
  }

  /** Whether a hostile is within range, even behind a wall. */
  anyWithin(agent: Observer, range: number): boolean {
    const groups = this.groupsFor(agent);
    for (let at = 0; at < groups.length; at++) {
      const group = groups[at]!;
      for (let i = 0, count = this.isOwn(agent, group) ? 0 : group.near(agent, range); i < count; i++) {
        const other = group.found(i);
        const isNear = squaredDistance(agent, other) <= range * range && other.visibility > 0 && isPresent(other);
        if (isNear && this.#base.hostility.between(agent, other)) return true;
      }
    }
    return false;
  }

  /** The agents of any team that are within range and present, the nearest first. */
  agentsWithin(centre: Point, range: number): Actor[] {
    // A game may ask between one spawn and the next. Up to this many are quicker to go through than to index.
    const MOST_NEWCOMERS = 40;
    const { population } = this.#base;
    if (population.newcomers.length > MOST_NEWCOMERS) population.refresh();
    const group = this.#agents();
    const near = [...population.newcomers];
    for (let i = group.near(centre, range) - 1; i >= 0; i--) near.push(group.found(i) as Observer);
    return near
      .filter((agent) => isPresent(agent) && distance(centre, agent) <= range)
      .sort((a, b) => distance(centre, a) - distance(centre, b) || a.serial - b.serial);
  }

  #groupByTeam(): Group[] {
    // A team has a group of its own if it has this share of all agents, so there are never many groups.
    const LARGE_TEAM = 1 / 8;
    const base = this.#base;
    const targets = base.population.everyone.agents.filter((agent) => !base.hostility.isNeutral(agent));
    const sizes = new Map<string, number>();
    for (const { team } of targets) sizes.set(team, (sizes.get(team) ?? 0) + 1);
    const large = [...sizes.keys()].filter((team) => sizes.get(team)! >= LARGE_TEAM * targets.length);
    return [...large, undefined].map((team) => {
      const members = targets.filter((agent) => (large.includes(agent.team) ? agent.team : undefined) === team);
      const slots = members.map(({ slot }) => slot);
      return new Group(base, members, team, slots);
    });
  }
}

/** Nobody senses a player whose body could not be read in this tick, or an agent that has vanished or is dying. */
export function isPresent(target: Actor): boolean {
  return !target.removed && !(target as Partial<Player>).faulty && !(target as Partial<Observer>).influence?.isAbsent;
}
