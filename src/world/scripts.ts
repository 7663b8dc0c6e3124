import { checkId, guardOptions } from '../core/check.js';
import { RandomStream } from '../core/random.js';
import type { Run, RunStatus } from '../core/run.js';
import type { Runner } from '../core/runner.js';
import { originOf } from '../saving/replay/copy.js';
import type { Base } from './base/base.js';
import { propertyOf, type SavedState } from './base/saved-state.js';
import type { System } from './base/systems.js';
import { brains, type Thinker } from './brains.js';

export interface WorldRunOptions {
  /** Decides its dice, and is what a save knows it by. Default `'script-0'`, `'script-1'` and so on. */
  readonly id?: string | number;
}

/** @internal A task that runs on a world. A restore gives it another runner, so games hold this as its `Run`. */
export class WorldScript implements Run, Thinker {
  readonly subject: object;
  readonly random: RandomStream;
  readonly isNamed: boolean;
  /** Whether the game began it by name before the first tick, as it sets up a level. */
  readonly isFromSetUp: boolean;
  /** Saving keeps an agent's `data`, and treats a script as one that has none. */
  data = {};
  readonly savedOrigin = originOf(undefined);
  declare runner: Runner;
  unfinishedRuns = 0;

  constructor(
    readonly base: Base,
    readonly id: string | number,
    public serial: number,
    public brain: Thinker['brain'],
  ) {
    this.subject = base.world;
    this.random = new RandomStream(base.systems.use(brains).seed, `script ${id}`);
    this.isNamed = !/^script-\d+$/.test(String(id));
    this.isFromSetUp = base.frame.ticks === 0 && this.isNamed;
  }

  get status(): RunStatus {
    return this.runner.status;
  }

  get result(): unknown {
    return this.runner.result;
  }

  get error(): unknown {
    return this.runner.error;
  }

  get paused(): boolean {
    return this.runner.paused;
  }

  set paused(paused: boolean) {
    this.runner.paused = paused;
  }

  get timeScale(): number {
    return this.runner.timeScale;
  }

  set timeScale(scale: number) {
    this.runner.timeScale = scale;
  }

  cancel(): void {
    if (!this.base.restoring) this.runner.cancel();
  }

  wake(): void {
    this.runner.wake();
  }

  describe(): string {
    return this.runner.describe();
  }

  reviewClaims(): void {}

  runFinished(): void {
    const { byId } = this.base.systems.use(scripts);
    if (!this.isNamed && byId.get(this.id)?.status !== 'running') byId.delete(this.id);
  }
}

/** @internal */
export const scripts: System<Scripts> = { name: 'baddies/scripts', install: (base) => new Scripts(base) };

/** A world's own scripts. */
class Scripts {
  /** How many there have ever been. */
  started = 0;
  byId = new Map<string | number, WorldScript>();

  constructor(private readonly base: Base) {}

  /**
   * In the order in which they take their turns. One with a name is remembered when it has finished, so that a level
   * which is set up again does not replay it.
   */
  get all(): readonly WorldScript[] {
    return [...this.byId.values()].filter(({ status, isNamed }) => isNamed || status === 'running');
  }

  set all(scripts: readonly WorldScript[]) {
    this.byId = new Map(scripts.map((script) => [script.id, script]));
  }

  /** Makes a script without putting it in the world. */
  make(id: string | number, brain: Thinker['brain']): WorldScript {
    return new WorldScript(this.base, id, this.started, brain);
  }

  run(brain: Thinker['brain'], options: WorldRunOptions): Run {
    const { base } = this;
    base.checkOpen('world.run');
    guardOptions('world.run', options, { id: checkId });
    const id = options.id ?? `script-${this.started}`;
    if (this.byId.get(id)?.status === 'running')
      throw new Error(
        `world.run: a script with the id ${JSON.stringify(id)} is running; cancel it, or give another id`,
      );
    const script = this.make(id, brain);
    base.systems.use(brains).start(script, brain);
    this.started++;
    this.byId.delete(id);
    this.byId.set(id, script);
    return script;
  }

  savedState(): SavedState<never> {
    return { world: { scriptsStarted: propertyOf(() => this as Scripts, 'started', 0) } };
  }
}
