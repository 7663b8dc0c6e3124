import type { Point } from '../index.js';

export interface Exemptions {
  readonly gravity: boolean;
  readonly floors: boolean;
  /** The other sprites that are exempt from these. */
  readonly fellows: boolean;
}

/** What a sprite is to be: a player, an agent that stays where it is put, or one that moves. */
export type Role = 'player' | 'fixture' | 'mover';

/** What an engine must say and do for its sprites, so that a world can drive them. */
export interface Host<Sprite extends object> {
  /** The world's name in errors. */
  readonly name: string;
  /** Whether its walls may be slanted or round, so that the grid's cells stand out from them. */
  readonly hasShapedWalls?: boolean;
  /** Tells the engine's own objects from plain points. */
  isSprite(value: unknown): value is Sprite;
  /** Throws an error that names the fix, unless the sprite can join a world in this role. */
  check(subject: string, sprite: Sprite, role: Role): void;
  /** Whether it has been destroyed, killed or returned to a pool. */
  isGone(sprite: Sprite): boolean;
  /** Whether it is gone for good, so that the engine may no longer know where it was. */
  isDestroyed?(sprite: Sprite): boolean;
  /** Calls back when the engine announces that it has gone. Returns what stops that. */
  onGone(sprite: Sprite, callback: () => void): () => void;
  /** The centre of its physics body, in the world. */
  centreOf(sprite: Sprite): Point;
  /** Calls back once the engine has finished making it, if it has yet to. Returns what stops that. */
  onInitialized?(sprite: Sprite, callback: () => void): () => void;
  /** Moves it this far in the world, at once and through anything. */
  shift(sprite: Sprite, dx: number, dy: number): void;
  /** The width and height of its physics body, if it has one. */
  boxOf(sprite: Sprite): { readonly width: number; readonly height: number } | undefined;
  /** In a side view: says what of the engine's is to leave the sprite alone for now. */
  exempt?(sprite: Sprite, from: Exemptions): void;
  /** In the world's units a second, whatever the sprite's parent. */
  setVelocity(sprite: Sprite, x: number, y: number): void;
  /** Turns on again whatever it turned off so that the sprite would keep the velocity that it was given. */
  dismiss?(sprite: Sprite): void;
}
