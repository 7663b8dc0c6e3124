import type { State } from './state.js';

/** A number from 0 up to 1. The dice are part of the state, so a save or a rewind plays on in the same way. */
export function roll(state: State): number {
  state.dice = (Math.imul(state.dice, 1664525) + 1013904223) >>> 0;
  return state.dice / 2 ** 32;
}
