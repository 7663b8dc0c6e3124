import { adapts } from './adapts.js';
import { anyFrameRate } from './any-frame-rate.js';
import { avoidsHarm } from './avoids-harm.js';
import { calmsDown } from './calms-down.js';
import { fightsBack } from './fights-back.js';
import { keepsGoing } from './keeps-going.js';
import { playsFair } from './plays-fair.js';
import type { Sign, Trial } from './rule.js';
import { savesExactly } from './saves-exactly.js';
import { sparesFriends } from './spares-friends.js';
import { steady } from './steady.js';
import { warnsFirst } from './warns-first.js';

/** The rules of good sense. */
export type RuleName =
  | 'fights-back'
  | 'spares-friends'
  | 'plays-fair'
  | 'warns-first'
  | 'avoids-harm'
  | 'keeps-going'
  | 'adapts'
  | 'any-frame-rate'
  | 'calms-down'
  | 'steady'
  | 'saves-exactly';

/** @internal The ways in which each is seen to be broken. */
export const RULES: Record<RuleName, readonly (Sign | Trial)[]> = {
  'fights-back': fightsBack,
  'spares-friends': sparesFriends,
  'plays-fair': playsFair,
  'warns-first': warnsFirst,
  'avoids-harm': avoidsHarm,
  'keeps-going': keepsGoing,
  adapts,
  'any-frame-rate': anyFrameRate,
  'calms-down': calmsDown,
  steady,
  'saves-exactly': savesExactly,
};
