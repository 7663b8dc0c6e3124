import type Phaser from 'phaser';
import type { Point } from '../../index.js';
import { alongAxes } from '../along-axes.js';
import type { Host } from '../host.js';

/** Any game object with a place: a sprite, an image, a shape or a container. */
export type PhaserSprite = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform;

/** @internal One of Phaser's two physics systems. */
export interface PhaserHost extends Host<PhaserSprite> {
  /** Joins the scene's loop, and calls back with the seconds of each step of the physics. Returns what stops that. */
  listen(stepped: (seconds: number) => void): () => void;
}

/** @internal What is so of a game object under any physics, or none. */
export const gameObjects = {
  name: 'PhaserWorld',

  isSprite: (value): value is PhaserSprite => typeof (value as PhaserSprite)?.addToDisplayList === 'function',

  isGone: (sprite) => !sprite.active,

  isDestroyed: (sprite) => !sprite.scene,

  onGone(sprite, callback) {
    sprite.on('destroy', callback);
    return () => sprite.off('destroy', callback);
  },
} satisfies Partial<PhaserHost>;

/** @internal `revival` is the call that makes a pooled sprite active again. */
export function checkInPlay(subject: string, sprite: PhaserSprite, revival: string): void {
  if (!sprite.scene) throw new Error(`${subject}: the sprite was destroyed; make a new one`);
  if (!sprite.active) throw new Error(`${subject}: the sprite is not active; call its ${revival} first`);
}

/** @internal `cure` is how to make its body dynamic. */
export function refuseStatic(subject: string, cure: string): never {
  throw new Error(
    `${subject}: the sprite's body is static, but its type can move; ${cure}, or give the type a walkSpeed and a runSpeed of 0`,
  );
}

/** @internal Its position in the world, through any containers. */
export function positionOf(sprite: PhaserSprite): Point {
  // A Matter sprite's position is its body's, and it throws without one.
  if (!sprite.body && 'setFrictionAir' in sprite) {
    throw new Error('PhaserWorld: the sprite was destroyed, and its place with it; read its body before destroying it');
  }
  if (!sprite.parentContainer) return { x: sprite.x, y: sprite.y };
  const { tx, ty } = sprite.getWorldTransformMatrix();
  return { x: tx, y: ty };
}

/** @internal Moves it this far in the world, through any containers. */
export function moveBy(sprite: PhaserSprite, dx: number, dy: number): void {
  const axes = sprite.parentContainer?.getWorldTransformMatrix().matrix;
  const { x, y } = axes ? alongAxes(axes, dx, dy) : { x: dx, y: dy };
  sprite.x += x;
  sprite.y += y;
}
