/** What one tile or shape does to the cells under it. */
import { SHOTS, SIGHT, SOUND, WALKING, WALL } from '../../terrain/grid/cell.js';
import type { Layer, Tile } from '../draft.js';
import { flagCalled, propertyCalled } from '../names.js';
import { HAZARD, SLOPE_DOWN, SLOPE_UP, featureCalled } from '../side/features.js';
import { type Legend, featurePickerOn } from './legend.js';
import { pickerOn } from './rules.js';

const CHANNELS = { blocksWalking: WALKING, blocksSight: SIGHT, blocksShots: SHOTS, blocksSound: SOUND };

export interface Mark {
  /** The channels that it blocks, as bits. */
  readonly blocks: number;
  /** The material that its properties state. */
  readonly material: string | undefined;
  /** What it is when seen from the side, as bits. */
  readonly features: number;
}

export const PLAIN_WALL: Mark = { blocks: WALL, material: undefined, features: 0 };

/** A mark that blocks nothing, and only gives a cell these features. */
export function featureMark(features: number): Mark {
  return { blocks: 0, material: undefined, features };
}

/** Whether a mark is a wall and nothing more. Only such a one can give up a cell to a slope, which takes its material. */
export function isPlainWall({ blocks, material, features }: Mark): boolean {
  return blocks === WALL && material === undefined && features === 0;
}

/** Gives the mark of each of a layer's tiles under all the rules, or undefined for one that does nothing. */
export function markerOn(layer: Layer, legend: Legend): (tile: Tile) => Mark | undefined {
  const [isSolid, featuresOf] = [pickerOn(layer, legend.solid), featurePickerOn(layer, legend)];
  return (tile) => {
    const stated = legend.sideView ? featureCalled(materialOf(layer, tile)) : 0;
    const features = stated || featuresOf(tile);
    const isPassable = (features & ~HAZARD) !== 0;
    const mark = markOf(layer, tile, !isPassable && (isSolid?.(tile) ?? false));
    if (features) return { blocks: mark?.blocks ?? 0, material: stated ? undefined : mark?.material, features };
    const isSlope = legend.sideView && tile.wedge?.y === 1 && mark !== undefined && isPlainWall(mark);
    return isSlope ? featureMark(tile.wedge?.x === 1 ? SLOPE_UP : SLOPE_DOWN) : mark;
  };
}

/**
 * Undefined if it does nothing. `pit` and `smoke` take the place of being solid, the four `blocks…` properties then
 * have the last word, and for each property the tile's value wins over the layer's.
 */
export function markOf(layer: Layer, tile: Tile, isSolid: boolean): Mark | undefined {
  const flag = (name: string): boolean | undefined =>
    flagCalled(tile.properties, name) ?? flagCalled(layer.properties, name);
  let blocks = (flag('pit') ? WALKING : 0) | (flag('smoke') ? SIGHT : 0) || (isSolid ? WALL : 0);
  for (const [name, bit] of Object.entries(CHANNELS)) {
    const stated = flag(name);
    if (stated !== undefined) blocks = stated ? blocks | bit : blocks & ~bit;
  }
  const material = materialOf(layer, tile);
  return blocks === 0 && material === undefined ? undefined : { blocks, material, features: 0 };
}

function materialOf(layer: Layer, tile: Tile): string | undefined {
  return [tile, layer]
    .map(({ properties }) => propertyCalled(properties, 'material'))
    .find((value): value is string => typeof value === 'string' && value !== '');
}
