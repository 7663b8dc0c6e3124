import type { Random } from '../../core/random.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../base/actors/actor.js';
import type { Contact } from '../base/actors/contact.js';
import type { Resident } from '../base/actors/population.js';

/** What each of the combat system's events carries. */
export interface CombatEvents {
  /** A shot left the agent's centre. The bullet is the host's to make. */
  shot: { x: number; y: number; angle: number; damage: number };
  strike: { target: Actor; damage: number };
  /** A reload began. It may yet be cancelled. */
  reloading: { seconds: number };
  reloaded: {};
  /** `by` is the player or agent that `agent.hit` was told of, if any. */
  hit: { damage: number; by: Actor | undefined };
  /** Its health reached 0. `removed` follows. */
  died: { by: Actor | undefined };
}

/** @internal The combat system's part of an agent. */
export interface Vitals {
  health: number;
  /** Reads the health that the host keeps, if it does. Then a hit does not lower it. */
  readonly readHealth: (() => number) | undefined;
}

/** @internal An agent, as the combat system sees it. */
export interface Fighter extends Resident {
  ammo: number;
  maxHealth: number;
  readonly vitals: Vitals;
  readonly facing: number;
  readonly random: Random;
  /** Its brain's run, which it does not have until it has been spawned. */
  readonly runner: { readonly rate: number; wake(): void } | undefined;
  emit(type: keyof CombatEvents, detail: CombatEvents[keyof CombatEvents]): void;
}

/** @internal What a fight does to the rest of the world. */
export interface Consequences<A> {
  notice(agent: A, lead: Contact): void;
  noise(place: Point, noise: { readonly radius: number; readonly source: Actor }): void;
  remove(agent: A): void;
}
