/** Everything in a map that speaks of walls, and how far each can be trusted. */
import type { Draft, Layer, Tile } from '../draft.js';
import type { SolidRule } from '../level.js';
import { flagCalled, flagsIn, unnumbered, wordsOf } from '../names.js';
import { LADDER, LEDGE } from '../side/features.js';
import { isCalledGround, isCalledPickUps } from '../side/words.js';
import { fillsMap, picksAnything } from './choices.js';
import { type Legend, featurePickerOn } from './legend.js';
import { markOf } from './marks.js';
import {
  SOLID_PROPERTIES,
  appliesTo,
  coversLayer,
  distinct,
  layerRule,
  picksTiles,
  saysSolid,
  tilesOf,
} from './rules.js';
import { takesRoom } from './shapes.js';
import { isCalledMasonry, isCalledScenery, meaningOf } from './wall-words.js';

/**
 * From the most trusted to the least:
 * - `stated`: it is there to say what collides, like the property `solid` or a layer called `Collision`.
 * - `named`: it is called a wall, which may describe no more than its picture.
 * - `shaped`: its tiles have collision shapes, which pick-ups and triggers have too.
 * - `doubtful`: it may be something on a wall, like `Wall torches`.
 */
export const STRENGTHS = ['stated', 'named', 'shaped', 'doubtful'] as const;

export interface Sign {
  readonly strength: (typeof STRENGTHS)[number];
  readonly rules: SolidRule[];
  /** Whether it gives the walls only if a stronger sign gives them too, since it lumps together things that differ. */
  readonly isVague?: boolean;
}

type AddSign = (key: string, sign: Sign) => void;

/** Signs that say the same, such as `Walls` and `Wall layer 2`, are joined. So are all that are stated. */
export function signsOf(draft: Draft, legend: Legend): Sign[] {
  const signs = new Map<string, Sign>();
  const add: AddSign = (words, sign) => {
    const key = sign.strength === 'stated' ? 'stated' : `${sign.strength} ${words}`;
    if (signs.has(key)) signs.get(key)!.rules.push(...sign.rules);
    else if (sign.rules.length > 0) signs.set(key, sign);
  };
  for (const name of SOLID_PROPERTIES) {
    const rules = [...markedLayers(name, draft), ...whereAllowed({ tileProperty: name }, draft)];
    add(name, { strength: 'stated', rules });
  }
  const hasMarkedLayer = draft.layers.some((layer) => saysSolid(layer.properties) && tilesOf(layer).length > 0);
  const layers = draft.layers.filter(isAllowed);
  for (const layer of layers) addLayerName(layer, { draft, legend }, add);

  // What lies on a layer that is solid as a whole needs no rule of its own.
  const whole = signs.get('stated')?.rules.filter((rule) => !picksTiles(rule)) ?? [];
  const others = layers.filter((layer) => !whole.some((rule) => coversLayer(rule, layer)));
  addClassesAndFlags(draft, others, add);
  addObjects(draft, others, add);
  // Beside a statement of what collides, a layer called Ground is only a picture.
  if (legend.sideView && !picksAnything(draft.layers, signs.get('stated')?.rules ?? [])) addGround(draft, layers, add);
  // In a map that marks whole layers as solid, as Excalibur's do, a shape only refines a tile on one of those.
  if (!hasMarkedLayer) {
    const mayBeSolid = (layer: Layer): boolean =>
      isAllowed(layer) && !(legend.sideView && layer.path.some(isCalledPickUps));
    add('', { strength: 'shaped', rules: whereAllowed({ tileShapes: true }, draft, mayBeSolid) });
  }
  return [...signs.values()].map((sign) => ({ ...sign, rules: distinct(sign.rules) }));
}

function isAllowed(layer: Layer): boolean {
  return saysSolid(layer.properties) !== false;
}

/** The rule, if it finds anything; layer by layer if it has to keep off layers that say they are not solid. */
function whereAllowed(rule: SolidRule, draft: Draft, mayBeSolid = isAllowed): SolidRule[] {
  const found = draft.layers.filter((layer) => appliesTo(rule, layer));
  if (found.every(mayBeSolid)) return found.length > 0 ? [rule] : [];
  return found.filter(mayBeSolid).map((layer) => ({ ...layerRule(layer, draft), ...rule }));
}

/** A marked layer that fills the map is its ground. As in Excalibur's isometric maps, only its shaped tiles collide. */
function markedLayers(layerProperty: string, draft: Draft): SolidRule[] {
  const marked = draft.layers.filter((layer) => appliesTo({ layerProperty }, layer));
  const isGround = (layer: Layer): boolean =>
    draft.projection !== undefined && tilesOf(layer).some(({ hasShape }) => hasShape) && fillsMap(layer, draft);
  if (!marked.some(isGround)) return whereAllowed({ layerProperty }, draft);
  return marked.map((layer) => ({ ...layerRule(layer, draft), ...(isGround(layer) && { tileShapes: true }) }));
}

