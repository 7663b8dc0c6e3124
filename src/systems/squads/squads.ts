import { getOrMake } from '../../core/get-or-make.js';
import { checkCount } from '../../core/check.js';
import type { TaskNode } from '../../core/node.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { waitInLine, type Reservations } from '../../world/base/reservations.js';
import { field, properties, type SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';

/** An agent, as its squad sees it. */
interface Member extends Resident {
  squad: { readonly name: string } | undefined;
  /** The squad that it goes back to, while an effect has it on another side. */
  leftSquad: string | undefined;
}

/** One squad. Games see it as a `Squad`. Its attack tokens are seats, which its members reserve. */
export class SquadState {
  readonly memberSet = new Set<Member>();
  /** The same in the order of spawning, unless that has to be worked out again. */
  inOrder: readonly Member[] | undefined;
  /** What its members have worked out together, as plain data. A plan is replaced, and never changed in place. */
  plans: readonly object[] = [];
  readonly #squads: Squads;
  readonly #reservations: Reservations;
  readonly #line: { readonly name: string; seats: number };

  constructor(
    readonly name: string,
    squads: Squads,
  ) {
    this.#squads = squads;
    this.#reservations = squads.base.reservations;
    this.#line = { name: `${name} (tokens)`, seats: 1 };
  }

  /** The host may hold a squad that was forgotten while it was empty. It then stands for the new one of its name. */
  get #now(): SquadState {
    return this.#squads.keep(this.name);
  }

  get members(): readonly Member[] {
    const now = this.#now;
    return [...(now.inOrder ??= [...now.memberSet].sort((a, b) => a.serial - b.serial))];
  }

  get holders(): readonly Actor[] {
    return this.#reservations.holders(this.#line.name);
  }

  get tokens(): number {
    return this.#now.#line.seats;
  }

  set tokens(count: number) {
    this.#now.#line.seats = checkCount('squad.tokens', count, 0);
    this.#reservations.setSeats(this.#line.name, count);
  }

  holds(agent: Member): boolean {
    return this.#reservations.holds(agent, this.#line.name);
  }

  enqueue(agent: Member, node: TaskNode): void {
    waitInLine(this.#reservations.lineFor(this.#line), agent, node);
  }

  dequeue(agent: Member): void {
    const line = this.#reservations.lineFor(this.#line);
    line.queue = line.queue.filter((ticket) => ticket.agent !== agent);
  }
}

export const squads: System<Squads> = { name: 'baddies/squads', install: (base) => new Squads(base) };

/** Every squad of a world, and who is in which. */
class Squads {
  readonly #byName = new Map<string, SquadState>();

  #sweepAt = 0;

  constructor(readonly base: Base) {}

  /** The squad of this name. Once there are many with nothing to remember, those are forgotten. */
  keep(name: string): SquadState {
    const SPARE = 256;
    const byName = this.#byName;
    return getOrMake(byName, name, () => {
      if (byName.size >= this.#sweepAt) {
        for (const squad of byName.values()) if (!matters(squad)) byName.delete(squad.name);
        this.#sweepAt = 2 * byName.size + SPARE;
      }
      return new SquadState(name, this);
    });
  }

  of(agent: Member): SquadState | undefined {
    return agent.squad as SquadState | undefined;
  }

  /** Takes an agent out of its squad, if it has one, and puts it in this one, if any. */
  join(agent: Member, name: string | undefined): void {
    const old = this.of(agent);
    // A restore comes here for everyone, and may have changed their order.
    if (old) old.inOrder = undefined;
    if (old?.name === name) return;
    old?.memberSet.delete(agent);
    if (old?.memberSet.size === 0) old.plans = [];
    const squad = name === undefined ? undefined : this.keep(name);
    squad?.memberSet.add(agent);
    if (squad) squad.inOrder = undefined;
    // One that has been removed still says which squad it was in, for the sake of its last events.
    if (!agent.removed) agent.squad = squad;
  }

  /** Has one whom an effect has put on another side leave its squad, and come back afterwards. */
  reviewSide(agent: Member): void {
    const name = agent.squad?.name ?? agent.leftSquad;
    const isAway = agent.team !== agent.ownTeam;
    if (isAway) this.of(agent)?.dequeue(agent);
    agent.leftSquad = isAway ? name : undefined;
    this.join(agent, isAway ? undefined : name);
  }

  remove(agent: Member): void {
    this.join(agent, undefined);
  }

  savedState(): SavedState<Member> {
    const squads = field<void, { name: string; tokens: number; plans?: readonly object[] }[]>({
      // It must not depend on the order in which squads were made, or on those that have no members.
      read: () =>
        [...this.#byName.values()]
          .filter(matters)
          .map(({ name, tokens, plans }) => ({ name, tokens, ...(plans.length > 0 && { plans }) }))
          .sort((a, b) => (a.name < b.name ? -1 : 1)),
      write: (_, saved) => {
        for (const squad of this.#byName.values()) Object.assign(squad, { tokens: 1, plans: [] });
        for (const { name, tokens, plans = [] } of saved) Object.assign(this.keep(name), { tokens, plans });
      },
      absent: [],
    });
    return { world: { squads }, agent: properties(['leftSquad']) };
  }
}

function matters({ memberSet, tokens }: SquadState): boolean {
  return memberSet.size > 0 || tokens !== 1;
}
