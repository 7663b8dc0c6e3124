/** Everything in a map that speaks of its floor, and whether the walls that were found fit that. */
import { WALKING, WALL } from '../../terrain/grid/cell.js';
import type { Area, Draft, Layer, Tile } from '../draft.js';
import type { SolidRule } from '../level.js';
import { flagsIn, unnumbered } from '../names.js';
import type { Legend } from './legend.js';
import { markOf } from './marks.js';
import { cellsCovered, cellsDrawn } from './outside.js';
import { frame, paint } from './paint.js';
import { distinct, layerRule, tilesOf } from './rules.js';
import { subjectOf } from './wall-words.js';

/**
 * - `stated`: it is there to say where bodies can go, like a shape called `Walkable`.
 * - `marked`: it is probably there for the game: a shape or an IntGrid value called a floor, or art called walkable.
 * - `drawn`: it is a layer of art called a floor. Other art may be floor too.
 * - `unnamed`: it is an IntGrid, which holds the level's plan, whatever it is called.
 */
const KINDS = ['stated', 'marked', 'drawn', 'unnamed'] as const;
type Kind = (typeof KINDS)[number];

interface Floor {
  readonly kind: Kind;
  readonly rules: readonly SolidRule[];
}

/** How the walls were found: by a statement, by the name of a tag or a property of their tiles, or in another way. */
export type Evidence = 'stated' | 'tags' | 'other';

const WALKABLE = /^(walkable|navigable|navmesh|nav mesh|passable)( floors?| ground)?$/;
const FLOOR = /^floors?$/;
const GROUND = /^ground( floors?)?$/;
/** Doorways onto blank cells may take this share of a floor's rim, or this many cells if that is more. */
const DOORWAY_SHARE = 0.1;
const DOORWAY_CELLS = 4;

/** For each thing that is called a floor, the rule that makes all else solid. */
export function outsideRules(draft: Draft): SolidRule[] {
  return floorsOf(draft)
    .filter(({ kind }) => kind !== 'unnamed')
    .map(outsideOf);
}

/** The rule that makes all but this floor solid. */
export function outsideOf({ rules }: Floor): SolidRule {
  return { outside: rules.length === 1 ? rules[0]! : rules };
}

/** The first floor whose shape `legend.solid` does not account for, so that those may not be all the walls. */
export function findUnwalledFloor(draft: Draft, legend: Legend, evidence: Evidence): Floor | undefined {
  const area = frame(draft, legend);
  const floors = floorsOf(draft)
    .filter(({ kind }) => (kind === 'drawn' ? evidence !== 'stated' : kind !== 'unnamed' || evidence === 'tags'))
    .map((floor) => ({ ...floor, covered: cellsCovered(draft, floor.rules, area) }))
    .filter(({ covered }) => covered.includes(0));
  if (floors.length === 0) return undefined;
  const { blocks } = paint(draft, legend, area);
  const drawn = cellsDrawn(draft, area);
  const isOpen = (cell: number): boolean => (blocks[cell]! & WALKING) === 0;

  return floors.find(({ kind, covered }) => {
    const size = covered.reduce((sum, each) => sum + each, 0);
    const open = covered.reduce((sum, each, cell) => sum + (each && isOpen(cell) ? 1 : 0), 0);
    // What is mostly solid is no floor, as with the ground of a platformer.
    if (open <= (kind === 'drawn' ? size / 2 : 0)) return false;
    if (kind === 'drawn' || (kind === 'marked' && evidence === 'stated')) {
      const { walls, gaps } = rimOf(area, covered, isOpen, (cell) => !covered[cell] && !drawn[cell]);
      return gaps > Math.max(DOORWAY_CELLS, DOORWAY_SHARE * (walls + gaps));
    }
    const hasArtOnIt = evidence !== 'stated' && covered.some((each, cell) => each && blocks[cell] === WALL);
    return hasArtOnIt || rimOf(area, covered, isOpen, (cell) => !covered[cell]).gaps > 0;
  });
}

/** Walks out from the open cells of a floor, and counts the steps that meet a wall and those that lead beyond. */
function rimOf(
  { columns, rows }: Area,
  floor: Uint8Array,
  isOpen: (cell: number) => boolean,
  isBeyond: (cell: number) => boolean,
): { walls: number; gaps: number } {
  const isSeen = floor.map((each, cell) => (each && isOpen(cell) ? 1 : 0));
  const stack: number[] = [];
  isSeen.forEach((each, cell) => each && stack.push(cell));
  const rim = { walls: 0, gaps: 0 };
  const step = (cell: number): void => {
    if (isSeen[cell]) return;
    if (!isOpen(cell)) rim.walls++;
    else if (isBeyond(cell)) rim.gaps++;
    else {
      isSeen[cell] = 1;
      stack.push(cell);
    }
  };
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (cell % columns > 0) step(cell - 1);
    if (cell % columns < columns - 1) step(cell + 1);
    if (cell >= columns) step(cell - columns);
    if (cell < (rows - 1) * columns) step(cell + columns);
  }
  return rim;
}

/** All the signs of one kind make one floor. */
function floorsOf(draft: Draft): Floor[] {
  const signs = draft.layers.flatMap((layer) => signsOn(layer, layerRule(layer, draft)));
  const rulesOf = (kind: Kind): SolidRule[] => distinct(signs.flatMap(([said, rule]) => (said === kind ? [rule] : [])));
  return KINDS.map((kind) => ({ kind, rules: rulesOf(kind) })).filter(({ rules }) => rules.length > 0);
}

type FloorSign = readonly [kind: Kind | undefined, rule: SolidRule];

function signsOn(layer: Layer, whole: SolidRule): FloorSign[] {
  const all = tilesOf(layer);
  const isArt = layer.kind === 'tiles' && all.every(({ value }) => value === undefined);
  const kindOf = (name: string): Kind | undefined => {
    const subject = subjectOf(name);
    if (WALKABLE.test(subject)) return isArt ? 'marked' : 'stated';
    if (isArt) return FLOOR.test(subject) || GROUND.test(subject) ? 'drawn' : undefined;
    return FLOOR.test(subject) ? 'marked' : undefined;
  };
  // A patch of gravel or a pit has a job of its own, and a tile that is placed as an object is art.
  const isPlain = (tile: Tile): boolean => isArt || (tile.shape !== 'tile' && !markOf(layer, tile, false));
  const tiles = all.filter(isPlain);
  if (tiles.length === 0) return [];
  const isPictured = layer.kind === 'tiles' && layer.isOnlyTags;
  const names = isPictured ? [] : [...layer.path, ...layer.classes, ...flagsIn(layer.properties)];
  return [
    ...names.map((name): FloorSign => [kindOf(name), whole]),
    ...tiles.flatMap(({ name, objectName = '', value, properties }): FloorSign[] => [
      [kindOf(name), { ...whole, value: name }],
      [kindOf(objectName), { ...whole, name: unnumbered(objectName) }],
      [value === undefined ? undefined : 'unnamed', whole],
      ...(layer.kind === 'tiles' ? flagsIn(properties) : []).map((tileProperty): FloorSign => [
        kindOf(tileProperty),
        { tileProperty },
      ]),
    ]),
  ];
}
