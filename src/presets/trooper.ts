import { AimAtPlayer, AimForward, CallSquad, FireInTurn, KeepInRange, LosePlayer, PatrolCompass } from '../index.js';
import { checkPositive, definePreset, Notice, Race, Repeat, Retreat, Script, SpotPlayer, Until } from '../index.js';
import type { Agent, Preset, ScriptContext } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import type { GunmanOptions } from './fight.js';
import { serveOfRevision1 } from './legacy/trooper.js';
import { followLead } from './shooter.js';
import { lapOf, looped, loopedAttack, type Slot } from './slots.js';

export interface TrooperOptions extends GunmanOptions {
  /** The share of its full health below which it flees. Default 0.3. */
  readonly fleeBelow: number;
  /** The seconds for which it keeps chasing or fleeing after detection ends. Default 1.5. */
  readonly persistence: number;
  /** The seconds for which it fires before its token goes to the next. Default 1.5. */
  readonly burstTime: number;
  /** The average seconds between turns on patrol. Default 3. */
  readonly turnEvery: number;
  /** Slots: what it does in place of its patrol, and how it runs away. When that ends, it is cornered. */
  readonly idle?: Slot;
  readonly flee?: Slot;
}

/** One of a squad, which takes turns to fire. Spawn it with `{ squad: 'name' }`. Badly hurt, it flees. */
export const trooper: Preset<TrooperOptions> = /* @__PURE__ */ definePreset<TrooperOptions>({
  name: 'trooper',
  options: { callRange: { cells: 12 }, flank: true, fleeBelow: 0.3, persistence: 1.5, burstTime: 1.5, turnEvery: 3 },
  slots: ['attack', 'footwork', 'idle', 'flee'],
  traits: {
    mindsAllies: true,
    separation: { cells: 1.4 },
    sight: [
      { range: { cells: 7 }, angle: (2 * Math.PI) / 3 },
      { range: { cells: 13 }, angle: Math.PI / 2, movementOnly: true },
    ],
    hearing: { muffling: 1, still: { cells: 1.5 }, walking: { cells: 4 }, running: { cells: 8 } },
    weapon: { range: { cells: 6 } },
  },
  brain(options) {
    checkPositive('trooper: burstTime', options.burstTime);
    checkPositive('trooper: turnEvery', options.turnEvery);
    return new Repeat(() => new Script((s) => serve(s, options), { name: 'serve' }));
  },
});

async function serve(s: ScriptContext<Agent>, options: TrooperOptions): Promise<void> {
  const { agent } = s;
  if (agent.libraryRevision < 2) return serveOfRevision1(s, options);
  const { idle, turnEvery } = options;
  const isHurt = (): boolean => agent.health < options.fleeBelow * agent.maxHealth;
  if (isHurt() && (agent.seesPlayer || agent.leads.length > 0)) return flee(s, options);
  if (agent.seesPlayer) return engage(s, options, isHurt);
  await followLead(s, () => lapOf(idle, agent) ?? new PatrolCompass({ turnEvery }), options);
}

async function engage(s: ScriptContext<Agent>, options: TrooperOptions, hasHadEnough: () => boolean): Promise<void> {
  const { agent } = s;
  const { attack, burstTime, flank } = options;
  const hit = hitOn(agent);
  agent.setAlert('combat', agent.contact!.position);
  agent.takeLead();
  const fighting = new Race({
    lost: new LosePlayer(options.persistence),
    hurt: new Until(hasHadEnough),
    calling: new CallSquad({ range: options.callRange }),
    moving: looped(options.footwork, agent) ?? new KeepInRange(),
    aiming: new AimAtPlayer(),
    firing: new FireInTurn({ burstTime, ...(attack && { attack: () => loopedAttack(attack)! }) }),
  });
  await unlessDiverted(s, fighting, { flank, hit });
}

/** Runs until it has neither seen nor heard the threat for a while, and does not go back to look. Cornered, it fights. */
async function flee(s: ScriptContext<Agent>, options: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isSafe = (): boolean => !agent.seesPlayer && agent.world.time - agent.contact!.time >= options.persistence;
  agent.setAlert('combat', agent.contact!.position);
  await s.start(new Race([new Until(isSafe), options.flee?.(agent) ?? new Retreat(), new AimForward()]));
  agent.takeLead();
  await s.start(new Race([new Until(isSafe), new SpotPlayer(), new Notice(['hit']), new AimAtPlayer()]));
  if (isSafe()) agent.takeLead();
  else await engage(s, { ...options, flank: false }, () => false);
}
