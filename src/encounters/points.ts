import { checkPoint, distance, refuse, type Point } from '../index.js';

/** Gives copies. */
export function checkPoints(subject: string, points: readonly Point[], least: number): Point[] {
  if (!Array.isArray(points) || points.length < least)
    refuse(subject, `an array of at least ${least === 1 ? 'one point' : `${least} points`}`, points);
  return Array.from(points, (point: Point, i) => {
    checkPoint(`${subject}[${i}]`, point);
    return { x: point.x, y: point.y };
  });
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where a stretch comes nearest to a place: how far along it, from 0 to 1, and how far away. */
export function nearestOn(from: Point, to: Point, place: Point): { share: number; away: number } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((place.x - from.x) * dx + (place.y - from.y) * dy) / (dx * dx + dy * dy) || 0;
  const share = Math.max(0, Math.min(1, along));
  return { share, away: distance(place, between(from, to, share)) };
}