/** Reads the names and classes of a layer and its groups, and the names of its IntGrid values. */
function addLayerName(layer: Layer, { draft, legend }: { draft: Draft; legend: Legend }, add: AddSign): void {
  if ((layer.kind === 'tiles' && layer.isArt) || saysSolid(layer.properties)) return;
  const isScenery = isCalledScenery(layer.path.at(-1)!);
  const meaning = [...(isScenery ? [] : layer.path), ...layer.classes].map(meaningOf).findLast(Boolean);
  const rule = layerRule(layer, draft);
  const featuresOf = featurePickerOn(layer, legend);
  const isPlain = (tile: Tile): boolean => !markOf(layer, tile, false) && !(featuresOf(tile) & (LADDER | LEDGE));
  const values = tilesOf(layer).filter((tile) => tile.value !== undefined && isPlain(tile));
  const ruleFor = ({ name }: Tile): SolidRule => ({ ...rule, value: name });

  let hasWallValue = values.some(({ properties }) => saysSolid(properties));
  for (const tile of isScenery ? [] : values.filter(({ properties }) => !saysSolid(properties))) {
    const strength = meaningOf(tile.name)?.strength;
    if (strength) add(tile.name, { strength: strength === 'named' ? 'stated' : strength, rules: [ruleFor(tile)] });
    hasWallValue ||= strength === 'named' || strength === 'stated';
  }
  if (!meaning) return;
  if (hasWallValue) {
    // The other values are water, ladders and the like, unless they sound just as solid.
    const rules = values.filter(({ name }) => isCalledMasonry(name)).map(ruleFor);
    add('masonry', { strength: 'named', rules, isVague: true });
  } else if (values.filter(({ name }) => name !== '').length > 1) {
    // "Collisions" with the values dirt, ladder and stone does not say which of them stop a body.
    add(rule.layer, { strength: 'named', rules: [rule], isVague: true });
  } else {
    // On an isometric map, a layer that is drawn higher may be the upper storey of another.
    const rise = layer.kind === 'tiles' ? (layer.rise ?? 0) : 0;
    add(`${meaning.words.join(' ')} ${rise}`, { strength: meaning.strength, rules: [rule] });
  }
}

/** Each name is a sign of its own, since `Platforms` beside `Ground` may well be one-way. */
function addGround(draft: Draft, layers: readonly Layer[], add: AddSign): void {
  for (const layer of layers) {
    const name = layer.path.at(-1)!;
    if (layer.kind !== 'tiles' || layer.isArt || !isCalledGround(name)) continue;
    const isVague = tilesOf(layer).filter((tile) => tile.value !== undefined && tile.name !== '').length > 1;
    add(`${wordsOf(name).join(' ')} 0`, { strength: 'named', rules: [layerRule(layer, draft)], isVague });
  }
}

/** Only a name of one word counts: a `SecretWall` or a `CollisionTrigger` is the game's own business. */
function strengthOf(name: string): Sign['strength'] | undefined {
  const meaning = meaningOf(name);
  return meaning?.words.length === 1 ? meaning.strength : undefined;
}

/** Reads the names of objects and their property `solid`. One that has a class may be a door or a guard. */
function addObjects(draft: Draft, layers: readonly Layer[], add: AddSign): void {
  for (const layer of layers) {
    if (layer.kind !== 'objects') continue;
    const whole = layerRule(layer, draft);
    const shapes = layer.objects.filter(takesRoom);
    const marked = shapes.filter(({ properties }) => flagCalled(properties, 'solid'));
    for (const value of new Set(marked.map((object) => object.class))) {
      const rules = [{ ...whole, value, objectProperty: 'solid' }];
      if (value === '' || strengthOf(value)) add('', { strength: 'stated', rules });
      else add('objects', { strength: 'named', rules, isVague: true });
    }
    const names = new Set(shapes.flatMap((object) => (object.class === '' ? unnumbered(object.name) : [])));
    const rules = [...names].filter(strengthOf).map((name) => ({ ...whole, value: '', name }));
    add('classes', { strength: 'named', rules });
  }
}

function addClassesAndFlags(draft: Draft, layers: readonly Layer[], add: AddSign): void {
  const tiles = layers.flatMap(tilesOf).filter(({ value }) => value === undefined);
  for (const name of new Set(tiles.map((tile) => tile.name))) {
    const strength = strengthOf(name);
    if (!strength) continue;
    // A rule for a class cannot spare those of its members that say they are not solid.
    const isVague = tiles.some((tile) => tile.name === name && saysSolid(tile.properties) === false);
    const rules = whereAllowed({ value: name }, draft);
    add(isVague ? `class ${name}` : 'classes', { strength: isVague ? 'named' : strength, rules, isVague });
  }
  for (const [key, owners] of [
    ['layerProperty', layers],
    ['tileProperty', tiles],
  ] as const) {
    for (const name of new Set(owners.flatMap(({ properties }) => flagsIn(properties)))) {
      if (!strengthOf(name) || SOLID_PROPERTIES.includes(name.toLowerCase())) continue;
      add('flags', { strength: 'named', rules: whereAllowed({ [key]: name }, draft) });
    }
  }
}
