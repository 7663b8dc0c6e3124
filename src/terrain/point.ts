import { isObject, refuse } from '../core/check.js';
import { atan2, cos, hypot, sin, square } from '../core/math.js';

/** A place in the host's world units, y down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point that can be written to: a host's body, a velocity, or scratch space in a hot loop. */
export interface Vector {
  x: number;
  y: number;
}

/** A rectangle in the world. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/**
 * A vector for a hot loop to write to. It starts with fractions because a JavaScript engine stores whole numbers in
 * another way, and would throw away the loop's optimised code on meeting the first fraction.
 */
export function scratchVector(): Vector {
  return { x: 0.5, y: 0.5 };
}

/** The straight distance between two points. */
export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function squaredDistance(a: Point, b: Point): number {
  return square(b.x - a.x) + square(b.y - a.y);
}

/** How far a point is from the nearest part of an area. */
export function distanceToArea({ x, y }: Point, { left, top, right, bottom }: Area): number {
  return hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** The direction from one point to another, in radians: 0 is right, and π/2 is down. */
export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point that lies `length` away from `from` in the direction `angle`. */
export function pointAt(from: Point, angle: number, length: number): Point {
  return { x: from.x + cos(angle) * length, y: from.y + sin(angle) * length };
}

/** The shortest signed turn from one direction to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}

export function checkPoint(subject: string, point: Point): void {
  if (!isObject(point)) refuse(subject, 'an object with x and y', point);
  if (!Number.isFinite(point.x)) refuse(`${subject}.x`, 'a finite number', point.x);
  if (!Number.isFinite(point.y)) refuse(`${subject}.y`, 'a finite number', point.y);
}

/** The point at a fraction of the way from one point to another. */
export function pointBetween(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
