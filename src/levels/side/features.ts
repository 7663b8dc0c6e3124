/** What a cell can be in a map seen from the side. Layers overlap, so each is a bit until the cell is settled. */
import { WALKING, WALL } from '../../terrain/grid/cell.js';

export const LEDGE = 1;
export const LADDER = 2;
export const HAZARD = 4;
export const SLOPE_UP = 8;
export const SLOPE_DOWN = 16;
export const SLOPES = SLOPE_UP | SLOPE_DOWN;

/** A cell has one material, so where features meet, the earlier here wins. */
const MATERIALS: readonly (readonly [feature: number, material: string])[] = [
  [HAZARD, 'hazard'],
  [SLOPE_UP, 'slope-up'],
  [SLOPE_DOWN, 'slope-down'],
  [LADDER, 'ladder'],
  [LEDGE, 'ledge'],
];

/** The feature that a material stands for, or 0. */
export function featureCalled(material: string | undefined): number {
  return MATERIALS.find(([, name]) => name === material)?.[0] ?? 0;
}

/** What a cell blocks and is made of, given all that the layers put there. A wall hides every feature but a hazard. */
export function settle(features: number, blocks: number): { blocks: number; material: string | undefined } {
  const slopes = features & SLOPES;
  // A slope that cannot have its material would be a hole in the ground.
  const all = slopes === SLOPES || (slopes && features & HAZARD) ? WALL : blocks;
  const shown = all & WALKING ? features & HAZARD : features;
  return { blocks: all, material: MATERIALS.find(([feature]) => shown & feature)?.[1] };
}
