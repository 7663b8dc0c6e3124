import { createHash, randomInt } from 'node:crypto';
import { Room, ServerError } from '@colyseus/core';
import type { Client } from '@colyseus/core';
import { Match } from '../game/match.js';
import type { SavedMatch } from '../game/match.js';
import { FINAL, STEP } from '../game/protocol.js';
import type { JoinOptions } from '../game/protocol.js';
import { MatchState, writeState } from './state.js';
import type { Hold, Store } from './store.js';

const STEPS_BETWEEN_SAVES = 20;
const MOST_PLAYERS = 8;
/** After a longer stall than this, the room skips the rest rather than race to catch up. */
const MOST_SECONDS_OWED = 0.25;

/** Plays one match, and is the only one that does: clients send their input, and are sent what happened. */
export class MatchRoom extends Room<MatchState> {
  /** Undefined when there is no Redis. */
  static store: Store | undefined;

  state = new MatchState();
  #name = '';
  #match: Match | undefined;
  #hold: Hold | undefined;
  /** Why there is no match, if its save could not be opened. */
  #refusal = '';
  #isSaving = false;
  readonly #connections = new Map<string, Client>();
  #secondsOwed = 0;
  #steps = 0;

  static async onAuth(_token: string, options: Partial<JoinOptions> | null): Promise<boolean> {
    for (const field of ['match', 'key'] as const) {
      const value = options?.[field];
      if (typeof value === 'string' && /^[\w-]{1,64}$/.test(value)) continue;
      throw new ServerError(FINAL, `${field} must be 1 to 64 letters, digits, - or _, got ${JSON.stringify(value)}`);
    }
    if (MatchRoom.store?.isReady === false) throw new ServerError(503, 'The server is waiting for Redis');
    return true;
  }

  async onCreate({ match: name }: JoinOptions): Promise<void> {
    const { hold, save } = (await MatchRoom.store?.take(name, this.roomId)) ?? {};
    this.#name = name;
    this.#hold = hold;
    try {
      this.#match = save ? await Match.from(JSON.parse(save) as SavedMatch) : new Match(randomInt(2 ** 32));
    } catch (error) {
      // `onJoin` refuses, because an error from here loses its code on the way to another process.
      this.#refusal = `The save of "${name}" cannot be opened; choose another match`;
      console.error(`${this.#refusal}. ${String(error)}`);
      return;
    }
    const match = this.#match;
    writeState(this.state, match);
    this.onMessage('input', (client, input: unknown) => match.steer(client.userData as string, input));
    // A tick takes only microtasks, so it is over before any other timer, message or patch.
    this.setSimulationInterval((milliseconds) => void this.#play(match, milliseconds / 1000), 1000 * STEP);
  }

  onJoin(client: Client, { key }: JoinOptions): void {
    if (!this.#match) throw new ServerError(FINAL, this.#refusal);
    // Every client sees the ids, so an id must not give its key away.
    const id = `player-${createHash('sha256').update(key).digest('hex').slice(0, 12)}`;
    const earlier = this.#connections.get(id);
    if (!earlier && this.#connections.size >= MOST_PLAYERS) throw new ServerError(FINAL, `"${this.#name}" is full`);
    this.#connections.set(id, client);
    earlier?.leave(FINAL);
    client.userData = id;
    this.#match.join(id);
    client.send('you', id);
  }

  onLeave(client: Client): void {
    const id = client.userData as string;
    if (this.#connections.get(id) !== client) return;
    this.#connections.delete(id);
    this.#match!.leave(id);
  }

  async onDispose(): Promise<void> {
    if (!this.#match) return;
    await MatchRoom.store?.release(this.#hold!, JSON.stringify(this.#match.save()));
    this.#match.world.dispose();
  }

  async #play(match: Match, seconds: number): Promise<void> {
    this.#secondsOwed = Math.min(this.#secondsOwed + seconds, MOST_SECONDS_OWED);
    // Rounding to the nearest step keeps a timer that is a millisecond early from playing none, and then two.
    for (; this.#secondsOwed > STEP / 2; this.#secondsOwed -= STEP) {
      const shots = await match.step();
      if (shots.length > 0) this.broadcast('shots', shots);
      if (++this.#steps % STEPS_BETWEEN_SAVES === 0 && !this.#isSaving) void this.#save(match);
    }
    writeState(this.state, match);
    this.state.servers = MatchRoom.store?.servers.join(' ') ?? '';
  }

  /** While Redis is away, one save waits and the game goes on. If the match has been taken over, the clients follow it. */
  async #save(match: Match): Promise<void> {
    if (!MatchRoom.store) return;
    this.#isSaving = true;
    try {
      const isOurs = await MatchRoom.store.save(this.#hold!, JSON.stringify(match.save()));
      // Colyseus lists a room only as players come and go, so a Redis that was emptied would not hear of it again.
      await (isOurs ? this.listing.save() : this.disconnect());
    } catch (error) {
      console.error(`"${this.#name}" was not saved: ${String(error)}`);
    }
    this.#isSaving = false;
  }
}
