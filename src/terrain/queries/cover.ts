import { checkAmount, checkOneOf, checkOptions } from '../../core/check.js';
import { checkPoint, distance, pointAt, pointBetween, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

type Rays = Pick<Terrain, 'cellSize' | 'raycast'>;

export interface HidingOptions {
  /** Where shots come from. */
  readonly threat: Point;
  /** The centre of the body. */
  readonly spot: Point;
  /** Half the side of the square body. */
  readonly radius: number;
  /** With `'sight'`, it asks whether the body can be seen. Default `'shots'`. */
  readonly channel?: 'shots' | 'sight';
}

export interface CoverSpotOptions {
  /** Half the side of the square body. */
  readonly radius: number;
  /** How far from the threat a spot may be, in world units. */
  readonly range: number;
}

/**
 * Whether something that blocks shots lies between the threat and every part of a square body.
 * A slit that exposes less than a thousandth of its side may be overlooked.
 */
export function isHidden(terrain: Terrain, options: HidingOptions): boolean {
  checkOptions('isHidden', options, ['threat', 'spot', 'radius', 'channel']);
  checkPoint('isHidden: threat', options.threat);
  checkPoint('isHidden: spot', options.spot);
  const channel = checkOneOf('isHidden: channel', options.channel ?? 'shots', ['shots', 'sight'] as const);
  const rays: Rays = { cellSize: terrain.cellSize, raycast: (from, to) => terrain.raycast(from, to, channel) };
  return hides(rays, options.threat, options.spot, checkAmount('isHidden: radius', options.radius));
}

/**
 * Places just behind the first obstacle on each of 32 rays from a threat, where a body fits and is wholly hidden.
 * They come clockwise from the east, and may not be reachable.
 */
export function coverSpots(terrain: Terrain, threat: Point, options: CoverSpotOptions): Point[] {
  checkOptions('coverSpots', options, ['radius', 'range']);
  checkPoint('coverSpots: threat', threat);
  const radius = checkAmount('coverSpots: radius', options.radius);
  return spotsBehindCover(terrain, threat, radius, checkAmount('coverSpots: range', options.range));
}

/** As `coverSpots`, for arguments that have been checked. */
export function spotsBehindCover(terrain: Terrain, threat: Point, radius: number, range: number): Point[] {
  const RAYS = 32;
  // How many quarter cells beyond an obstacle still count as just behind it.
  const TRIES = 4;
  // No obstacle is followed further than this many cells: the diagonal of the largest grid.
  const MAX_DEPTH = 5800;
  const step = terrain.cellSize / 4;

  const spotAlong = (angle: number): Point | undefined => {
    const obstacle = range * terrain.raycast(threat, pointAt(threat, angle, range), 'shots');
    const end = Math.min(range, obstacle + MAX_DEPTH * terrain.cellSize);
    for (let along = obstacle + step, tries = 0; along <= end && tries < TRIES; along += step) {
      const onRay = pointAt(threat, angle, along);
      if (!terrain.canWalk(onRay, onRay, radius)) continue;
      tries++;
      // A ray that only clips an obstacle leaves the body sticking out, so try a little to each side too.
      for (const aside of [0, radius, -radius]) {
        const spot = pointAt(onRay, angle + Math.PI / 2, aside);
        const usable = distance(threat, spot) <= range && terrain.canWalk(spot, spot, radius);
        if (usable && hides(terrain, threat, spot, radius)) return spot;
      }
    }
    return undefined;
  };

  const spots: Point[] = [];
  for (let ray = 0; ray < RAYS; ray++) {
    const spot = spotAlong((2 * Math.PI * ray) / RAYS);
    if (spot) spots.push(spot);
  }
  return spots;
}

/** As `isHidden`, for arguments that have been checked. */
export function hides(terrain: Rays, threat: Point, spot: Point, radius: number): boolean {
  // How often an edge of a body is halved in looking for a slit that exposes it.
  const HALVINGS = 10;
  // Keeps a body's corners out of the walls that it touches, where every ray would count as blocked.
  const INSET = 1 - 1e-5;
  /** Where a shot at a point is stopped, if it is. */
  const impact = (target: Point): Point | undefined => {
    const fraction = terrain.raycast(threat, target, 'shots');
    return fraction < 1 ? pointBetween(threat, target, fraction) : undefined;
  };

  // Two shots that stop within a cell of each other have hit cells that touch, so nothing passes between them.
  const shielded = (a: Point, b: Point, halvings: number, hitA = impact(a), hitB = impact(b)): boolean => {
    if (!hitA || !hitB) return false;
    if (halvings === 0 || distance(hitA, hitB) < INSET * terrain.cellSize) return true;
    const middle = pointBetween(a, b, 0.5);
    const hit = impact(middle);
    return !!hit && shielded(a, middle, halvings - 1, hitA, hit) && shielded(middle, b, halvings - 1, hit, hitB);
  };

  // The two edges that meet at the nearest corner are all that the threat could see.
  const dx = (threat.x < spot.x ? -radius : radius) * INSET;
  const dy = (threat.y < spot.y ? -radius : radius) * INSET;
  const corner = { x: spot.x + dx, y: spot.y + dy };
  return (
    shielded(corner, { x: spot.x - dx, y: corner.y }, HALVINGS) &&
    shielded(corner, { x: corner.x, y: spot.y - dy }, HALVINGS)
  );
}
