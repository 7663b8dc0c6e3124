import type { TaskNode } from '../../core/node.js';
import type { Runner } from '../../core/runner.js';
import { isPlain } from '../../replay/plain-data.js';
import { Claim } from '../../systems/base/claims.js';
import type { Point } from '../../terrain/point.js';
import type { Agent } from '../agent.js';
import { enrol, makeRun, startBrain } from '../brains.js';
import { applyFacts, unpackFacts } from './facts.js';
import type { Facts } from './facts.js';
import { CLAIM, RUN, write } from './fields.js';
import type { AgentState, SavedAgent } from './format.js';
import { Replay } from './replay.js';
import type { Decoder } from './values.js';

/** Puts one agent back as it was, in three stages. Every agent of a world goes through one before any begins the next. */
export class AgentRestorer {
  /** Its brain's nodes in tree order, once that has been rebuilt. */
  nodes: TaskNode[] = [];
  readonly #moments: Facts[];
  readonly #data: object;
  #flaw: string | undefined;

  constructor(
    readonly agent: Agent,
    private readonly saved: SavedAgent,
    private readonly decoder: Decoder,
  ) {
    this.#moments = unpackFacts(saved.facts);
    this.#data = { ...(agent.data as object) };
  }

  #recall(moment: number): void {
    const { agent } = this;
    // An earlier moment may have lacked a part of the data that cannot be saved, and so has to be kept as it is.
    if (isPlain(agent.data) && !Object.isFrozen(agent.data)) Object.assign(agent.data, this.#data, { ...agent.data });
    applyFacts(agent, this.#moments.at(moment)!, this.decoder);
  }

  /** Replaying may disturb any agent and the world, which is why their state is written afterwards. */
  async replay(): Promise<void> {
    const { agent, decoder } = this;
    const { brain, run } = this.saved;
    if (typeof brain === 'string') {
      this.#flaw = brain;
      return;
    }
    try {
      const replay = new Replay((moment) => this.#recall(moment), decoder);
      this.#recall(-1);
      const { time } = agent.world;
      this.#recall(brain?.made?.[0] ?? -1);
      const runner = (agent.runner = makeRun(agent, agent.brain));
      write(runner, RUN, (decoder.decode(run) as unknown[])[0]);
      runner.end = runner.offset + runner.rate * time;
      if (brain) await replay.rebuild(runner.root, brain);
      this.nodes = replay.nodes;
    } catch (error) {
      // The half-built tree is dropped as it stands: none of its tasks has started, so none is owed a stop.
      agent.runner.status = 'cancelled';
      const cause = 'its code has changed, or decided from something that it should read in a Do';
      this.#flaw = `${cause}: ${error instanceof Error ? error.message : String(error)}`;
    }
  }

  writeState(): void {
    const { agent, saved, decoder, nodes } = this;
    const { body, world } = agent;
    this.#recall(-1);
    const { own, nextLook, hint, steering, aiming, cover } = decoder.decode(saved.state) as AgentState;
    [agent.memory.wakeRange, agent.resting] = own as [number, boolean];
    agent.memory.hint = hint;
    world.perception.savedState().agent!.nextLook!.write(agent, nextLook);
    moveBody(body, decoder.decode(saved.at) as number[]);

    const chain = (claims: AgentState['steering']): Claim | undefined =>
      claims.reduce<Claim | undefined>(
        (earlier, [place, fields]) => nodes[place] && write(new Claim(nodes[place], earlier), CLAIM, fields),
        undefined,
      );
    agent.motor.steering = chain(steering);
    agent.motor.aiming = chain(aiming);
    world.base.reservations.field.write(agent, cover && { spot: cover[0], node: nodes[cover[1]!] });
  }

  /** Hands the brain to the world's roster, or starts it afresh if it could not be made again. */
  resume(): void {
    const { agent, nodes } = this;
    const { runner } = agent;
    const [run, outcome] = this.decoder.decode(this.saved.run) as unknown[];
    if (this.#flaw) return this.#restart(run);
    // Replaying may have woken it.
    runner.woken = write({} as Runner, RUN, run).woken;
    if (runner.status !== 'running') {
      Object.assign(runner.root, { phase: 'stopped', reason: runner.status, value: outcome });
      return;
    }

    enrol(agent, runner);
    const started = nodes.filter((node) => node.phase === 'running');
    for (const node of started) runner.tracer?.started(node);
    for (const node of started) {
      try {
        node.task.onRestore?.();
      } catch (error) {
        this.#flaw = `${node.name} threw ${String(error)}`;
        return this.#restart(run);
      }
    }
  }

  #restart(run: unknown): void {
    const { agent } = this;
    const { reporter } = agent.world.roster;
    const { paused, timeScale } = write({} as Runner, RUN, run);
    reporter.warn(`world.restore: the brain of ${agent.id} starts again, because ${this.#flaw}`);
    try {
      startBrain(agent, agent.brain);
      agent.wake();
      Object.assign(agent.runner, { paused, timeScale });
    } catch (error) {
      reporter.error(error, String(agent.id));
    }
  }
}

/** A body may be a view of the host's physics that cannot be written to. Then it is the host's to put back. */
export function moveBody(body: Point, [x, y]: unknown[]): void {
  Reflect.set(body, 'x', x);
  Reflect.set(body, 'y', y);
}
