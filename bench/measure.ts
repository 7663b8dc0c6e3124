// Clocks and scales that all the benchmarks share.

export const DT = 1 / 60;

/** Plays one frame. */
export type Frame = () => void | Promise<void>;

export interface Schedule {
  /** Frames in a round, rounds that are not counted, and rounds that are. */
  readonly frames: number;
  readonly warmUp: number;
  readonly rounds: number;
  /** Called off the clock after each counted round, to check that the work is still what it should be. */
  readonly afterRound?: () => void;
}

/**
 * Starts a watch, and returns what reads it in milliseconds. The clock also counts other programs, and processor time
 * also counts the engine's background threads, so it gives the lesser.
 */
export function stopwatch(): () => number {
  const used = process.cpuUsage();
  const start = performance.now();
  return () => {
    const elapsed = performance.now() - start;
    const { user, system } = process.cpuUsage(used);
    return Math.min(elapsed, (user + system) / 1000);
  };
}

export async function play(frame: Frame, frames: number): Promise<void> {
  for (let i = 0; i < frames; i++) await frame();
}

/** The milliseconds for a frame of each contender in its median round. They take turns, so they share any bad luck. */
export async function interleave<Name extends string>(
  contenders: Record<Name, Frame>,
  { frames, warmUp, rounds, afterRound }: Schedule,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Frame>(contenders).map(([name, frame]) => ({ name, frame, times: [] as number[] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { frame, times } of entries) {
      const elapsed = stopwatch();
      await play(frame, frames);
      if (round >= 0) times.push(elapsed() / frames);
    }
    if (round >= 0) afterRound?.();
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Garbage is collected twice, because buffers are only freed after the collection that finds them. */
export function bytesInUse(): number {
  /./.test('.'); // The engine holds on to the last text that a pattern matched.
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A number in [0, 1) that depends only on the two given. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 0) / 2 ** 32;
}
