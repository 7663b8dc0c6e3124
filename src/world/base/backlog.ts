import type { Player, Sample } from '../actors/player.js';
import type { Base } from './base.js';

/** A loop with a fixed step may ask for a quarter of a second's ticks at once. More than this is a loop with no await. */
const MOST_WAITING = 32;

/**
 * Ticks that were asked for while another was in play. By the time that one has its turn, the host has gone on to move
 * its players for later ticks, so each takes the players as they were when it was asked for.
 */
export class Backlog {
  readonly #base: Base;
  /** The restores and rewinds in the queue. They move the players, so a tick behind one has to read them afresh. */
  restores = 0;

  constructor(base: Base) {
    this.#base = base;
  }

  /** Notes the players as they are now. Returns what plays the tick with those notes. */
  add(players: readonly Player[], play: () => Promise<void>): () => Promise<void> {
    const samples = this.restores > 0 ? [] : players.map(sampleOf);
    const base = this.#base;
    // It warns again only after the loop has kept in step for a while.
    if (base.ticksWaiting++ === MOST_WAITING && base.ticksAtOnce === base.ticksWaiting)
      base.reporter.warn(`world.tick: more than ${MOST_WAITING} ticks are waiting; write await world.tick(dt)`);
    base.ticksAtOnce = Math.max(base.ticksAtOnce, base.ticksWaiting + 1);
    return async () => {
      base.ticksWaiting--;
      samples.forEach((sample, i) => (players[i]!.queued = sample));
      await play();
      // A tick of a paused world reads nobody.
      for (const player of players) player.queued = undefined;
    };
  }
}

/** A body that cannot be read is read again in the tick, which reports the fault. */
function sampleOf(player: Player): Sample | undefined {
  try {
    return player.sample();
  } catch {
    return undefined;
  }
}
