import type { Point } from '../index.js';
import type { Projection } from '../terrain/isometric.js';
import type { Host } from './host.js';

/** A host whose sprites are in a slanted picture, as the flat world behind that picture meets it. */
export function projectedHost<Sprite extends object>(host: Host<Sprite>, projection: Projection): Host<Sprite> {
  const [east, south] = axesOf((point) => projection.toScreen(point));
  const [across, down] = axesOf((point) => projection.toWorld(point));
  return {
    ...host,
    centreOf: (sprite) => projection.toWorld(host.centreOf(sprite)),
    shift: (sprite, x, y) => host.shift(sprite, east.x * x + south.x * y, east.y * x + south.y * y),
    setVelocity: (sprite, x, y) => host.setVelocity(sprite, east.x * x + south.x * y, east.y * x + south.y * y),

    // An upright box in the picture is slanted in the world, and this is the box around it.
    boxOf(sprite) {
      const box = host.boxOf(sprite);
      const extent = (axis: 'x' | 'y'): number =>
        Math.abs(across[axis]) * box!.width + Math.abs(down[axis]) * box!.height;
      return box && { width: extent('x'), height: extent('y') };
    },
  };
}

/** What a step of one unit along x, and one along y, become. */
function axesOf(convert: (point: Point) => Point): [Point, Point] {
  const origin = convert({ x: 0, y: 0 });
  const stepTo = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  return [stepTo(convert({ x: 1, y: 0 })), stepTo(convert({ x: 0, y: 1 }))];
}
