import { AimAndShoot, AimForward, CallSquad, KeepInRange, LosePlayer, Notice, Pose, Pursue } from '../index.js';
import { checkBoolean, checkDistance, checkFactory, checkNotNegative, checkOptions, checkPositive } from '../index.js';
import { checkTask, Modes, Parallel, Race, Reload, Script, SpotPlayer, TakeCover, Wait } from '../index.js';
import type { Agent, Distance, Mode, ScriptContext } from '../index.js';
import { goodSense } from './good-sense.js';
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

/** The mode of a gunman who sees a target. */
export function gunfight(options: FightOptions): Mode {
  return {
    when: (me) => me.seesPlayer,
    alert: 'combat',
    run: () => new Script((s) => round(s, options), { name: 'round' }),
  };
}

async function round(s: ScriptContext<Agent>, options: FightOptions): Promise<void> {
  const { agent } = s;
  agent.takeLead();
  const { winner } = await s.start(
    new Race({
      lost: new LosePlayer(options.persistence),
      hit: new Notice(options.flinch ? ['hit'] : []),
      spent: new Wait(options.cover ? options.burstTime : Infinity),
      calling: new CallSquad({ range: options.callRange }),
      moving: looped(options.footwork, agent) ?? new KeepInRange({ strafe: options.strafe }),
      firing: loopedAttack(options.attack) ?? new AimAndShoot(),
    }),
  );
  if (winner === 'lost') return;
  if (!options.cover) return s.start(new Wait(options.flinchTime));

  const [run] = await s.start(new Parallel([new Race([new TakeCover(), new AimForward()]), new Reload()]));
  if (!run.value.arrived) return;
  await s.start(new Pose('hide', options.hideTime));
  await s.start(new Race([new SpotPlayer(), new Wait(COMING_BACK), new Pursue(agent.contact!.position)]));
}

/** One round, with good sense, as one step of a script. */
export async function fight(s: ScriptContext<Agent>, options: FightOptions): Promise<void> {
  s.agent.setAlert('combat', s.agent.contact?.position);
  const modes = { ...goodSense({ flank: options.flank }), attack: { run: gunfight(options).run } };
  await s.start(Modes.onWake(modes, { once: true }));
}

export function fightOptions(overrides: Partial<FightOptions>): FightOptions {
  checkOptions('fight', overrides, [...Object.keys(fightDefaults), 'attack', 'footwork']);
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  const options = {
    ...fightDefaults,
    ...Object.fromEntries(given.map(([name, value]) => [name, checked(name, value)])),
  };
  checkPositive('fight: burstTime', options.burstTime);
  return options;
}

function checked(name: string, value: unknown): unknown {
  const fallback = fightDefaults[name as keyof FightOptions];
  if (typeof fallback === 'boolean') return checkBoolean(`fight: ${name}`, value);
  if (typeof fallback === 'number') return checkNotNegative(`fight: ${name}`, value);
  if (fallback) return checkDistance(`fight: ${name}`, value);
  checkFactory(`fight: ${name}`, value);
  return (agent: Agent) => {
    const task = (value as Slot)(agent);
    checkTask(`fight: what ${name} returns`, task);
    return task;
  };
}
