import { AimAndShoot, AimForward, KeepInRange, LosePlayer, Notice, Reload, TakeCover } from '../index.js';
import { Parallel, Race, Wait } from '../index.js';
import type { Agent, Distance, ScriptContext } from '../index.js';
import { checkPositive } from '../validators.js';

export interface FightOptions {
  /** Whether it fires in bursts, and reloads in cover between them. Default false. */
  readonly cover: boolean;
  /** With `cover`: the seconds of a burst, and of hiding after it. Defaults 3 and 1. */
  readonly burstTime: number;
  readonly hideTime: number;
  /** How fast it sidesteps while shooting; 0 to stand. Default `cells(1.2)`. */
  readonly strafe: Distance;
  /** Whether a hit interrupts its fire, for `flinchTime` or to take cover. Defaults false and 0.5. */
  readonly flinch: boolean;
  readonly flinchTime: number;
  /** The seconds without sight after which it gives the fight up. Default 1. */
  readonly persistence: number;
}

export const fightDefaults: FightOptions = {
  cover: false,
  burstTime: 3,
  hideTime: 1,
  strafe: { cells: 1.2 },
  flinch: false,
  flinchTime: 0.5,
  persistence: 1,
};

/** One round of a gunfight. A target that goes out of sight leaves a lead, which the brain follows next. */
export async function fight(s: ScriptContext<Agent>, options: FightOptions): Promise<void> {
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

export function checkFight(name: string, { burstTime }: FightOptions): void {
  checkPositive(`${name}: burstTime`, burstTime);
}
