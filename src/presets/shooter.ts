import { AimForward, Notice, Pursue, SpotPlayer, WalkAround } from '../index.js';
import { checkPositive, definePreset, Parallel, Race, Repeat, Script, Sequence, Wait } from '../index.js';
import type { Agent, Alert, Preset, ScriptContext, TaskFor, Traits } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { checkFight, fight, fightDefaults, type FightOptions } from './fight.js';
import { followLeadOfRevision1 } from './legacy/follow-lead.js';
import { lapOf, type Slot } from './slots.js';

export interface ShooterOptions extends FightOptions {
  /** Undisturbed: the seconds on the move, and then standing. Defaults 2 and 1. */
  readonly strollTime: number;
  readonly standTime: number;
  /** A slot: what it does undisturbed, in place of one stroll. */
  readonly idle?: Slot;
}

export const shooterDefaults: ShooterOptions = { ...fightDefaults, strollTime: 2, standTime: 1 };
export const shooterSlots = ['attack', 'footwork', 'idle'] as const;
export const shooterTraits: Traits = { separation: { cells: 0.9 }, mindsAllies: true };

/** The least seconds that it spends on a lead, so that one near by does not make its alert flicker. */
const SECOND_LOOK = 1;

/** An arena gunman. It strolls, shoots on sight, and runs to wherever it last sensed a player. */
export const shooter: Preset<ShooterOptions> = /* @__PURE__ */ definePreset({
  name: 'shooter',
  options: shooterDefaults,
  slots: shooterSlots,
  traits: shooterTraits,
  brain(options) {
    checkShooter('shooter', options);
    return new Repeat(() => new Script((s) => hunt(s, options), { name: 'hunt' }));
  },
});

/** One decision: fight what it sees, or else follow a lead, or else stroll. */
export async function hunt(s: ScriptContext<Agent>, options: ShooterOptions): Promise<void> {
  if (s.agent.seesPlayer) await fight(s, options);
  else await followLead(s, () => stroll(s.agent, options), options);
}

/** Runs to its newest lead, or idles if it has none. Sight or a newer lead breaks either off. */
export async function followLead(
  s: ScriptContext<Agent>,
  idle: () => TaskFor<unknown, Agent>,
  { flank, mood = 'calm' }: { readonly flank: boolean; readonly mood?: Alert },
): Promise<void> {
  const { agent } = s;
  if (agent.libraryRevision < 2) return followLeadOfRevision1(s, idle(), mood);
  const hit = hitOn(agent);
  const lead = agent.takeLead();
  // One that loses sight, but is called to where an ally has it, is still in the fight.
  const isStillFighting = agent.alert === 'combat' && lead?.via === 'call' && lead.target !== undefined;
  agent.setAlert(isStillFighting ? 'combat' : lead ? 'searching' : mood, lead?.position);
  const busy = lead ? new Parallel([new Pursue(lead.position), new Wait(SECOND_LOOK)]) : idle();
  const untilNews = new Race({ spotted: new SpotPlayer(), noticed: new Notice(), busy });
  await (lead ? unlessDiverted(s, untilNews, { flank, hit }) : s.start(untilNews));
}

export function stroll(agent: Agent, { idle, strollTime, standTime }: ShooterOptions): TaskFor<unknown, Agent> {
  if (idle) return lapOf(idle, agent)!;
  return new Sequence([new Race([new Wait(strollTime), new WalkAround(), new AimForward()]), new Wait(standTime)]);
}

export function checkShooter(name: string, options: ShooterOptions): void {
  checkFight(name, options);
  checkPositive(`${name}: strollTime + standTime`, options.strollTime + options.standTime);
}
