/** What to offer when it is unclear what is solid, or when a rule matches nothing. */
import type { Draft, Layer, Tile } from '../draft.js';
import { LevelError, type SolidChoice } from '../level-error.js';
import type { SolidRule } from '../level.js';
import { flagsIn, unnumbered } from '../names.js';
import type { RuleOption } from './legend.js';
import { cellsCovered, floorsIn } from './outside.js';
import { type TileTest, asTile, layerRule, pickerOn, showRules } from './rules.js';
import { takesRoom } from './shapes.js';

const MOST_IN_MESSAGE = 30;
/** Each choice is counted against every tile, so a map with a class for each tile must not offer them all. */
const MOST_CHOICES = 200;
/** Where a layer's objects have more names than this, those are labels and not kinds. */
const MOST_NAMES = 20;

/** How often each tile is placed, for each layer. A layer is decoded the first time that it is asked about. */
const tallies = new WeakMap<Layer, Map<Tile, number>>();

function tally(layer: Layer): Map<Tile, number> {
  if (tallies.has(layer)) return tallies.get(layer)!;
  const counts = new Map<Tile, number>();
  if (layer.kind === 'objects') {
    for (const object of layer.objects) if (takesRoom(object)) counts.set(asTile(object), 1);
  } else {
    for (const patch of layer.patches) {
      for (const number of patch.decode()) {
        const tile = number === 0 ? undefined : layer.tiles.get(number);
        if (tile) counts.set(tile, (counts.get(tile) ?? 0) + 1);
      }
    }
  }
  tallies.set(layer, counts);
  return counts;
}

/** Whether the rules pick any tile or shape. Only an IntGrid lists tiles that it may not use, so no other is decoded. */
export function picksAnything(layers: readonly Layer[], rules: readonly SolidRule[], isSpared?: TileTest): boolean {
  return layers.some((layer) => {
    const isPicked = pickerOn(layer, rules, isSpared);
    if (!isPicked) return false;
    if (layer.kind === 'objects') return layer.objects.some((object) => takesRoom(object) && isPicked(asTile(object)));
    const picked = new Set([...layer.tiles.values()].filter(isPicked).map(({ value }) => value));
    if (picked.size === 0 || picked.has(undefined)) return picked.size > 0;
    return layer.patches.some((patch) => patch.decode().some((value) => picked.has(value)));
  });
}

/** How many tiles and shapes the rules pick. */
function countPicked(layers: readonly Layer[], rules: readonly SolidRule[]): number {
  let sum = 0;
  for (const layer of layers) {
    const isPicked = pickerOn(layer, rules);
    if (isPicked) for (const [tile, count] of tally(layer)) if (isPicked(tile)) sum += count;
  }
  return sum;
}

/** How many of the map's cells the rules with `outside` pick. */
function countOutside(draft: Draft, rules: readonly SolidRule[]): number {
  const floors = floorsIn(rules).map((floor) => cellsCovered(draft, floor, draft.area));
  return floors.reduce((sum, covered) => sum + covered.reduce((bare, each) => bare - each, covered.length), 0);
}

/** Whether a layer has a tile in every cell of the map. */
export function fillsMap(layer: Layer, draft: Draft): boolean {
  const { columns, rows, cellWidth } = draft.area;
  if (layer.kind !== 'tiles' || layer.isArt || layer.patches[0]?.cellWidth !== cellWidth) return false;
  return countPicked([layer], [layerRule(layer, draft)]) >= columns * rows;
}

