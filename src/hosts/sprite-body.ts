import type { Host } from './host.js';

/** A sprite as a world sees it. `x, y` is the centre of its physics body, whatever its origin. Writing it teleports. */
export class SpriteBody<Sprite extends object> {
  /** The engine's own object. */
  readonly sprite: Sprite;
  readonly #host: Host<object>;

  /** @internal */
  constructor(sprite: Sprite, host: Host<object>) {
    this.sprite = sprite;
    this.#host = host;
  }

  get x(): number {
    return this.#host.centreOf(this.sprite).x;
  }

  set x(x: number) {
    this.#host.shift(this.sprite, x - this.x, 0);
  }

  get y(): number {
    return this.#host.centreOf(this.sprite).y;
  }

  set y(y: number) {
    this.#host.shift(this.sprite, 0, y - this.y);
  }
}
