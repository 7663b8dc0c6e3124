import { checkCount } from '../core/check.js';
import type { TaskNode } from '../core/node.js';
import type { Agent } from './agent.js';

/** @internal A place in the queue for a token, kept for as long as the task that asked for it lives. */
interface Ticket {
  readonly agent: Agent;
  readonly node: TaskNode;
  granted: boolean;
}

/** Agents that take turns to attack. Tokens go to whoever has waited longest. */
export class Squad {
  readonly name: string;
  /** @internal */
  readonly roll = new Set<Agent>();
  /** @internal */
  queue: Ticket[] = [];
  /** @internal Whether the host has asked for it by name, so that it must outlive its members. */
  kept = false;
  #tokens = 1;

  /** @internal */
  constructor(name: string) {
    this.name = name;
  }

  get members(): readonly Agent[] {
    return [...this.roll];
  }

  /** Those that hold a token now. */
  get holders(): readonly Agent[] {
    return this.queue.filter(isHeld).map((ticket) => ticket.agent);
  }

  /** How many may attack at once. Default 1. A change takes effect at the next tick's start. */
  get tokens(): number {
    return this.#tokens;
  }

  set tokens(count: number) {
    this.#tokens = checkCount('squad.tokens', count, 0);
  }

  /** @internal */
  holds(agent: Agent): boolean {
    for (const ticket of this.queue) if (ticket.agent === agent && isHeld(ticket)) return true;
    return false;
  }

  /** @internal An agent has one place in the queue, so asking again sends it to the back. */
  enqueue(agent: Agent, node: TaskNode): void {
    if (this.queue.some((ticket) => ticket.node === node)) return;
    this.queue = this.queue.filter((ticket) => ticket.agent !== agent || ticket.node.phase === 'running');
    this.queue.push({ agent, node, granted: this.queue.length < this.#tokens });
  }

  /** @internal At a tick's start: takes back the tokens of tasks that have stopped or been suspended, and deals again. */
  deal(): void {
    if (!this.queue.every(isWaiting)) {
      const suspended = this.queue.filter((ticket) => !isWaiting(ticket) && ticket.node.phase === 'running');
      this.queue = [...this.queue.filter(isWaiting), ...suspended];
    }
    for (let place = 0; place < this.queue.length; place++) {
      const ticket = this.queue[place]!;
      const granted = place < this.#tokens && isWaiting(ticket);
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
