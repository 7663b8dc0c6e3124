/** Small helpers for drawing. Sprites are drawn as if a cell were 32 units, whatever the map's are. */
import type { Point } from 'baddies';
import { INK } from '../game/colours.js';

export type Context = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;
const SPRITE_CELL = 32;

/** Draws with the origin on a point, in sprite units. */
export function at(context: Context, { x, y }: Point, cell: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(cell / SPRITE_CELL, cell / SPRITE_CELL);
  draw();
  context.restore();
}

export function disc(context: Context, { x, y }: Point, radius: number, colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fill();
}

export function hoop(context: Context, radius: number, colour: string, { width = 2, from = 0, share = 1 } = {}): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  context.arc(0, 0, radius, from, from + share * TURN);
  context.stroke();
}

export function slab(context: Context, [x, y, width, height, rounding = 0]: Slab, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, rounding);
  context.fill();
}
type Slab = readonly [x: number, y: number, width: number, height: number, rounding?: number];

export function shape(context: Context, points: readonly Point[], colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.fill();
}

/** Small capitals, centred under the origin, with a dark edge so that they read on any floor. */
export function caption(context: Context, text: string, y: number, colour: string): void {
  Object.assign(context, { font: '800 10px system-ui, sans-serif', textAlign: 'center', lineJoin: 'round' });
  Object.assign(context, { strokeStyle: INK, lineWidth: 3, fillStyle: colour });
  context.strokeText(text, 0, y);
  context.fillText(text, 0, y);
}

/** The corners of a regular polygon round the origin. */
export function corners(count: number, radius: number, turn = 0): Point[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = turn + (i * TURN) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** A `#rrggbb` colour at an opacity. */
export function fade(colour: string, opacity: number): string {
  const byte = Math.round(255 * Math.max(0, Math.min(1, opacity)));
  return colour + byte.toString(16).padStart(2, '0');
}

/** A light that falls away to nothing at its radius. */
export function glow(
  context: Context,
  { x, y, radius }: Point & { radius: number },
  colour: string,
  strength: number,
): CanvasGradient {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const share of [0, 0.2, 0.45, 0.7, 1]) gradient.addColorStop(share, fade(colour, strength * (1 - share) ** 1.8));
  return gradient;
}

export function blankCanvas(width: number, height: number): Context {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

export const ORIGIN: Point = { x: 0, y: 0 };
