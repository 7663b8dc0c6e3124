import { AimAtPlayer, bestLead, checkCount, checkPositive, definePreset, distance, Face, InRange } from '../index.js';
import { LookAround, Modes, Notice, Pose, Race, Reload, Repeat, Script, Sequence, SpotPlayer } from '../index.js';
import { TakeAim, TakePerch, Volley, Wait } from '../index.js';
import type { Agent, Distance, Point, Preset, ScriptContext, TaskFor } from '../index.js';
import { goodSense } from './good-sense.js';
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
  brain: (options) =>
    Modes.onWake({
      ...goodSense({ flank: false }),
      // An ally's trouble tells it where the ally is, which is nowhere to shoot at.
      attack: { when: (me) => me.seesPlayer || bestLead(me, ({ cause }) => !cause), run: (me) => stalk(me, options) },
      scan: {
        lead: true,
        alert: 'searching',
        run: (_, { position }) => new Sequence([new Face(position), new Race([new Wait(6), new LookAround()])]),
      },
      watch: { alert: 'calm', run: (me) => lapOf(options.idle, me) ?? new LookAround({ turnRate: 0.7 }) },
    }),
});

function stalk(me: Agent, options: SniperOptions): TaskFor<unknown, Agent> {
  const { position } = me.seesPlayer ? me.contact! : bestLead(me, ({ cause }) => !cause)!;
  const movesOn = me.alert === 'combat';
  me.takeLead();
  me.setAlert(me.seesPlayer || movesOn ? 'combat' : 'searching', position);
  return new Race({
    // A spot that it picked for a noise may be no good for the target that it then sees.
    spotted: me.alert === 'combat' ? new Wait(Infinity) : new SpotPlayer(),
    aiming: new AimAtPlayer(),
    visit: new Script((s: ScriptContext<Agent>) => visit(s, { position, movesOn }, options), { name: 'visit' }),
  });
}

async function visit(
  s: ScriptContext<Agent>,
  { position, movesOn }: { position: Point; movesOn: boolean },
  options: SniperOptions,
): Promise<unknown> {
  const { agent } = s;
  const { tooClose, shots } = options;
  await s.start(
    new Race([new TakePerch(position, { movesOn }), new Sequence([new Wait(HEAD_START), new InRange(tooClose)])]),
  );
  const shot = (): Script<boolean, Agent> => new Script((inner) => snipe(inner, options), { name: 'snipe' });
  // With its target still close, it is cornered or cannot shake it off. It fights back before it tries to move again.
  if (agent.seesPlayer && distance(agent, agent.contact!.position) <= agent.measure(tooClose)) return s.start(shot());
  const shooting = new Repeat(shot, { times: shots, until: (isGood) => !isGood });
  return s.start(new Race({ crowded: new InRange(tooClose), shooting }));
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
