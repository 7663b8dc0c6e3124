/* oxlint-disable no-restricted-properties */
import { RandomStream } from '../core/random.js';

let turn: Promise<unknown> = Promise.resolve();

/**
 * @internal Has `Math.random` follow a stream whose state can be set, so that a game which calls it where it may, as in
 * a `Do`, plays the same twice. There is only one `Math.random`, so callers take turns.
 */
export function withSameDice<T>(play: (dice: RandomStream) => Promise<T>, dice = newDice()): Promise<T> {
  const playing = turn.then(async () => {
    const giveBack = takeOver(dice);
    try {
      return await play(dice);
    } finally {
      giveBack();
    }
  });
  turn = playing.catch(() => {});
  return playing;
}

/** @internal */
export function newDice(): RandomStream {
  return new RandomStream(0, 'Math.random');
}

/** @internal Has `Math.random` follow these dice until the function that it returns is called. */
export function takeOver(dice: RandomStream): () => void {
  const { random } = Math;
  Math.random = () => dice.next();
  return () => void (Math.random = random);
}
