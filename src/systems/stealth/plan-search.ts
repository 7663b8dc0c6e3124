import { checkBounded } from '../../world/traits/units.js';
import type { Distance } from '../../world/traits/units.js';
import { checkPoint } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import { planStops } from '../../terrain/queries/area-to-search.js';
import type { SearchStop, Sliced } from '../../terrain/queries/area-to-search.js';
import type { Agent } from '../../world/agent.js';

/** The seconds for which unfinished work is kept, if the agent does not ask again. */
const KEPT_FOR = 1;

/** How far the work has got on one version of the map. */
interface Progress {
  readonly work: Sliced<SearchStop[]>;
  readonly terrainVersion: number;
  steps: number;
}

/**
 * As `areaToSearch`, within the search budget: the key points of an area, each with the arc of directions, `from` and
 * `to`, in which its cells lie. Undefined means that it has not finished: ask again in the next tick.
 */
export function planSearch(agent: Agent, centre: Point, range: Distance): SearchStop[] | undefined {
  checkPoint('planSearch: centre', centre);
  const { serial, world } = agent;
  const { terrainVersion } = world;
  const { base, perception } = world.innerSystems;
  const { plans } = perception;
  const wanted = { serial, x: centre.x, y: centre.y, range: agent.measure(checkBounded('planSearch: range', range)) };
  let survey = plans.surveys.find(
    (old) => old.serial === serial && old.x === wanted.x && old.y === wanted.y && old.range === wanted.range,
  );
  if (survey) survey.until = world.time + KEPT_FOR;
  if (!base.budget.admits(agent)) return undefined;
  if (!survey) plans.surveys = [...plans.surveys, (survey = { ...wanted, steps: 0, until: world.time + KEPT_FOR })];

  // After a restore or a change to the map, the steps that it had taken are taken again, at no charge.
  let progress = survey.cache as Progress | undefined;
  if (progress?.terrainVersion !== terrainVersion) {
    const work = planStops(agent.terrain, survey, survey.range, agent.radius);
    survey.cache = progress = { work, terrainVersion, steps: 0 };
  }
  for (;;) {
    const { done, value } = progress.work.next();
    if (done) {
      plans.surveys = plans.surveys.filter((other) => other !== survey);
      return value;
    }
    if (++progress.steps <= survey.steps) continue;
    survey.steps++;
    base.budget.spend(value);
    if (!base.budget.admits(agent)) return undefined;
  }
}
