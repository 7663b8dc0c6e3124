import { checkAmount, checkNotNegative, guardOptions } from '../../index.js';

/** A director goes through these in turn. It spawns only in the first two. */
export type DirectorPhase = 'buildUp' | 'peak' | 'fade' | 'rest';

/** The seconds that each phase lasts. */
export interface Pacing {
  /** At the most. It ends as soon as the players are hard pressed. Default 30. */
  readonly buildUp?: number;
  /** Default 5. */
  readonly peak?: number;
  /** At the most. It ends as soon as the fight has died down. Default 20. */
  readonly fade?: number;
  /** Default 10. */
  readonly rest?: number;
}

const USUAL: Required<Pacing> = { buildUp: 30, peak: 5, fade: 20, rest: 10 };
const NEXT = { buildUp: 'peak', peak: 'fade', fade: 'rest', rest: 'buildUp' } as const;
/** The pressure at which a build-up is over, and that at which a fight is. */
const PRESSED = 0.8;
const EASED = 0.25;

export function checkPacing(subject: string, pacing: Pacing | false): void {
  const guards = { buildUp: checkNotNegative, peak: checkAmount, fade: checkNotNegative, rest: checkAmount };
  if (pacing !== false) guardOptions(subject, pacing, guards);
}

/** The phase that is to follow one that has lasted so many seconds, or the same one if it goes on. */
export function phaseAfter(phase: DirectorPhase, seconds: number, pressure: number, pacing: Pacing): DirectorPhase {
  const isDone = phase === 'buildUp' ? pressure >= PRESSED : phase === 'fade' && pressure <= EASED;
  return isDone || seconds >= (pacing[phase] ?? USUAL[phase]) ? NEXT[phase] : phase;
}

/** How much of what was saved up in a lull is still held back, so many seconds into a build-up. */
export function shareHeldBack(seconds: number, { buildUp = USUAL.buildUp }: Pacing): number {
  return Math.max(0, 1 - seconds / Math.min(buildUp, USUAL.buildUp)) || 0;
}
