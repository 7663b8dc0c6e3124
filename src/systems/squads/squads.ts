import type { TaskNode } from '../../core/node.js';
import { isOver } from '../../world/actors/claims.js';
import { field } from '../../world/base/saved-state.js';
import type { SavedState } from '../../world/base/saved-state.js';
import { SquadState } from './squad.js';
import type { Member, Ticket } from './squad.js';

interface SavedSquad<A> {
  readonly name: string;
  readonly tokens: number;
  readonly plans?: readonly object[];
  readonly queue: readonly (Omit<Ticket<A>, 'node'> & { readonly node: TaskNode | undefined })[];
}

/** Every squad of a world. It owns who is in which, and who may attack. */
export class Squads<A extends Member> {
  readonly #byName = new Map<string, SquadState<A>>();

  /** The squad of this name, which from now on outlives its members. */
  keep(name: string): SquadState<A> {
    const squad = this.#named(name);
    squad.kept = true;
    return squad;
  }

  of(agent: A): SquadState<A> | undefined {
    return agent.squad as SquadState<A> | undefined;
  }

  /** Takes an agent out of its squad, if it has one, and puts it in this one, if any. */
  join(agent: A, name: string | undefined): void {
    const old = this.of(agent);
    if (old?.name === name) return;
    old?.memberSet.delete(agent);
    if (old?.memberSet.size === 0) old.plans = [];
    if (old?.memberSet.size === 0 && !old.kept && old.tokens === 1) this.#byName.delete(old.name);
    const squad = name === undefined ? undefined : this.#named(name);
    squad?.memberSet.add(agent);
    // One that has been removed still says which squad it was in, for the sake of its last events.
    if (!agent.removed) agent.squad = squad;
  }

  /** Its phase of the tick, just before brains take their turns. */
  dealTokens(): void {
    for (const squad of this.#byName.values()) squad.deal();
  }

  #named(name: string): SquadState<A> {
    const squad = this.#byName.get(name) ?? new SquadState<A>(name);
    this.#byName.set(name, squad);
    return squad;
  }

  savedState(): SavedState<A> {
    const squads = field<void, SavedSquad<A>[]>({
      // It must not depend on the order in which squads were made, or on those that have no members.
      read: () =>
        [...this.#byName.values()]
          .filter(({ memberSet, tokens }) => memberSet.size > 0 || tokens !== 1)
          .map(({ name, tokens, queue, plans }) => ({
            name,
            tokens,
            ...(plans.length > 0 && { plans }),
            queue: queue.filter(({ node }) => !isOver(node)).map((ticket) => ({ ...ticket })),
          }))
          .sort((a, b) => (a.name < b.name ? -1 : 1)),
      write: (_, saved) => {
        for (const squad of this.#byName.values()) Object.assign(squad, { tokens: 1, queue: [], plans: [] });
        for (const { name, tokens, queue, plans = [] } of saved) {
          const squad = this.#byName.get(name) ?? this.keep(name);
          squad.tokens = tokens;
          squad.plans = plans;
          squad.queue = queue.flatMap(({ agent, node, granted }) => (node ? [{ agent, node, granted }] : []));
        }
      },
      absent: [],
    });
    return { world: { squads } };
  }
}
