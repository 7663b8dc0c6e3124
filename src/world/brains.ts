import { START } from '../core/node.js';
import type { Recorder, RunOwner } from '../core/observers.js';
import type { RandomStream } from '../core/random.js';
import { Runner } from '../core/runner.js';
import { checkFactory, checkTask, type TaskFor } from '../core/task.js';
import type { Base } from './base/base.js';
import { field, properties, propertyOf, type SavedState } from './base/saved-state.js';
import type { System } from './base/systems.js';

/**
 * The revision of the built-in behaviour. It goes up, once between two releases, if a preset or a composite atom
 * changes its tasks. A save of another revision may lack some of today's modes and racers, and have others.
 */
const LIBRARY_REVISION = 3;

/** An agent or a world's script, as its runs see it. */
export interface Thinker extends RunOwner {
  readonly serial: number;
  /** What a script's tasks have in place of an agent: its world. */
  readonly subject?: object;
  readonly random: RandomStream;
  brain: (agent: never) => unknown;
  /** One that is dying runs its type's last task in place of its brain. */
  readonly dying?: boolean;
  readonly type?: { readonly dying?: Thinker['brain'] };
  runner: Runner;
  unfinishedRuns: number;
}

/** Added to a script's serial, so that scripts take their turns before any agent. */
const SCRIPTS_FIRST = -(2 ** 30);

/** @internal */
export const brains: System<Brains> = { name: 'baddies/brains', install: (base) => new Brains(base) };

/** Makes and starts the runs of agents and scripts. It owns their dice, and the revisions of the code that they see. */
export class Brains<A extends Thinker = Thinker> {
  /** Today's, except while a save is replayed. Then they are those that were recorded. */
  libraryRevision = LIBRARY_REVISION;
  revision: number;
  seed: number;
  /** Set in a world that is saveable. */
  declare makeRecorder: ((agent: A, brain: object) => Recorder) | undefined;

  /** For each agent: the names that `firstTime` has been asked with. */
  readonly #done = new WeakMap<A, readonly string[]>();

  constructor(private readonly base: Base) {
    this.revision = base.settings.revision;
    this.seed = base.settings.seed;
  }

  /** Calls a brain, and makes a run of its task that has the settings of the agent's last. It changes nothing. */
  makeRun(agent: A, brain: Thinker['brain']): Runner {
    const { subject = agent, serial, random } = agent;
    const isScript = subject !== agent;
    const name = isScript ? 'world.run: the script' : 'brain';
    checkFactory(name, brain);
    if (agent.dying) brain = agent.type!.dying!;
    const recorder = this.makeRecorder?.(agent, brain);
    const task = brain(subject as never) as TaskFor;
    checkTask(`${name}: what it returns`, task);
    const runner = new Runner(this.base.rota, task, subject, random, serial + (isScript ? SCRIPTS_FIRST : 0));
    runner.recorder = recorder;
    runner.owner = agent;
    recorder?.adopted(runner.root);
    const old = agent.runner as Runner | undefined;
    return old ? Object.assign(runner, { paused: old.paused, timeScale: old.timeScale, tracer: old.tracer }) : runner;
  }

  /** Cancels the agent's brain, if it has one yet, and has this one start in the next tick. */
  start(agent: A, brain: Thinker['brain']): void {
    const old = agent.runner as Runner | undefined;
    agent.runner = this.makeRun(agent, brain);
    agent.brain = brain;
    this.enrol(agent);
    agent.runner.root.post(START);
    old?.cancel();
  }

  /** Has the world give the agent's run its turns. */
  enrol(agent: A): void {
    agent.unfinishedRuns++;
    this.base.rota.add(agent.runner);
    agent.reviewClaims();
  }

  firstTime(agent: A, name: string): boolean {
    const done = this.#done.get(agent) ?? [];
    if (done.includes(name)) return false;
    this.#done.set(agent, [...done, name]);
    return true;
  }

  /** Whether these are other revisions than today's. */
  hasChangedSince({ libraryRevision, revision }: Pick<Brains, 'libraryRevision' | 'revision'>): boolean {
    return libraryRevision !== LIBRARY_REVISION || revision !== this.base.settings.revision;
  }

  restored(): void {
    this.libraryRevision = LIBRARY_REVISION;
    this.revision = this.base.settings.revision;
  }

  savedState(): SavedState<A> {
    const brains = (): Brains<A> => this;
    return {
      world: { seed: propertyOf(brains, 'seed') },
      inputs: {
        dice: propertyOf((agent: A) => agent.random, 'state'),
        ...properties(['libraryRevision', 'revision'], 1, brains),
        firstTimes: field<A, readonly string[] | undefined>({
          read: (agent) => this.#done.get(agent),
          write: (agent, names) => {
            if (names) this.#done.set(agent, names);
            else this.#done.delete(agent);
          },
        }),
      },
    };
  }
}
