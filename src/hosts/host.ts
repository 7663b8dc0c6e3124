import type { Point } from '../index.js';

export interface Exemptions {
  readonly gravity: boolean;
  readonly floors: boolean;
  /** The other sprites that are exempt from these. */
  readonly fellows: boolean;
}

/** What an engine must say and do for its sprites, so that a world can drive them. */
export interface Host<Sprite extends object> {
  /** The world's name in errors. */
  readonly name: string;
  /** Whether its walls may be slanted or round, so that the grid's cells stand out from them. */
  readonly hasShapedWalls?: boolean;
  /** Tells the engine's own objects from plain points. */
  isSprite(value: unknown): value is Sprite;
  /** Throws an error that names the fix, unless the sprite can join a world: as an agent if it `moves`. */
  check(subject: string, sprite: Sprite, moves: boolean): void;
  /** Whether it has been destroyed, killed or returned to a pool. */
  isGone(sprite: Sprite): boolean;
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
}
