import { INK, LAVA } from '../game/colours.js';
import type { Scene } from '../scenes/scene.js';
import { at, blankCanvas, fade, slab } from './brush.js';
import type { Context } from './brush.js';
import type { Camera } from './camera.js';
import { castLight } from './light.js';
import { paintFloor, paintSolid, spotAt } from './tiles.js';

/** The side of a piece, in cells, and how many are kept. */
const PIECE = 16;
const MOST_PIECES = 64;
const LAMP_REACH = 7;

/** The level with its lamps, painted once. It is kept in pieces, so a dropped map can be of any size. */
export class Backdrop {
  readonly #pieces = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly scene: Scene,
    readonly zoom: number,
  ) {}

  /** Expects the context to be in canvas pixels. */
  draw(context: Context, camera: Camera): void {
    const { grid } = this.scene.layout;
    const [width, height] = [PIECE * grid.cellWidth * this.zoom, PIECE * grid.cellHeight * this.zoom];
    const [left, top] = [camera.x + grid.origin.x * this.zoom, camera.y + grid.origin.y * this.zoom];
    const columns = Math.min(grid.columns / PIECE, (context.canvas.width - left) / width);
    const rows = Math.min(grid.rows / PIECE, (context.canvas.height - top) / height);
    for (let row = Math.max(0, Math.floor(-top / height)); row < rows; row++) {
      for (let column = Math.max(0, Math.floor(-left / width)); column < columns; column++) {
        const key = `${column} ${row}`;
        if (!this.#pieces.has(key)) this.#pieces.set(key, this.#paint(column * PIECE, row * PIECE));
        context.drawImage(this.#pieces.get(key)!, Math.round(left + column * width), Math.round(top + row * height));
        if (this.#pieces.size > MOST_PIECES) this.#pieces.delete(this.#pieces.keys().next().value!);
      }
    }
  }

  #paint(firstColumn: number, firstRow: number): HTMLCanvasElement {
    const { zoom } = this;
    const { palette, layout } = this.scene;
    const { origin, cellWidth, cellHeight, cellSize } = layout.grid;
    const columns = Math.min(PIECE, layout.grid.columns - firstColumn);
    const rows = Math.min(PIECE, layout.grid.rows - firstRow);
    const context = blankCanvas(
      Math.ceil(columns * cellWidth * zoom - 0.01),
      Math.ceil(rows * cellHeight * zoom - 0.01),
    );
    const [width, height] = [cellWidth * zoom, cellHeight * zoom];
    for (const paint of [paintFloor, paintSolid]) {
      for (let row = -1; row <= rows; row++) {
        for (let column = -1; column <= columns; column++) {
          context.setTransform(width / 32, 0, 0, height / 32, column * width, row * height);
          paint(context, spotAt(layout.grid, firstColumn + column, firstRow + row), palette);
        }
      }
    }

    context.setTransform(
      zoom,
      0,
      0,
      zoom,
      -origin.x * zoom - firstColumn * width,
      -origin.y * zoom - firstRow * height,
    );
    for (const place of layout.lava ?? [])
      castLight(context, layout.grid, { ...place, radius: 3.5 * cellSize, colour: LAVA, strength: 0.05 });
    for (const lamp of layout.lamps) {
      castLight(context, layout.grid, { ...lamp, radius: LAMP_REACH * cellSize, colour: palette.lamp, strength: 0.3 });
      at(context, lamp, cellSize, () => {
        // A grille in the floor, as anything round and bright would pass for a bullet.
        slab(context, [-8, -8, 16, 16, 3], fade(INK, 0.35));
        for (const y of [-5.5, -1.25, 3]) slab(context, [-5.5, y, 11, 2.5, 1], fade(palette.lamp, 0.8));
      });
    }
    return context.canvas;
  }
}