/** Every rule that could pick out the walls. None picks a layer that is the floor, or a guard along with the walls. */
export function possibleRules(draft: Draft): SolidRule[] {
  return draft.layers.flatMap((layer) => {
    const whole = layerRule(layer, draft);
    const tiles = [...tally(layer).keys()];
    const kinds = [...new Set(tiles.map(({ name, value }) => name || (value ?? '')))];
    const flags = [...new Set(tiles.flatMap(({ properties }) => flagsIn(properties)))];
    const ofLayer = [
      whole,
      ...layer.classes.map((layerClass) => ({ layerClass })),
      ...flagsIn(layer.properties).map((layerProperty) => ({ layerProperty })),
    ];
    if (layer.kind === 'objects') {
      const isMixed = kinds.length > 1;
      // Old maps have no classes, and tell their objects apart by name.
      const names = [...new Set(tiles.flatMap(({ name, objectName }) => (name === '' ? unnumbered(objectName!) : [])))];
      const isToldByName = names.length > 1 && names.length <= MOST_NAMES;
      return [
        ...(isMixed ? [] : ofLayer),
        ...kinds.flatMap((value) => (value !== '' ? { value } : isMixed ? { ...whole, value } : [])),
        ...flags.map((tileProperty) => ({ ...whole, tileProperty })),
        ...(isToldByName ? names : []).flatMap((name) => (name === '' ? [] : { ...whole, name })),
      ];
    }
    const isIntGrid = tiles.some(({ value }) => value !== undefined);
    return [
      ...(fillsMap(layer, draft) ? [] : ofLayer),
      ...kinds.flatMap((value) => (value === '' ? [] : isIntGrid ? { ...whole, value } : { value })),
      ...flags.map((tileProperty) => ({ tileProperty })),
      ...(tiles.some(({ hasShape }) => hasShape) ? [{ tileShapes: true as const }] : []),
    ];
  });
}

export function eachAlone(rules: readonly SolidRule[]): SolidRule[][] {
  return rules.map((rule) => [rule]);
}

interface Question {
  /** The option that would settle it. */
  readonly option: RuleOption;
  readonly problem: string;
  readonly readings: readonly (readonly SolidRule[])[];
}

/** Throws the problem, with each reading that picks anything as a choice. */
export function askForRules(draft: Draft, { option, problem, readings }: Question): never {
  const choices = [...new Map(readings.map((rules) => [showRules(rules), rules])).values()]
    .slice(0, MOST_CHOICES)
    .map((solid): SolidChoice => ({
      label: solid.map(labelOf).join(' and '),
      solid,
      count: countPicked(draft.layers, solid) + countOutside(draft, solid),
    }))
    .filter(({ count }) => count > 0);
  const isForSolid = option === 'solid';
  const shown = choices.slice(0, MOST_IN_MESSAGE).map(({ solid }) => showRules(solid));
  const unshown = choices.length - shown.length;
  if (unshown > 0) shown.push(`${unshown} more${isForSolid ? ' in solidChoices' : ''}`);
  const none = `[] for ${isForSolid ? 'no walls' : 'none'}`;
  const advice =
    shown.length > 0
      ? `Pass the option ${option} as one of these, or list several: ${shown.join('; ')}; or ${none}`
      : `${isForSolid ? 'Draw the walls on a layer called Collision, or pass' : 'Pass'} the option ${option} as ${none}`;
  throw new LevelError(draft.file, `${problem}. ${advice}`, isForSolid ? { solidChoices: choices } : {});
}

function labelOf(rule: SolidRule): string {
  const { layer, layerClass, layerProperty, tileProperty, tileShapes, value, name, objectProperty, outside } = rule;
  if (outside) return `all that is not ${[outside].flat().map(labelOf).join(' or ')}`;
  const parts = [
    tileShapes && 'tiles with a collision shape',
    tileProperty !== undefined && `everything marked "${tileProperty}"`,
    name !== undefined && `objects called "${name}"`,
    objectProperty !== undefined && `objects marked "${objectProperty}"`,
    value !== undefined && (value === '' ? 'objects with no class' : `every ${JSON.stringify(value)}`),
    layer !== undefined && `layer "${layer}"`,
    layerClass !== undefined && `layers of the class "${layerClass}"`,
    layerProperty !== undefined && `layers marked "${layerProperty}"`,
  ];
  return parts.filter(Boolean).join(' on ');
}
