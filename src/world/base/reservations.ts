import { getOrMake } from '../../core/get-or-make.js';
import { NONE } from '../../core/none.js';
import type { TaskNode } from '../../core/node.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../actors/actor.js';
import { isOver } from '../actors/claims.js';
import { field } from './saved-state.js';

/** How long a booking lasts: while a task is at work, or until a time. So nothing is given back, and nothing can leak. */
export interface Term {
  readonly node?: TaskNode | undefined;
  readonly until?: number;
}

interface SpotBooking extends Term {
  readonly spot: Point;
}

export interface Ticket extends Term {
  readonly agent: Actor & { readonly runner?: { wake(): void } };
  granted: boolean;
}

/** Those who want something that goes by a name, in the order in which they asked. The first few have it. */
export interface Line {
  readonly name: string;
  seats: number;
  queue: Ticket[];
}

/** Squares are numbered in rows of this many. That far ones share a number does no harm. */
const ROW = 4096;
const AROUND = [-ROW - 1, -ROW, -ROW + 1, -1, 0, 1, ROW - 1, ROW, ROW + 1];

/** Who has booked what: a spot on the map, or a seat at something with a name, such as a job or a squad's tokens. */
export class Reservations {
  /** An agent has one spot at most. */
  readonly #spots = new Map<Actor, SpotBooking>();
  /** Those who have one, by the square that it lies in. No body is wider than a square. */
  readonly #bySquare = new Map<number, Set<Actor>>();
  #side = 0;
  #lines = new Map<string, Line>();

  constructor(private readonly frame: { readonly time: number }) {}

