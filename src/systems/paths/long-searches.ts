import { Frontier, type SavedFrontier } from '../../terrain/grid/search/frontier.js';
import { PathSearch, type PathRequest, type Progress } from '../../terrain/grid/search/path-search.js';
import { distance, type Point } from '../../terrain/point.js';
import type { Path } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { field, type Field } from '../../world/base/saved-state.js';
import { URGENT } from '../../world/base/work-queue.js';
import type { Preparation } from './preparation.js';

/** A search that one slice did not finish. */
export interface Ticket {
  readonly agent: Resident;
  readonly request: PathRequest;
  /** The tick in which the agent last asked for it. */
  askedIn: number;
  path?: Path;
}

interface Saved {
  readonly tickets: readonly Ticket[];
  /** The columns and rows of the map, by which its nodes are numbered. */
  readonly size: string;
  readonly progress: Progress | undefined;
  readonly frontier: SavedFrontier | undefined;
}

/**
 * The searches that take more than one slice. They share one lane of the work queue, first come first served, so they hold up
 * each other but never a short search, and only one frontier is ever kept between ticks.
 */
export class LongSearches {
  #tickets: Ticket[] = [];
  /** The search for the first ticket that has no path yet, once it has begun. */
  #running: { readonly ticket: Ticket; readonly search: PathSearch } | undefined;
  #frontier: Frontier | undefined;

  constructor(
    private readonly base: Base,
    private readonly preparation: Preparation,
  ) {}

  add(agent: Resident, request: PathRequest): void {
    this.#tickets.push({ agent, request, askedIn: this.base.frame.ticks });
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
    this.#tickets.splice(this.#tickets.indexOf(ticket), 1);
  }

  advance(): void {
    // A search is dropped when its agent has not asked for it in this many ticks.
    const ABANDONED = 60;
    if (this.#tickets.length === 0) return;
    const { frame, workQueue } = this.base;
    this.#tickets = this.#tickets.filter(({ agent, askedIn }) => !agent.removed && frame.ticks - askedIn < ABANDONED);
    const search = this.#resume();
    if (!search) return;
    const hasTables = this.preparation.isReady(search.lattice);
    workQueue.share(
      'paths',
      (allowance) => {
        this.#running!.ticket.path = search.advance(allowance, hasTables);
        return search.work;
      },
      URGENT,
    );
  }

  #resume(): PathSearch | undefined {
    const ticket = this.#tickets.find(({ path }) => !path);
    const view = ticket?.agent.terrain.gridView?.();
    if (!ticket || !view) return (this.#running = undefined);
    const last = this.#running?.ticket === ticket ? this.#running.search : undefined;
    this.#frontier ??= new Frontier(view.grid.flags.length);
    // It is made anew from the agent's present terrain, as it would be after a restore.
    const search = new PathSearch(view, ticket.request, this.#frontier);
    search.progress = last?.progress;
    this.#running = { ticket, search };
    return search;
  }

  get field(): Field<void> {
    const size = (): string => {
      const grid = this.base.terrain.gridView?.().grid;
      return `${grid?.columns} ${grid?.rows}`;
    };
    const copy = (tickets: readonly Ticket[]): Ticket[] =>
      tickets.map(({ agent, request, askedIn, path }) => ({ agent, request, askedIn, path }));
    return field<void, Saved | undefined>({
      read: () => {
        const tickets = this.#tickets.filter(({ agent }) => !agent.removed);
        if (tickets.length === 0) return undefined;
        const running = this.#running;
        const progress =
          running && running.ticket === tickets.find(({ path }) => !path) ? running.search.progress : undefined;
        return { tickets: copy(tickets), size: size(), progress, frontier: progress && this.#frontier!.save() };
      },
      write: (_, saved) => {
        this.#tickets = saved?.size === size() ? copy(saved.tickets) : [];
        this.#running = undefined;
        const search = saved?.frontier && this.#resume();
        if (!search) return;
        search.progress = saved.progress;
        this.#frontier!.load(saved.frontier);
      },
    });
  }
}
