import type { Agent } from './agent.js';

/** Agents that take turns to attack. Tokens go to whoever has waited longest. */
export interface Squad {
  readonly name: string;
  get members(): readonly Agent[];
  /** Those that hold a token now. */
  get holders(): readonly Agent[];
  /** How many may attack at once. Default 1. A change takes effect at the next tick's start. */
  get tokens(): number;
  set tokens(count: number);
  /** @internal What its members have worked out together. */
  plans: readonly object[];
}
