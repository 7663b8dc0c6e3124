/** What one tile or shape does to the cells under it. */
import { SHOTS, SIGHT, SOUND, WALKING, WALL } from '../../terrain/grid/cell.js';
import type { Layer, Tile } from '../draft.js';
import { flagCalled, propertyCalled } from '../names.js';

const CHANNELS = { blocksWalking: WALKING, blocksSight: SIGHT, blocksShots: SHOTS, blocksSound: SOUND };

export interface Mark {
  /** The channels that it blocks, as bits. */
  readonly blocks: number;
  readonly material: string | undefined;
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
  const material = [tile, layer]
    .map(({ properties }) => propertyCalled(properties, 'material'))
    .find((value): value is string => typeof value === 'string' && value !== '');
  return blocks === 0 && material === undefined ? undefined : { blocks, material };
}
