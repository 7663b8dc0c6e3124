import type { System } from '../base/systems.js';

/**
 * The traits of a game's own systems. Add yours, so that enemy types and `agent.setTraits` accept them:
 *
 * @example
 * declare module 'baddies' {
 *   interface SystemTraits { waterproof: boolean }
 * }
 */
export interface SystemTraits {}

/**
 * @internal The system that declared each such trait. A preset is called before any world is at hand, and this is how
 * it tells one from a misspelt option. It decides nothing in a game.
 */
export const SYSTEM_TRAITS = /* @__PURE__ */ new Map<string, string>();

/** @internal Refuses a trait that none of these systems has. */
export function checkSystemsFor(owner: string, traits: object, systems: readonly System[]): void {
  for (const [trait, name] of SYSTEM_TRAITS) {
    if (Reflect.get(traits, trait) === undefined || systems.some((system) => system.traits?.[trait])) continue;
    throw new TypeError(`${owner}: ${trait} is a trait of the system "${name}"; call world.use with that first`);
  }
}
