import type { Enemy, Game } from '../game.js';
import type { Scene } from '../scenes/scene.js';

/** Is asked after each tick. It gives a sentence that says what is wrong, if anything is. */
export type Check = () => string | false | undefined;

/** Is called for each enemy as a game begins, and makes its check. */
export type Rule<Data = unknown> = (enemy: Enemy<Data>, game: Game) => Check;

/** @internal How a type fights when nothing is in its way. The rules allow for that. */
export interface Habits {
  /** Whether it attacks at all, and whether it does so from afar. */
  readonly fights: boolean;
  readonly shoots: boolean;
  /** The longest that it goes without attacking. */
  readonly longestPause: number;
  /** The seconds of each wind-up, by its pose. */
  readonly windUps: ReadonlyMap<string, number>;
}

/** @internal One way in which a rule is seen to be broken in a game. With `outlivesEnemy`, it is asked about the dead too. */
export type Sign = (enemy: Enemy, game: Game, habits: Habits) => Check;

/** @internal */
export interface Finding {
  readonly message: string;
  readonly time: number;
  /** The id of the enemy, if one is to blame. */
  readonly enemy?: string | number | undefined;
  /** The game that shows it, if that is not the one that was judged. */
  readonly game?: Game;
}

/** @internal A way in which a rule is seen to be broken by playing other scenes beside one that has been played. */
export interface Trial {
  /** Whether a scene lends itself to it. */
  readonly suits: (scene: Scene) => boolean;
  readonly run: (game: Game, play: (scene: Scene) => Promise<Game>) => Promise<Finding | undefined>;
}

/** @internal Makes a function that gives the seconds for which what it is told has been true on end. */
export function stopwatch({ world }: Game): (holds: unknown) => number {
  let since = world.time;
  return (holds) => world.time - (holds ? since : (since = world.time));
}

/** @internal Makes a function that counts the times that it was told of, within the last so many seconds. */
export function tally({ world }: Game, seconds: number): (happened: unknown) => number {
  const times: number[] = [];
  return (happened) => {
    if (happened) times.push(world.time);
    while (times[0]! < world.time - seconds) times.shift();
    return times.length;
  };
}

/** @internal */
export function inSeconds(seconds: number): string {
  return `${Number(seconds.toFixed(1))} s`;
}
