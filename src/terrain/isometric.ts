import type { Point } from './point.js';

/** Between a world, which is flat and square, and the picture that is drawn of it. */
export interface Projection {
  toScreen(this: void, point: Point): Point;
  toWorld(this: void, point: Point): Point;
}

export interface Diamonds {
  /** The size of one diamond on the screen. A cell of the world is a square whose side is `height`, as in Tiled. */
  readonly width: number;
  readonly height: number;
  /** A point of the world, and where that is drawn. */
  readonly world: Point;
  readonly screen: Point;
}

/** The world's x runs down the screen to the right, and its y down to the left. */
export function isometric({ width, height, world, screen }: Diamonds): Projection {
  const stretch = width / (2 * height);
  return {
    toScreen(point) {
      const [x, y] = [point.x - world.x, point.y - world.y];
      return { x: screen.x + (x - y) * stretch, y: screen.y + (x + y) / 2 };
    },
    toWorld(point) {
      const [across, down] = [(point.x - screen.x) / (2 * stretch), point.y - screen.y];
      return { x: world.x + down + across, y: world.y + down - across };
    },
  };
}
