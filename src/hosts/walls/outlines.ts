import { pointAt, type Area, type Point } from '../../terrain/point.js';

export function boxOutline({ left, top, right, bottom }: Area): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function circleOutline(centre: Point, radius: number): Point[] {
  const SIDES = 24;
  return Array.from({ length: SIDES }, (_, i) => pointAt(centre, (2 * Math.PI * i) / SIDES, radius));
}

export function areaAround(points: readonly Point[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The point itself, if it is in the area. */
export function nearestIn({ left, top, right, bottom }: Area, point: Point): Point {
  const [x, y] = [Math.min(Math.max(point.x, left), right), Math.min(Math.max(point.y, top), bottom)];
  return x === point.x && y === point.y ? point : { x, y };
}
