import { AimAtPlayer, cells, Chase, Choose, Dash, definePreset, distance, Do, isInRange } from 'baddies';
import { angleTo, Modes, pointAt, Pose, Race, Script, Sequence, Strike, Volley, Wait, WindUp } from 'baddies';
import type { Distance, Preset, ScriptContext, TaskFor } from 'baddies';
import { goodSense } from 'baddies/presets';
import { SHRUGGING, WIND_UPS } from './signals.js';
import type { Animation, Boss, BossData } from './signals.js';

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

/** Three phases of telegraphed attacks. A stun breaks off an attack, and the boss then decides afresh. */
export const boss: Preset<BossOptions, BossData> = definePreset<BossOptions, BossData>({
  name: 'boss',
  options: { stunTime: 2, restTime: 1.5, chargeSpeed: cells(13) },
  traits: {
    health: 1500,
    radius: cells(0.9),
    separation: cells(1.8),
    turnRate: 4,
    sight: { range: cells(40), angle: 2 * Math.PI, throughWalls: true },
    weapon: { range: cells(30), rate: 3, magazine: Infinity, spread: 0, sparesFriends: false },
    data: { phase: 0, stunned: false },
  },
  brain(options) {
    const { standDown, stepOff } = goodSense();
    return new Modes({
      stunned: {
        when: (me: Boss) => me.data.stunned,
        run: () => new Sequence([new Pose('stunned', options.stunTime), new Do(comeRound)]),
      },
      standDown,
      stepOff,
      roar: { when: (me: Boss) => me.seesPlayer && phaseOf(me) > me.data.phase, alert: 'combat', run: enterPhase },
      fight: { when: (me: Boss) => me.seesPlayer, alert: 'combat', run: (me: Boss) => round(me, options) },
      rest: { alert: 'calm', run: () => new Wait(Infinity) },
    });
  },
});

function comeRound(me: Boss): void {
  me.data.stunned = false;
  me.setCooldown(SHRUGGING, 4);
}

function phaseOf({ health, maxHealth }: Boss): number {
  return 1 + PHASES.findIndex(({ until }) => health > until * maxHealth);
}

function enterPhase(me: Boss): TaskFor<unknown, Boss> {
  const phase = (me.data.phase = phaseOf(me));
  for (const { traits } of PHASES.slice(0, phase)) me.setTraits(traits);
  me.emit('phase', { phase });
  return windUp('roar');
}

function round(me: Boss, { restTime, chargeSpeed }: BossOptions): TaskFor<unknown, Boss> {
  const rest = new Wait(PHASES[me.data.phase - 1]!.rest * restTime);
  const attack = new Choose({
    // A score outranks any weight. Nothing else would hurt a player who stands underfoot.
    stomp: { score: 2, when: (me: Boss) => isInRange(me, me.radius), run: () => new Script(stomp) },
    volley: { run: () => new Script(volley) },
    charge: {
      weight: 3,
      cooldown: 4,
      when: (me: Boss) => me.data.phase >= 2 && isInRange(me) && hasRunUp(me),
      run: () => new Script((s: ScriptContext<Boss>) => charge(s, chargeSpeed), { name: 'charge' }),
    },
    nova: { score: (me: Boss) => me.data.phase - 2, cooldown: 8, run: () => new Script(nova) },
  });
  return new Sequence([new Race([rest, new Chase({ speed: 'walk', within: cells(3) }), new AimAtPlayer()]), attack]);
}

/** Whether its whole body has a straight run at its target. A line of sight past a pillar's corner is not enough. */
function hasRunUp(me: Boss): boolean {
  const { position } = me.contact!;
  const gap = distance(me, position) - 2 * me.radius;
  return gap > 0 && me.terrain.canWalk(me, pointAt(me, angleTo(me, position), gap), me.radius);
}

function windUp(pose: Animation): WindUp {
  return new WindUp(WIND_UPS[pose], { pose });
}

async function stomp(s: ScriptContext<Boss>): Promise<void> {
  await s.start(windUp('stomp'));
  await s.start(new Strike(1.5 * s.agent.radius));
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
  const { touched, bystander } = await s.start(new Dash(agent.facing, { speed, seconds: 1.2, stopAt: target }));
  const met = touched ? target : bystander;
  if (met && agent.world.hostile(agent, met))
    agent.emit('strike', { target: met, damage: 3 * agent.stats.weapon.damage });
  await s.start(new Pose('recover', 0.6));
}

async function nova(s: ScriptContext<Boss>): Promise<void> {
  await s.start(windUp('nova'));
  await s.start(new Volley({ angle: s.random.between(0, 1), spin: 0.1, rounds: 3, bullets: 20, arc: 2 * Math.PI }));
}
