import type { RecruitKey } from '../recruits.js';

/** A number for some of an encounter's recruits. It is replaced and never changed, so a snapshot can share it. */
export type Tally = readonly (readonly [RecruitKey, number])[];

export function entryIn(tally: Tally, key: RecruitKey): number | undefined {
  return tally.find(([other]) => other === key)?.[1];
}

export function withEntry(tally: Tally, key: RecruitKey, value: number): Tally {
  return [...tally.filter(([other]) => other !== key), [key, value]];
}
