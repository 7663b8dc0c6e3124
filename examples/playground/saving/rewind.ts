import type { Game, Moment } from '../game/game.js';
import type { Tuning } from '../scenes/scene.js';
import { retune } from './retune.js';

/** In seconds: how far back it goes, and the time between snapshots, which is longer where each holds a crowd. */
const MEMORY = 10;
const INTERVAL = 0.04;
const CROWD_INTERVAL = 0.5;
const CROWD = 100;
/** A tap goes back at least this many seconds, and from then on the past goes by twice as fast as it was played. */
const TAP = 0.3;
const SPEED = 2;

/** The last few seconds of a game, as snapshots. Those ahead of the game are kept until it is played on. */
export class Rewind {
  readonly #past: { readonly time: number; readonly tuning: Tuning; readonly moment: Moment }[] = [];
  /** While the key is down, the time that the player has got back to. */
  #goal: number | undefined;

  constructor(private readonly game: Game) {}

  /** Call it before each frame that is not rewound. */
  note(): void {
    const { world, state } = this.game;
    const past = this.#past;
    this.#goal = undefined;
    if (world.paused) return;
    while (past.length > 0 && past.at(-1)!.time > world.time) past.pop();
    // Once the game is over the oldest are not dropped, so however long the player waits, the way back is still there.
    if (state.outcome !== 'playing') return;
    const interval = world.agents.length > CROWD ? CROWD_INTERVAL : INTERVAL;
    if (past.length === 0 || world.time - past.at(-1)!.time >= interval) this.#keep();
    while (world.time - past[0]!.time > MEMORY) past.shift();
  }

  /** Call it in place of each frame while the key is down. */
  async back(elapsed: number): Promise<void> {
    const from = this.#goal ?? Math.min(this.game.world.time, this.#past.at(-1)?.time ?? 0);
    this.#goal = from - (this.#goal === undefined ? TAP : SPEED * Math.min(elapsed, 0.25));
    await this.goTo(this.#goal);
  }

  /** Goes to the last snapshot at or before a time, or to the oldest. The sliders stay where they are. */
  async goTo(time: number): Promise<void> {
    const past = this.#past;
    const now = this.game.world.time;
    if (now > (past.at(-1)?.time ?? -1)) this.#keep();
    const kept = past.findLast((each) => each.time <= time) ?? past[0]!;
    if (kept.time === now) return;
    await this.game.rewind(kept.moment);
    // A snapshot brings back the enemies that it was taken of, with the figures that they had then.
    if (kept.tuning !== this.game.tuning) await retune(this.game, this.game.tuning);
  }

  #keep(): void {
    const { game } = this;
    this.#past.push({ time: game.world.time, tuning: game.tuning, moment: game.snapshot() });
  }
}
