/** All the rules by which a map is read, and what those for one-way platforms, ladders and hazards pick. */
import type { Layer, Tile } from '../draft.js';
import type { SolidRule } from '../level.js';
import { flagCalled } from '../names.js';
import { HAZARD, LADDER, LEDGE } from '../side/features.js';
import { optionCalled } from '../side/words.js';
import { type TileTest, pickerOn } from './rules.js';

const FEATURE_OPTIONS = ['oneWay', 'ladders', 'hazards'] as const;
export const RULE_OPTIONS = ['solid', ...FEATURE_OPTIONS] as const;

export type FeatureOption = (typeof FEATURE_OPTIONS)[number];
export type RuleOption = (typeof RULE_OPTIONS)[number];

export interface Legend extends Readonly<Record<RuleOption, readonly SolidRule[]>> {
  readonly sideView: boolean;
}

const FEATURES: Readonly<Record<FeatureOption, number>> = { oneWay: LEDGE, ladders: LADDER, hazards: HAZARD };

/** A rule for a whole layer spares a tile that denies the feature, as with `ladder` set to false. */
export function sparedFrom(option: FeatureOption): TileTest {
  return ({ properties }) =>
    Object.keys(properties).some((name) => flagCalled(properties, name) === false && optionCalled(name) === option);
}

/** Gives the features, as bits, that the rules give each of a layer's tiles. */
export function featurePickerOn(layer: Layer, rules: Pick<Legend, FeatureOption>): (tile: Tile) => number {
  const pickers = FEATURE_OPTIONS.map((option) => {
    return [FEATURES[option], pickerOn(layer, rules[option], sparedFrom(option))] as const;
  });
  return (tile) => pickers.reduce((bits, [feature, isPicked]) => (isPicked?.(tile) ? bits | feature : bits), 0);
}
