import { checkFinite, checkFunction, checkOptions, checkPositive, refuse } from '../core/check.js';
import { pathOf } from '../core/describe.js';
import { subtree, type TaskNode } from '../core/node.js';
import type { ReportOptions } from '../core/reporter.js';
import { notesOn } from '../saving/replay/recorder.js';
import type { SavedWorld } from '../saving/format.js';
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
  /** How it opens a save. */
  readonly restore?: RestoreOptions;
}

/** Saves from one play of a game, as plain JSON. Commit it as you ship, and never write it again. */
export interface SaveRecording {
  readonly saves: readonly {
    readonly time: number;
    readonly saved: SavedWorld;
    /** The source of each `Do` that a live script had finished, by the agent, the script and the step. */
    readonly doSteps: Readonly<Record<string, string>>;
  }[];
}

const DT = 1 / 60;

/** Plays a game for `seconds` (default 30), and saves it `every` so many (default 1). Throws at any error or warning. */
export async function recordSaves(
  game: SavedGame,
  options: { readonly seconds?: number; readonly every?: number } = {},
): Promise<SaveRecording> {
  checkOptions('recordSaves', options, ['seconds', 'every']);
  const seconds = checkSeconds('recordSaves: seconds', options.seconds ?? 30);
  const every = checkSeconds('recordSaves: every', options.every ?? 1);
  const play = new Play('recordSaves', game);
  const saves = [];
  for (let count = 1; count * every <= seconds + DT / 2; count++) {
    await play.advance(every);
    saves.push({ time: play.world.time, saved: play.world.save(), doSteps: play.doSteps() });
  }
  play.world.dispose();
  if (play.problems.length > 0) throw new Error(`recordSaves: ${play.problems.join('\n')}`);
  return { saves };
}

/**
 * Opens each recorded save in today's game, and plays on for `seconds` (default 5). Resolves to what went wrong, which
 * should be nothing: a save was refused, a brain started again or failed, or a script's record has shifted.
 *
 * @example
 * expect(await testSaves(game, JSON.parse(readFileSync('saves-1.0.json', 'utf8')))).toEqual([]);
 */
export async function testSaves(
  game: SavedGame,
  recording: SaveRecording,
  options: { readonly seconds?: number } = {},
): Promise<string[]> {
  checkOptions('testSaves', options, ['seconds']);
  const seconds = checkSeconds('testSaves: seconds', options.seconds ?? 5);
  if (!(recording?.saves?.length > 0))
    refuse('testSaves: recording', 'what recordSaves gave, with a save in it', recording);
  const found = [];
  for (const { time, saved, doSteps } of recording.saves) {
    const play = new Play('testSaves', game);
    try {
      await play.world.restore(saved, game.restore);
      for (const [step, source] of Object.entries(play.doSteps())) {
        if (step in doSteps && doSteps[step] !== source)
          play.problems.push(`${step} was Do(${doSteps[step]}), and is now Do(${source}); branch on agent.revision`);
      }
      await play.advance(seconds);
    } catch (error) {
      play.problems.push(String(error));
    }
    play.world.dispose();
    found.push(...play.problems.map((problem) => `The save at ${time.toFixed(2)} s: ${problem}`));
  }
  return found;
}

function checkSeconds(subject: string, seconds: number): number {
  return checkPositive(subject, checkFinite(subject, seconds));
}

/** One world of a game, which notes what each script's steps were. */
class Play {
  readonly world: World;
  readonly problems: string[] = [];
  /** For each script: the source of each of its steps that was a `Do` with no name, by the step's number. */
  readonly #sources = new WeakMap<TaskNode, Map<number, string>>();

  constructor(
    caller: string,
    private readonly game: SavedGame,
  ) {
    checkOptions(`${caller}: game`, game, ['world', 'start', 'update', 'restore']);
    checkFunction(`${caller}: game.start`, game.start);
    const reports: ReportOptions = {
      onError: (error, path) => this.problems.push(`${path} threw ${String(error)}`),
      onWarning: (warning) => this.problems.push(warning),
    };
    this.world = new World({ ...game.world?.(), ...reports, saveable: true });
    const { brains } = this.world.use(defaults);
    const makeRecorder = brains.makeRecorder!;
    brains.makeRecorder = (agent) => {
      const recorder = makeRecorder(agent);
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
    for (const { id, runner } of [...this.world.agents, ...this.world.use(defaults).scripts.all]) {
      const seen = new Map<string, number>();
      for (const node of runner.status === 'running' ? subtree(runner.root) : []) {
        const path = pathOf(node);
        const twins = seen.get(path) ?? 0;
        seen.set(path, twins + 1);
        for (const [step, source] of this.#sources.get(node) ?? [])
          doSteps[`in ${id}, step ${step} of ${path}${twins > 0 ? ` (${twins + 1})` : ''}`] = source;
      }
    }
    return doSteps;
  }

  async advance(seconds: number): Promise<void> {
    for (let tick = 0; tick < Math.max(1, Math.round(seconds / DT)); tick++) {
      this.game.update?.(this.world);
      await this.world.tick(DT);
    }
  }
}
