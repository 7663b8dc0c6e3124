import { AimAtPlayer, AimForward, FireInTurn, Flee, KeepInRange, LosePlayer, PatrolCompass } from '../index.js';
import { definePreset, Race, Repeat, Script, Until } from '../index.js';
import type { Agent, Preset, ScriptContext } from '../index.js';
import { checkPositive } from '../validators.js';
import { followLead } from './shooter.js';

export interface TrooperOptions {
  /** The share of its full health below which it flees. Default 0.3. */
  readonly fleeBelow: number;
  /** The seconds for which it keeps chasing or fleeing after detection ends. Default 1.5. */
  readonly persistence: number;
  /** The seconds for which it fires before its token goes to the next. Default 1.5. */
  readonly burstTime: number;
  /** The average seconds between turns on patrol. Default 3. */
  readonly turnEvery: number;
}

/** One of a squad, which takes turns to fire. Spawn it with `{ squad: 'name' }`. Badly hurt, it flees. */
export const trooper: Preset<TrooperOptions> = /* @__PURE__ */ definePreset<TrooperOptions>({
  name: 'trooper',
  options: { fleeBelow: 0.3, persistence: 1.5, burstTime: 1.5, turnEvery: 3 },
  traits: {
    separation: { cells: 1.4 },
    sight: [
      { range: { cells: 7 }, angle: (2 * Math.PI) / 3 },
      { range: { cells: 13 }, angle: Math.PI / 2, movementOnly: true },
    ],
    hearing: { muffling: 1, still: { cells: 1.5 }, walking: { cells: 4 }, running: { cells: 8 } },
    weapon: { range: { cells: 6 } },
  },
  brain(options) {
    checkTrooper(options);
    return new Repeat(() => new Script((s) => serve(s, options), { name: 'serve' }));
  },
});

async function serve(s: ScriptContext<Agent>, options: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isHurt = (): boolean => agent.health < options.fleeBelow * agent.maxHealth;
  if (isHurt() && (agent.seesPlayer || agent.leads.length > 0)) return flee(s, options);
  if (!agent.seesPlayer) return followLead(s, new PatrolCompass({ turnEvery: options.turnEvery }));

  agent.setAlert('combat', agent.contact!.position);
  await s.start(
    new Race({
      lost: new LosePlayer(options.persistence),
      hurt: new Until(isHurt),
      moving: new KeepInRange(),
      aiming: new AimAtPlayer(),
      firing: new FireInTurn({ burstTime: options.burstTime }),
    }),
  );
}

/** Runs until it has neither seen nor heard the threat for a while, and does not go back to look. */
async function flee(s: ScriptContext<Agent>, { persistence }: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isSafe = (): boolean => !agent.seesPlayer && agent.world.time - agent.contact!.time >= persistence;
  agent.setAlert('combat', agent.contact!.position);
  await s.start(new Race([new Until(isSafe), new Flee(), new AimForward()]));
  agent.takeLead();
}

function checkTrooper({ burstTime, turnEvery }: TrooperOptions): void {
  checkPositive('trooper: burstTime', burstTime);
  checkPositive('trooper: turnEvery', turnEvery);
}
