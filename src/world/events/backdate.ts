import type { GameClock } from './game-clock.js';
import { addTo } from './timer-heap.js';

/** Has something subscribe as though the world's time were `since`, and rings the timers that it sets, up to now. */
export function backdate(clock: GameClock, since: number, subscribe: () => void): void {
  const { timers, reading, frame } = clock;
  const { time } = frame;
  const onRing = (): void => void (frame.time = time - (reading - clock.reading));
  Object.assign(clock, { timers: [], reading: reading - (time - since), onRing });
  subscribe();
  clock.advance(time - since);
  for (const timer of clock.timers) addTo(timers, timer);
  Object.assign(clock, { timers, reading, onRing: undefined });
  frame.time = time;
}
