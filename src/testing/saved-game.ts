import { checkFunction, checkOptions } from '../core/check.js';
import { pathOf } from '../core/describe.js';
import { subtree, type TaskNode } from '../core/node.js';
import type { ReportOptions } from '../core/reporter.js';
import type { SavedWorld } from '../saving/format.js';
import { notesOn } from '../saving/replay/recorder.js';
import { defaults } from '../world/default-systems.js';
import type { RestoreOptions } from '../world/saves.js';
import { World, type WorldOptions } from '../world/world.js';

/** A game, for `recordSaves` and `testSaves`. */
export interface SavedGame {
  /** Its world's options. Errors and warnings are collected, and it is always `saveable`. */
  readonly world?: () => WorldOptions;
  /** Adds the players and spawns the enemies, as starting the level does. */
  readonly start: (world: World) => void;
  /** Called before each tick, to move the players and deal the hits. Go by `world.time`, which a save puts back. */
  readonly update?: (world: World) => void;
  /** Gives the state that the game saves beside the world's, such as its score, as plain JSON. */
  readonly save?: (world: World) => unknown;
  /** Puts that state back, just before the world is restored. */
  load?(world: World, own: unknown): void;
  /** How it opens a save. */
  readonly restore?: RestoreOptions;
}

/** A save of a whole game, as it would come back from a file. */
export interface GameSave {
  readonly time: number;
  readonly saved: SavedWorld;
  /** What the game's `save` gave. */
  readonly own?: unknown;
  /** The source of each `Do` that a live script had finished, by the agent, the script and the step. */
  readonly doSteps: Readonly<Record<string, string>>;
}

/** @internal */
export const DT = 1 / 60;

/** @internal */
export function ticksIn(seconds: number): number {
  return Math.max(1, Math.round(seconds / DT));
}

/** @internal One world of a game, which notes what each script's steps were. */
export class Play {
  readonly world: World;
  readonly problems: string[] = [];
  /** For each script: the source of each of its steps that was a `Do` with no name, by the step's number. */
  readonly #sources = new WeakMap<TaskNode, Map<number, string>>();

  constructor(
    caller: string,
    private readonly game: SavedGame,
  ) {
    checkOptions(`${caller}: game`, game, ['world', 'start', 'update', 'save', 'load', 'restore']);
    checkFunction(`${caller}: game.start`, game.start);
    const reports: ReportOptions = {
      onError: (error, path) => this.problems.push(`${path} threw ${String(error)}`),
      onWarning: (warning) => this.problems.push(warning),
    };
    this.world = new World({ ...game.world?.(), ...reports, saveable: true });
    const { brains } = this.world.use(defaults);
    const makeRecorder = brains.makeRecorder!;
    brains.makeRecorder = (agent, brain) => {
      const recorder = makeRecorder(agent, brain);
      const resuming = recorder.resuming.bind(recorder);
      recorder.resuming = (script, step) => {
        if (step) this.#note(script, step);
        resuming(script, step);
      };
      return recorder;
    };
    game.start(this.world);
  }

  /** A named step is told from others by the restore itself, so its code is free to change. */
  #note(script: TaskNode, step: TaskNode): void {
    const { signature, original } = notesOn(step);
    if (signature !== 'Do') return;
    const sources = this.#sources.get(script) ?? new Map<number, string>();
    this.#sources.set(script, sources.set(step.slot + 1, String(original?.effect).replace(/\s+/g, ' ')));
  }

  doSteps(): Record<string, string> {
    const doSteps: Record<string, string> = {};
    const seen = new Map<string, number>();
    for (const [id, node] of this.tasks()) {
      const path = pathOf(node);
      const twins = seen.get(`${id} ${path}`) ?? 0;
      seen.set(`${id} ${path}`, twins + 1);
      for (const [step, source] of this.#sources.get(node) ?? [])
        doSteps[`in ${id}, step ${step} of ${path}${twins > 0 ? ` (${twins + 1})` : ''}`] = source;
    }
    return doSteps;
  }

  ownState(): unknown {
    return this.game.save?.(this.world);
  }

  /** Each task that is in a running tree, and whose tree that is. */
  tasks(): (readonly [id: string | number, node: TaskNode])[] {
    const minds = [...this.world.agents, ...this.world.use(defaults).scripts.all];
    return minds.flatMap(({ id, runner }) =>
      runner.status === 'running' ? subtree(runner.root).map((node) => [id, node] as const) : [],
    );
  }

  save(): GameSave {
    const { world } = this;
    const save = { time: world.time, saved: world.save(), own: this.ownState(), doSteps: this.doSteps() };
    return JSON.parse(JSON.stringify(save)) as GameSave;
  }

  async open({ saved, own }: GameSave): Promise<void> {
    if (own !== undefined) this.game.load?.(this.world, own);
    await this.world.restore(saved, this.game.restore);
  }

  async advance(ticks: number): Promise<void> {
    for (let tick = 0; tick < ticks; tick++) {
      this.game.update?.(this.world);
      await this.world.tick(DT);
    }
  }
}
