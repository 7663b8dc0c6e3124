import { AimAtPlayer, cells, Chase, Choose, Dash, definePreset, Do, isInRange, Interrupt, Pose } from 'baddies';
import { Race, Repeat, Script, Sequence, SpotPlayer, Until, Volley, Wait } from 'baddies';
import type { Distance, Preset, ScriptContext, TaskFor } from 'baddies';
import { WIND_UPS } from '../../../boss/signals.js';
import type { Animation, Boss, BossData } from '../../../boss/signals.js';

export interface BossOptions {
  /** The seconds that a stun lasts. Default 2. */
  readonly stunTime: number;
  /** The seconds for which it stalks between attacks in the first phase. Later ones rest less. Default 1.5. */
  readonly restTime: number;
  /** Default `cells(13)`. */
  readonly chargeSpeed: Distance;
}

/** Each phase lasts until the boss is down to that share of its health. */
const PHASES = [
  { until: 2 / 3, rest: 1, traits: {} },
  { until: 1 / 3, rest: 0.7, traits: { walkSpeed: cells(2.5) } },
  { until: 0, rest: 0.4, traits: { walkSpeed: cells(3), weapon: { rate: 4 } } },
];

/** The boss of the scene `boss-2`. A stun sets the attack aside, and it then carries on where it was. */
export const boss: Preset<BossOptions, BossData> = definePreset<BossOptions, BossData>({
  name: 'boss',
  options: { stunTime: 2, restTime: 1.5, chargeSpeed: cells(13) },
  traits: {
    health: 1500,
    radius: cells(0.9),
    turnRate: 4,
    sight: { range: cells(40), angle: 2 * Math.PI, throughWalls: true },
    weapon: { range: cells(30), rate: 3, magazine: Infinity, spread: 0, sparesFriends: false },
    data: { phase: 0, stunned: false },
  },
  brain(options) {
    const phase = (lap: number): TaskFor<void, Boss> => new Script((s) => fight(s, lap, options), { name: 'fight' });
    const battle = new Sequence([new SpotPlayer(), new Repeat(phase, { times: PHASES.length })]);
    const comeRound = ({ data }: Boss): boolean => (data.stunned = false);
    return new Interrupt(battle, [
      {
        when: () => new Until(({ data }: Boss) => data.stunned),
        run: () => new Sequence([new Pose('stunned', options.stunTime), new Do(comeRound)]),
      },
    ]);
  },
});

async function fight(s: ScriptContext<Boss>, index: number, options: BossOptions): Promise<void> {
  const { agent } = s;
  const { until, rest, traits } = PHASES[index]!;
  const isOver = (): boolean => agent.health <= until * agent.maxHealth;
  agent.setTraits(traits);
  if (isOver()) return;
  agent.data.phase = index + 1;
  agent.setAlert('combat', agent.contact?.position);
  agent.emit('phase', { phase: index + 1 });

  const stalk = (): TaskFor<unknown, Boss> =>
    new Race([new Wait(rest * options.restTime), new Chase({ speed: 'walk', within: cells(3) }), new AimAtPlayer()]);
  const rounds = new Repeat(() => new Sequence([stalk(), attack(options)]));
  await s.start(new Race({ hurt: new Until(isOver), fighting: new Sequence([windUp('roar'), rounds]) }));
}

function attack({ chargeSpeed }: BossOptions): TaskFor<unknown, Boss> {
  return new Choose({
    volley: { run: () => new Script(volley) },
    charge: {
      weight: 3,
      cooldown: 4,
      when: (me: Boss) => me.data.phase >= 2 && isInRange(me),
      run: () => new Script((s: ScriptContext<Boss>) => charge(s, chargeSpeed), { name: 'charge' }),
    },
    // A score outranks any weight, so in the last phase a nova comes whenever its cooldown allows.
    nova: { score: (me: Boss) => me.data.phase - 2, cooldown: 8, run: () => new Script(nova) },
  });
}

function windUp(name: Animation): Pose {
  return new Pose(name, WIND_UPS[name]);
}

async function volley(s: ScriptContext<Boss>): Promise<void> {
  await s.start(new Race([windUp('volley'), new AimAtPlayer()]));
  await s.start(new Volley({ angle: s.agent.facing - 0.1, spin: 0.1, rounds: 3, bullets: 5, arc: 0.9 }));
}

/** It does not turn during the telegraph, so a player who heeds that can step aside. */
async function charge(s: ScriptContext<Boss>, speed: Distance): Promise<void> {
  const { agent } = s;
  const target = agent.contact!.target!;
  await s.start(windUp('charge'));
  const { touched } = await s.start(new Dash(agent.facing, { speed, seconds: 1.2, stopAt: target }));
  if (touched) agent.emit('strike', { target, damage: 3 * agent.stats.weapon.damage });
  await s.start(new Pose('recover', 0.6));
}

async function nova(s: ScriptContext<Boss>): Promise<void> {
  await s.start(windUp('nova'));
  await s.start(new Volley({ angle: s.random.between(0, 1), spin: 0.1, rounds: 3, bullets: 20, arc: 2 * Math.PI }));
}
