import { ENEMIES } from '../game/colours.js';
import type { Enemy, Game } from '../game/game.js';
import { blankCanvas, TURN } from './brush.js';
import type { Context } from './brush.js';
import type { Camera } from './camera.js';
import { bug } from './figures.js';

const HEADINGS = 24;
/** The sheet's rows: asleep, and the two halves of a stride. */
const STEPS = [0, 1, -1];

/** Draws swarmers by the thousand: each is one unscaled copy from a sheet on which every heading was drawn once. */
export class Crowd {
  readonly #sheet: HTMLCanvasElement;
  readonly #size: number;

  constructor(cellPixels: number) {
    const size = (this.#size = Math.ceil(cellPixels * 0.9));
    const context = blankCanvas(size * HEADINGS, size * STEPS.length);
    STEPS.forEach((step, row) => {
      for (let heading = 0; heading < HEADINGS; heading++) {
        context.setTransform(cellPixels / 32, 0, 0, cellPixels / 32, (heading + 0.5) * size, (row + 0.5) * size);
        context.rotate((heading * TURN) / HEADINGS);
        bug(context, step === 0 ? '#6b7f4a' : ENEMIES.swarmer, step);
      }
    });
    this.#sheet = context.canvas;
  }

  /** Expects the context to be in canvas pixels. */
  draw(context: Context, { enemies, world }: Game, camera: Camera): void {
    const size = this.#size;
    const { width, height } = context.canvas;
    const beat = Math.floor(world.time * 12);
    enemies.forEach((enemy: Enemy, index) => {
      if (enemy.body.kind !== 'swarmer') return;
      const x = Math.round(enemy.body.x * camera.zoom + camera.x - size / 2);
      const y = Math.round(enemy.body.y * camera.zoom + camera.y - size / 2);
      if (x < -size || y < -size || x > width || y > height) return;
      const heading = (Math.round((enemy.facing / TURN) * HEADINGS) + HEADINGS) % HEADINGS;
      const row = enemy.dormant ? 0 : 1 + ((beat + index) % 2);
      context.drawImage(this.#sheet, heading * size, row * size, size, size, x, y, size, size);
    });
  }
}
