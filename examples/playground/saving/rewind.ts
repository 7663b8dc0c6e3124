import type { Game, Snapshot } from '../game/game.js';

/** In seconds: how far back it goes, and the least time between snapshots. */
const MEMORY = 10;
const OFTEN = 0.1;
/** A snapshot's cost grows with the crowd, so they are spaced to save no more agents a second than this. */
const AGENTS_A_SECOND = 600;
/** The past goes by this many times as fast as it was played. */
const SPEED = 2;

/** The last few seconds of a game, as saves kept in memory. */
export class Rewind {
  readonly #past: { time: number; snapshot: Snapshot }[] = [];
  /** While rewinding, the time that the player has got back to. */
  #goal: number | undefined;

  constructor(private readonly game: Game) {}

  /** Call it before each frame that is played. */
  note(): void {
    const { world, state } = this.game;
    const past = this.#past;
    const interval = Math.max(OFTEN, world.agents.length / AGENTS_A_SECOND);
    this.#goal = undefined;
    // Once the game is over nothing more is kept, so however long the player waits, the way back is still there.
    if (state.outcome !== 'playing' || world.time - (past.at(-1)?.time ?? -Infinity) < interval) return;
    past.push({ time: world.time, snapshot: this.game.save() });
    while (past.length > 2 && world.time - past[0]!.time > MEMORY) past.shift();
  }

  /** Call it in place of each frame while the key is down. The first call goes back at once. */
  async back(elapsed: number): Promise<void> {
    const past = this.#past;
    const { time } = this.game.world;
    if (past.length === 0) return;
    // A tap that follows a tap must not land on the same snapshot, moments old.
    if (this.#goal === undefined && past.length > 1 && time - past.at(-1)!.time < 0.5) past.pop();
    this.#goal = (this.#goal ?? past.at(-1)!.time) - SPEED * Math.min(elapsed, 0.25);
    while (past.length > 1 && past.at(-2)!.time >= this.#goal) past.pop();
    if (past.at(-1)!.time !== time) await this.game.restore(past.at(-1)!.snapshot);
  }
}
