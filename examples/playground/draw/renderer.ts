import type { Point } from 'baddies';
import { drawOverlay } from 'baddies/debug';
import { INK } from '../game/colours.js';
import type { Enemy, Game } from '../game/game.js';
import { drawEnemy, drawHero, drawPick, drawStatus, drawTorch } from './actors.js';
import { Backdrop } from './backdrop.js';
import type { Context } from './brush.js';
import { Camera } from './camera.js';
import { Crowd } from './crowd.js';
import { drawBodies, drawBubbles, drawDoors, drawPanels, drawSiren } from './fixtures.js';
import { castLight } from './light.js';
import { drawThreat } from './poses.js';
import { drawBarks, drawPrompt } from './speech.js';
import { drawEffects, drawMissiles, drawPickups, drawStains, drawWarning } from './things.js';

export interface View {
  readonly overlay: boolean;
  readonly picked: Enemy | undefined;
  readonly move: Point;
}

/** The overlay's meters, "?" and "!" are left out, as the game draws its own. */
const LAYERS = [
  'sight',
  'hearing',
  'noises',
  'searches',
  'hunts',
  'clues',
  'spots',
  'paths',
  'cover',
  'contacts',
  'tokens',
] as const;

/** Draws a game, from the floor up. */
export class Renderer {
  readonly camera: Camera;
  readonly #context: Context;
  #sheets: { backdrop: Backdrop; crowd: Crowd } | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d', { alpha: false })!;
    this.camera = new Camera(canvas);
  }

  draw(game: Game, { overlay, picked, move }: View): void {
    if (!this.#fitCanvas()) return;
    const context = this.#context;
    const { camera } = this;
    const { hero } = game.state;
    camera.follow(game);
    const { backdrop, crowd } = this.#sheetsFor(game);
    const figures = game.enemies.filter(({ body }) => body.kind !== 'swarmer');
    const inWorld = (): void => context.setTransform(camera.zoom, 0, 0, camera.zoom, camera.x, camera.y);

    context.resetTransform();
    context.fillStyle = INK;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    backdrop.draw(context, camera);
    inWorld();
    drawBubbles(context, game);
    drawStains(context, game);
    castLight(context, game.grid, { x: hero.x, y: hero.y, radius: 9 * game.cell, colour: '#4db8ff', strength: 0.24 });
    for (const enemy of figures) if (enemy.body.kind === 'guard') drawTorch(context, enemy);
    drawSiren(context, game);
    drawDoors(context, game);
    drawPanels(context, game);
    drawBodies(context, game);
    drawWarning(context, game);
    for (const enemy of figures) drawThreat(context, game, enemy);
    if (overlay) drawOverlay(context, game.world, { layers: LAYERS });

    context.resetTransform();
    crowd.draw(context, game, camera);
    inWorld();
    drawPickups(context, game);
    drawMissiles(context, game);
    for (const enemy of figures) drawEnemy(context, game, enemy);
    drawEffects(context, game);
    drawHero(context, game, move.x !== 0 || move.y !== 0);
    if (picked && !picked.removed) drawPick(context, game, picked);
    for (const enemy of figures) drawStatus(context, game, enemy);
    drawPrompt(context, game);
    drawBarks(context, game);
  }

  /** Gives the canvas as many pixels as it covers. False if it covers none. */
  #fitCanvas(): boolean {
    const { canvas } = this;
    const density = Math.min(2, devicePixelRatio);
    const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return width > 0 && height > 0;
  }

  #sheetsFor({ scene, cell }: Game): { backdrop: Backdrop; crowd: Crowd } {
    const { zoom } = this.camera;
    if (this.#sheets?.backdrop.scene === scene && this.#sheets.backdrop.zoom === zoom) return this.#sheets;
    return (this.#sheets = { backdrop: new Backdrop(scene, zoom), crowd: new Crowd(zoom * cell) });
  }
}
