import type Phaser from 'phaser';
import type { Host } from '../host.js';

/** Any game object with a place: a sprite, an image, a shape or a container. */
export type PhaserSprite = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform;

/** @internal */
export const arcadeHost: Host<PhaserSprite> = {
  name: 'PhaserWorld',

  isSprite: (value): value is PhaserSprite => typeof (value as PhaserSprite)?.addToDisplayList === 'function',

  check(subject, sprite, moves) {
    if (!sprite.scene) throw new Error(`${subject}: the sprite was destroyed; make a new one`);
    if (!sprite.active) {
      throw new Error(`${subject}: the sprite is not active; call its enableBody(true, x, y, true, true) first`);
    }
    if (moves && !dynamicBodyOf(sprite)) {
      throw new Error(
        `${subject}: the sprite has no dynamic Arcade body; call scene.physics.add.existing(sprite) first`,
      );
    }
  },

  isGone: (sprite) => !sprite.active,

  onGone(sprite, callback) {
    sprite.on('destroy', callback);
    return () => sprite.off('destroy', callback);
  },

  // `body.center` is stale after `setPosition`, and ignores the offset after `reset`. This is where Arcade will put it.
  centreOf(sprite) {
    const { x, y, scaleX, scaleY } = placeOf(sprite);
    const body = dynamicBodyOf(sprite);
    if (!body) return { x, y };
    const { displayOriginX = 0, displayOriginY = 0 } = sprite as Partial<Phaser.GameObjects.Components.Origin>;
    return {
      x: x + scaleX * (body.offset.x - displayOriginX) + (Math.abs(scaleX) * body.sourceWidth) / 2,
      y: y + scaleY * (body.offset.y - displayOriginY) + (Math.abs(scaleY) * body.sourceHeight) / 2,
    };
  },

  sizeOf(sprite) {
    const { scaleX, scaleY } = placeOf(sprite);
    const body = dynamicBodyOf(sprite);
    return body && Math.max(Math.abs(scaleX) * body.sourceWidth, Math.abs(scaleY) * body.sourceHeight);
  },

  shift(sprite, dx, dy) {
    const { x, y } = placeOf(sprite);
    const to = sprite.parentContainer?.getWorldTransformMatrix().applyInverse(x + dx, y + dy);
    sprite.setPosition(to?.x ?? x + dx, to?.y ?? y + dy);
    // In mid-frame, Arcade would otherwise add this frame's step on top.
    const body = dynamicBodyOf(sprite);
    body?.updateFromGameObject();
    body?.prev.copy(body.position);
    body?.prevFrame.copy(body.position);
  },

  setVelocity(sprite, x, y) {
    dynamicBodyOf(sprite)?.setVelocity(x, y);
  },
};

function dynamicBodyOf({ body }: PhaserSprite): Phaser.Physics.Arcade.Body | undefined {
  return body && 'setVelocity' in body ? body : undefined;
}

/** Its position and scale in the world, through any containers. */
function placeOf(sprite: PhaserSprite): Pick<PhaserSprite, 'x' | 'y' | 'scaleX' | 'scaleY'> {
  if (!sprite.parentContainer) return sprite;
  const { tx, ty, scaleX, scaleY } = sprite.getWorldTransformMatrix();
  return { x: tx, y: ty, scaleX, scaleY };
}
