/** The names that plainly say what something is in a map seen from the side. */
import type { FeatureOption } from '../cells/legend.js';
import { wordsOf } from '../names.js';

const FILLER_WORD = /^((layer|tile|object|zone|area|collision|collider|line|block)s?|is|player)$/;

/** Each is tried on a whole name without its spaces, so a `OneWayDoor` or a `LadderShadow` is not taken. */
const NAMES: readonly (readonly [FeatureOption, RegExp])[] = [
  ['oneWay', /^(platforms?)?(oneways?|jump(through|thru)s?|semisolids?)(platforms?)?(left|mid|middle|right)?$/],
  ['oneWay', /^(pass|drop|fall)(through|thru)platforms?$/],
  ['ladders', /^(ladders?(top|mid|middle|bottom)?|climbables?)$/],
  ['hazards', /^(hazards?|spikes?(up|down|left|right|top|bottom)?|lava(top)?|acid|death|deadly|lethal|kill)$/],
];

/** The option that a name speaks for, if any. */
export function optionCalled(name: string): FeatureOption | undefined {
  const subject = subjectOf(name);
  return NAMES.find(([, pattern]) => pattern.test(subject))?.[0];
}

export function isCalledPlatform(name: string): boolean {
  return /^platforms?$/.test(subjectOf(name));
}

/** Seen from above, the ground is what is walked over. Seen from the side, it is solid. */
export function isCalledGround(name: string): boolean {
  return /^(ground|terrain)$/.test(subjectOf(name)) || isCalledPlatform(name);
}

export function isCalledPickUps(name: string): boolean {
  return /^(coin|gem|item|pickup|powerup|collect[ai]ble)s?$/.test(subjectOf(name));
}

/** What moves or gives way is the game's own, and has no place on the grid. */
export function isCalledMoving(name: string): boolean {
  return wordsOf(name).some((word) => /^(moving|falling|crumbling)$/.test(word));
}

function subjectOf(name: string): string {
  return wordsOf(name)
    .filter((word) => !FILLER_WORD.test(word))
    .join('');
}
