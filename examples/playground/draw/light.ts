import { conePolygon } from 'baddies';
import type { Grid, Point, Terrain } from 'baddies';
import { glow, shape, TURN } from './brush.js';
import type { Context } from './brush.js';

export interface Light extends Point {
  readonly radius: number;
  readonly colour: string;
  readonly strength: number;
}

/** Lights the floor that a point can see, and the edges of the walls that face it. The library casts the shadows. */
export function castLight(context: Context, grid: Grid, light: Light): void {
  const { x, y, radius, colour, strength } = light;
  const outline = conePolygon(stoppedByWalls(grid), { x, y, facing: 0, angle: TURN, range: radius });
  context.save();
  context.globalCompositeOperation = 'lighter';
  shape(context, outline, glow(context, light, colour, strength));

  // Of the outline's edges, those that run along the grid are walls. The rest are the sides of shadows.
  const slack = grid.cellSize / 100;
  const isOnLine = (a: number, b: number, origin: number, step: number): boolean =>
    Math.abs(a - b) < slack && Math.abs(a - origin - step * Math.round((a - origin) / step)) < slack;
  context.beginPath();
  outline.forEach((to, i) => {
    const from = outline.at(i - 1)!;
    const isWall =
      isOnLine(from.x, to.x, grid.origin.x, grid.cellWidth) || isOnLine(from.y, to.y, grid.origin.y, grid.cellHeight);
    if (isWall) context.lineTo(to.x, to.y);
    else context.moveTo(to.x, to.y);
  });
  context.strokeStyle = glow(context, light, colour, 4 * strength);
  context.lineWidth = grid.cellSize / 14;
  context.stroke();
  context.restore();
}

/** The map as light finds it: a bush blocks sight, but casts no shadow. */
function stoppedByWalls(grid: Grid): Terrain {
  return {
    cellSize: grid.cellSize,
    version: grid.version,
    raycast: (from, to) => grid.raycast(from, to, 'shots'),
    canWalk: (from, to, radius) => grid.canWalk(from, to, radius),
    findPath: (from, to) => grid.findPath(from, to),
  };
}
