import { checkBounded, checkFinite, checkPositive, Dash, definePreset, Face, LosePlayer, Modes } from '../index.js';
import { Parallel, Pose, Race, Repeat, Script, Surround } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext, TaskFor } from '../index.js';
import { goodSense } from './good-sense.js';
import { callPack, type PackOptions } from './pack.js';
import { reach, stroll } from './shooter.js';
import { blowsEvery, lapOf, type Slot } from './slots.js';

export interface RusherOptions extends PackOptions {
  /** How far from its target it circles while it waits, if its dash reaches from there. Default `cells(3)`. */
  readonly circleDistance: Distance;
  /** Defaults `cells(14)` and 0.4, so a dash goes 5.6 cells unless something stops it. */
  readonly dashSpeed: Distance;
  readonly dashTime: number;
  /** The seconds of its wind-up, of its recovery, and of a stun in place of that. Defaults 0.4, 0.8 and 2. */
  readonly windupTime: number;
  readonly recoverTime: number;
  readonly stunTime: number;
  /** The seconds without sight after which it gives the fight up. Default 1.5. */
  readonly persistence: number;
  /** Slots: what it does with its turn, in place of the wind-up and the dash, and what it does undisturbed. */
  readonly attack?: Slot;
  readonly idle?: Slot;
}

const times = { dashTime: 0.4, windupTime: 0.4, recoverTime: 0.8, stunTime: 2, persistence: 1.5 };
/** The option for each rest. It also names a cooldown, so that a rest that is cut off is still owed. */
const RESTS = { recover: 'recoverTime', stunned: 'stunTime' } as const;
const restOf = (me: Agent): string | undefined => Object.entries(RESTS).find(([, name]) => me.cooldown(name))?.[0];

/** A melee fighter. It closes in, waits its turn, winds up, and dashes at where its target was. */
export const rusher: Preset<RusherOptions> = /* @__PURE__ */ definePreset<RusherOptions>({
  name: 'rusher',
  options: { ...times, callRange: { cells: 12 }, circleDistance: { cells: 3 }, dashSpeed: { cells: 14 } },
  slots: ['attack', 'idle'],
  traits({ circleDistance, dashSpeed, dashTime, windupTime, recoverTime, persistence, attack }) {
    checkBounded('rusher: circleDistance', circleDistance);
    checkBounded('rusher: dashSpeed', dashSpeed);
    checkPositive('rusher: dashTime', checkFinite('rusher: dashTime', dashTime));
    checkPositive('rusher: persistence', persistence);
    const weapon = { range: { cells: 1 }, damage: 15, ...(!attack && blowsEvery(windupTime + recoverTime)) };
    return { separation: { cells: 0.9 }, mindsAllies: true, runSpeed: { cells: 5 }, presence: { cells: 1.5 }, weapon };
  },
  brain: (options) =>
    Modes.onWake({
      ...goodSense({ flank: false }),
      call: callPack(options),
      attack: { when: (me) => me.seesPlayer || (me.contact && restOf(me)), alert: 'combat', run: () => brawl(options) },
      reach,
      wander: { alert: 'calm', run: (me) => lapOf(options.idle, me) ?? stroll(2, 1) },
    }),
});

/** A dash often ends with the target behind it, so the fight goes on until a whole bout has passed without sight. */
function brawl(options: RusherOptions): TaskFor<unknown, Agent> {
  return new Repeat(() => new Script((s) => bout(s, options), { name: 'bout' }), { until: (goesOn) => !goesOn });
}

async function bout(s: ScriptContext<Agent>, options: RusherOptions): Promise<boolean> {
  const { agent } = s;
  const owed = restOf(agent);
  if (owed) await s.start(new Pose(owed, agent.cooldown('recoverTime') || agent.cooldown('stunTime')));
  const attack = new Script((inner: ScriptContext<Agent>) => lunge(inner, options), { name: 'lunge' });
  const range = options.attack ? Infinity : 0.8 * agent.measure(options.dashSpeed) * options.dashTime;
  const turn = new Surround(attack, { distance: Math.min(agent.measure(options.circleDistance), range) });
  const { winner, value } = await s.start(new Race({ lost: new LosePlayer(options.persistence), turn }));
  if (value) agent.setCooldown(RESTS[value], options[RESTS[value]]);
  if (value) await s.start(new Pose(value, options[RESTS[value]]));
  return winner === 'turn';
}

/** It picks its line as it begins to wind up, so a player who heeds that can step aside. */
async function lunge(s: ScriptContext<Agent>, options: RusherOptions): Promise<keyof typeof RESTS> {
  const { agent } = s;
  if (options.attack) return s.start(options.attack(agent)).then(() => 'recover');
  const { position, target } = agent.contact!;
  await s.start(new Parallel([new Pose('windup', options.windupTime), new Face(position)]));
  const dash = new Dash(position, { speed: options.dashSpeed, seconds: options.dashTime, stopAt: target });
  const { value } = await s.start(new Race([dash, new Pose('dash')]));
  const met = value?.touched ? target : value?.bystander;
  if (met && agent.world.hostile(agent, met)) agent.emit('strike', { target: met, damage: agent.stats.weapon.damage });
  return value?.hitWall ? 'stunned' : 'recover';
}
