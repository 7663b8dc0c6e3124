// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { AimAndShoot, AimForward, KeepInRange, LosePlayer, Notice, Reload, TakeCover } from '../../index.js';
import { Parallel, Race, Wait } from '../../index.js';
import type { Agent, Distance, ScriptContext } from '../../index.js';

interface FightOptions {
  readonly cover: boolean;
  readonly burstTime: number;
  readonly hideTime: number;
  readonly strafe: Distance;
  readonly flinch: boolean;
  readonly flinchTime: number;
  readonly persistence: number;
}

export async function fightOfRevision1(s: ScriptContext<Agent>, options: FightOptions): Promise<void> {
  s.agent.setAlert('combat', s.agent.contact?.position);
  s.agent.takeLead();
  const { winner } = await s.start(
    new Race({
      lost: new LosePlayer(options.persistence),
      hit: new Notice(options.flinch ? ['hit'] : []),
      spent: new Wait(options.cover ? options.burstTime : Infinity),
      moving: new KeepInRange({ strafe: options.strafe }),
      firing: new AimAndShoot(),
    }),
  );
  if (winner === 'lost') return;
  if (!options.cover) return s.start(new Wait(options.flinchTime));

  const [run] = await s.start(new Parallel([new Race([new TakeCover(), new AimForward()]), new Reload()]));
  if (run.value.arrived) await s.start(new Wait(options.hideTime));
}
