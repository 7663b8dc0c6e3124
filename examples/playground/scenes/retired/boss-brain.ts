import { AimAtPlayer, cells, Chase, definePreset, Do, Interrupt, Race, Repeat, Script } from 'baddies';
import { Sequence, SpotPlayer, Wait } from 'baddies';
import type { Preset, ScriptContext, TaskFor } from 'baddies';
import { Charge, Telegraph, When } from './boss-atoms.js';
import type { Boss, BossData } from './boss-host.js';

export interface BossOptions {
  /** The seconds that a stun lasts. Default 2. */
  readonly stunTime: number;
  /** The seconds for which it stalks between attacks in the first phase. Later ones rest less. Default 1.5. */
  readonly restTime: number;
}

/** Each phase goes round its attacks until the boss is down to that share of its health. */
const PHASES = [
  { until: 2 / 3, rest: 1, attacks: { volley } },
  { until: 1 / 3, rest: 0.7, attacks: { charge, volley } },
  { until: 0, rest: 0.4, attacks: { nova, charge, volley } },
];

/** Three phases of telegraphed attacks. A stun sets the attack aside, and it then carries on where it was. */
export const boss: Preset<BossOptions, BossData> = definePreset<BossOptions, BossData>({
  name: 'boss',
  options: { stunTime: 2, restTime: 1.5 },
  traits: {
    health: 1500,
    radius: cells(0.9),
    runSpeed: cells(13),
    turnRate: 4,
    sight: { range: cells(40), angle: 2 * Math.PI, throughWalls: true },
    data: { phase: 0, awaiting: null, stunned: false },
  },
  brain(options) {
    const phase = (lap: number): TaskFor<void, Boss> => new Script((s) => fight(s, lap, options), { name: 'fight' });
    const battle = new Sequence([new SpotPlayer(), new Repeat(phase, { times: PHASES.length })]);
    return new Interrupt(battle, [
      {
        when: () => new When(({ data }) => data.stunned),
        run: () => new Sequence([new Wait(options.stunTime), new Do(({ data }: Boss) => (data.stunned = false))]),
      },
    ]);
  },
});

async function fight(s: ScriptContext<Boss>, index: number, { restTime }: BossOptions): Promise<void> {
  const { until, rest, attacks } = PHASES[index]!;
  const moves = Object.entries(attacks);
  const round = (lap: number): TaskFor<unknown, Boss> => {
    const [name, attack] = moves[lap % moves.length]!;
    const stalk = new Race([
      new Wait(rest * restTime),
      new Chase({ speed: 'walk', within: cells(3) }),
      new AimAtPlayer(),
    ]);
    return new Sequence([stalk, new Script(attack, { name })]);
  };
  await s.start(
    new Race({
      hurt: new When(({ health, maxHealth }) => health <= until * maxHealth),
      fighting: new Sequence([new Do((me: Boss) => enter(me, index + 1)), new Telegraph('roar'), new Repeat(round)]),
    }),
  );
}

function enter(me: Boss, phase: number): void {
  me.data.phase = phase;
  me.setAlert('combat', me.contact?.position);
  me.emit('phase', { phase });
}

async function volley(s: ScriptContext<Boss>): Promise<void> {
  await s.start(new Race([new Telegraph('volley'), new AimAtPlayer()]));
  for (const count of [5, 4, 5]) {
    await s.start(new Do((me: Boss) => me.emit('barrage', { angle: me.facing, arc: count * 0.22, count })));
    await s.start(new Race([new Wait(0.3), new AimAtPlayer()]));
  }
}

/** It does not turn during the telegraph, so a player who heeds that can step aside. */
async function charge(s: ScriptContext<Boss>): Promise<void> {
  await s.start(new Telegraph('charge'));
  await s.start(new Race([new Charge(), new Wait(1.2)]));
  await s.start(new Wait(0.6));
}

async function nova(s: ScriptContext<Boss>): Promise<void> {
  await s.start(new Telegraph('nova'));
  for (let ring = 0; ring < 3; ring++) {
    const angle = s.random.between(0, 2 * Math.PI);
    await s.start(new Do((me: Boss) => me.emit('barrage', { angle, arc: 2 * Math.PI, count: 20 })));
    await s.start(new Wait(0.4));
  }
}
