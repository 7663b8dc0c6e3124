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

/** Checks a value of one trait against the systems that a world has, and gives it in world units. */
type TraitCheck = (owner: string, value: unknown, unit: number, systems: readonly System[]) => unknown;

/**
 * @internal Every such trait that has been declared. A preset is called before any world is at hand, and this is how it
 * tells one from a misspelt option. It decides nothing in a game: each check goes by the systems that it is given.
 */
export const SYSTEM_TRAITS = /* @__PURE__ */ new Map<string, TraitCheck>();
