import { AimForward, Notice, Pursue, SpotPlayer, WalkAround } from '../index.js';
import { definePreset, Race, Repeat, Script, Sequence, Wait } from '../index.js';
import type { Agent, Alert, Preset, ScriptContext, TaskFor, Traits } from '../index.js';
import { checkPositive } from '../validators.js';
import { checkFight, fight, fightDefaults } from './fight.js';
import type { FightOptions } from './fight.js';

export interface ShooterOptions extends FightOptions {
  /** Undisturbed: the seconds on the move, and then standing. Defaults 2 and 1. */
  readonly strollTime: number;
  readonly standTime: number;
}

export const shooterDefaults: ShooterOptions = { ...fightDefaults, strollTime: 2, standTime: 1 };
export const shooterTraits: Traits = { separation: { cells: 0.9 } };

/** An arena gunman. It strolls, shoots on sight, and runs to wherever it last sensed a player. */
export const shooter: Preset<ShooterOptions> = /* @__PURE__ */ definePreset({
  name: 'shooter',
  options: shooterDefaults,
  traits: shooterTraits,
  brain(options) {
    checkShooter('shooter', options);
    return new Repeat(() => new Script((s) => hunt(s, options), { name: 'hunt' }));
  },
});

/** One decision: fight what it sees, or else follow a lead, or else stroll. */
export async function hunt(s: ScriptContext<Agent>, options: ShooterOptions): Promise<void> {
  if (s.agent.seesPlayer) await fight(s, options);
  else await followLead(s, stroll(options));
}

/** Runs to its newest lead, or idles if it has none. Sight or a newer lead breaks either off. */
export async function followLead(
  s: ScriptContext<Agent>,
  idle: TaskFor<unknown, Agent>,
  mood: Alert = 'calm',
): Promise<void> {
  const lead = s.agent.takeLead();
  s.agent.setAlert(lead ? 'searching' : mood, lead?.position);
  const busy = lead ? new Pursue(lead.position) : idle;
  await s.start(new Race({ spotted: new SpotPlayer(), noticed: new Notice(), busy }));
}

export function stroll({ strollTime, standTime }: ShooterOptions): TaskFor<unknown, Agent> {
  return new Sequence([new Race([new Wait(strollTime), new WalkAround(), new AimForward()]), new Wait(standTime)]);
}

export function checkShooter(name: string, options: ShooterOptions): void {
  checkFight(name, options);
  checkPositive(`${name}: strollTime + standTime`, options.strollTime + options.standTime);
}
