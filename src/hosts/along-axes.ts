import type { Point } from '../index.js';

/**
 * A step in the world, as a parent with this transform measures it. The matrix starts with the parent's x axis and
 * then its y axis. A parent that is scaled to nothing allows no step.
 */
export function alongAxes(matrix: ArrayLike<number>, x: number, y: number): Point {
  const [a, b, c, d] = [matrix[0]!, matrix[1]!, matrix[2]!, matrix[3]!];
  const area = a * d - b * c;
  return area === 0 ? { x: 0, y: 0 } : { x: (d * x - c * y) / area, y: (a * y - b * x) / area };
}
