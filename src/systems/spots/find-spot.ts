import { Script } from '../../combinators/script.js';
import { checkBoolean, checkCount, checkFunction, guardOptions, refuse } from '../../core/check.js';
import { NODE, Task } from '../../core/task.js';
import { checkBounded } from '../../world/traits/units.js';
import { checkPoint, type Point } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';
import { searchAndBook, type SpotQuery } from './searching.js';

/**
 * Looks for the best place to go: it scores candidates, over as many ticks as the search budget needs. The result is
 * the best that the agent can reach and that nobody has booked, or undefined. It does not go there, but it books the
 * spot until the script that it is in ends, and after that for as long as the agent is on it.
 *
 * @example
 * const spot = await s.start(new FindSpot({ filter: (spot) => spot.isHiddenFrom(grenade) }));
 * if (spot) await s.start(new FindPath(spot));
 */
export class FindSpot extends Task<Point | undefined, Agent> {
  static label = 'FindSpot';
  static savedFields = ['progress'];
  private readonly progress = {};
  readonly #query: SpotQuery;

  constructor(query: SpotQuery = {}) {
    super();
    guardOptions('FindSpot', query, {
      around: checkPoint,
      range: checkBounded,
      spacing: checkBounded,
      candidates: null,
      reachable: checkBoolean,
      shortlist: (subject, count) => checkCount(subject, count, 1),
      filter: checkFunction,
      score: checkFunction,
      rescore: checkFunction,
    });
    const { candidates = [] } = query;
    if (!Array.isArray(candidates)) refuse('FindSpot: candidates', 'an array of points', candidates);
    for (const point of candidates) checkPoint('FindSpot: each candidate', point);
    this.#query = query;
  }

  protected start(): void {
    this.update();
  }

  protected update(): void {
    let holder = this[NODE]!;
    while (holder.parent && !(holder.branch instanceof Script)) holder = holder.parent;
    const path = searchAndBook(this.agent, holder, this.progress, this.#query);
    if (path) this.complete(path.points.at(-1));
  }
}
