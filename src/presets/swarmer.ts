import { AimAtPlayer, LieDormant, SpotPlayer, Strike, Swarm } from '../index.js';
import { definePreset, Race, Repeat, Script, Wait, WaypointGraph } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext } from '../index.js';
import { checkPositive, refuse } from '../validators.js';

export interface SwarmerOptions {
  /** How near a player wakes it. Default `cells(12)`. Awake, it senses through walls this far, or to `sight.range`. */
  readonly wakeRange: Distance;
  /** How near it has to be to strike, centre to centre, and the seconds between strikes. Defaults `cells(1)` and 0.8. */
  readonly strikeRange: Distance;
  readonly strikeTime: number;
  /** A designer's routes. Default: none, and it follows the grid's flow field. */
  readonly waypoints: WaypointGraph | undefined;
}

/** How long it stays awake with nothing to sense. */
const DROWSY = 1;

/** One of thousands. It lies dormant until a player is near, then runs at them with the rest, and strikes. */
export const swarmer: Preset<SwarmerOptions> = /* @__PURE__ */ definePreset<SwarmerOptions>({
  name: 'swarmer',
  options: { wakeRange: { cells: 12 }, strikeRange: { cells: 1 }, strikeTime: 0.8, waypoints: undefined },
  traits: ({ wakeRange }) => ({
    radius: { cells: 0.25 },
    health: 10,
    runSpeed: { cells: 3.5 },
    separation: { cells: 0.7 },
    sight: [{ cells: 24 }, wakeRange].map((range) => ({ range, angle: 2 * Math.PI, throughWalls: true })),
    senseInterval: 0.1,
    weapon: { damage: 5 },
  }),
  brain(options) {
    checkSwarmer(options);
    return new Repeat(() => new Script((s) => live(s, options), { name: 'live' }));
  },
});

async function live(s: ScriptContext<Agent>, options: SwarmerOptions): Promise<void> {
  const { agent } = s;
  const { wakeRange, strikeRange, strikeTime, waypoints } = options;
  if (agent.alert === 'calm') {
    await s.start(new LieDormant(wakeRange));
    await s.start(new Race({ sensed: new SpotPlayer(), drowsy: new Wait(DROWSY) }));
  }
  if (!agent.seesPlayer) return agent.setAlert('calm');

  agent.setAlert('combat', agent.contact!.position);
  if (await s.start(new Swarm({ within: strikeRange, waypoints }))) {
    await s.start(new Strike(strikeRange));
    await s.start(new Race([new Wait(strikeTime), new AimAtPlayer()]));
  }
}

function checkSwarmer({ strikeTime, waypoints }: SwarmerOptions): void {
  checkPositive('swarmer: strikeTime', strikeTime);
  if (waypoints !== undefined && !(waypoints instanceof WaypointGraph)) {
    refuse('swarmer: waypoints', 'a new WaypointGraph(points, { terrain })', waypoints);
  }
}
