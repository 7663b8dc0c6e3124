import type { Point } from 'baddies';
import { Container, Graphics } from 'pixi.js';
import type { GraphicsContext } from 'pixi.js';

/** Reuses sprites. Hiding one returns it. */
export class Pool extends Container<Graphics> {
  releaseAll(): void {
    for (const sprite of this.children) sprite.visible = false;
  }

  take(look: GraphicsContext, { x, y }: Point): Graphics {
    const sprite = this.children.find((each) => !each.visible) ?? this.addChild(new Graphics(look));
    return Object.assign(sprite, { context: look, x, y, rotation: 0, visible: true });
  }
}
