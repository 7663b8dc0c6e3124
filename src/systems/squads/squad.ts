import { checkCount } from '../../core/check.js';
import type { TaskNode } from '../../core/node.js';
import type { Resident } from '../../world/actors/population.js';

/** An agent, as its squad sees it. */
export interface Member extends Resident {
  squad: { readonly name: string } | undefined;
  readonly runner: { wake(): void };
}

/** A place in the queue for a token, kept for as long as the task that asked for it lives. */
export interface Ticket<A = Member> {
  readonly agent: A;
  readonly node: TaskNode;
  granted: boolean;
}

/** One squad: its members, and their queue for its attack tokens. Games see it as a `Squad`. */
export class SquadState<A extends Member> {
  readonly memberSet = new Set<A>();
  queue: Ticket<A>[] = [];
  /** Whether the host has asked for it by name, so that it must outlive its members. */
  kept = false;
  /** What its members have worked out together, as plain data. A plan is replaced, and never changed in place. */
  plans: readonly object[] = [];
  #tokens = 1;

  constructor(readonly name: string) {}

  get members(): readonly A[] {
    return [...this.memberSet].sort((a, b) => a.serial - b.serial);
  }

  get holders(): readonly A[] {
    return this.queue.filter(isHeld).map((ticket) => ticket.agent);
  }

  get tokens(): number {
    return this.#tokens;
  }

  set tokens(count: number) {
    this.#tokens = checkCount('squad.tokens', count, 0);
  }

  holds(agent: A): boolean {
    for (const ticket of this.queue) if (ticket.agent === agent && isHeld(ticket)) return true;
    return false;
  }

  /** An agent has one place in the queue, so asking again sends it to the back. */
  enqueue(agent: A, node: TaskNode): void {
    if (this.queue.some((ticket) => ticket.node === node)) return;
    this.queue = this.queue.filter((ticket) => ticket.agent !== agent || ticket.node.phase === 'running');
    this.queue.push({ agent, node, granted: this.queue.length < this.#tokens });
  }

  /** At a tick's start: takes back the tokens of tasks that have stopped or been suspended, and deals again. */
  deal(): void {
    if (!this.queue.every(isWaiting)) {
      const suspended = this.queue.filter((ticket) => !isWaiting(ticket) && ticket.node.phase === 'running');
      this.queue = [...this.queue.filter(isWaiting), ...suspended];
    }
    for (let i = 0; i < this.queue.length; i++) {
      const ticket = this.queue[i]!;
      const granted = i < this.#tokens && isWaiting(ticket);
      if (granted !== ticket.granted) ticket.agent.runner.wake();
      ticket.granted = granted;
    }
  }
}

function isWaiting({ node, agent }: Ticket): boolean {
  return node.active && !node.runner.paused && !agent.removed;
}

function isHeld(ticket: Ticket): boolean {
  return ticket.granted && isWaiting(ticket);
}
