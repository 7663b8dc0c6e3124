import { checkFinite, checkOptions, checkPoint, type Pace, type Point } from '../../foundation.js';
import { angleTo, distance, pointAt, spotAt, type Agent, type Path } from '../../foundation.js';
import { GoAndFace } from './go-and-face.js';
import { lengthOf } from './legs.js';

export interface ReturnToOptions {
  /** The way to face once there. Default: as it arrives. */
  readonly facing?: number;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

/** In cells: the furthest short of its place that it stops. */
const SHORTFALL = 6;

/**
 * Walks back to a place, or as near as it can, looking ahead, and takes up a facing there. Claims steering and aim.
 * It stops short of a place on costly ground, if there is plain floor within six cells. The result is as
 * `FindPath`'s. Interrupted, it walks back again from wherever it is left.
 *
 * @example
 * const { x, y, facing } = s.agent;
 * await s.start(new Investigate(noise));
 * await s.start(new ReturnTo({ x, y }, { facing }));
 */
export class ReturnTo extends GoAndFace {
  static label = 'ReturnTo';
  static savedFields: string[] = [];

  constructor(place: Point, options: ReturnToOptions = {}) {
    checkOptions('ReturnTo', options, ['facing', 'speed']);
    checkPoint('ReturnTo: place', place);
    const { facing, speed = 'walk' } = options;
    checkFinite('ReturnTo: facing', facing ?? 0);
    super(place, facing, { speed, within: { cells: 0.1 } });
  }

  protected plan(): Path | undefined {
    const path = super.plan();
    return path && this.agent.terrain.costOfWalk ? stopShort(this.agent, path) : path;
  }
}

/** Goes back along a path from its end, half a cell at a time, until it is that far into plain floor. */
function stopShort(agent: Agent, path: Path): Path {
  if (path.points.length === 0) return path;
  const stride = agent.world.unit / 2;
  const points = [...path.points];
  for (let steps = 0; steps <= 2 * SHORTFALL && points.length > 0; steps++) {
    const end = points.pop()!;
    const before = points.at(-1);
    if (before && distance(end, before) > stride) points.push(pointAt(end, angleTo(end, before), stride));
    if (spotAt(agent, end).cost > 1) continue;
    return steps === 0 ? path : { found: false, points: before ? points : [end], length: lengthOf(agent, points) };
  }
  // It is near already, and on costly ground. It does not go further in if there is anywhere else to stand.
  const isFloorNear = points.length === 0 && hasPlainFloorRound(agent);
  return isFloorNear ? { found: false, points: path.points.slice(0, 1), length: 0 } : path;
}

function hasPlainFloorRound(agent: Agent): boolean {
  const { terrain, radius, world } = agent;
  return Array.from({ length: 8 * SHORTFALL }, (_, i) =>
    pointAt(agent, (i * Math.PI) / 4, (1 + (i >> 3)) * world.unit),
  ).some((point) => terrain.canWalk(point, point, radius) && spotAt(agent, point).cost <= 1);
}
