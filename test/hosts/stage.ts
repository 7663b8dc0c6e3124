import { Dash, Sequence, Wait } from 'baddies';
import type { Grid, Point, World } from 'baddies';

export interface StageOptions {
  /** Physics steps a second. Default: one step of any length a frame. */
  readonly fixed?: number;
  /** Where the tilemap lies, and how its 32-unit tiles are scaled. */
  readonly at?: Point;
  readonly scale?: number;
  readonly map?: readonly string[];
}

/** A sprite of either engine, with the handles that the shared tests pull. */
export interface Prop {
  readonly sprite: any;
  /** The centre of the physics body, by the engine's own account. */
  centre(): Point;
  destroy(): void;
  toPool(): void;
  fromPool(at: Point): void;
  listeners(): number;
}

/** A running scene of a real engine with a world in it, stepped by hand. */
export interface Stage {
  readonly world: World & { [Name in 'spriteOf' | 'bodyOf' | 'grid']: any };
  /** Makes another world in the scene. */
  makeWorld(options?: object): World;
  readonly tilemap: any;
  /** A sprite with a 20-unit body at this centre. A lopsided one is scaled, and its body is far from its position. */
  add(centre: Point, lopsided?: boolean): Prop;
  /** Plays one frame and lets its tick settle. Returns the seconds that a free body's motion says the physics played. */
  frame(ms: number): Promise<number>;
  /** Gives a sprite a parent, in which its position now counts. Returns the parent. */
  adopt(sprite: any, parent: Point & { scale: Point; rotation: number }): unknown;
  destroyTilemap(): void;
  setTile(column: number, row: number, solid: boolean): void;
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
  leave(): Promise<void>;
  listeners(): number;
}

export const HALL = ['#'.repeat(40), ...Array<string>(4).fill(`#${'.'.repeat(38)}#`), '#'.repeat(40)];

export const settle = () => new Promise((resolve) => setImmediate(resolve));

export async function play(stage: Stage, frames: number, done?: () => boolean): Promise<void> {
  for (let i = 0; i < frames && !done?.(); i++) await stage.frame(1000 / 60);
}

export function draw(grid: Grid): string[] {
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => (grid.isSolid(column, row) ? '#' : '.')).join(''),
  );
}

/** Dashes 297 units. It starts and stops in the middle of a step. */
export const dasher = (angle) => ({
  brain: () => new Sequence([new Wait(0.31), new Dash(angle, { speed: 900, seconds: 0.33 })]),
});
