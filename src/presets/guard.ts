import { AimAtPlayer, HoldPost, Investigate, Notice, Patrol, Pursue, ReturnTo, SearchArea } from '../index.js';
import { definePreset, distance, Interrupt, Race, Script, Sequence, SpotPlayer, StepBack, Wait } from '../index.js';
import type { Agent, Distance, Point, Preset, RouteMode, ScriptContext, TaskFor } from '../index.js';
import { checkOneOf, refuse } from '../validators.js';
import { checkFight, fight, fightDefaults } from './fight.js';
import type { FightOptions } from './fight.js';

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
}

/** A stealth-game sentry. It keeps to its routine, looks into what it half senses, and searches for what it loses. */
export const guard: Preset<GuardOptions> = /* @__PURE__ */ definePreset<GuardOptions>({
  name: 'guard',
  options: {
    ...fightDefaults,
    route: [],
    routeMode: 'loop',
    pauseTime: 1,
    hesitateTime: 0.8,
    lookTime: 2.5,
    startleTime: 0.2,
    searchRange: { cells: 3 },
  },
  traits: {
    walkSpeed: { cells: 1.6 },
    separation: { cells: 0.8 },
    sight: [
      { range: { cells: 7 }, angle: Math.PI / 3, fivePoint: true },
      { range: { cells: 10 }, angle: (5 * Math.PI) / 6, fivePoint: true, peripheral: true },
    ],
    hearing: { muffling: 0.4, footsteps: true },
    presence: { cells: 1.25 },
    weapon: { range: { cells: 6 } },
  },
  brain(options, agent) {
    checkGuard(options, agent);
    const { route, routeMode, pauseTime } = options;
    const routine = route.length
      ? new Patrol(route, { routeMode, pauseTime })
      : new HoldPost(agent, { facing: agent.facing });
    return new Interrupt(routine, [{ when: anyCause, run: () => leaveRoutine(agent, options) }]);
  },
});

function anyCause(): TaskFor<unknown, Agent> {
  return new Race([new SpotPlayer(), new Notice()]);
}

function isThreatened({ seesPlayer, leads }: Agent): boolean {
  return seesPlayer || leads.some(({ via }) => via === 'hit' || via === 'presence');
}

/** It will come back to this spot, once no cause is left to keep it away. */
function leaveRoutine({ x, y, facing }: Agent, options: GuardOptions): TaskFor<unknown, Agent> {
  const run = (): TaskFor<void, Agent> => new Script((s) => respond(s, options), { name: 'respond' });
  return new Interrupt(new ReturnTo({ x, y }, { facing }), [{ when: anyCause, run }]);
}

async function respond(s: ScriptContext<Agent>, options: GuardOptions): Promise<void> {
  const { agent } = s;
  const cause = agent.contact!.position;
  if (isThreatened(agent)) {
    const isStartled = agent.alert !== 'combat' && distance(agent, cause) < agent.stats.presence;
    if (isStartled) await s.start(new StepBack(cause, { seconds: options.startleTime }));
    await fight(s, options);
  } else if (agent.alert === 'calm') {
    agent.setAlert('suspicious', cause);
    const threat = new Race([new SpotPlayer(), new Notice(['hit', 'presence'])]);
    await s.start(new Race([threat, new Wait(options.hesitateTime), new AimAtPlayer()]));
  }
  if (!isThreatened(agent)) await followUp(s, options);
}

/** Goes to the newest cause: for a look round if it only suspects, and to search if it has been in a fight. */
async function followUp(s: ScriptContext<Agent>, { lookTime, searchRange }: GuardOptions): Promise<void> {
  const { agent } = s;
  const { position } = agent.takeLead() ?? agent.contact!;
  const suspects = agent.alert === 'suspicious';
  agent.setAlert(suspects ? 'suspicious' : 'searching', position);
  const done = suspects
    ? new Investigate(position, { hesitateTime: 0, lookTime })
    : new Sequence([new Pursue(position), new SearchArea(position, { range: searchRange })]);
  const { winner } = await s.start(new Race({ newer: anyCause(), done }));
  if (winner === 'done') agent.setAlert('calm');
}

function checkGuard(options: GuardOptions, agent: Agent): void {
  const { routeMode } = options;
  const range = agent.measure(options.searchRange);
  checkFight('guard', options);
  checkOneOf('guard: routeMode', routeMode, ['loop', 'there-and-back']);
  if (range === Infinity) refuse('guard: searchRange', 'finite', range);
}
