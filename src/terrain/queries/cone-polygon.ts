import { checkAmount, checkFinite, checkOptions, refuse } from '../../core/check.js';
import { checkPoint, distance, pointAt, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

/** A cone of sight with its tip at `x`, `y`. */
export interface ConeShape extends Point {
  /** The direction of its middle, in radians. */
  readonly facing: number;
  /** Its full opening, from 0 to 2π. */
  readonly angle: number;
  /** Its length, in world units. */
  readonly range: number;
}

const FULL_TURN = 2 * Math.PI;
/** The angle between the first rays is kept within these. */
const WIDEST = FULL_TURN / 48;
const NARROWEST = FULL_TURN / 4096;
/** How far, in cells, the outline may stray from the truth, and how often a gap is halved to bring it closer. */
const SLACK = 0.02;
const HALVINGS = 6;

/**
 * The outline of what a cone can see, clipped by cells that block sight, for drawing.
 * The points go clockwise, starting with the tip unless the cone is a full circle.
 */
export function conePolygon(terrain: Terrain, cone: ConeShape): Point[] {
  checkOptions('conePolygon', cone, ['x', 'y', 'facing', 'angle', 'range']);
  checkPoint('conePolygon: cone', cone);
  const { angle } = cone;
  if (!(typeof angle === 'number' && angle >= 0 && angle <= FULL_TURN)) {
    refuse('conePolygon: angle', 'from 0 to 2π radians', angle);
  }
  const first = checkFinite('conePolygon: facing', cone.facing) - angle / 2;
  const range = checkAmount('conePolygon: range', cone.range);
  const tip = { x: cone.x, y: cone.y };
  const cast = (direction: number): Point =>
    pointAt(tip, direction, range * terrain.raycast(tip, pointAt(tip, direction, range), 'sight'));

  const outline = [cast(first)];
  /** Carries the outline on to `end`, adding points wherever a straight edge would stray. */
  const trace = (from: number, to: number, end: Point, halvings: number): void => {
    const start = outline.at(-1)!;
    const between = (from + to) / 2;
    const middle = cast(between);
    // A long edge may be the side of a shadow, whose middle ray ends close to one end of it.
    const long = distance(start, end) > terrain.cellSize;
    if (halvings > 0 && (long || offLine(middle, start, end) > SLACK * terrain.cellSize)) {
      trace(from, between, middle, halvings - 1);
      trace(between, to, end, halvings - 1);
    } else outline.push(end);
  };

  // Rays half a cell apart at the far end miss no cell.
  const rays = Math.ceil(angle / Math.max(NARROWEST, Math.min(WIDEST, terrain.cellSize / 2 / range)));
  for (let ray = 1; ray <= rays; ray++) {
    const direction = first + (angle * ray) / rays;
    trace(direction - angle / rays, direction, cast(direction), HALVINGS);
  }
  return angle < FULL_TURN ? [tip, ...outline] : outline.slice(0, -1);
}

/** How far a point is from the line through two others. */
function offLine(point: Point, a: Point, b: Point): number {
  const length = distance(a, b);
  return length && Math.abs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / length;
}
