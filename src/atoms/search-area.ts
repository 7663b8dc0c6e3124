import { Race } from '../combinators/race.js';
import { Repeat } from '../combinators/repeat.js';
import { Script } from '../combinators/script.js';
import { Sequence } from '../combinators/sequence.js';
import { checkFinite, checkOptions } from '../core/check.js';
import type { TaskFor } from '../core/task.js';
import { angleTo, checkPoint, distance } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import { searchArea } from '../terrain/search-area.js';
import type { Agent } from '../world/agent.js';
import { checkDistance, checkPace, toUnits } from '../world/units.js';
import type { Distance, Pace } from '../world/units.js';
import { AimForward } from './aim-forward.js';
import { Do } from './do.js';
import { Face } from './face.js';
import { FindPath } from './find-path.js';

export interface SearchAreaOptions {
  /** How far the area reaches from its centre, on foot. Default `cells(3)`. */
  readonly range?: Distance;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

/** A key point, and the arc of directions in which the area's cells lie from it. */
interface Stop extends Point {
  readonly from: number;
  readonly arc: number;
}

const SWEEP_RATE = 3;

/**
 * Searches the cells within a short walk of a point. It walks to a few key points at the area's extremes and sweeps
 * its gaze over the area from each, so that every cell comes into view. Claims steering and aim. It has no result.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new SearchArea(lead.position)]));
 */
export class SearchArea extends Script<void, Agent> {
  static label = 'SearchArea';
  /** @internal For the overlay. */
  readonly area: { readonly centre: Point; readonly range: Distance };

  constructor(centre: Point, options: SearchAreaOptions = {}) {
    checkOptions('SearchArea', options, ['range', 'speed']);
    checkPoint('SearchArea: centre', centre);
    const { range = { cells: 3 }, speed = 'walk' } = options;
    checkFinite('SearchArea: range', toUnits(checkDistance('SearchArea: range', range), 1));
    checkPace('SearchArea: speed', speed);
    const area = { centre: { x: centre.x, y: centre.y }, range };
    super(async (s) => {
      const stops = await s.start(new Do((agent: Agent) => planStops(agent, area.centre, agent.measure(range))));
      await s.start(new Repeat((lap) => visit(stops[lap]!, speed), { times: stops.length }));
    });
    this.area = area;
  }
}

function visit(stop: Stop, speed: Pace): TaskFor<unknown, Agent> {
  // In thirds, because a turn always takes the shorter way round.
  const sweep = [1, 2, 3].map((third) => new Face(stop.from + (stop.arc * third) / 3, { turnRate: SWEEP_RATE }));
  const walk = new Race([new FindPath(stop, { speed, within: 0, nearest: true }), new AimForward()]);
  return new Sequence([walk, new Face(stop.from), ...sweep]);
}

function planStops({ world: { terrain }, radius }: Agent, centre: Point, range: number): Stop[] {
  const { cells, keyPoints } = searchArea(terrain, centre, { range, radius });
  return keyPoints.map(({ x, y }) => {
    const visible = cells.filter(
      (cell) => distance({ x, y }, cell) > 0 && terrain.raycast({ x, y }, cell, 'sight') === 1,
    );
    const bearings = visible.map((cell) => angleTo({ x, y }, cell)).sort((a, b) => a - b);
    // The arc to sweep is all but the widest gap between two bearings.
    const gaps = bearings.map((bearing, i) => bearing - (bearings[i - 1] ?? bearings.at(-1)! - 2 * Math.PI));
    const widest = gaps.indexOf(Math.max(...gaps));
    return { x, y, from: bearings[widest] ?? 0, arc: 2 * Math.PI - (gaps[widest] ?? 0) };
  });
}
