import { AimAtPlayer, bestLead, checkCount, checkPositive, definePreset, distance, Face, InRange } from '../index.js';
import { LookAround, Modes, Race, Repeat, Script, Sequence, Snipe, SpotPlayer, TakePerch, Wait } from '../index.js';
import type { Agent, Contact, Distance, Point, Preset, ScriptContext, TaskFor } from '../index.js';
import { goodSense } from './good-sense.js';
import { callPack, type PackOptions } from './pack.js';
import { lapOf, type Slot } from './slots.js';

export interface SniperOptions extends PackOptions {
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
const weapon = { range: { cells: 16 }, rate: 2, magazine: 5, spread: 0.005, damage: 40, bulletSpeed: { cells: 30 } };

/** It takes a few telegraphed shots from a far spot with cover beside it, and then moves to another. */
export const sniper: Preset<SniperOptions> = /* @__PURE__ */ definePreset<SniperOptions>({
  name: 'sniper',
  options: {
    callRange: { cells: 12 },
    windupTime: 1,
    recoverTime: 0.6,
    shots: 3,
    tooClose: { cells: 5 },
    persistence: 4,
  },
  slots: ['attack', 'idle'],
  traits({ shots, persistence }) {
    checkCount('sniper: shots', shots, 1);
    checkPositive('sniper: persistence', persistence);
    return { separation: { cells: 0.9 }, sight: { range: { cells: 20 } }, mindsAllies: true, weapon };
  },
  brain(options) {
    // It answers a hit from a perch, and never runs at its attacker.
    const { standDown, stepOff, hide, leash } = goodSense();
    return Modes.onWake({
      standDown,
      stepOff,
      hide,
      leash,
      call: callPack(options),
      attack: { when: quarryOf, run: (me) => stalk(me, options) },
      scan: { lead: true, alert: 'searching', run: (_, lead) => scan(lead.position) },
      watch: { alert: 'calm', run: (me) => lapOf(options.idle, me) ?? new LookAround({ turnRate: 0.7 }) },
    });
  },
});

/** An ally's trouble tells it where the ally is, which is nowhere to shoot at. */
const quarryOf = (me: Agent): Contact | undefined => (me.seesPlayer ? me.contact : bestLead(me, ({ cause }) => !cause));

function scan(place: Point): TaskFor<unknown, Agent> {
  return new Sequence([new Face(place), new Race([new Wait(6), new LookAround({ delay: 1 })])]);
}

function stalk(me: Agent, options: SniperOptions): TaskFor<unknown, Agent> {
  const { position } = quarryOf(me)!;
  const perch = new TakePerch(position, { movesOn: me.alert === 'combat' });
  me.takeLead();
  me.setAlert(me.seesPlayer || me.alert === 'combat' ? 'combat' : 'searching', position);
  return new Race({
    // A spot that it picked for a noise may be no good for the target that it then sees.
    spotted: me.alert === 'combat' ? new Wait(Infinity) : new SpotPlayer(),
    aiming: new AimAtPlayer(),
    visit: new Script((s: ScriptContext<Agent>) => visit(s, perch, options), { name: 'visit' }),
  });
}

async function visit(s: ScriptContext<Agent>, perch: TakePerch, options: SniperOptions): Promise<unknown> {
  const { tooClose, shots, windupTime, recoverTime, persistence, attack } = options;
  const shot = (): Snipe => new Snipe({ windupTime, recoverTime, persistence, attack });
  await s.start(new Race([perch, new Sequence([new Wait(HEAD_START), new InRange(tooClose)])]));
  // With its target still close, it is cornered or cannot shake it off. It fights back before it tries to move again.
  const { agent } = s;
  if (agent.seesPlayer && distance(agent, agent.contact!.position) <= agent.measure(tooClose)) return s.start(shot());
  const shooting = new Repeat(shot, { times: shots, until: (isGood) => !isGood });
  return s.start(new Race({ crowded: new InRange(tooClose), shooting }));
}
