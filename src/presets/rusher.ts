import { Dash, definePreset, Face, LosePlayer, Parallel, Pose, Race, Repeat, Script, Surround } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext } from '../index.js';
import { checkBounded, checkFinite, checkPositive } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { followLead, shooterDefaults, shooterTraits, stroll } from './shooter.js';
import type { Slot } from './slots.js';

export interface RusherOptions {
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

/** A melee fighter. It closes in, waits its turn, winds up, and dashes at where its target was. */
export const rusher: Preset<RusherOptions> = /* @__PURE__ */ definePreset<RusherOptions>({
  name: 'rusher',
  options: {
    circleDistance: { cells: 3 },
    dashSpeed: { cells: 14 },
    dashTime: 0.4,
    windupTime: 0.4,
    recoverTime: 0.8,
    stunTime: 2,
    persistence: 1.5,
  },
  slots: ['attack', 'idle'],
  traits({ circleDistance, dashSpeed, dashTime, persistence }) {
    checkBounded('rusher: circleDistance', circleDistance);
    checkBounded('rusher: dashSpeed', dashSpeed);
    checkPositive('rusher: dashTime', checkFinite('rusher: dashTime', dashTime));
    checkPositive('rusher: persistence', persistence);
    const weapon = { range: { cells: 1 }, damage: 15 };
    return { ...shooterTraits, runSpeed: { cells: 5 }, presence: { cells: 1.5 }, weapon };
  },
  brain: (options) => new Repeat(() => new Script((s) => prowl(s, options), { name: 'prowl' })),
});

/** One decision: make one attack, or else follow a lead, or else stroll. */
async function prowl(s: ScriptContext<Agent>, options: RusherOptions): Promise<void> {
  const { agent } = s;
  const idle = (): ReturnType<Slot> => stroll(agent, { ...shooterDefaults, idle: options.idle });
  if (!agent.seesPlayer) return followLead(s, idle, { flank: false });
  // A dash often ends with the target behind it, so the fight goes on until a whole bout has passed without sight.
  const bouts = (): Script<boolean, Agent> => new Script((inner) => bout(inner, options), { name: 'bout' });
  await s.start(new Repeat(bouts, { until: (goesOn) => !goesOn }));
}

async function bout(s: ScriptContext<Agent>, options: RusherOptions): Promise<boolean> {
  const { agent } = s;
  const hit = hitOn(agent);
  agent.setAlert('combat', agent.contact?.position);
  if (agent.seesPlayer) agent.takeLead();
  const attack = new Script((inner: ScriptContext<Agent>) => lunge(inner, options), { name: 'lunge' });
  const reach = options.attack ? Infinity : 0.8 * agent.measure(options.dashSpeed) * options.dashTime;
  const turn = new Surround(attack, { distance: Math.min(agent.measure(options.circleDistance), reach) });
  const ended = await unlessDiverted(s, new Race({ lost: new LosePlayer(options.persistence), turn }), { hit });
  if (ended?.winner !== 'turn') return false;
  if (ended.value)
    await s.start(new Pose(ended.value, ended.value === 'stunned' ? options.stunTime : options.recoverTime));
  return true;
}

/** It picks its line as it begins to wind up, so a player who heeds that can step aside. */
async function lunge(s: ScriptContext<Agent>, options: RusherOptions): Promise<'recover' | 'stunned'> {
  const { agent } = s;
  if (options.attack) {
    await s.start(options.attack(agent));
    return 'recover';
  }
  const { position, target } = agent.contact!;
  await s.start(new Parallel([new Pose('windup', options.windupTime), new Face(position)]));
  const dash = new Dash(position, { speed: options.dashSpeed, seconds: options.dashTime, stopAt: target });
  const { value } = await s.start(new Race([dash, new Pose('dash')]));
  if (value?.touched) agent.emit('strike', { target: target!, damage: agent.stats.weapon.damage });
  return value?.hitWall ? 'stunned' : 'recover';
}
