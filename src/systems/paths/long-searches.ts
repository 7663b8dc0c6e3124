import { NONE } from '../../core/none.js';
import { Frontier } from '../../terrain/grid/search/frontier.js';
import { PathSearch, type PathRequest, type Progress } from '../../terrain/grid/search/path-search.js';
import { distance, type Point } from '../../terrain/point.js';
import type { Path } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { ANYWHERE } from '../../world/base/map-changes.js';
import { field } from '../../world/base/saved-state.js';
import { URGENT } from '../../world/base/work-queue.js';
import type { Preparation } from './preparation.js';

/** A search that one slice did not finish. */
export interface Ticket {
  readonly agent: Resident;
  readonly request: PathRequest;
  /** The tick in which the agent last asked for it. */
  askedIn: number;
  path?: Path | undefined;
  /** Where its agent could make for meanwhile. */
  readonly meanwhile?: Point | undefined;
  /** Only the first ticket that has no path yet has this, once its search has begun. */
  progress?: Progress | undefined;
  /** The `terrainVersion` at which it had got that far, and all else on which that depends. */
  version?: number;
  ground?: string;
}

/**
 * The searches that take more than one slice. They share one lane of the work queue, first come first served, so they hold up
 * each other but never a short search. Only one frontier is ever kept between ticks, and a save says only how far that had got.
 */
export class LongSearches {
  #tickets: Ticket[] = [];
  #frontier: Frontier | undefined;

  constructor(
    private readonly base: Base,
    private readonly preparation: Preparation,
  ) {}

  add(agent: Resident, request: PathRequest, meanwhile: Point | undefined): void {
    this.#tickets.push({ agent, request, askedIn: this.base.frame.ticks, meanwhile });
  }

  meanwhileOf(agent: Resident): Point | undefined {
    return this.#tickets.findLast((ticket) => ticket.agent === agent)?.meanwhile;
  }

  /** The agent's search for this goal, if it has one. Asking keeps it alive. */
  ticketFor(agent: Resident, goal: Point, nearest: boolean): Ticket | undefined {
    // A goal that has moved by less than this share of the way to it is the same, or a chaser is never served.
    const DRIFT = 0.25;
    const ticket = this.#tickets.find(
      ({ agent: owner, request }) =>
        owner === agent &&
        request.nearest === nearest &&
        distance(request.to, goal) <= Math.max(DRIFT * distance(request.from, request.to), 2 * this.base.unit),
    );
    if (ticket) ticket.askedIn = this.base.frame.ticks;
    return ticket;
  }

  remove(ticket: Ticket): void {
    this.#tickets = this.#tickets.filter((other) => other !== ticket);
  }

  advance(): void {
    // A search is dropped when its agent has not asked for it in this many ticks.
    const ABANDONED = 60;
    if (this.#tickets.length === 0) return;
    const { frame } = this.base;
    this.#tickets = this.#tickets.filter(({ agent, askedIn }) => !agent.removed && frame.ticks - askedIn < ABANDONED);
    for (const ticket of this.#tickets) {
      if (!ticket.path) this.#search(ticket);
      if (!ticket.path) return;
    }
  }

  #search(ticket: Ticket): void {
    const { agent, request } = ticket;
    const view = agent.terrain.gridView?.();
    if (!view) return;
    const frontier = (this.#frontier ??= new Frontier(view.grid.flags.length));
    // It is made anew from the agent's present terrain, as it would be after a restore.
    const search = new PathSearch(view, request, frontier);
    const ground = `${view.name} ${view.materials.cheapest}`;
    let progress = ticket.ground === ground ? ticket.progress : undefined;
    const changes = progress ? this.base.changes.since(ticket.version!) : NONE;
    if (changes.length > 0) {
      const isKept = frontier.owner === progress;
      progress = changes === ANYWHERE ? undefined : { ...progress!, changes: [...progress!.changes, ...changes] };
      if (isKept) frontier.owner = progress;
    }
    search.progress = progress;
    const hasTables = this.preparation.isReady(search.lattice);
    this.base.workQueue.share(
      'paths',
      (allowance) => ((ticket.path = search.advance(allowance, hasTables)), search.work),
      URGENT,
    );
    Object.assign(ticket, { progress: search.progress, version: this.base.frame.terrainVersion, ground });
  }

  readonly field = field<void, { readonly tickets: Ticket[] } | undefined>({
    read: () => {
      const tickets = this.#tickets.filter(({ agent }) => !agent.removed).map((ticket) => ({ ...ticket }));
      return tickets[0] && { tickets };
    },
    write: (_, saved) => void (this.#tickets = saved?.tickets ?? []),
  });
}
