import { Client } from 'colyseus.js';
import type { Room } from 'colyseus.js';
import { FINAL, TOO_LONG } from '../game/protocol.js';
import type { Input, JoinOptions, Shot } from '../game/protocol.js';
import type { MatchState } from '../server/state.js';

const RETRY_MS = 300;

/** A client's seat in a match. If its room goes, it asks each process that it knows of until the match is found again. */
export class Connection {
  /** Undefined while it is looking. */
  room?: Room<MatchState>;
  /** The id of its player among the figures. */
  me = '';
  /** Why its last try failed, while it is looking. */
  delay = '';
  /** Why it has given up, if it has. */
  ended: string | undefined;
  onShots: (shots: Shot[]) => void = () => {};
  readonly #origins: Set<string>;

  constructor(
    private readonly origin: string,
    private readonly options: JoinOptions,
  ) {
    this.#origins = new Set([origin]);
    void this.#find();
  }

  send(input: Input): void {
    this.room?.send('input', input);
  }

  async close(): Promise<void> {
    this.ended = 'You have left';
    await this.room?.leave();
  }

  async #find(): Promise<void> {
    for (let attempt = 0; !this.ended; attempt++) {
      const origin = [...this.#origins][attempt % this.#origins.size]!;
      try {
        return this.#enter(await new Client(origin).joinOrCreate<MatchState>('match', this.options));
      } catch (error) {
        const { code, message = '' } = error as { code?: number; message?: string };
        if (code === FINAL || code === TOO_LONG) this.ended = message;
        else this.delay = message;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  #enter(room: Room<MatchState>): void {
    if (this.ended) return void room.leave();
    this.delay = '';
    room.onMessage<string>('you', (id) => (this.me = id));
    room.onMessage<Shot[]>('shots', (shots) => this.onShots(shots));
    room.onStateChange(({ servers }) => {
      this.room = room;
      for (const address of servers?.match(/\S+/g) ?? [])
        this.#origins.add(`${new URL(this.origin).protocol}//${address}`);
    });
    room.onLeave((code) => {
      this.room = undefined;
      if (code === FINAL) this.ended = 'You are playing in another tab';
      void this.#find();
    });
  }
}
