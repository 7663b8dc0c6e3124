import { bestLead, checkCount, checkOneOf, checkPoint, checkPositive, definePreset } from '../index.js';
import { distance, Hesitate, HoldPost, KeepPlace, LookInto, Modes, Patrol, postOf } from '../index.js';
import { RaiseAlarm, refuse, SearchArea, StepBack, Track } from '../index.js';
import type { Agent, Alarm, Alert, Condition, Contact, Distance, LookIntoOptions } from '../index.js';
import type { Point, Preset, RouteMode, TaskFor } from '../index.js';
import { fightDefaults, gunfight, type FightOptions } from './fight.js';
import { goodSense } from './good-sense.js';
import { looped, type Slot } from './slots.js';

export interface GuardOptions extends FightOptions, LookIntoOptions {
  readonly investigators: number;
  readonly lookTime: number;
  /** The points that it walks. Default: none, and it holds the spot and the facing with which it was spawned. */
  readonly route: readonly Point[];
  /** Default `'loop'`. */
  readonly routeMode: RouteMode;
  /** Seconds: at each point of the route (1), facing a cause (0.8), startled (0.2), raising an alarm (1.5). */
  readonly pauseTime: number;
  readonly hesitateTime: number;
  readonly startleTime: number;
  readonly alarmTime: number;
  /** How far it searches from where the trail ends. Default `cells(3)`. */
  readonly searchRange: Distance;
  /** The kinds of clue that alarm it and its squad. Any other only makes it suspicious. Default `['body']`. */
  readonly alarmingClues: readonly string[];
  /** The alarms that it can run to. Default: none. */
  readonly alarms: readonly Alarm[];
  /** Slots: its routine, which is started again when it ends; and searching from a place. */
  readonly idle?: Slot;
  readonly search?: (place: Point, agent: Agent) => TaskFor<unknown, Agent>;
}

const times = { pauseTime: 1, hesitateTime: 0.8, lookTime: 2.5, startleTime: 0.2, alarmTime: 1.5 };
const duties = { route: [], alarms: [], alarmingClues: ['body'], searchRange: { cells: 3 }, investigators: 2 };
const cone = { range: { cells: 7 }, angle: Math.PI / 3, fivePoint: true };
const sight = [cone, { ...cone, range: { cells: 10 }, angle: (5 * Math.PI) / 6, peripheral: true }];
const senses = { sight, hearing: { muffling: 0.4, footsteps: true }, presence: { cells: 1.25 }, mindsAllies: true };
const body = { walkSpeed: { cells: 1.6 }, separation: { cells: 0.8 }, weapon: { range: { cells: 6 } } };

/** A stealth-game sentry. It keeps to its routine, looks into what it half senses, and searches for what it loses. */
export const guard: Preset<GuardOptions> = /* @__PURE__ */ definePreset<GuardOptions>({
  name: 'guard',
  options: { ...fightDefaults, ...times, ...duties, routeMode: 'loop' },
  slots: ['attack', 'footwork', 'idle', 'investigate', 'search'],
  traits: { ...senses, ...body, cautionTime: 30 },
  brain(options, agent) {
    checkGuard(options, agent);
    const { route, routeMode, pauseTime, investigate, investigators, lookTime, searchRange: range } = options;
    const { facing, ...post } = postOf(agent);
    const patrol = { routeMode, pauseTime, keepsPost: true };
    const beat: Slot = () => (route.length ? new Patrol(route, patrol) : new HoldPost(post, { facing }));
    const alarm: Slot = () => new RaiseAlarm(options.alarms, { seconds: options.alarmTime, flinch: true });
    const search = options.search ?? ((place) => new SearchArea(place, { range }));
    const isAlarming = ({ clue }: Contact): boolean => options.alarmingClues.includes(clue!);
    const looking = { investigate, investigators, lookTime };
    const { standDown, stepOff, ...habits } = goodSense({ flank: options.flank && isAfterSomeone });
    return Modes.onWake({
      standDown,
      stepOff,
      startle: { when: isStartled, run: (_, { position }) => new StepBack(position, { seconds: options.startleTime }) },
      alarm: { when: owesAlarm, alert: 'combat', resume: true, run: alarm },
      ...habits,
      attack: { when: (me) => me.seesPlayer, alert: 'combat', run: () => gunfight(options) },
      report: { lead: isAlarming, alert: 'searching', run: (me, find) => new Track(find, { errand: alarm(me) }) },
      track: { lead: leavesNoDoubt, alert: levelFor, run: (_, lead) => track(lead, options.callRange) },
      search: { when: isTrailOver, alert: 'searching', run: (me, { position }) => search(position, me) },
      hesitate: { when: isPuzzled, alert: 'suspicious', run: () => new Hesitate(options.hesitateTime) },
      lookInto: { lead: true, alert: 'suspicious', run: (_, lead) => new LookInto(lead, looking) },
      routine: { alert: 'calm', resume: true, run: (me) => new KeepPlace(looped(options.idle, me) ?? beat(me)) },
    });
  },
});

const isSurprised: Condition = (me, mode) =>
  me.alert !== 'combat' && mode !== 'leash' && (me.seesPlayer || bestLead(me, ['hit', 'presence']));
/** A brain that begins in a fight may have cut off a run for the alarm. If that was raised, the mode ends at once. */
const owesAlarm: Condition = (me, mode) => isSurprised(me, mode) || (!mode && me.alert === 'combat');
const isStartled: Condition = (me, mode) =>
  mode !== 'startle' && isSurprised(me, mode) && distance(me, me.contact!.position) < me.stats.presence;
const isAfterSomeone: Condition = (me, mode) => (mode === 'attack' || mode === 'track') && me.contact?.target;
const isTrailOver: Condition = (_, mode) => mode === 'attack' || mode === 'report' || mode === 'track';
const isPuzzled: Condition = (me) => me.alert === 'calm' && bestLead(me);
/** Any lead does once it is alarmed, and so does word of a target, of an ally in trouble or of an alarm. */
const leavesNoDoubt = ({ via, target, cause }: Contact, { alert }: Agent): boolean =>
  alert === 'searching' || alert === 'combat' || (via === 'call' && !!(target ?? cause));
/** It is still in the fight while it has any sign of its enemy but the place where it lost sight. */
const levelFor = ({ alert }: Agent, { via, target }: Contact): Alert =>
  alert === 'combat' && (via === 'hit' || (target && via !== 'sight')) ? 'combat' : 'searching';
/** A sighting may have been too short for the fight to call anyone, and it should not search alone. */
const track = (lead: Contact, range: Distance): Track =>
  new Track(lead, { callRange: lead.via === 'sight' ? range : 0 });

function checkGuard(options: GuardOptions, agent: Agent): void {
  checkPositive('guard: burstTime', options.burstTime);
  checkOneOf('guard: routeMode', options.routeMode, ['loop', 'there-and-back']);
  if (agent.measure(options.searchRange) === Infinity) refuse('guard: searchRange', 'finite', Infinity);
  checkCount('guard: investigators', options.investigators, 0);
  options.route.forEach((point, i) => checkPoint(`guard: route[${i}]`, point));
  options.alarms.forEach((alarm, i) => checkPoint(`guard: alarms[${i}]`, alarm));
  for (const kind of options.alarmingClues)
    if (typeof kind !== 'string') refuse('guard: each of alarmingClues', 'a string', kind);
}
