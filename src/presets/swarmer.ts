import { AimAtPlayer, LieDormant, Notice, Pursue, SpotPlayer, Strike, Swarm } from '../index.js';
import { checkPositive, definePreset, Race, refuse, Repeat, Script, Wait, WaypointGraph } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { liveOfRevision1 } from './legacy/swarmer.js';
import { lapOf, looped, type Slot } from './slots.js';

export interface SwarmerOptions {
  /** How near a player wakes it. Default `cells(12)`. Awake, it senses through walls this far, or to `sight.range`. */
  readonly wakeRange: Distance;
  /** How near it has to be to strike, centre to centre, and the seconds between strikes. Defaults `cells(1)` and 0.8. */
  readonly strikeRange: Distance;
  readonly strikeTime: number;
  /** A designer's routes. Default: none, and it follows the grid's flow field. */
  readonly waypoints: WaypointGraph | undefined;
  /** Slots: what it does on getting within `strikeRange`, and in place of lying dormant. */
  readonly attack?: Slot;
  readonly idle?: Slot;
}

/** How long it stays awake with nothing to sense. */
const DROWSY = 1;

/** One of thousands. It lies dormant until a player is near, then runs at them with the rest, and strikes. */
export const swarmer: Preset<SwarmerOptions> = /* @__PURE__ */ definePreset<SwarmerOptions>({
  name: 'swarmer',
  options: { wakeRange: { cells: 12 }, strikeRange: { cells: 1 }, strikeTime: 0.8, waypoints: undefined },
  slots: ['attack', 'idle'],
  traits: ({ wakeRange, strikeRange }) => ({
    radius: { cells: 0.25 },
    health: 10,
    runSpeed: { cells: 3.5 },
    avoidance: false,
    separation: { cells: 0.7 },
    sight: [{ cells: 24 }, wakeRange].map((range) => ({ range, angle: 2 * Math.PI, throughWalls: true })),
    senseInterval: 0.1,
    weapon: { damage: 5, range: strikeRange },
  }),
  brain(options) {
    const { strikeTime, waypoints } = options;
    checkPositive('swarmer: strikeTime', strikeTime);
    if (waypoints !== undefined && !(waypoints instanceof WaypointGraph)) {
      refuse('swarmer: waypoints', 'a new WaypointGraph(points, { terrain })', waypoints);
    }
    return new Repeat(() => new Script((s) => live(s, options), { name: 'live' }));
  },
});

async function live(s: ScriptContext<Agent>, options: SwarmerOptions): Promise<void> {
  const { agent } = s;
  if (agent.libraryRevision < 2) return liveOfRevision1(s, options);
  const { strikeRange: range, strikeTime, waypoints, attack } = options;
  if (agent.alert === 'calm' && !hitOn(agent)) await rest(s, options);
  if (!agent.seesPlayer) return answerHit(s, range);

  agent.setAlert('combat', agent.contact!.position);
  const hit = hitOn(agent);
  if (hit) agent.takeLead();
  if (!(await unlessDiverted(s, new Swarm({ within: range, waypoints }), { range, hit }))) return;
  await s.start(lapOf(attack, agent) ?? new Strike(range));
  if (!attack) await s.start(new Race([new Wait(strikeTime), new AimAtPlayer()]));
}

async function rest(s: ScriptContext<Agent>, { wakeRange, idle }: SwarmerOptions): Promise<void> {
  if (!idle) await s.start(new LieDormant(wakeRange));
  const meanwhile = looped(idle, s.agent) ?? new Wait(DROWSY);
  await s.start(new Race({ sensed: new SpotPlayer(), hit: new Notice(['hit']), meanwhile }));
}

/** Hit from beyond its senses, it runs at where that came from. Otherwise it settles down. */
async function answerHit(s: ScriptContext<Agent>, range: Distance): Promise<void> {
  const hit = hitOn(s.agent);
  if (!hit) return s.agent.setAlert('calm');
  s.agent.takeLead();
  s.agent.setAlert('searching', hit.position);
  await unlessDiverted(s, new Race([new SpotPlayer(), new Notice(['hit']), new Pursue(hit.position)]), { range, hit });
}
