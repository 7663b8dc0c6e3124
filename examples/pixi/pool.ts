import type { Point } from 'baddies';
import { Container, Graphics } from 'pixi.js';
import type { GraphicsContext } from 'pixi.js';

/** Reuses sprites. Hiding one returns it. */
export class Pool extends Container<Graphics> {
  get live(): Graphics[] {
    return this.children.filter((sprite) => sprite.visible);
  }

  take(look: GraphicsContext, { x, y }: Point, rotation = 0): Graphics {
    const sprite = this.children.find((each) => !each.visible) ?? this.addChild(new Graphics(look));
    return Object.assign(sprite, { context: look, x, y, rotation, visible: true });
  }
}
