// What a case of the `growth` benchmark is, and how one is timed.
import { median, stopwatch } from '../measure.js';
import { insist } from '../report.js';

/** A game that has been set up. Only `work` is timed, and `check` then says whether that was really done. */
export interface Trial {
  readonly work: () => unknown;
  readonly check: (result: never) => boolean;
}

export interface Case {
  /** The usual size, and what that counts. */
  readonly size: number;
  readonly unit: string;
  readonly prepare: (size: number) => Trial | Promise<Trial>;
}

export type Cases = Record<string, Case>;

/** In milliseconds. */
export interface Times {
  readonly usual: number;
  readonly tenfold: number;
}

/** A round is this many takes at the usual size, and one at ten times it. One short take could miss all collections. */
const SHORT_TAKES = 2;
const FEWEST_ROUNDS = 3;
const MOST_ROUNDS = 15;
/** A slow take that is this many times as long is no noise, and is not worth repeating. */
const SHEER = 40;

const problems: unknown[] = [];
const note = (problem: unknown): void => void problems.push(problem);

/** For a world or a scheduler. An error or a warning fails the case: a brain that has failed costs nothing. */
export const STRICT = { onError: note, onWarning: note };

export function grows(size: number, unit: string, prepare: Case['prepare']): Case {
  return { size, unit, prepare };
}

export function trial<Result>(work: () => Result, check: (result: Awaited<Result>) => boolean): Trial {
  return { work, check };
}

/** The median round at each size. The sizes take turns for about so many milliseconds, after a turn to warm up. */
export async function timeCase(subject: Case, milliseconds: number): Promise<Times> {
  const elapsed = stopwatch();
  const usual: number[] = [];
  const tenfold: number[] = [];
  for (let i = 0; i < SHORT_TAKES; i++) await take(subject, subject.size);
  const isPlain = (): boolean => tenfold.some((time, round) => time > Math.max(milliseconds, SHEER * usual[round]!));
  while (usual.length < (elapsed() < milliseconds ? MOST_ROUNDS : FEWEST_ROUNDS) && !isPlain()) {
    tenfold.push(await take(subject, 10 * subject.size));
    let sum = 0;
    for (let i = 0; i < SHORT_TAKES; i++) sum += await take(subject, subject.size);
    usual.push(sum / SHORT_TAKES);
  }
  return { usual: median(usual), tenfold: median(tenfold) };
}

async function take({ prepare, unit }: Case, size: number): Promise<number> {
  problems.length = 0;
  const game = await prepare(size);
  // What the set-up made survives two minor collections before it is out of the way. The work must not pay for those.
  for (let i = 0; i < 2; i++) globalThis.gc!(true);
  const elapsed = stopwatch();
  const result = await game.work();
  const milliseconds = elapsed();
  insist(problems.length === 0, String(problems[0]));
  insist(
    game.check(result as never),
    `with ${size} ${unit}, this is false: ${String(game.check).replace(/\s+/g, ' ')}`,
  );
  return milliseconds;
}
