import { AimAtPlayer, checkPositive, definePreset, LieDormant, Modes, Race, refuse, Script } from '../index.js';
import { Sequence, Strike, Swarm, Wait, WaypointGraph } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext } from '../index.js';
import { goodSense } from './good-sense.js';
import { callPack, type PackOptions } from './pack.js';
import { reach } from './shooter.js';
import { blowsEvery, lapOf, looped, type Slot } from './slots.js';

export interface SwarmerOptions extends PackOptions {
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
  options: {
    callRange: { cells: 0 },
    wakeRange: { cells: 12 },
    strikeRange: { cells: 1 },
    strikeTime: 0.8,
    waypoints: undefined,
  },
  slots: ['attack', 'idle'],
  traits: ({ wakeRange, strikeRange, strikeTime, attack }) => ({
    radius: { cells: 0.25 },
    health: 10,
    runSpeed: { cells: 3.5 },
    avoidance: false,
    separation: { cells: 0.7 },
    sight: [{ cells: 24 }, wakeRange].map((range) => ({ range, angle: 2 * Math.PI, throughWalls: true })),
    senseInterval: 0.1,
    weapon: { damage: 5, range: strikeRange, ...(!attack && blowsEvery(strikeTime)) },
  }),
  brain(options) {
    const { wakeRange, strikeRange, strikeTime, waypoints, idle } = options;
    checkPositive('swarmer: strikeTime', strikeTime);
    if (waypoints !== undefined && !(waypoints instanceof WaypointGraph)) {
      refuse('swarmer: waypoints', 'a new WaypointGraph(points, { terrain })', waypoints);
    }
    return Modes.onWake({
      ...goodSense({ range: strikeRange, flank: false }),
      call: callPack(options),
      attack: {
        // It senses further than it is woken from, so one that has just been spawned first tries to rest.
        when: (me, mode) => me.seesPlayer && (mode ?? me.alert !== 'calm'),
        alert: 'combat',
        run: () => new Script((s) => attack(s, options), { name: 'attack' }),
      },
      reach: { ...reach, lead: ({ via }, me) => via === 'hit' || (via === 'call' && heedsCalls(me, options)) },
      rest: {
        alert: 'calm',
        run: (me) => looped(idle, me) ?? new Sequence([new LieDormant(wakeRange), new Wait(DROWSY)]),
      },
    });
  },
});

/** One that has to go for someone learns where that is by calls. */
function heedsCalls(me: Agent, { callRange }: PackOptions): boolean {
  return me.measure(callRange) > 0 || me.effects.some(({ focusesOn }) => focusesOn);
}

async function attack(s: ScriptContext<Agent>, options: SwarmerOptions): Promise<unknown> {
  const { strikeRange, strikeTime, waypoints } = options;
  s.agent.takeLead();
  if (!(await s.start(new Swarm({ within: strikeRange, waypoints })))) return;
  if (options.attack) return s.start(lapOf(options.attack, s.agent)!);
  // A cooldown outlives this script, so a stun does not bring the next strike forward.
  const left = s.agent.cooldown('strikeTime');
  if (!left) await s.start(new Strike(strikeRange));
  s.agent.setCooldown('strikeTime', left || strikeTime);
  return s.start(new Race([new Wait(left || strikeTime), new AimAtPlayer()]));
}
