import { square } from '../../core/math.js';
import type { Base } from '../../world/base/base.js';
import type { Table } from '../../world/actors/table.js';
import { isAlarmed } from './allies.js';
import type { Observer } from './observer.js';

/** With more players than this, going through them all costs more than a look does. */
const MOST_PLAYERS = 32;

/**
 * Most agents that look round in every tick are far from any player and have nothing on their minds, so the look finds
 * and changes nothing. This tells those from tables alone, without touching them. It is a cache, and is not saved.
 */
export class IdleWatchers {
  /** For each such agent, the square of the range of its senses. It is 0 for the rest. */
  readonly #ranges: Table;
  #edition = -1;

  constructor(private readonly base: Base<Observer>) {
    this.#ranges = base.population.newTable(1);
  }

  /** Returns whether `isIdle` may be asked in this tick. */
  beginTick(): boolean {
    const { players, edition } = this.base.population;
    // Other stats, another team and a restored save all make a new edition.
    if (edition !== this.#edition) this.#ranges.values.fill(0);
    this.#edition = edition;
    return players.length <= MOST_PLAYERS && !this.base.hostility.agentsMayFight;
  }

  isIdle(slot: number): boolean {
    const range = this.#ranges.values[slot]!;
    if (range === 0) return false;
    const { players, positions } = this.base.population;
    const { values } = positions;
    for (let i = 0; i < players.length; i++) {
      const { x, y, visibility } = players[i]!;
      const apart = square(x - values[2 * slot]!) + square(y - values[2 * slot + 1]!);
      if (!(apart > range * Math.max(1, square(visibility)))) return false;
    }
    return true;
  }

  /** Call it when an agent has looked round, and when its alert has changed. */
  review(agent: Observer): void {
    const { memory, stats } = agent;
    const spreadsCaution = stats.cautionTime > 0 && isAlarmed(agent);
    const isBusy = memory.sees || memory.meters.length > 0 || spreadsCaution || agent.influence.quarry;
    const isIdle = stats.senseInterval === 0 && !isBusy && !this.base.hostility.seeksAgents(agent);
    // A little over, so that rounding cannot put out of range what a look would have had in it.
    this.#ranges.set(agent, 0, isIdle ? 1.001 * stats.senseRange * stats.senseRange : 0);
  }
}
