/** How much a test may play, so that a slip such as milliseconds for seconds is refused and does not hang the runner. */
import { refuse } from '../core/check.js';

/** For one call. At 60 Hz it is 46 hours. */
const MOST_TICKS = 10_000_000;
const MOST_SAVES = 10_000;

/** @internal */
export function checkTicks(subject: string, seconds: number, hz: number): number {
  if (seconds * hz <= MOST_TICKS) return seconds;
  const most = Number((MOST_TICKS / hz).toPrecision(6));
  return refuse(subject, `at most ${most}, which is the limit of ${MOST_TICKS} ticks at ${hz} Hz`, seconds);
}

/** @internal */
export function checkSaveCount(subject: string, every: number, seconds: number): void {
  if (every >= seconds / MOST_SAVES) return;
  refuse(
    subject,
    `at least ${seconds / MOST_SAVES}, to keep to the limit of ${MOST_SAVES} saves in ${seconds} s`,
    every,
  );
}
