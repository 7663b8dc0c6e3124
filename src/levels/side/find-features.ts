/** Finds the one-way platforms, ladders and hazards that a map names plainly. */
import { picksAnything } from '../cells/choices.js';
import { type FeatureOption, type Legend, featurePickerOn, sparedFrom } from '../cells/legend.js';
import { asTile, distinct, layerRule, pickerOn, tilesOf } from '../cells/rules.js';
import type { Draft, Layer, Tile } from '../draft.js';
import type { LevelObject, SolidRule } from '../level.js';
import { flagsIn, unnumbered } from '../names.js';
import { isCalledMoving, isCalledPlatform, optionCalled } from './words.js';

type FeatureRules = Pick<Legend, FeatureOption>;
/** A rule, and the option that it would be for if its name speaks for one. */
type Clue = readonly [option: FeatureOption | undefined, rule: SolidRule];

/**
 * The rules for each feature. A map that may be seen from above has none, unless something solid says that it is
 * one-way.
 */
export function findFeatures(draft: Draft, { solid, sideView }: Pick<Legend, 'solid' | 'sideView'>): FeatureRules {
  const clues = draft.layers.flatMap((layer) => cluesOn(layer, draft, solid));
  const rulesFor = (option: FeatureOption): SolidRule[] => {
    const rules = clues.flatMap(([named, rule]) => (named === option ? [rule] : []));
    return distinct(rules).filter((rule) => picksAnything(draft.layers, [rule], sparedFrom(option)));
  };
  if (sideView) return { oneWay: rulesFor('oneWay'), ladders: rulesFor('ladders'), hazards: rulesFor('hazards') };
  const found = { oneWay: rulesFor('oneWay'), ladders: [], hazards: [] };
  return draft.layers.some((layer) => hasSolidFeature(layer, solid, found)) ? found : { ...found, oneWay: [] };
}

function hasSolidFeature(layer: Layer, solid: readonly SolidRule[], rules: FeatureRules): boolean {
  const [isSolid, featuresOf] = [pickerOn(layer, solid), featurePickerOn(layer, rules)];
  return isSolid !== undefined && tilesOf(layer).some((tile) => isSolid(tile) && featuresOf(tile) !== 0);
}

function cluesOn(layer: Layer, draft: Draft, solid: readonly SolidRule[]): Clue[] {
  const whole = layerRule(layer, draft);
  const isSolid = pickerOn(layer, solid);
  const clues: Clue[] = [
    [[...layer.path, ...layer.classes].map(optionCalled).findLast(Boolean), whole],
    ...flagsIn(layer.properties).map((layerProperty): Clue => [optionCalled(layerProperty), { layerProperty }]),
    ...(layer.kind === 'tiles'
      ? tilesOf(layer).flatMap((tile) => cluesInTile(tile, whole))
      : layer.objects.flatMap((object) => cluesInObject(object, whole, isSolid?.(asTile(object)) ?? false))),
  ];
  return layer.path.some(isCalledMoving) && !isSolid ? [] : clues.filter(([option]) => option);
}

function cluesInTile({ name, value, properties }: Tile, whole: SolidRule): Clue[] {
  return [
    [optionCalled(name), { ...(value !== undefined && whole), value: name }],
    ...flagsIn(properties).map((tileProperty): Clue => [optionCalled(tileProperty), { tileProperty }]),
  ];
}

function cluesInObject(object: LevelObject, whole: SolidRule, isSolid: boolean): Clue[] {
  const { class: value, name, shape, width, height, properties } = object;
  const rule = { ...whole, value };
  const isPlatform = isCalledPlatform(value);
  // On an enemy, `ladder` may mean that it climbs, and `oneWay` that it does not turn back.
  const flags = isSolid || isPlatform || value === '' ? flagsIn(properties) : [];
  return [
    [optionCalled(value), rule],
    [value === '' ? optionCalled(name) : undefined, { ...rule, name: unnumbered(name) }],
    [isPlatform && shape === 'polyline' && width > height ? 'oneWay' : undefined, { ...rule, shape }],
    ...flags.map((tileProperty): Clue => [optionCalled(tileProperty), { ...rule, tileProperty }]),
  ];
}
