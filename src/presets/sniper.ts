import { AimAtPlayer, Face, FindPath, InRange, LookAround, Notice, Pose, Reload, SpotPlayer } from '../index.js';
import { checkCount, checkPositive, definePreset, distance } from '../index.js';
import { Parallel, Race, Repeat, Script, Sequence, TakeAim, Volley, Wait } from '../index.js';
import type { Agent, Distance, Point, Preset, ScriptContext, TaskFor } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { advance, findPerch, type PerchQuery } from './perch.js';
import { lapOf, type Slot } from './slots.js';

export interface SniperOptions {
  /** The seconds for which it telegraphs each shot, and rests after it. Defaults 1 and 0.6. */
  readonly windupTime: number;
  readonly recoverTime: number;
  /** How many shots it takes from one spot. Default 3. */
  readonly shots: number;
  /** A target this near makes it move on. Default `cells(5)`. */
  readonly tooClose: Distance;
  /** The seconds for which it waits at a spot without a shot. Default 4. */
  readonly persistence: number;
  /** Slots: one shot, in place of taking aim and firing, and what it does undisturbed. */
  readonly attack?: Slot;
  readonly idle?: Slot;
}

/** The seconds for which it runs before it turns on a target that is still close. */
const HEAD_START = 1.5;

/** It takes a few telegraphed shots from a far spot with cover beside it, and then moves to another. */
export const sniper: Preset<SniperOptions> = /* @__PURE__ */ definePreset<SniperOptions>({
  name: 'sniper',
  options: { windupTime: 1, recoverTime: 0.6, shots: 3, tooClose: { cells: 5 }, persistence: 4 },
  slots: ['attack', 'idle'],
  traits({ shots, persistence }) {
    checkCount('sniper: shots', shots, 1);
    checkPositive('sniper: persistence', persistence);
    const weapon = {
      range: { cells: 16 },
      rate: 2,
      magazine: 5,
      spread: 0.005,
      damage: 40,
      bulletSpeed: { cells: 30 },
    };
    return { separation: { cells: 0.9 }, sight: { range: { cells: 20 } }, mindsAllies: true, weapon };
  },
  brain: (options) => new Repeat(() => new Script((s) => stalk(s, options), { name: 'stalk' })),
});

/** One decision: go to a spot from which to shoot at what it sees or has a lead on, or else keep a lookout. */
async function stalk(s: ScriptContext<Agent>, options: SniperOptions): Promise<unknown> {
  const { agent } = s;
  const hit = hitOn(agent);
  const lead = agent.takeLead();
  // An ally's trouble tells it where the ally is, which is nowhere to shoot at.
  const place = agent.seesPlayer ? agent.contact!.position : lead?.cause ? undefined : lead?.position;
  if (!place) {
    agent.setAlert(lead ? 'searching' : 'calm', lead?.position);
    const busy = lead ? scan(lead.position) : (lapOf(options.idle, agent) ?? new LookAround({ turnRate: 0.7 }));
    return s.start(new Race({ spotted: new SpotPlayer(), noticed: new Notice(), busy }));
  }
  const query = { place, movesOn: agent.alert === 'combat', whim: s.random.between(0, 2 * Math.PI) };
  const isFighting = agent.seesPlayer || query.movesOn;
  agent.setAlert(isFighting ? 'combat' : 'searching', place);
  const visit = new Script((inner: ScriptContext<Agent>) => perch(inner, query, options), { name: 'perch' });
  // A spot that it picked for a noise may be no good for the target that it then sees.
  const spotted = isFighting ? new Wait(Infinity) : new SpotPlayer();
  return unlessDiverted(s, new Race({ spotted, aiming: new AimAtPlayer(), visit }), { hit });
}

function scan(place: Point): TaskFor<unknown, Agent> {
  return new Sequence([new Face(place), new Race([new Wait(6), new LookAround()])]);
}

async function perch(s: ScriptContext<Agent>, aim: PerchQuery, options: SniperOptions): Promise<void> {
  const { agent } = s;
  const spot = await s.start(findPerch(agent, aim));
  const caught = new Sequence([new Wait(HEAD_START), new InRange(options.tooClose)]);
  if (spot) await s.start(new Race([new Parallel([new FindPath(spot), new Reload()]), caught]));
  else await s.start(advance(aim.place));
  const shot = (): Script<boolean, Agent> => new Script((inner) => snipe(inner, options), { name: 'snipe' });
  // With its target still close, it is cornered or cannot shake it off. It fights back before it tries to move again.
  if (agent.seesPlayer && distance(agent, agent.contact!.position) <= agent.measure(options.tooClose)) {
    await s.start(shot());
    return;
  }
  const shooting = new Repeat(shot, { times: options.shots, until: (isGood) => !isGood });
  await s.start(new Race({ crowded: new InRange(options.tooClose), shooting }));
}

/** The result is whether the spot is still good. */
async function snipe(s: ScriptContext<Agent>, options: SniperOptions): Promise<boolean> {
  const { agent } = s;
  const { windupTime, recoverTime, persistence, attack } = options;
  if (agent.ammo < 1) await s.start(new Reload());
  const waiting = new Race({ shot: new InRange(), bored: new Wait(persistence), hit: new Notice(['hit']) });
  const { winner } = await s.start(waiting);
  if (winner !== 'shot') return false;
  agent.setAlert('combat', agent.contact!.position);
  if (attack) await s.start(attack(agent));
  else if (await s.start(new TakeAim(windupTime))) await s.start(new Volley());
  // A target that has ducked may show itself again, but one in plain sight that it cannot shoot calls for another spot.
  else return !agent.seesPlayer;
  await s.start(new Pose('recover', recoverTime));
  return true;
}
