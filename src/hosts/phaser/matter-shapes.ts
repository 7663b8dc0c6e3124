import type Phaser from 'phaser';
import type { Point } from '../../index.js';
import type { PhaserSprite } from './phaser-host.js';

/** @internal */
export type MatterBody = ReturnType<Phaser.Physics.Matter.World['getAllBodies']>[number];

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** @internal */
export function bodyOf({ body }: PhaserSprite): MatterBody | undefined {
  return body && 'parts' in body ? body : undefined;
}

/** @internal The convex pieces of a body that others bump into. A compound body's first part is only their hull. */
export function solidPartsOf(body: MatterBody): MatterBody[] {
  // The build shortens this name wherever it is written as a property.
  const parts = Reflect.get(body, 'parts');
  return parts.slice(parts.length > 1 ? 1 : 0).filter((part) => !part.isSensor);
}

/** @internal The upright box around these parts. */
export function boxAround(parts: readonly MatterBody[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { circleRadius, position, vertices } of parts) {
    // Matter makes a circle of a polygon, whose width changes as it rolls.
    const margin = circleRadius || 0;
    for (const { x, y } of margin > 0 ? [position] : vertices!) {
      left = Math.min(left, x - margin);
      top = Math.min(top, y - margin);
      right = Math.max(right, x + margin);
      bottom = Math.max(bottom, y + margin);
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
