import {
  AimAndShoot,
  AimForward,
  bestLead,
  CallSquad,
  checkOptions,
  checkPositive,
  definePreset,
  KeepInRange,
} from '../index.js';
import { LosePlayer, Modes, Notice, Parallel, Pose, Pursue, Race, Reload, Script, SpotPlayer } from '../index.js';
import { TakeCover, Wait, type Agent, type Distance, type ScriptContext, type TaskFor } from '../index.js';
import { goodSense } from './good-sense.js';
import type { PackOptions } from './pack.js';
import { looped, loopedAttack, type Slot } from './slots.js';

/** What every gunman takes. */
export interface GunmanOptions extends PackOptions {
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

const times = { burstTime: 3, hideTime: 1, flinchTime: 0.5, persistence: 1 };
const switches = { flank: true, cover: false, flinch: false };
export const fightDefaults: FightOptions = { callRange: { cells: 12 }, strafe: { cells: 1.2 }, ...switches, ...times };

/** One round of a gunfight: a burst, and then a flinch or a trip to cover. */
export function gunfight(options: FightOptions): TaskFor<void, Agent> {
  return new Script((s) => round(s, options), { name: 'round' });
}

async function round(s: ScriptContext<Agent>, options: FightOptions): Promise<void> {
  // The seconds for which it counts as still fighting on its way back from cover.
  const COMING_BACK = 3;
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

  agent.takeLead();
  const [run] = await s.start(new Parallel([new Race([new TakeCover(), new AimForward()]), new Reload()]));
  if (!run.value.arrived) return;
  // It boils its leads down to one, by which it will search if nobody is there when it comes back.
  const lead = bestLead(agent);
  agent.takeLead();
  if (lead) agent.tell(lead.position, lead.target);
  await s.start(new Pose('hide', options.hideTime));
  await s.start(new Race([new SpotPlayer(), new Wait(COMING_BACK), new Pursue(agent.contact!.position)]));
}

const withGoodSense = /* @__PURE__ */ definePreset<FightOptions>({
  name: 'fight',
  options: fightDefaults,
  slots: ['attack', 'footwork'],
  brain(options) {
    checkPositive('fight: burstTime', options.burstTime);
    return Modes.onWake(
      { ...goodSense({ flank: options.flank }), attack: { run: () => gunfight(options) } },
      { once: true },
    );
  },
});

export function fight(s: ScriptContext<Agent>, options: Partial<FightOptions>): Promise<void> {
  checkOptions('fight', options, [...Object.keys(fightDefaults), 'attack', 'footwork']);
  const round = withGoodSense(options).brain(s.agent);
  s.agent.setAlert('combat', s.agent.contact?.position);
  return s.start(round).then(() => {});
}
