import { AimAndShoot, AimForward, CallSquad, KeepInRange, LosePlayer, Notice, Pose, Pursue } from '../index.js';
import { checkPositive, Parallel, Race, Reload, SpotPlayer, TakeCover, Wait } from '../index.js';
import type { Agent, Distance, ScriptContext } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { fightOfRevision1 } from './legacy/fight.js';
import { looped, loopedAttack, type Slot } from './slots.js';

/** What every gunman takes. */
export interface GunmanOptions {
  /** How far it calls its squad to a target that it sees; 0 for not at all. Default `cells(12)`. */
  readonly callRange: Distance;
  /** Whether its squad may send it round by another way in. Default true. */
  readonly flank: boolean;
  /** Slots: how it attacks (`AimAndShoot`) and moves meanwhile (`KeepInRange`). Each is started again when it ends. */
  readonly attack?: Slot;
  readonly footwork?: Slot;
}

export interface FightOptions extends GunmanOptions {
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
  callRange: { cells: 12 },
  flank: true,
  cover: false,
  burstTime: 3,
  hideTime: 1,
  strafe: { cells: 1.2 },
  flinch: false,
  flinchTime: 0.5,
  persistence: 1,
};

/** The seconds for which it counts as still fighting on its way back from cover. */
const COMING_BACK = 3;

/** One round of a gunfight. A target that goes out of sight leaves a lead, which the brain follows next. */
export async function fight(s: ScriptContext<Agent>, options: FightOptions): Promise<void> {
  const { agent } = s;
  if (agent.libraryRevision < 2) return fightOfRevision1(s, options);
  const hit = hitOn(agent);
  agent.setAlert('combat', agent.contact?.position);
  agent.takeLead();
  const burst = new Race({
    lost: new LosePlayer(options.persistence),
    hit: new Notice(options.flinch ? ['hit'] : []),
    spent: new Wait(options.cover ? options.burstTime : Infinity),
    calling: new CallSquad({ range: options.callRange }),
    moving: looped(options.footwork, agent) ?? new KeepInRange({ strafe: options.strafe }),
    firing: loopedAttack(options.attack) ?? new AimAndShoot(),
  });
  const ended = await unlessDiverted(s, burst, { flank: options.flank, hit });
  if (!ended || ended.winner === 'lost') return;
  if (!options.cover) return s.start(new Wait(options.flinchTime));

  const [run] = await s.start(new Parallel([new Race([new TakeCover(), new AimForward()]), new Reload()]));
  if (!run.value.arrived) return;
  await s.start(new Pose('hide', options.hideTime));
  const back = new Race([new SpotPlayer(), new Wait(COMING_BACK), new Pursue(agent.contact!.position)]);
  await unlessDiverted(s, back);
}

export function checkFight(name: string, { burstTime }: FightOptions): void {
  checkPositive(`${name}: burstTime`, burstTime);
}
