/** Works out what is solid from the map alone, and refuses to guess where the map can be read in two ways. */
import { WALKING } from '../../terrain/grid/cell.js';
import type { Draft, Layer } from '../draft.js';
import type { SolidRule } from '../level.js';
import { askForRules, eachAlone, picksAnything, possibleRules } from './choices.js';
import { findUnwalledFloor, outsideOf, outsideRules } from './floors.js';
import type { Legend } from './legend.js';
import { markOf } from './marks.js';
import { frame, paint } from './paint.js';
import { coversLayer, showRules, tilesOf } from './rules.js';
import { STRENGTHS, type Sign, signsOf } from './signs.js';

/** More signs than this are not compared: the map is plainly ambiguous. */
const MOST_SIGNS = 8;

/**
 * The rules of the strongest sign, provided that they take in every cell that any other sign points to, and shut
 * in any floor that is marked. `legend` holds what is known of the map's other cells.
 */
export function findSolid(draft: Draft, legend: Legend): readonly SolidRule[] {
  const { rules, strength } = findWalls(draft, legend);
  if (legend.sideView) return rules;
  const isByTags = rules.length > 0 && rules.every(({ tileProperty }) => tileProperty !== undefined);
  const evidence = strength === 'stated' ? 'stated' : isByTags ? 'tags' : 'other';
  const floor = findUnwalledFloor(draft, { ...legend, solid: rules }, evidence);
  if (!floor) return rules;
  const outside = outsideOf(floor);
  const walls = strength ? `the walls, ${showRules(rules)}, do not follow the edge of` : 'no walls stand round';
  const problem = `what is solid is ambiguous: ${walls} what may be the floor, ${showRules(floor.rules)}`;
  const others = eachAlone([...outsideRules(draft), ...possibleRules(draft)]);
  const readings = [[outside], ...(strength ? [[outside, ...rules], rules] : []), ...others];
  return askForRules(draft, { option: 'solid', problem, readings });
}

/** Has no strength if the level has no walls. */
function findWalls(draft: Draft, legend: Legend): Pick<Sign, 'rules'> & Partial<Sign> {
  const all = signsOf(draft, legend).sort((a, b) => STRENGTHS.indexOf(a.strength) - STRENGTHS.indexOf(b.strength));
  // A sign that picks nothing, such as an empty layer, must not hide one that picks something.
  const signs = all.filter(({ rules }) => picksAnything(draft.layers, rules));
  const [first] = signs;
  if (!first) {
    if (all.length > 0 || draft.layers.some(blocksOfItself)) return { rules: all[0]?.rules ?? [] };
    return askForRules(draft, {
      option: 'solid',
      problem: 'nothing in it says what is solid',
      readings: eachAlone([...possibleRules(draft), ...outsideRules(draft)]),
    });
  }
  const isDoubtful = first.strength === 'doubtful';
  const winner = signs.length > MOST_SIGNS ? undefined : findWinner(draft, signs, legend);
  if (winner && (!isDoubtful || looksLikeWalls(draft, { ...legend, solid: winner.rules }))) return winner;

  const readings = signs.flatMap(({ rules, isVague }) => (isVague ? partsOf(draft, rules) : [rules]));
  if (isDoubtful || signs.every(({ isVague }) => isVague)) readings.push(...eachAlone(possibleRules(draft)));
  readings.push(...eachAlone(outsideRules(draft)));
  return askForRules(draft, { option: 'solid', problem: 'what is solid is ambiguous', readings });
}

/** `signs` starts with the strongest. */
function findWinner(draft: Draft, signs: readonly Sign[], legend: Legend): Sign | undefined {
  const contenders = signs.filter(({ strength, isVague }) => strength === signs[0]!.strength && !isVague);
  if (signs.length === 1) return contenders[0];
  const allRules = signs.flatMap(({ rules }) => rules);
  const area = frame(draft, { ...legend, solid: allRules });
  const cells = new Map(signs.map((sign) => [sign, paint(draft, { ...legend, solid: sign.rules }, area).blocks]));
  return contenders.find((sign) => {
    const own = cells.get(sign)!;
    return [...cells.values()].every((other) => other.every((blocks, cell) => (blocks & ~own[cell]!) === 0));
  });
}

/** Walls join up, whereas the things that hang on them are dotted about. */
function looksLikeWalls(draft: Draft, legend: Legend): boolean {
  const { area, blocks } = paint(draft, legend, frame(draft, legend));
  let [walls, joins] = [0, 0];
  for (let cell = 0; cell < blocks.length; cell++) {
    if (!blocks[cell]) continue;
    walls++;
    if (cell % area.columns > 0 && blocks[cell - 1]) joins++;
    if (cell >= area.columns && blocks[cell - area.columns]) joins++;
  }
  return joins > walls / 2;
}

/** Each of a vague sign's rules, and for a whole IntGrid layer each of its values. */
function partsOf(draft: Draft, rules: readonly SolidRule[]): SolidRule[][] {
  const wholeLayers = rules.filter(({ value }) => value === undefined);
  const values = wholeLayers.flatMap((rule) =>
    draft.layers
      .filter((layer) => coversLayer(rule, layer))
      .flatMap(tilesOf)
      .map(({ name, value }) => ({ ...rule, value: name || value })),
  );
  return eachAlone([...rules, ...values]);
}

function blocksOfItself(layer: Layer): boolean {
  return tilesOf(layer).some((tile) => ((markOf(layer, tile, false)?.blocks ?? 0) & WALKING) !== 0);
}
