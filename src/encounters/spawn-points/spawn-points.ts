import { guardOptions, refuse, shareWork, statsOfType, Task, World } from '../../index.js';
import type { Agent, AnyEnemyType, Point } from '../../index.js';
import { countWithin, MOST_PLACES } from '../limits.js';
import { rollLane } from '../work-lane.js';
import { Footing } from './footing.js';
import { UNFIT } from './grades.js';
import { Judge } from './judge.js';
import { PLACEMENT, type Placement } from './placement.js';
import { Spacing } from './spacing.js';
import { advanceSurvey, beginSurvey, isFinished, spreadOut, type Survey } from './survey.js';

export interface SpawnPointOptions extends Placement {
  /** How many places are wanted, up to 10,000. Default 1. */
  readonly count?: number;
  /** The enemy that has to fit, and to get to a player from there. Default: one that walks, of the usual size. */
  readonly type?: Partial<AnyEnemyType>;
}

/**
 * Places where an enemy could appear, from which it can reach a player. They are all of the best kind that there is:
 * off screen, or else behind walls, or else far away. So there may be fewer than `count`, or none. It does all its work
 * at once; in play, `FindSpawnPoints` keeps to the budget.
 *
 * @example
 * for (const place of spawnPoints(world, { count: 5, type: grunt })) world.spawn({ ...place }, grunt);
 */
export function spawnPoints(world: World, options: SpawnPointOptions = {}): Point[] {
  if (!(world instanceof World)) refuse('spawnPoints: world', 'a World', world);
  const judge = judgeFor('spawnPoints', world, checked('spawnPoints', options));
  const surveys: Survey[] = [];
  const firsts = new Spacing(judge.apart);
  let lacking = options.count ?? 1;
  for (let survey of beginSurveys(judge, options)) {
    while (!isFinished(survey)) [survey] = advanceSurvey(judge, survey, Infinity);
    surveys.push(survey);
    // The players take turns. If their first turns give enough that nothing can beat, the other players get none.
    const [first] = survey.grade === judge.best ? spreadOut(survey, 0) : [];
    if (first && firsts.take(first) && --lacking === 0) break;
  }
  return bestOf(judge, surveys, options, 0);
}

/** As `spawnPoints`, within the work budget, for a world's script or a brain. The result is the places. */
export class FindSpawnPoints extends Task<Point[], World | Agent> {
  static label = 'FindSpawnPoints';
  static savedFields = ['surveys', 'lane'];
  private surveys: readonly Survey[] | undefined = undefined;
  private lane = 0;
  readonly #options: SpawnPointOptions;

  constructor(options: SpawnPointOptions = {}) {
    super();
    this.#options = checked('FindSpawnPoints', options);
  }

  protected start(): void {
    this.lane = rollLane(this.random);
  }

  protected update(): void {
    const world = this.agent instanceof World ? this.agent : this.agent.world;
    const judge = judgeFor('FindSpawnPoints', world, this.#options);
    this.surveys ??= beginSurveys(judge, this.#options);
    shareWork(world, `spawn points ${this.lane}`, (allowance) => {
      const [surveys, work] = advanceSurveys(judge, this.surveys!, allowance);
      this.surveys = surveys;
      return work;
    });
    if (this.surveys.every(isFinished)) this.complete(bestOf(judge, this.surveys, this.#options, this.lane));
  }
}

function checked(owner: string, options: SpawnPointOptions): SpawnPointOptions {
  guardOptions(owner, options, { ...PLACEMENT, count: countWithin(1, MOST_PLACES), type: checkTraits });
  return { ...options };
}

function checkTraits(subject: string, type: unknown): void {
  if (typeof type !== 'object' || !type) refuse(subject, 'an enemy type, such as shooter()', type);
}

function judgeFor(owner: string, world: World, options: SpawnPointOptions): Judge {
  const { type = {} } = options;
  const brief = { owner, world, placement: options, delay: 0, distrusted: UNFIT };
  return new Judge(brief, new Footing(world, statsOfType(world, type)), type.team);
}

function beginSurveys(judge: Judge, { count = 1 }: SpawnPointOptions): readonly Survey[] {
  return judge.goals.map((goal) => beginSurvey(judge, goal, count, count));
}

function advanceSurveys(judge: Judge, surveys: readonly Survey[], allowance: number): [readonly Survey[], number] {
  let spent = 0;
  const advanced = surveys.map((before) => {
    if (isFinished(before) || spent >= allowance) return before;
    const [survey, work] = advanceSurvey(judge, before, allowance - spent);
    spent += work;
    return survey;
  });
  return [advanced, spent];
}

/** The players take turns, among those who have places of the best grade about them. */
function bestOf(judge: Judge, surveys: readonly Survey[], { count = 1 }: SpawnPointOptions, dice: number): Point[] {
  const best = Math.max(...surveys.map(({ grade }) => grade));
  const lists = surveys.filter(({ grade }) => grade === best).map((survey) => spreadOut(survey, dice));
  const chosen: Point[] = [];
  const spacing = new Spacing(judge.apart);
  for (let rank = 0; chosen.length < count && lists.some((list) => rank < list.length); rank++)
    for (const place of lists.flatMap((list) => list[rank] ?? [])) if (spacing.take(place)) chosen.push(place);
  return chosen.slice(0, count);
}
