import { checkCount, checkOneOf, checkPoint, checkPositive, definePreset, distance, Do, Hesitate } from '../index.js';
import { HoldPost, KeepPlace, LookInto, Modes, Notice, Patrol, postOf, Pursue, Race, RaiseAlarm } from '../index.js';
import { refuse, Script, SearchArea, Sequence, StepBack, tellAllies } from '../index.js';
import type { Agent, Alarm, Contact, Distance, Point, Preset, RouteMode, ScriptContext, TaskFor } from '../index.js';
import { fightDefaults, gunfight, type FightOptions } from './fight.js';
import { goodSense } from './good-sense.js';
import { looped, type Slot } from './slots.js';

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

const defaults: GuardOptions = {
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

/** A stealth-game sentry. It keeps to its routine, looks into what it half senses, and searches for what it loses. */
export const guard: Preset<GuardOptions> = /* @__PURE__ */ definePreset<GuardOptions>({
  name: 'guard',
  options: defaults,
  slots: ['attack', 'footwork', 'idle', 'investigate', 'search'],
  traits: {
    walkSpeed: { cells: 1.6 },
    separation: { cells: 0.8 },
    sight: [
      { range: { cells: 7 }, angle: Math.PI / 3, fivePoint: true },
      { range: { cells: 10 }, angle: (5 * Math.PI) / 6, fivePoint: true, peripheral: true },
    ],
    hearing: { muffling: 0.4, footsteps: true },
    presence: { cells: 1.25 },
    mindsAllies: true,
    cautionTime: 30,
    weapon: { range: { cells: 6 } },
  },
  brain(options, agent) {
    checkGuard(options, agent);
    const {
      idle,
      route,
      routeMode,
      pauseTime,
      investigate,
      investigators,
      lookTime,
      search,
      searchRange: range,
    } = options;
    const post = postOf(agent);
    const routine = (): TaskFor<unknown, Agent> =>
      route.length
        ? new Patrol(route, { routeMode, pauseTime, keepsPost: true })
        : new HoldPost(post, { facing: post.facing });
    return Modes.onWake({
      startle: {
        when: (me) => me.alert !== 'combat' && (me.seesPlayer || me.leads.some(isThreat)),
        run: (_, cause) => new Script((s) => startle(s, cause, options), { name: 'startle' }),
      },
      ...goodSense({
        flank: (me, mode) => options.flank && (mode === 'attack' || mode === 'track') && me.contact?.target,
      }),
      attack: gunfight(options),
      report: {
        lead: ({ clue }) => options.alarmingClues.includes(clue!),
        alert: 'searching',
        run: (_, find) =>
          new Sequence([
            tellSquad(find, Infinity),
            runForAlarm(options),
            new Race([new Notice(), new Pursue(find.position)]),
          ]),
      },
      // Word of a target, of an ally in trouble or of an alarm leaves no room for doubt.
      track: {
        lead: ({ via, target, cause }, { alert }) =>
          alert === 'searching' || alert === 'combat' || (via === 'call' && !!(target ?? cause)),
        alert: ({ alert }, lead) =>
          isThreat(lead) || (alert === 'combat' && lead.target && lead.via !== 'sight') ? 'combat' : 'searching',
        // A sighting may have been too short for the fight to call anyone, and it should not search alone.
        run: (_, lead) =>
          new Sequence([tellSquad(lead, lead.via === 'sight' ? options.callRange : 0), new Pursue(lead.position)]),
      },
      search: {
        when: (_, mode) => mode === 'attack' || mode === 'report' || mode === 'track',
        alert: 'searching',
        run: (me, { position }) => search?.(position, me) ?? new SearchArea(position, { range }),
      },
      hesitate: {
        when: (me) => me.alert === 'calm' && me.leads.length,
        alert: 'suspicious',
        run: () => new Hesitate(options.hesitateTime),
      },
      lookInto: {
        lead: true,
        alert: 'suspicious',
        run: (_, lead) => new LookInto(lead, { investigate, investigators, lookTime }),
      },
      routine: { alert: 'calm', resume: true, run: (me) => new KeepPlace(looped(idle, me) ?? routine()) },
    });
  },
});

const isThreat = ({ via }: Contact): boolean => via === 'hit' || via === 'presence';

async function startle(s: ScriptContext<Agent>, { position, target }: Contact, options: GuardOptions): Promise<void> {
  const { agent } = s;
  if (distance(agent, position) < agent.stats.presence)
    await s.start(new StepBack(position, { seconds: options.startleTime }));
  agent.setAlert('combat', position);
  if (options.alarms.length === 0) return;
  agent.takeLead();
  await s.start(runForAlarm(options));
  if (!agent.seesPlayer && agent.leads.length === 0) agent.tell(position, target);
}

/** A hit stops it, and then it stands and fights. */
function runForAlarm({ alarms, alarmTime }: GuardOptions): TaskFor<unknown, Agent> {
  return new Race([new Notice(['hit']), new RaiseAlarm(alarms, { seconds: alarmTime })]);
}

/** Tells those within range who are not already alarmed. */
function tellSquad(news: Contact, range: Distance): TaskFor<unknown, Agent> {
  const filter = ({ alert }: Agent): boolean => alert === 'calm' || alert === 'suspicious';
  return new Do((me: Agent) => void tellAllies(me, news, { range, squad: true, filter }));
}

function checkGuard(options: GuardOptions, agent: Agent): void {
  const range = agent.measure(options.searchRange);
  checkPositive('guard: burstTime', options.burstTime);
  checkOneOf('guard: routeMode', options.routeMode, ['loop', 'there-and-back']);
  if (range === Infinity) refuse('guard: searchRange', 'finite', range);
  checkCount('guard: investigators', options.investigators, 0);
  for (const name of ['route', 'alarms'] as const)
    options[name].forEach((at, i) => checkPoint(`guard: ${name}[${i}]`, at));
  for (const kind of options.alarmingClues) {
    if (typeof kind !== 'string') refuse('guard: each of alarmingClues', 'a string', kind);
  }
}
