import type { Random } from '../../core/random.js';
import type { Runner } from '../../core/runner.js';
import type { Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Resident } from '../../world/actors/population.js';

/** What each of the weapons system's events carries. */
export interface WeaponEvents {
  /**
   * A bullet left the agent's centre, and is the host's to make. `speed` is the weapon's `bulletSpeed`, if it has one.
   * `age` is there if the shot was fired before the tick's end, and says by how many seconds. `gravity` is there for a throw.
   */
  shot: { x: number; y: number; angle: number; damage: number; speed?: number; gravity?: number; age?: number };
  strike: { target: Actor; damage: number };
  /** A reload began. It may yet be cancelled. */
  reloading: { seconds: number };
  reloaded: {};
  /** `by` is the player or agent that `agent.hit` was told of, if any, and `from` is where the hit came from. */
  hit: { damage: number; by: Actor | undefined; from?: Point };
  /** Its health reached 0. `removed` follows, once any last task is over. */
  died: { by: Actor | undefined };
  /** `agent.pose` has changed. It comes at most once a tick. */
  poseChanged: { pose: string | undefined; previous: string | undefined };
}

/** What a type's `armour` is told. `by` and `from` are as in the `hit` event. */
export interface Hit<A> {
  readonly agent: A;
  readonly damage: number;
  readonly by: Actor | undefined;
  readonly from: Point;
}

export interface FireOptions {
  /** Where the shot goes. Several angles make a fan or a ring, for one round. Default: the way the agent faces. */
  readonly angle?: number | readonly number[];
  /** For a throw, in world units: its speed in place of the weapon's, and the speed down that it gains each second. */
  readonly speed?: number;
  readonly gravity?: number;
}

/** @internal An agent, as the weapons system sees it. */
export interface Fighter extends Resident {
  ammo: number;
  maxHealth: number;
  /** Its health, as last set or read. */
  lastHealth: number;
  /** Reads the health that the host keeps, if it does. Then a hit does not lower it. */
  readonly readHealth: (() => number) | undefined;
  readonly type: { armour?(hit: Hit<unknown>): number };
  readonly dying: boolean;
  /** Starts its last task, or else removes it. */
  perish(): void;
  readonly facing: number;
  readonly random: Random;
  /** Its brain's run, which it does not have until it has been spawned. */
  readonly runner: Runner | undefined;
  emit(type: keyof WeaponEvents, detail: WeaponEvents[keyof WeaponEvents]): void;
}

/** @internal How much of the agent's own time lies between the instant that its brain has reached and the tick's end. */
export function ownTimeLeft({ runner }: Fighter): number {
  return runner ? runner.offset + runner.rate * runner.rota.time - runner.clock : 0;
}
