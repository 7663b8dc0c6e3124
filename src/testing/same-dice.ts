/* oxlint-disable no-restricted-properties */
import { RandomStream } from '../core/random.js';

let turn: Promise<unknown> = Promise.resolve();

/**
 * @internal Has `Math.random` follow a stream whose state can be set, so that a game which calls it where it may, as in
 * a `Do`, plays the same twice. There is only one `Math.random`, so callers take turns.
 */
export function withSameDice<T>(play: (dice: RandomStream) => Promise<T>): Promise<T> {
  const playing = turn.then(async () => {
    const { random } = Math;
    const dice = new RandomStream(0, 'Math.random');
    Math.random = () => dice.next();
    try {
      return await play(dice);
    } finally {
      Math.random = random;
    }
  });
  turn = playing.catch(() => {});
  return playing;
}
