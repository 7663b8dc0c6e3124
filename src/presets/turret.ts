import { AimAtPlayer, angleTo, checkOneOf, checkPositive, definePreset, Face, InRange, LookAround } from '../index.js';
import { LosePlayer, Modes, Parallel, Pose, postOf, Race, Reload, Repeat, Script, Sequence } from '../index.js';
import { aimPoint, TakeAim, Volley, Wait } from '../index.js';
import type { Agent, Point, Preset, ScriptContext, TaskFor } from '../index.js';
import { goodSense } from './good-sense.js';
import { callPack, type PackOptions } from './pack.js';
import { lapOf, SHORTEST_LAP, type Slot } from './slots.js';

export interface TurretOptions extends PackOptions {
  /** Default `'burst'`. */
  readonly pattern: 'burst' | 'fan' | 'ring' | 'spiral';
  /** The arc that it sweeps, centred on the way it faces when it is spawned. Default π/2. */
  readonly arc: number;
  /** The seconds for which it locks on before each pattern, and rests after it. Defaults 0.6 and 1. */
  readonly windupTime: number;
  readonly recoverTime: number;
  /** The seconds without sight after which it gives the fight up, and for which it scans about a lead. Defaults 2 and 5. */
  readonly persistence: number;
  readonly scanTime: number;
  /** Slots: what it fires once it has locked on, and what it does undisturbed. */
  readonly attack?: Slot;
  readonly idle?: Slot;
}

/** The rate is the weapon's, so `weapon: { rate }` overrides it. A burst follows its target; the rest keep their angle. */
const PATTERNS = {
  burst: { rate: 8, volley: { rounds: 4 } },
  fan: { rate: 3, volley: { rounds: 3, bullets: 5, arc: 0.8 } },
  ring: { rate: 2, volley: { rounds: 2, bullets: 16, arc: 2 * Math.PI, spin: Math.PI / 16 } },
  spiral: { rate: 12, volley: { rounds: 36, bullets: 2, arc: 2 * Math.PI, spin: Math.PI / 12 } },
};

/** A fixed gun. It sweeps an arc, locks on, and fires a pattern. */
export const turret: Preset<TurretOptions> = /* @__PURE__ */ definePreset<TurretOptions>({
  name: 'turret',
  options: {
    callRange: { cells: 12 },
    pattern: 'burst',
    arc: Math.PI / 2,
    windupTime: 0.6,
    recoverTime: 1,
    persistence: 2,
    scanTime: 5,
  },
  slots: ['attack', 'idle'],
  traits({ pattern, arc, persistence }) {
    checkOneOf('turret: pattern', pattern as string, Object.keys(PATTERNS));
    checkPositive('turret: arc', arc);
    checkPositive('turret: persistence', persistence);
    const weapon = { range: { cells: 12 }, rate: PATTERNS[pattern].rate, magazine: Infinity, spread: 0 };
    const body = { walkSpeed: 0, runSpeed: 0, turnRate: 4, separation: { cells: 0.9 } };
    return { ...body, mindsAllies: true, sight: { angle: Math.PI / 2 }, weapon };
  },
  brain(options, agent) {
    const { facing } = postOf(agent);
    return Modes.onWake({
      ...goodSense(),
      call: callPack(options),
      attack: { when: (me) => me.seesPlayer, alert: 'combat', run: () => engage(options) },
      scan: { lead: true, alert: 'searching', run: (_, lead) => scan(lead.position, options.scanTime) },
      watch: { alert: 'calm', run: (me) => lapOf(options.idle, me) ?? sweep(facing, options.arc) },
    });
  },
});

function scan(place: Point, seconds: number): TaskFor<unknown, Agent> {
  return new Race([new Wait(seconds), new Sequence([new Face(place), new LookAround({ angle: Math.PI, delay: 1 })])]);
}

function sweep(home: number, arc: number): TaskFor<unknown, Agent> {
  return new Sequence([new Face(home, { turnRate: 2 }), new LookAround({ angle: arc, turnRate: 0.8 })]);
}

function engage(options: TurretOptions): TaskFor<unknown, Agent> {
  const firing = new Repeat(() => new Script((s: ScriptContext<Agent>) => fire(s, options), { name: 'fire' }));
  return new Race({ lost: new LosePlayer(options.persistence), aiming: new AimAtPlayer(), firing });
}

async function fire(s: ScriptContext<Agent>, options: TurretOptions): Promise<void> {
  const { agent } = s;
  const { pattern, windupTime, recoverTime, attack } = options;
  if (agent.cooldown('recoverTime')) await s.start(new Pose('recover', agent.cooldown('recoverTime')));
  await s.start(new InRange());
  if (!(await s.start(new TakeAim(windupTime)))) return;
  const angle = pattern === 'burst' ? undefined : angleTo(agent, aimPoint(agent));
  await s.start(attack?.(agent) ?? new Volley({ ...PATTERNS[pattern].volley, angle }));
  const rest = Math.max(recoverTime, SHORTEST_LAP);
  agent.setCooldown('recoverTime', rest);
  await s.start(new Parallel([new Pose('recover', rest), new Reload()]));
}
