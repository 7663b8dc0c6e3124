/** Works out what is solid from the map alone, and refuses to guess where the map can be read in two ways. */
import { WALKING } from '../../terrain/cell.js';
import type { Draft, Layer } from '../draft.js';
import type { SolidRule } from '../level.js';
import { fail } from '../limits.js';
import { flagCalled, wordsOf } from '../names.js';
import { markOf } from './marks.js';
import { frame, paint } from './paint.js';
import { SOLID_PROPERTIES, appliesTo, pathOf, saysSolid, showRule, tilesOf } from './rules.js';

const WALL_WORD = /^(wall|collision|collider|collide|collidable|solid|obstacle|blocked|blocker|impassable)s?$/;
const FILLER_WORD = /^(layer|level|tile|object|map|grid|int|shape)s?$/;
const SCENERY_WORD = /^(no|non|not|fake|deco|decor|decoration|decal|detail|shadow|top|background|bg|behind|light)s?$/;

/** More readings than this are not compared: the map is plainly ambiguous. */
const MOST_READINGS = 6;

/** One way to read the map. */
type Candidate = readonly SolidRule[];

export function findSolid(draft: Draft): readonly SolidRule[] {
  const open = draft.layers.filter((layer) => saysSolid(layer.properties) !== false);
  const stated = byProperties(draft, open);
  const unexplained = open.filter((layer) => !stated.some((rule) => appliesTo(rule, layer)));
  const candidates = [stated, ...byNames(unexplained)].filter((candidate) => candidate.length > 0);
  if (candidates.length > 0) {
    if (agree(draft, candidates, stated.length > 0)) return candidates[0]!;
    const choices = list(candidates.map(showCandidate));
    fail(draft.file, `what is solid is ambiguous. Pass the option solid as one of these, or list several: ${choices}`);
  }
  // Shapes come last: maps that mark their walls another way use shapes for pick-ups and triggers too.
  const shaped = whereAllowed({ tileShapes: true }, draft, open);
  if (shaped.length > 0 || draft.layers.some(blocksOfItself)) return shaped;
  return fail(draft.file, `nothing in it says what is solid. ${suggestions(draft)}`);
}

/** Refuses a given rule that finds nothing, which is nearly always a misspelling. */
export function checkRulesApply(draft: Draft, rules: readonly SolidRule[]): void {
  const idle = rules.find((rule) => !draft.layers.some((layer) => appliesTo(rule, layer)));
  if (idle) fail(draft.file, `nothing in it matches solid: ${showRule(idle)}. ${suggestions(draft)}`);
}

function byProperties(draft: Draft, open: readonly Layer[]): SolidRule[] {
  return SOLID_PROPERTIES.flatMap((name) => [
    ...whereAllowed({ layerProperty: name }, draft, open),
    ...whereAllowed({ tileProperty: name }, draft, open),
  ]);
}

/** The rule, if it finds anything; layer by layer if it has to keep off layers that say they are not solid. */
function whereAllowed(rule: SolidRule, draft: Draft, open: readonly Layer[]): SolidRule[] {
  const found = draft.layers.filter((layer) => appliesTo(rule, layer));
  const allowed = found.filter((layer) => open.includes(layer));
  if (allowed.length < found.length) return allowed.map((layer) => ({ layer: pathOf(layer), ...rule }));
  return found.length > 0 ? [rule] : [];
}

/** Names that differ only by numbers or filler, such as `Walls` and `Wall layer 2`, make one candidate together. */
function byNames(layers: readonly Layer[]): Candidate[] {
  const candidates = new Map<string, SolidRule[]>();
  const add = (key: string, rule: SolidRule): void => {
    if (!candidates.has(key)) candidates.set(key, []);
    candidates.get(key)!.push(rule);
  };
  for (const layer of layers) {
    const path = pathOf(layer);
    if (layer.kind === 'tiles' && layer.isArt) continue;
    if (wordsOf(layer.path.at(-1)!).some((word) => SCENERY_WORD.test(word))) continue;
    const tiles = layer.kind === 'tiles' ? tilesOf(layer) : [];
    const values = tiles.filter((tile) => tile.value !== undefined && markOf(layer, tile, false) === undefined);
    const walls = values.filter((tile) => wallWords(tile.name) !== undefined);
    const key = layer.path.map(wallWords).findLast((words) => words !== undefined);
    if (walls.length > 0) {
      for (const { name } of walls) add('named values', { layer: path, value: name });
    } else if (key !== undefined) {
      add(key, { layer: path });
      // "Collisions" with the values dirt, ladder and stone does not say which of them stop a body.
      const named = values.filter(({ name }) => name !== '');
      if (named.length > 1) for (const { name } of named) add(`${path}/${name}`, { layer: path, value: name });
    }
  }
  return [...candidates.values()];
}

/** The words that matter in a name, if it is a name for walls. */
function wallWords(name: string): string | undefined {
  const words = wordsOf(name).filter((word) => !FILLER_WORD.test(word));
  if (!words.some((word) => WALL_WORD.test(word)) || words.some((word) => SCENERY_WORD.test(word))) return undefined;
  return words.map((word) => word.replace(/s$/, '')).join(' ');
}

/** Whether all candidates give the same cells. A first that the map states outright need only include the others. */
function agree(draft: Draft, candidates: readonly Candidate[], firstIsStated: boolean): boolean {
  if (candidates.length === 1) return true;
  if (candidates.length > MOST_READINGS) return false;
  const area = frame(draft, candidates.flat());
  const first = paint(draft, candidates[0]!, area).blocks;
  return candidates.slice(1).every((candidate) => {
    const { blocks } = paint(draft, candidate, area);
    return blocks.every((cell, index) => (firstIsStated ? (cell & ~first[index]!) === 0 : cell === first[index]));
  });
}

function blocksOfItself(layer: Layer): boolean {
  return tilesOf(layer).some((tile) => ((markOf(layer, tile, false)?.blocks ?? 0) & WALKING) !== 0);
}

function suggestions({ layers }: Draft): string {
  const rules = layers.flatMap((layer): SolidRule[] => {
    const tiles = layer.kind === 'tiles' ? tilesOf(layer) : [];
    const flags = ({ properties }: Pick<Layer, 'properties'>): string[] =>
      Object.keys(properties).filter((name) => flagCalled(properties, name));
    return [
      { layer: pathOf(layer) },
      ...flags(layer).map((layerProperty) => ({ layerProperty })),
      ...tiles.flatMap(flags).map((tileProperty) => ({ tileProperty })),
      ...tiles.flatMap(({ name, value }) =>
        value === undefined ? [] : { layer: pathOf(layer), value: name || value },
      ),
      ...tiles.flatMap(({ hasShape }) => (hasShape ? { tileShapes: true as const } : [])),
    ];
  });
  return `Pass the option solid as one of these, or list several: ${list(['[] for no walls', ...rules.map(showRule)])}`;
}

function showCandidate(rules: Candidate): string {
  return rules.length === 1 ? showRule(rules[0]!) : `[${rules.map(showRule).join(', ')}]`;
}

function list(choices: readonly string[]): string {
  const distinct = [...new Set(choices)];
  return distinct.slice(0, 30).join('; ') + (distinct.length > 30 ? `; and ${distinct.length - 30} more` : '');
}
