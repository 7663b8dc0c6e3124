import { checkBoolean, checkBounded, checkFinite, checkFunction, checkPoint, refuse } from '../../index.js';
import type { Area, Distance, Guard, Point, World } from '../../index.js';

/** Where enemies may appear. */
export interface Placement {
  /** A rectangle that they have to be in, such as a room. Default: anywhere. */
  readonly area?: Area;
  /** How near to any player they may be. Default: `cells(4)`, or `cells(2)` in a room that is too small for that. */
  readonly nearest?: Distance;
  /** How far from the player whom they are to reach. Default: `cells(40)`, or what the `area` or the `camera` needs. */
  readonly farthest?: Distance;
  /** The least distance between two places. Default: a body's width, and at least `cells(1)`. */
  readonly apart?: Distance;
  /** Whether places that no player can see come before the rest. Default true, but false with `at`. */
  readonly hidden?: boolean;
  /** Gives what the camera shows, or each of several cameras. Places outside that are the best of all. */
  readonly camera?: () => Area | readonly Area[];
  /** What they are to reach in place of a player, such as a base. They keep their distance from it too. */
  readonly around?: Point;
}

export const PLACEMENT: Record<keyof Placement, Guard> = {
  area: checkArea,
  nearest: checkBounded,
  farthest: checkBounded,
  apart: checkBounded,
  hidden: checkBoolean,
  camera: checkFunction,
  around: checkPoint,
};

export function checkArea(subject: string, area: Area): Area {
  if (area?.left === undefined) refuse(subject, 'a rectangle, as { left, top, right, bottom }', area);
  for (const side of ['left', 'top', 'right', 'bottom'] as const) checkFinite(`${subject}.${side}`, area[side]);
  if (area.right < area.left) refuse(`${subject}.right`, `at least its left, ${area.left}`, area.right);
  if (area.bottom < area.top) refuse(`${subject}.bottom`, `at least its top, ${area.top}`, area.bottom);
  return area;
}

/** As `agent.measure`, without an agent. */
export function measure({ unit }: Pick<World, 'unit'>, distance: Distance): number {
  return typeof distance === 'number' ? distance : distance.cells * unit;
}
