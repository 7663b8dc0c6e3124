import type { Point } from 'baddies';
import type { Game } from '../game/game.js';

/** A cell's size on screen, in CSS pixels. A map that does not fit at the least scrolls, at the size between. */
const LEAST = 11;
const SCROLLING = 24;
const MOST = 64;

/** Maps the world to the canvas: the whole level if it fits, and otherwise the part round the player. */
export class Camera {
  /** Canvas pixels to a world unit, and where the world's origin falls on the canvas. */
  zoom = 1;
  x = 0;
  y = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  follow({ grid, cell, state: { hero }, effects, world }: Game): void {
    const { width, height } = this.canvas;
    const density = this.#density;
    const [mapWidth, mapHeight] = [grid.columns * grid.cellWidth, grid.rows * grid.cellHeight];
    const fitting = Math.min(width / mapWidth, height / mapHeight) * cell;
    // A whole number of pixels to a cell keeps the walls sharp.
    this.zoom = Math.floor(fitting < LEAST * density ? SCROLLING * density : Math.min(fitting, MOST * density)) / cell;

    const shake = world.paused ? 0 : effects.shake * cell * this.zoom;
    const place = (room: number, origin: number, length: number, focus: number): number => {
      const spare = room - length * this.zoom;
      const edge = spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - (focus - origin) * this.zoom));
      return Math.round(edge - origin * this.zoom + (Math.random() - 0.5) * shake);
    };
    this.x = place(width, grid.origin.x, mapWidth, hero.x);
    this.y = place(height, grid.origin.y, mapHeight, hero.y);
  }

  /** From CSS pixels on the canvas. */
  toWorld({ x, y }: Point): Point {
    return { x: (x * this.#density - this.x) / this.zoom, y: (y * this.#density - this.y) / this.zoom };
  }

  /** To CSS pixels on the canvas. */
  toScreen({ x, y }: Point): Point {
    return { x: (x * this.zoom + this.x) / this.#density, y: (y * this.zoom + this.y) / this.#density };
  }

  get #density(): number {
    return this.canvas.width / Math.max(1, this.canvas.clientWidth);
  }
}