  bookSpot(agent: Actor, booking: SpotBooking): void {
    this.releaseSpot(agent);
    getOrMake(this.#bySquare, this.#squareOf(booking.spot), () => new Set()).add(agent);
    this.#spots.set(agent, booking);
  }

  releaseSpot(agent: Actor): void {
    const booking = this.#spots.get(agent);
    const square = booking && this.#squareOf(booking.spot);
    const bookers = this.#bySquare.get(square!);
    if (bookers?.delete(agent) && bookers.size === 0) this.#bySquare.delete(square!);
    this.#spots.delete(agent);
  }

  /** Call it with every agent's radius. */
  allowFor(radius: number): void {
    if (2 * radius < this.#side) return;
    this.#side = 4 * radius || 1;
    this.#bySquare.clear();
    for (const [agent, booking] of new Map(this.#spots)) this.bookSpot(agent, booking);
  }

  #squareOf({ x, y }: Point): number {
    return Math.floor(x / this.#side) + ROW * Math.floor(y / this.#side);
  }

  /** The spot that an agent holds now, if any. Once its term is over, it holds it only while it stands on it. */
  spotOf(agent: Actor): Point | undefined {
    const booking = this.#spots.get(agent);
    const isHeld = booking && (this.#isCurrent(booking) || overlaps(agent, booking.spot, agent.radius));
    return isHeld ? booking.spot : undefined;
  }

  /** Whether an agent's body would be clear, at this spot, of every spot that another holds. */
  isFree(spot: Point, agent: Actor): boolean {
    const square = this.#squareOf(spot);
    for (const step of AROUND) {
      for (const other of this.#bySquare.get(square + step) ?? NONE) {
        const held = other !== agent && this.spotOf(other);
        if (held && overlaps(spot, held, agent.radius + other.radius)) return false;
      }
    }
    return true;
  }

  /** The line for a name, which from now on has this many seats. */
  lineFor({ name, seats }: Omit<Line, 'queue'>): Line {
    const line = getOrMake(this.#lines, name, () => ({ name, seats, queue: [] }));
    line.seats = seats;
    return line;
  }

  /** Takes effect when the seats are next dealt. */
  setSeats(name: string, seats: number): void {
    const line = this.#lines.get(name);
    if (line) line.seats = seats;
  }

  holders(name: string): Actor[] {
    return (this.#lines.get(name)?.queue ?? []).filter(isHeld).map(({ agent }) => agent);
  }

  holds(agent: Actor, name: string): boolean {
    const line = this.#lines.get(name);
    return !!line && ticketsOf(line, agent).some(isHeld);
  }

  /** Before brains think: takes back the seats of tasks that have stopped or been suspended, and deals again. */
  deal(): void {
    const keepsPlace = (ticket: Ticket): boolean => this.#isCurrent(ticket) && isWaiting(ticket);
    for (const line of this.#lines.values()) {
      if (!line.queue.every(keepsPlace)) {
        const suspended = line.queue.filter((ticket) => !keepsPlace(ticket) && ticket.node?.phase === 'running');
        line.queue = [...line.queue.filter(keepsPlace), ...suspended];
      }
      if (line.queue.length === 0) this.#lines.delete(line.name);
      for (let i = 0; i < line.queue.length; i++) {
        const ticket = line.queue[i]!;
        const granted = i < line.seats && isWaiting(ticket);
        if (granted !== ticket.granted) ticket.agent.runner?.wake();
        ticket.granted = granted;
      }
    }
  }

  #isCurrent({ node, until = -Infinity }: Term): boolean {
    return node?.isLive ?? this.frame.time <= until;
  }

  readonly spots = field<Actor, SpotBooking | undefined>({
    read: (agent) => this.#spots.get(agent),
    write: (agent, booking) => (booking ? this.bookSpot(agent, booking) : this.releaseSpot(agent)),
  });

  /** It must not depend on the order in which lines began, or on tasks that have stopped. */
  readonly lines = field<void, Line[]>({
    read: () =>
      Array.from(this.#lines.values(), (line) => ({
        ...line,
        queue: line.queue.flatMap((ticket) => (ticket.node && isOver(ticket.node) ? [] : { ...ticket })),
      }))
        .filter(({ queue }) => queue.length > 0)
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    write: (_, lines) => {
      for (const line of lines) line.queue = line.queue.filter(({ node, until }) => node ?? until !== undefined);
      this.#lines = new Map(lines.map((line) => [line.name, line]));
    },
    absent: [],
  });
}

/** Each queue's tickets, by their agents. Whatever changes a queue in place keeps this in step. */
const indexes = /* @__PURE__ */ new WeakMap<Ticket[], Map<Actor, Ticket[]>>();

function ticketsOf({ queue }: Line, agent: Actor): Ticket[] {
  const index = getOrMake(indexes, queue, () => {
    const made = new Map<Actor, Ticket[]>();
    for (const ticket of queue) getOrMake(made, ticket.agent, () => []).push(ticket);
    return made;
  });
  return getOrMake(index, agent, () => []);
}

function join(line: Line, ticket: Ticket): void {
  ticketsOf(line, ticket.agent).push(ticket);
  line.queue.push(ticket);
}

/** A task waits in line for a seat, and asking for another task sends the agent to the back. */
export function waitInLine(line: Line, agent: Actor, node: TaskNode): void {
  const own = ticketsOf(line, agent);
  if (own.some((ticket) => ticket.node === node)) return;
  for (const old of own.filter((ticket) => ticket.node?.phase !== 'running'))
    for (const list of [own, line.queue]) list.splice(list.indexOf(old), 1);
  join(line, { agent, node, granted: line.queue.length < line.seats });
}

/** A booking for a time does not wait. Asking again changes the time. */
export function takeSeatUntil(line: Line, agent: Actor, until: number): void {
  const own = ticketsOf(line, agent).find((ticket) => ticket.node === undefined);
  if (own) Object.assign(own, { until });
  else if (line.queue.filter(isWaiting).length < line.seats) join(line, { agent, until, granted: true });
}

/** A booking for a time lasts until the seats are dealt after that, even if its agent dies. */
function isWaiting({ node, agent }: Ticket): boolean {
  return !node || (node.isLive && !node.runner.paused && !agent.removed);
}

function isHeld(ticket: Ticket): boolean {
  return ticket.granted && isWaiting(ticket);
}

function overlaps(a: Point, b: Point, reach: number): boolean {
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}
