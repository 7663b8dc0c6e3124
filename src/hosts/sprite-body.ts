import type { Point } from '../index.js';
import type { Host } from './host.js';

/**
 * A sprite as a world sees it. `x, y` is the centre of its physics body, whatever its origin. Writing it teleports. Once
 * the sprite is destroyed, it is where that was last seen.
 */
export class SpriteBody<Sprite extends object> {
  /** The engine's own object. */
  readonly sprite: Sprite;
  readonly #host: Host<object>;
  #lastSeen: Point | undefined;

  /** @internal */
  constructor(sprite: Sprite, host: Host<object>) {
    this.sprite = sprite;
    this.#host = host;
  }

  get x(): number {
    return this.#centre().x;
  }

  set x(x: number) {
    this.#shift(x - this.x, 0);
  }

  get y(): number {
    return this.#centre().y;
  }

  set y(y: number) {
    this.#shift(0, y - this.y);
  }

  #centre(): Point {
    if (this.#lastSeen && this.#host.isDestroyed?.(this.sprite)) return this.#lastSeen;
    return (this.#lastSeen = this.#host.centreOf(this.sprite));
  }

  #shift(dx: number, dy: number): void {
    if (!this.#host.isDestroyed?.(this.sprite)) this.#host.shift(this.sprite, dx, dy);
  }
}
