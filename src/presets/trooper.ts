import { AimAtPlayer, AimForward, CallSquad, FireInTurn, KeepInRange, LosePlayer, PatrolCompass } from '../index.js';
import { checkPositive, definePreset, Modes, Notice, Race, Retreat, Script, SpotPlayer, Until } from '../index.js';
import type { Agent, Preset, ScriptContext, TaskFor } from '../index.js';
import type { GunmanOptions } from './fight.js';
import { goodSense } from './good-sense.js';
import { reach } from './shooter.js';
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
    const { flank, fleeBelow, idle, turnEvery } = options;
    return Modes.onWake({
      ...goodSense({ flank: (_, mode) => flank && (mode === 'attack' || mode === 'reach') }),
      flee: {
        when: (me) => me.health < fleeBelow * me.maxHealth && (me.seesPlayer || me.leads.length),
        alert: 'combat',
        run: () => new Script((s) => flee(s, options), { name: 'flee' }),
      },
      attack: { when: (me) => me.seesPlayer, alert: 'combat', run: (me) => engage(me, options) },
      reach,
      patrol: { alert: 'calm', run: (me) => lapOf(idle, me) ?? new PatrolCompass({ turnEvery }) },
    });
  },
});

function engage(me: Agent, options: TrooperOptions): TaskFor<unknown, Agent> {
  const { attack, burstTime, callRange, footwork, persistence } = options;
  me.takeLead();
  return new Race({
    lost: new LosePlayer(persistence),
    calling: new CallSquad({ range: callRange }),
    moving: looped(footwork, me) ?? new KeepInRange(),
    aiming: new AimAtPlayer(),
    firing: new FireInTurn({ burstTime, ...(attack && { attack: () => loopedAttack(attack)! }) }),
  });
}

/** Runs until it has neither seen nor heard the threat for a while, and does not go back to look. Cornered, it fights. */
async function flee(s: ScriptContext<Agent>, options: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isSafe = (): boolean => !agent.seesPlayer && agent.world.time - agent.contact!.time >= options.persistence;
  await s.start(new Race([new Until(isSafe), options.flee?.(agent) ?? new Retreat(), new AimForward()]));
  agent.takeLead();
  await s.start(new Race([new Until(isSafe), new SpotPlayer(), new Notice(['hit']), new AimAtPlayer()]));
  if (isSafe()) agent.takeLead();
  else await s.start(engage(agent, options));
}
