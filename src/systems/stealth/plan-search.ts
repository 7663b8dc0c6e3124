import { getOrMake } from '../../core/get-or-make.js';
import { checkBounded, type Distance } from '../../world/traits/units.js';
import { checkPoint, distanceToArea, type Point } from '../../terrain/point.js';
import { planStops, type SearchStop } from '../../terrain/queries/area-to-search.js';
import type { Agent } from '../../world/agent.js';
import { advance, newDraft, resume } from '../../world/base/draft.js';
import { stealth, type AreaSearch } from './stealth.js';

/** The seconds for which unfinished work is kept, if the agent does not ask again. */
const KEPT_FOR = 1;
/** As the time until which a survey is kept, this has it dropped in the next tick. */
const FINISHED = -1;

/** Each list of surveys, by their agents' serials. The list is made anew in each tick. */
const indexes = /* @__PURE__ */ new WeakMap<object, Map<number, AreaSearch[]>>();

/**
 * As `areaToSearch`, within the search budget: the key points of an area, each with the arc of directions, `from` and
 * `to`, in which its cells lie. Undefined means that it has not finished: ask again in the next tick.
 */
export function planSearch(agent: Agent, centre: Point, range: Distance): SearchStop[] | undefined {
  checkPoint('planSearch: centre', centre);
  const { serial, world } = agent;
  const plans = world.use(stealth);
  const { base } = plans;
  const wanted = { serial, x: centre.x, y: centre.y, range: agent.measure(checkBounded('planSearch: range', range)) };
  const { surveys } = plans;
  const own = getOrMake(bySerialIn(surveys), serial, () => []);
  const old = own.find(
    ({ x, y, range, until }) => x === wanted.x && y === wanted.y && range === wanted.range && until > FINISHED,
  );
  const survey: AreaSearch = old ?? { until: 0, ...wanted, ...newDraft(base) };
  if (!old) for (const list of [own, surveys]) list.push(survey);
  const work = resume(base, survey, () => stepsOf(agent, survey));
  base.workQueue.share(`area ${serial}`, (allowance) => advance(base, survey, allowance));
  survey.until = work.stops ? FINISHED : world.time + KEPT_FOR;
  return work.stops;
}

function bySerialIn(surveys: readonly AreaSearch[]): Map<number, AreaSearch[]> {
  return getOrMake(indexes, surveys, () => {
    const index = new Map<number, AreaSearch[]>();
    for (const survey of surveys) getOrMake(index, survey.serial, () => []).push(survey);
    return index;
  });
}

function stepsOf({ terrain, radius }: Agent, survey: AreaSearch): NonNullable<AreaSearch['cache']> {
  const steps = planStops(terrain, survey, survey.range, radius);
  return {
    step() {
      const { done, value } = steps.next();
      if (!done) return value;
      this.stops = value;
      return undefined;
    },
    // It starts from the nearest room to the centre, which may itself be a range away.
    touches: (area) => distanceToArea(survey, area) <= 2 * (survey.range + 2 * radius + terrain.cellSize),
  };
}
