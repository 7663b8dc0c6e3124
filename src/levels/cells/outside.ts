/** The cells that a map's floor covers, for the rules that make all the others solid. */
import { type Point, distance } from '../../index.js';
import type { Area, Draft } from '../draft.js';
import type { LevelObject, SolidRule } from '../level.js';
import { checkLayerCells } from '../limits.js';
import { cellsUnder, fillPatch } from './patches.js';
import { asTile, pickerOn } from './rules.js';
import { ON_EDGE, costOf, fillShape, outlineOf, takesRoom } from './shapes.js';

/** For each rule with `outside`, the rules for its floor. */
export function floorsIn(rules: readonly SolidRule[]): SolidRule[][] {
  return rules.flatMap(({ outside }) => (outside ? [[outside].flat()] : []));
}

/** 1 for each cell of the area that holds a tile or a shape that the rules pick. */
export function cellsCovered(draft: Draft, rules: readonly SolidRule[], area: Area): Uint8Array {
  const covered = new Uint8Array(area.columns * area.rows);
  const brush = (cell: number): void => void (covered[cell] = 1);
  let cost = 0;
  for (const layer of draft.layers) {
    // A floor may well say that it is not solid, which spares it from a rule for walls.
    const isPicked = pickerOn(layer, rules, () => false);
    if (!isPicked) continue;
    if (layer.kind === 'tiles') {
      const picked = new Set([...layer.tiles].flatMap(([number, tile]) => (isPicked(tile) ? [number] : [])));
      for (const patch of layer.patches) {
        checkLayerCells(draft.file, (cost += cellsUnder(patch, area)));
        fillPatch(patch, (tile) => (picked.has(tile) ? brush : undefined), area);
      }
      continue;
    }
    for (const object of layer.objects.filter((each) => takesRoom(each) && isPicked(asTile(each)))) {
      const outline = outlineOf(object, area, draft);
      checkLayerCells(draft.file, (cost += costOf(outline, area)));
      for (const { near } of fillShape(outline, encloses(object, outline), area, brush)) brush(near);
    }
  }
  return covered;
}

/** 1 for each cell where any layer has a tile. */
export function cellsDrawn({ layers }: Draft, area: Area): Uint8Array {
  const drawn = new Uint8Array(area.columns * area.rows);
  const brush = (cell: number): void => void (drawn[cell] = 1);
  for (const layer of layers) {
    if (layer.kind === 'tiles') for (const patch of layer.patches) fillPatch(patch, () => brush, area);
  }
  return drawn;
}

/** A polyline that comes back to its start is drawn round a floor. `outline` is in cells. */
function encloses({ shape }: LevelObject, outline: readonly Point[]): boolean {
  return shape !== 'polyline' || distance(outline[0]!, outline.at(-1)!) <= 2 * ON_EDGE;
}
