/** What a rule means, whether it is for solid cells or for another kind. */
import { checkOneOf, checkOptions, refuse } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import type { Draft, Layer, Tile } from '../draft.js';
import type { LevelObject, Properties, SolidRule } from '../level.js';
import { flagCalled, plainName, sameName, unnumbered } from '../names.js';

const CONDITIONS: readonly string[] = [
  'layer',
  'layerClass',
  'layerProperty',
  'tileProperty',
  'tileShapes',
  'value',
  'shape',
  'name',
  'objectProperty',
];
/** The shapes of the objects that can take up cells. */
const SHAPES: readonly unknown[] = ['rectangle', 'ellipse', 'capsule', 'polygon', 'polyline', 'tile'];

export type TileTest = (tile: Tile) => boolean;

/** The properties by which a map says that something is solid, or that it is not. */
export const SOLID_PROPERTIES: readonly string[] = ['solid', 'collides', 'collide', 'collidable', 'collision'];

/** An option that takes rules, as a list. `subject` is what errors call it, such as `loadLevel: solid`. */
export function checkRules(subject: string, rules: SolidRule | readonly SolidRule[], isForWalls = false): SolidRule[] {
  return [rules].flat().map((rule) => {
    checkOptions(subject, rule, isForWalls ? [...CONDITIONS, 'outside'] : CONDITIONS);
    const given = Object.entries(rule).filter(([, value]) => value !== undefined);
    if (given.length === 0) throw new TypeError(`${subject} needs one of ${CONDITIONS.join(', ')}; [] means none`);
    if (rule.outside !== undefined) {
      if (given.length > 1) throw new TypeError(`${subject}: outside stands alone; put the other conditions inside it`);
      const floor = checkRules(`${subject}.outside`, rule.outside);
      if (floor.length === 0) refuse(`${subject}.outside`, 'one rule for the floor, or more', rule.outside);
      return { outside: Array.isArray(rule.outside) ? floor : floor[0]! };
    }
    for (const [key, value] of given) {
      if (key === 'tileShapes') {
        if (value !== true) refuse(`${subject}.tileShapes`, 'true', value);
      } else if (key === 'shape') {
        checkOneOf(`${subject}.shape`, value, SHAPES);
      } else if (typeof value !== 'string' && !(key === 'value' && Number.isInteger(value))) {
        refuse(`${subject}.${key}`, key === 'value' ? 'a name or a whole number' : 'a name', value);
      }
    }
    return { ...rule };
  });
}

/** A rule as it would be typed. */
export function showRule(rule: SolidRule): string {
  if (rule.outside) return `{ outside: ${showRules([rule.outside].flat())} }`;
  const given = Object.entries(rule).filter(([, value]) => value !== undefined);
  return `{ ${given.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ')} }`;
}

export function showRules(rules: readonly SolidRule[]): string {
  return rules.length === 1 ? showRule(rules[0]!) : `[${rules.map(showRule).join(', ')}]`;
}

export function distinct(rules: readonly SolidRule[]): SolidRule[] {
  return [...new Map(rules.map((rule) => [showRule(rule), rule])).values()];
}

/** Whether properties say that their owner is solid, say that it is not, or say nothing. */
export function saysSolid(properties: Properties): boolean | undefined {
  const said = SOLID_PROPERTIES.map((name) => flagCalled(properties, name));
  return said.includes(true) || (said.includes(false) ? false : undefined);
}

/** For a level's layers: the names of all the layers and groups that are inside a group. */
const namesInGroups = /* @__PURE__ */ new WeakMap<readonly Layer[], Set<string>>();

/** The rule for one layer. It starts from the top, `/Walls`, if plain `Walls` would take in `Roof/Walls` too. */
export function layerRule({ path }: Layer, { layers }: Draft): { layer: string } {
  const innerNames = getOrMake(
    namesInGroups,
    layers,
    () => new Set(layers.flatMap((each) => each.path.slice(1).map(plainName))),
  );
  const isShared = path.length === 1 && innerNames.has(plainName(path[0]!));
  return { layer: (isShared ? '/' : '') + path.join('/') };
}

/** What a layer is made of. An object counts as a tile named after its class. */
export function tilesOf(layer: Layer): Tile[] {
  return layer.kind === 'tiles' ? [...new Set(layer.tiles.values())] : layer.objects.map(asTile);
}

export function asTile(object: LevelObject): Tile {
  return { name: object.class, properties: object.properties, shape: object.shape, objectName: object.name };
}

export function coversLayer(rule: SolidRule, layer: Layer): boolean {
  const { layer: name, layerClass, layerProperty, tileProperty } = rule;
  if (rule.outside || (layer.kind === 'tiles' && (rule.name ?? rule.objectProperty) !== undefined)) return false;
  if (layer.kind === 'tiles' && layer.isOnlyTags && tileProperty === undefined) return false;
  // On an object, `collides` is usually meant for the host's physics: an enemy that has it is not a wall.
  const isAnywhere = (name ?? layerClass ?? layerProperty) === undefined;
  if (layer.kind === 'objects' && tileProperty !== undefined && isAnywhere) return false;
  if (layerClass !== undefined && !layer.classes.some((each) => sameName(each, layerClass))) return false;
  if (layerProperty !== undefined && flagCalled(layer.properties, layerProperty) !== true) return false;
  const { path } = layer;
  const isCalled = (step: string, depth: number): boolean => {
    const fromTop = path.slice(0, depth + 1).join('/');
    return [step, fromTop, `/${fromTop}`].some((each) => sameName(each, name!));
  };
  return name === undefined || path.some(isCalled);
}

export function picksTiles({ tileProperty, tileShapes, value, shape, name, objectProperty }: SolidRule): boolean {
  return (tileProperty ?? tileShapes ?? value ?? shape ?? name ?? objectProperty) !== undefined;
}

function hasName({ objectName = '' }: Tile, name: string): boolean {
  return sameName(name, objectName) || sameName(name, unnumbered(objectName));
}

function saysNotSolid({ properties }: Tile): boolean {
  return saysSolid(properties) === false;
}

/** A rule for whole layers, shapes or names spares a tile that says otherwise, such as a doorway among the walls. */
function coversTile(rule: SolidRule, tile: Tile, isSpared: TileTest = saysNotSolid): boolean {
  const { tileProperty, tileShapes, value, shape, name, objectProperty } = rule;
  if (!picksTiles(rule)) return !isSpared(tile);
  if (shape !== undefined && shape !== tile.shape) return false;
  if (name !== undefined && (!hasName(tile, name) || isSpared(tile))) return false;
  for (const flag of [tileProperty, objectProperty]) {
    if (flag !== undefined && flagCalled(tile.properties, flag) !== true) return false;
  }
  if (tileShapes && (!tile.hasShape || isSpared(tile))) return false;
  return value === undefined || (typeof value === 'number' ? value === tile.value : sameName(value, tile.name));
}

/** Tells which of a layer's tiles the rules pick. Undefined if none of them is for that layer. */
export function pickerOn(layer: Layer, rules: readonly SolidRule[], isSpared?: TileTest): TileTest | undefined {
  const own = rules.filter((rule) => coversLayer(rule, layer));
  return own.length > 0 ? (tile) => own.some((rule) => coversTile(rule, tile, isSpared)) : undefined;
}

/** Whether a rule finds anything on a layer. An empty layer counts for a rule that asks only for the layer. */
export function appliesTo(rule: SolidRule, layer: Layer): boolean {
  return coversLayer(rule, layer) && (!picksTiles(rule) || tilesOf(layer).some((tile) => coversTile(rule, tile)));
}
