import type { Game, Snapshot } from '../game/game.js';

/** In seconds: how far back it goes, and the time between snapshots. */
const MEMORY = 10;
const INTERVAL = 0.1;
/** The snapshots that are kept however old they are. */
const ALWAYS_KEPT = 5;
/** To save more agents than this takes a good part of a frame, so it is done only when a core is taken. */
const CROWD = 100;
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
    const { time } = this.game.world;
    const past = this.#past;
    this.#goal = undefined;
    if (!this.#isDue()) return;
    past.push({ time, snapshot: this.game.save() });
    while (past.length > ALWAYS_KEPT && time - past[0]!.time > MEMORY) past.shift();
  }

  /** Call it in place of each frame while the key is down. The first call goes back at once. */
  async back(elapsed: number): Promise<void> {
    const past = this.#past;
    const { time } = this.game.world;
    if (past.length === 0) return;
    // A tap must not land on a snapshot that is only moments old.
    if (this.#goal === undefined && past.length > 1 && time - past.at(-1)!.time < 0.5) past.pop();
    // Nor does a long gap between two take long to cross.
    const latest = Math.min(this.#goal ?? past.at(-1)!.time, (past.at(-2)?.time ?? 0) + SPEED);
    this.#goal = latest - SPEED * Math.min(elapsed, 0.25);
    while (past.length > 1 && past.at(-2)!.time >= this.#goal) past.pop();
    if (past.at(-1)!.time !== time) await this.game.restore(past.at(-1)!.snapshot);
  }

  #isDue(): boolean {
    const { world, state } = this.game;
    const last = this.#past.at(-1);
    // Once the game is over nothing more is kept, so however long the player waits, the way back is still there.
    if (state.outcome !== 'playing') return false;
    if (!last || last.snapshot.state.cores.length !== state.cores.length) return true;
    return world.agents.length <= CROWD && world.time - last.time >= INTERVAL;
  }
}
