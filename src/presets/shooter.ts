import { AimForward, FindPath, Notice, SpotPlayer, WalkAround } from '../index.js';
import { cells, definePreset, Race, Repeat, Script, Sequence, Wait } from '../index.js';
import type { Agent, Preset, ScriptContext, TaskFor, Traits } from '../index.js';
import { fight, fightDefaults } from './fight.js';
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
  brain: (options) => new Repeat(() => new Script((s) => hunt(s, options, stroll(options)), { name: 'hunt' })),
});

/** Fights what it sees. Otherwise it follows its newest lead, or idles, until it senses something. */
export async function hunt(
  s: ScriptContext<Agent>,
  options: FightOptions,
  idle: TaskFor<unknown, Agent>,
): Promise<void> {
  const { agent } = s;
  if (agent.seesPlayer) {
    agent.setAlert('combat', agent.contact?.position);
    return fight(s, options);
  }
  const lead = agent.takeLead();
  agent.setAlert(lead ? 'searching' : 'calm', lead?.position);
  const busy = lead ? new FindPath(lead.position, { within: cells(0.5), nearest: true }) : idle;
  await s.start(new Race({ spotted: new SpotPlayer(), noticed: new Notice(), looking: new AimForward(), busy }));
}

export function stroll({ strollTime, standTime }: ShooterOptions): TaskFor<unknown, Agent> {
  return new Sequence([new Race([new Wait(strollTime), new WalkAround()]), new Wait(standTime)]);
}
