import { distance, areaToSearch } from 'baddies';
import type { Point, Random } from 'baddies';
import type { Level } from 'baddies/levels';

/** In cells: the half-side of the largest body, and how far on foot the game strays from the player's start. */
const RADIUS = 0.35;
const REACH = 40;

/** The part of a level on which the game is played. */
export class Stage {
  readonly start: Point;
  readonly radius: number;
  private readonly places: Point[];

  constructor(
    readonly level: Level,
    private readonly random: Random,
  ) {
    const { grid } = level;
    this.radius = RADIUS * grid.cellSize;
    this.start = findStart(level);
    this.places = areaToSearch(grid, this.start, { range: REACH * grid.cellSize, radius: this.radius }).cells;
  }

  /** A place that the player can reach, between so many cells from a point. If there is none: `fallback`, or any. */
  placeNear(point: Point, least: number, most: number, fallback?: Point): Point {
    const { cellSize } = this.level.grid;
    const fitting = this.places.filter((place) => {
      const away = distance(point, place) / cellSize;
      return away >= least && away <= most;
    });
    return fitting.length > 0 ? this.random.pick(fitting) : (fallback ?? this.random.pick(this.places));
  }
}

/** The open cell nearest to the object that is named or classed as a player or a start, or else to the map's middle. */
function findStart({ name, grid, objects }: Level): Point {
  const marker = objects.find((object) => /player|start/i.test(`${object.name} ${object.class}`));
  const wanted = marker ?? grid.centreOf(grid.columns / 2, grid.rows / 2);
  let best: Point | undefined;
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const centre = grid.centreOf(column, row);
      if (!grid.isSolid(column, row) && (!best || distance(centre, wanted) < distance(best, wanted))) best = centre;
    }
  }
  if (!best) throw new Error(`every cell of ${name} is solid; give a map with open ground`);
  return best;
}
