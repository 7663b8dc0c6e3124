/**
 * How long a point at (x, y), which goes by (dx, dy) in each unit of time, takes to come within `reach` of the origin.
 * It is 0 if it is there already, and Infinity if it never will be. It takes bare numbers because it is in a hot loop.
 */
export function timeToTouch(x: number, y: number, dx: number, dy: number, reach: number): number {
  const outside = x * x + y * y - reach * reach;
  if (outside <= 0) return 0;
  const closing = -(x * dx + y * dy);
  const discriminant = closing * closing - (dx * dx + dy * dy) * outside;
  return closing > 0 && discriminant >= 0 ? outside / (closing + Math.sqrt(discriminant)) : Infinity;
}

/** As `timeToTouch`, for an upright line that goes `stretch` each way from the origin. */
export function timeToTouchTall(x: number, y: number, dx: number, dy: number, reach: number, stretch: number): number {
  const toSide = timeToTouch(x, 0, dx, 0, reach);
  if (Math.abs(y + dy * toSide) <= stretch) return toSide;
  return Math.min(timeToTouch(x, y - stretch, dx, dy, reach), timeToTouch(x, y + stretch, dx, dy, reach));
}
