import { checkCount, checkOneOf, checkPoint, refuse } from '../index.js';
import type { Agent, Alarm, Distance, Point, RouteMode, TaskFor } from '../index.js';
import { checkFight, fightDefaults, type FightOptions } from './fight.js';
import type { Slot } from './slots.js';

export interface GuardOptions extends FightOptions {
  /** The points that it walks. Default: none, and it holds the spot and the facing with which it was spawned. */
  readonly route: readonly Point[];
  /** Default `'loop'`. */
  readonly routeMode: RouteMode;
  /** Seconds: at each point of the route (1), facing a cause (0.8), looking round there (2.5), startled (0.2). */
  readonly pauseTime: number;
  readonly hesitateTime: number;
  readonly lookTime: number;
  readonly startleTime: number;
  /** How far it searches from where the trail ends. Default `cells(3)`. */
  readonly searchRange: Distance;
  /** How many of a squad go to look into one thing, while the rest watch. Default 2. */
  readonly investigators: number;
  /** The kinds of clue that alarm it and its squad. Any other only makes it suspicious. Default `['body']`. */
  readonly alarmingClues: readonly string[];
  /** The alarms that it can run to, and the seconds that raising one takes. Defaults: none, and 1.5. */
  readonly alarms: readonly Alarm[];
  readonly alarmTime: number;
  /** Slots: its routine, which is started again when it ends; looking into a place; and searching from one. */
  readonly idle?: Slot;
  readonly investigate?: (place: Point, agent: Agent) => TaskFor<unknown, Agent>;
  readonly search?: (place: Point, agent: Agent) => TaskFor<unknown, Agent>;
}

export const guardDefaults: GuardOptions = {
  ...fightDefaults,
  route: [],
  routeMode: 'loop',
  pauseTime: 1,
  hesitateTime: 0.8,
  lookTime: 2.5,
  startleTime: 0.2,
  searchRange: { cells: 3 },
  investigators: 2,
  alarmingClues: ['body'],
  alarms: [],
  alarmTime: 1.5,
};

export function checkGuard(options: GuardOptions, agent: Agent): void {
  const range = agent.measure(options.searchRange);
  checkFight('guard', options);
  checkOneOf('guard: routeMode', options.routeMode, ['loop', 'there-and-back']);
  if (range === Infinity) refuse('guard: searchRange', 'finite', range);
  checkCount('guard: investigators', options.investigators, 0);
  options.alarms.forEach((alarm, i) => checkPoint(`guard: alarms[${i}]`, alarm));
  for (const kind of options.alarmingClues) {
    if (typeof kind !== 'string') refuse('guard: each of alarmingClues', 'a string', kind);
  }
}
