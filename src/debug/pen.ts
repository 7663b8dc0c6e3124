import type { Ink, Sketch } from '../core/sketch.js';
import type { Point } from '../terrain/point.js';

export type CanvasContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Draws at world points through the context's transform, with lines and marks that keep their size at any zoom. */
export class Pen implements Sketch {
  /** One CSS pixel, in world units. */
  readonly pixel: number;
  /** The circle round all that the canvas shows. */
  readonly view: Point & { readonly radius: number };
  readonly #context: CanvasContext;
  readonly #alpha: number;

  constructor(context: CanvasContext) {
    const { a, b, c, d, e, f } = context.getTransform();
    const { canvas } = context;
    const area = a * d - b * c;
    const zoom = Math.sqrt(Math.abs(area));
    const density = 'clientWidth' in canvas && canvas.clientWidth > 0 ? canvas.width / canvas.clientWidth : 1;
    const [x, y] = [canvas.width / 2 - e, canvas.height / 2 - f];
    const radius = Math.hypot(canvas.width, canvas.height) / 2 / Math.min(Math.hypot(a, b), Math.hypot(c, d));
    this.#context = context;
    this.#alpha = context.globalAlpha;
    this.pixel = density / zoom;
    this.view = { x: (d * x - c * y) / area, y: (a * y - b * x) / area, radius };
  }

  line(points: readonly Point[], ink: Ink): void {
    this.#trace(points);
    this.#paint(ink);
  }

  polygon(points: readonly Point[], ink: Ink): void {
    this.#trace(points);
    this.#context.closePath();
    this.#paint(ink);
  }

  /** A circle too big to pass through the view, as an endless range is, is left out. */
  circle(centre: Point, radius: number, ink: Ink): void {
    if (!(radius > 0 && radius < this.farthestFrom(centre))) return;
    this.#context.beginPath();
    this.#context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
    this.#paint(ink);
  }

  square({ x, y }: Point, half: number, ink: Ink): void {
    this.#context.beginPath();
    this.#context.rect(x - half, y - half, 2 * half, 2 * half);
    this.#paint(ink);
  }

  /** Text centred above a point. */
  mark(text: string, { x, y }: Point, colour: string): void {
    const context = this.#context;
    context.save();
    context.translate(x, y);
    context.scale(this.pixel, this.pixel);
    Object.assign(context, { font: 'bold 16px sans-serif', textAlign: 'center', textBaseline: 'bottom' });
    Object.assign(context, { globalAlpha: this.#alpha, fillStyle: colour });
    context.fillText(text, 0, -3);
    context.restore();
  }

  /** No part of the view is further than this from the point. */
  farthestFrom({ x, y }: Point): number {
    return Math.hypot(x - this.view.x, y - this.view.y) + this.view.radius;
  }

  #trace(points: readonly Point[]): void {
    this.#context.beginPath();
    for (const { x, y } of points) this.#context.lineTo(x, y);
  }

  #paint({ colour, fill = 0, edge = 0, width = 1, dashed = false }: Ink): void {
    const context = this.#context;
    context.fillStyle = context.strokeStyle = colour;
    context.globalAlpha = this.#alpha * fill;
    if (fill > 0) context.fill();
    context.globalAlpha = this.#alpha * edge;
    context.lineWidth = width * this.pixel;
    context.setLineDash(dashed ? [4 * this.pixel, 4 * this.pixel] : []);
    if (edge > 0) context.stroke();
  }
}
