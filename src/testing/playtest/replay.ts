import { newDice, takeOver, withSameDice } from '../same-dice.js';
import { Game } from './game.js';

/** @internal A game from its start, outside a playtest. `Math.random` gives what it gave, but only during each tick. */
export function replayOf({ cast, scene }: Game): Game {
  const dice = Object.assign(newDice(), { state: scene.seed });
  class Replay extends Game {
    override tick(): Promise<void> {
      return withSameDice(() => super.tick(), dice);
    }
  }
  const giveBack = takeOver(dice);
  try {
    return new Replay(cast, scene, dice);
  } finally {
    giveBack();
  }
}
