/** What saving asks of the state of a game's own system. `system-store.ts` does it, and only `defineSystem` ships that. */
import type { Base } from '../world/base/base.js';
import type { Decoder } from './json/decoder.js';
import type { Encoder } from './json/encoder.js';
import type { Json } from './versions/version-2.js';

/** An agent, as a store knows it. */
export interface Holder {
  readonly serial: number;
}

export interface Store {
  readonly name: string;
  /** Its live state: the world's, and then each agent's. */
  values(agents: readonly Holder[]): unknown[];
  take(agents: readonly Holder[]): StoreImage;
  /** From what `toJson` gave. Each agent comes with the serial that it had in the save. It changes nothing. */
  read(json: Json, decoder: Decoder, agents: readonly (readonly [Holder, number])[]): StoreImage;
  reset(): void;
}

/** One system's state at one moment. */
export interface StoreImage {
  readonly name: string;
  putBack(): void;
  toJson(encoder: Encoder): Json;
}

/** Those in use, in order. */
export function storesOf({ systems }: Pick<Base, 'systems'>): Store[] {
  return systems.inUse.flatMap(({ parts }) => (parts.store as Store | undefined) ?? []);
}
