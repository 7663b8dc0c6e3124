import { createHash, randomInt } from 'node:crypto';
import { Room, ServerError } from '@colyseus/core';
import type { Client } from '@colyseus/core';
import { Match } from '../game/match.js';
import { FINAL, STEP } from '../game/protocol.js';
import type { JoinOptions } from '../game/protocol.js';
import { MatchState, writeState } from './state.js';
import type { Store } from './store.js';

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
  readonly #connections = new Map<string, Client>();
  #secondsOwed = 0;
  #steps = 0;

  static async onAuth(_token: string, options: Partial<JoinOptions> | null): Promise<boolean> {
    for (const field of ['match', 'key'] as const) {
      const value = options?.[field];
      if (typeof value === 'string' && /^[\w-]{1,64}$/.test(value)) continue;
      throw new ServerError(FINAL, `${field} must be 1 to 64 letters, digits, - or _, got ${JSON.stringify(value)}`);
    }
    return true;
  }

  async onCreate({ match: name }: JoinOptions): Promise<void> {
    const saved = await MatchRoom.store?.take(name, this.roomId);
    const match = saved ? await Match.from(saved) : new Match(randomInt(2 ** 32));
    this.#name = name;
    this.#match = match;
    writeState(this.state, match);
    this.onMessage('input', (client, input: unknown) => match.steer(client.userData as string, input));
    // A tick takes only microtasks, so it is over before any other timer, message or patch.
    this.setSimulationInterval((milliseconds) => void this.#play(match, milliseconds / 1000), 1000 * STEP);
  }

  onJoin(client: Client, { key }: JoinOptions): void {
    // Every client sees the ids, so an id must not give its key away.
    const id = `player-${createHash('sha256').update(key).digest('hex').slice(0, 12)}`;
    const earlier = this.#connections.get(id);
    if (!earlier && this.#connections.size >= MOST_PLAYERS) throw new ServerError(FINAL, `"${this.#name}" is full`);
    this.#connections.set(id, client);
    earlier?.leave(FINAL);
    client.userData = id;
    this.#match!.join(id);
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
    await this.#save(true);
    this.#match.world.dispose();
  }

  async #play(match: Match, seconds: number): Promise<void> {
    this.#secondsOwed = Math.min(this.#secondsOwed + seconds, MOST_SECONDS_OWED);
    // Rounding to the nearest step keeps a timer that is a millisecond early from playing none, and then two.
    for (; this.#secondsOwed > STEP / 2; this.#secondsOwed -= STEP) {
      const shots = await match.step();
      if (shots.length > 0) this.broadcast('shots', shots);
      if (++this.#steps % STEPS_BETWEEN_SAVES === 0) void this.#save(false);
    }
    writeState(this.state, match);
    this.state.servers = MatchRoom.store?.servers.join(' ') ?? '';
  }

  /** While Redis is away the game goes on unsaved. If the match has been taken over, the clients are sent after it. */
  async #save(isLast: boolean): Promise<void> {
    try {
      const isOurs = await MatchRoom.store?.save(this.#name, this.roomId, this.#match!.save(), isLast);
      if (isOurs === false && !isLast) await this.disconnect();
    } catch (error) {
      console.error(`"${this.#name}" was not saved: ${String(error)}`);
    }
  }
}
