import { AimAndShoot, AimAtPlayer, AimForward, FindPath, Flee, HoldToken, InRange, KeepInRange } from '../index.js';
import { LosePlayer, Notice, OutOfRange, PatrolCompass, Reload, SpotPlayer } from '../index.js';
import { cells, definePreset, Race, Repeat, Script, Sequence, Until, Wait } from '../index.js';
import type { Agent, Preset, ScriptContext, TaskFor } from '../index.js';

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
    hearing: { throughWalls: 0, still: { cells: 1.5 }, walking: { cells: 4 }, running: { cells: 8 } },
    weapon: { range: { cells: 6 } },
  },
  brain: (options) => new Repeat(() => new Script((s) => serve(s, options), { name: 'serve' })),
});

async function serve(s: ScriptContext<Agent>, options: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isHurt = (): boolean => agent.health < options.fleeBelow * agent.maxHealth;
  const lead = agent.takeLead();
  const cause = agent.seesPlayer ? agent.contact : lead;
  const lost = new LosePlayer(options.persistence);

  if (cause && isHurt() && (agent.seesPlayer || cause.via !== 'sight')) {
    agent.setAlert('combat', cause.position);
    await s.start(new Race({ lost, fleeing: new Flee(), looking: new AimForward() }));
  } else if (agent.seesPlayer) {
    agent.setAlert('combat', cause?.position);
    const firing = new Repeat(() => takeTurn(options));
    await s.start(
      new Race({ lost, hurt: new Until(isHurt), moving: new KeepInRange(), aiming: new AimAtPlayer(), firing }),
    );
  } else {
    const goal = isHurt() ? undefined : lead?.position;
    agent.setAlert(goal ? 'searching' : 'calm', goal);
    const busy = goal
      ? new FindPath(goal, { within: cells(0.5), nearest: true })
      : new PatrolCompass({ turnEvery: options.turnEvery });
    await s.start(new Race({ spotted: new SpotPlayer(), noticed: new Notice(), looking: new AimForward(), busy }));
  }
}

/** It queues for a token only while it has a shot, and gives it back to reload. */
function takeTurn({ burstTime }: TrooperOptions): TaskFor<unknown, Agent> {
  const burst = new Race([new Wait(burstTime), new AimAndShoot()]);
  const isLow = ({ ammo, stats: { weapon } }: Agent): boolean =>
    ammo < Math.min(weapon.rate * burstTime, weapon.magazine);
  const reload = new Race([new Until((agent: Agent) => !isLow(agent)), new Reload()]);
  return new Sequence([reload, new InRange(), new Race([new LosePlayer(0), new OutOfRange(), new HoldToken(burst)])]);
}
