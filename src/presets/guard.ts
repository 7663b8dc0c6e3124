import { AimForward, FindPath, HoldPost, Investigate, Notice, Patrol, ReturnTo, SearchArea } from '../index.js';
import { cells, definePreset, Interrupt, Race, Repeat, Script, SpotPlayer, StepBack } from '../index.js';
import type { Agent, Contact, Distance, Point, Preset, RouteMode, ScriptContext, TaskFor } from '../index.js';
import { fight, fightDefaults } from './fight.js';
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
    hearing: { throughWalls: 0.6, footsteps: true },
    presence: { cells: 1.25 },
  },
  brain(options, agent) {
    const { route, routeMode: mode, pauseTime: pause } = options;
    const routine =
      route.length > 0 ? new Patrol(route, { mode, pause }) : new HoldPost(agent, { facing: agent.facing });
    const leaveRoutine = (): TaskFor<void, Agent> => {
      const left = { x: agent.x, y: agent.y };
      return new Repeat(() => new Script((s) => react(s, options, left), { name: 'react' }), {
        until: (isBack) => isBack,
      });
    };
    return new Interrupt(routine, [{ when: () => new Race([new SpotPlayer(), new Notice()]), run: leaveRoutine }]);
  },
});

/** Deals with the newest cause. Returns true when there is none left, and it is back where it left its routine. */
async function react(s: ScriptContext<Agent>, options: GuardOptions, left: Point): Promise<boolean> {
  const { agent } = s;
  const lead = agent.takeLead();
  if (agent.seesPlayer || lead?.via === 'hit' || lead?.via === 'presence') {
    const isStartled = !agent.seesPlayer && lead?.via === 'presence' && agent.alert !== 'combat';
    if (isStartled) await s.start(new StepBack(lead.position, { seconds: options.startleTime }));
    agent.setAlert('combat', agent.contact?.position);
    await fight(s, options);
    return false;
  }

  const cause = lead ?? (agent.alert === 'combat' ? agent.contact : undefined);
  if (!cause) agent.setAlert('calm');
  const busy = cause
    ? new Script((s: ScriptContext<Agent>) => followUp(s, options, cause), { name: 'followUp' })
    : new ReturnTo(left);
  const { winner } = await s.start(new Race({ spotted: new SpotPlayer(), noticed: new Notice(), busy }));
  return winner === 'busy' && !cause;
}

async function followUp(s: ScriptContext<Agent>, options: GuardOptions, { position }: Contact): Promise<void> {
  const { alert } = s.agent;
  if (alert === 'combat' || alert === 'searching') {
    s.agent.setAlert('searching', position);
    await s.start(new Race([new FindPath(position, { within: cells(0.5), nearest: true }), new AimForward()]));
    await s.start(new SearchArea(position, { range: options.searchRange }));
  } else {
    s.agent.setAlert('suspicious', position);
    // Only the first cause stops it, or steady noise would pin it to the spot.
    await s.start(
      new Investigate(position, { hesitate: alert === 'calm' ? options.hesitateTime : 0, look: options.lookTime }),
    );
  }
}
