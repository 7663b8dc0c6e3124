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
  /** Only the first ticket that has no path yet has this, once its search has begun. */
  progress?: Progress;
}

interface Saved {
  readonly tickets: Ticket[];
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
  #ownFrontier: Frontier | undefined;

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
    this.#tickets = this.#tickets.filter((other) => other !== ticket);
  }

  advance(): void {
    // A search is dropped when its agent has not asked for it in this many ticks.
    const ABANDONED = 60;
    if (this.#tickets.length === 0) return;
    const { frame, workQueue } = this.base;
    this.#tickets = this.#tickets.filter(({ agent, askedIn }) => !agent.removed && frame.ticks - askedIn < ABANDONED);
    const ticket = this.#tickets.find(({ path }) => !path);
    const view = ticket?.agent.terrain.gridView?.();
    if (!ticket || !view) return;
    // It is made anew from the agent's present terrain, as it would be after a restore.
    const search = new PathSearch(view, ticket.request, this.#frontier);
    const hasTables = this.preparation.isReady(search.lattice);
    workQueue.share(
      'paths',
      (allowance) => {
        search.progress = ticket.progress;
        ticket.path = search.advance(allowance, hasTables);
        ticket.progress = search.progress;
        return search.work;
      },
      URGENT,
    );
  }

  get #frontier(): Frontier {
    return (this.#ownFrontier ??= new Frontier(this.base.terrain.gridView!().grid.flags.length));
  }

  get field(): Field<void> {
    const size = (): string => {
      const grid = this.base.terrain.gridView?.().grid;
      return `${grid?.columns} ${grid?.rows}`;
    };
    return field<void, Saved | undefined>({
      read: () => {
        const tickets = this.#tickets.filter(({ agent }) => !agent.removed);
        if (tickets.length === 0) return undefined;
        const progress = tickets.find(({ path }) => !path)?.progress;
        return {
          tickets: tickets.map(({ agent, request, askedIn, path }) => ({ agent, request, askedIn, path })),
          size: size(),
          progress,
          frontier: progress && this.#frontier.save(),
        };
      },
      write: (_, saved) => {
        this.#tickets = saved?.size === size() ? saved.tickets : [];
        const ticket = this.#tickets.find(({ path }) => !path);
        if (!ticket || !saved?.frontier) return;
        ticket.progress = saved.progress;
        this.#frontier.load(saved.frontier);
      },
    });
  }
}
