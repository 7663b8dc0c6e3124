import type Phaser from 'phaser';
import { checkFinite, checkSize, refuse } from '../../core/check.js';
import { MAX_SIDE } from '../../terrain/grid/cell.js';
import type { TileLayout } from '../tile-layout.js';
import { boxAround, solidPartsOf, type Box, type MatterBody } from './matter-shapes.js';

/** @internal The cells that a Matter scene's walls are drawn on, when it has no tilemap to give them. */
export function matterLayout(scene: Phaser.Scene, bounds: Box | undefined, cellSize = 8): TileLayout {
  checkSize('PhaserWorld: cellSize', cellSize);
  const box = bounds === undefined ? playingField(scene, cellSize) : bounds;
  const [x, y] = [checkFinite('PhaserWorld: bounds.x', box?.x), checkFinite('PhaserWorld: bounds.y', box.y)];
  const longest = Math.max(
    checkSize('PhaserWorld: bounds.width', box.width),
    checkSize('PhaserWorld: bounds.height', box.height),
  );
  if (longest / cellSize > MAX_SIDE) {
    refuse('PhaserWorld: cellSize', `${Math.ceil(longest / MAX_SIDE)} or more for a scene ${longest} across`, cellSize);
  }
  const [columns, rows] = [Math.ceil(box.width / cellSize), Math.ceil(box.height / cellSize)];
  return { columns, rows, x, y, width: cellSize, height: cellSize };
}

/** All that the camera may show and every wall, from a corner that is whole cells from the origin. */
function playingField({ cameras, matter, scale }: Phaser.Scene, cellSize: number): Box {
  const screen = { x: 0, y: 0, width: scale.width, height: scale.height };
  const view = cameras.main.useBounds ? cameras.main.getBounds() : screen;
  const walls = boxAround(matter.world.getAllBodies().filter(isWall).flatMap(solidPartsOf));
  const boxes = walls.width > 0 ? [view, walls] : [view];
  const x = Math.floor(Math.min(...boxes.map((box) => box.x)) / cellSize) * cellSize;
  const y = Math.floor(Math.min(...boxes.map((box) => box.y)) / cellSize) * cellSize;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

function isWall(body: MatterBody): boolean {
  return body.isStatic && body.collisionFilter.mask !== 0 && solidPartsOf(body).length > 0;
}
