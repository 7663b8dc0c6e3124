/** What the panel remembers of each agent: why its tasks stopped, and when each atom ran. */
import { subtree, type TaskNode } from '../core/node.js';
import type { Agent } from '../world/agent.js';
import type { World } from '../world/world.js';
import { Inspector, ROUNDING, timeOf, type Entry } from './inspector.js';
import { isConditions } from './explain-modes.js';

export type Stop = Entry & { readonly what: 'completed' | 'cancelled' | 'failed' };

/** One run of one atom, on the world's clock. */
export interface Span {
  readonly name: string;
  readonly since: number;
  readonly time: number;
  readonly what: Stop['what'] | 'running' | 'suspended';
}

/** The seconds that the timeline spans. */
export const WINDOW = 5;
/** The seconds for which an agent that has left is remembered, in case a rewind brings it back. */
const MOURNING = 15;
const MOST_STOPS = 200;

export function liveNodes({ runner }: Agent): TaskNode[] {
  return subtree(runner.root).filter((node) => node.phase === 'running' && !isConditions(node));
}

class AgentRecord {
  #inspector: Inspector;
  /** An inspector forgets whatever a rewind undoes. These stops are kept apart, so that a scrub can go forward again. */
  #earlier: readonly Stop[];
  #frozen: readonly Span[] | undefined;

  constructor(
    readonly agent: Agent,
    earlier: readonly Stop[] = [],
  ) {
    this.#inspector = new Inspector(agent);
    this.#earlier = earlier;
  }

  /** Up to the world's present time, oldest first. */
  get stops(): Stop[] {
    const now = this.agent.world.time + ROUNDING;
    return [...this.#earlier.filter(({ time }) => time <= now), ...this.#inspector.entries.filter(isStop)];
  }

  /** The atoms that are live, and then those that have stopped, newest first. */
  get spans(): readonly Span[] {
    if (this.#frozen) return this.#frozen;
    const { runner, world } = this.agent;
    const live = liveNodes(this.agent)
      .filter(({ branch }) => !branch)
      .map(({ name, startedAt, isLive }): Span => {
        return { name, since: timeOf(runner, startedAt), time: world.time, what: isLive ? 'running' : 'suspended' };
      });
    return [...live, ...this.stops.filter(({ leaf }) => leaf).reverse()];
  }

  /** Keeps all that has happened so far, however the world is moved in time, until `forgetAfter`. */
  freeze(): void {
    this.#frozen = this.spans;
    this.#earlier = this.stops.slice(-MOST_STOPS);
    this.#inspector.dispose();
    this.#inspector = new Inspector(this.agent);
  }

  forgetAfter(instant: number): void {
    this.#frozen = undefined;
    this.#earlier = this.#earlier.filter(({ time }) => time <= instant + ROUNDING);
  }

  dispose(): void {
    this.#inspector.dispose();
  }
}

function isStop(entry: Entry): entry is Stop {
  return entry.what === 'completed' || entry.what === 'cancelled' || entry.what === 'failed';
}

/** The records of the agent on show, or of every agent in a world. */
export class Records {
  readonly #byId = new Map<Agent['id'], AgentRecord>();
  /** When each agent that has left was first missed. */
  readonly #leftAt = new WeakMap<AgentRecord, number>();

  constructor(
    private readonly world: World,
    private readonly recordsAll: boolean,
  ) {}

  get all(): Iterable<AgentRecord> {
    return this.#byId.values();
  }

  /** Starts and stops recording as agents come and go. Returns the record of the one on show. */
  update(shown: Agent | undefined): AgentRecord | undefined {
    const { agents, time } = this.world;
    if (this.recordsAll) for (const agent of agents) if (agent.id !== shown?.id) this.#recordOf(agent);
    const record = shown && this.#recordOf(shown);
    for (const other of this.#byId.values()) {
      if (other === record || (this.recordsAll && !other.agent.removed)) continue;
      if (!this.#leftAt.has(other)) this.#leftAt.set(other, time);
      if (this.recordsAll && time - this.#leftAt.get(other)! < MOURNING) continue;
      other.dispose();
      this.#byId.delete(other.agent.id);
    }
    return record;
  }

  dispose(): void {
    for (const record of this.all) record.dispose();
    this.#byId.clear();
  }

  #recordOf(agent: Agent): AgentRecord {
    const known = this.#byId.get(agent.id);
    if (known?.agent === agent) {
      if (!agent.removed) this.#leftAt.delete(known);
      return known;
    }
    const record = new AgentRecord(agent, known && this.#handDown(known));
    known?.dispose();
    this.#byId.set(agent.id, record);
    return record;
  }

  /** An agent that takes another's id in the instant that it leaves is the same enemy, made again by a restore. */
  #handDown({ stops }: AgentRecord): Stop[] {
    const isNow = ({ time }: Stop): boolean => time >= this.world.time - ROUNDING;
    return stops.some(isNow) ? stops.filter((stop) => !(isNow(stop) && stop.what === 'cancelled')) : [];
  }
}
