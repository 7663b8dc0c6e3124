/** A rectangle that is written to again and again. */
export class Box {
  // Fractions, or the engine would lay these out as whole numbers and have to change its mind.
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;

  /** Makes it hold the line between two points, with a margin all round. */
  around(x0: number, y0: number, x1: number, y1: number, margin: number): this {
    this.left = (x0 < x1 ? x0 : x1) - margin;
    this.top = (y0 < y1 ? y0 : y1) - margin;
    this.right = (x0 < x1 ? x1 : x0) + margin;
    this.bottom = (y0 < y1 ? y1 : y0) + margin;
    return this;
  }
}
