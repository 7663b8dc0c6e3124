import { AimAndShoot, AimForward, Chase, definePreset, InRange, KeepCircling, LosePlayer, Modes } from '../index.js';
import { isInRange, PatrolAtRandom, Race, refuse, Repeat, Script, Sequence, statsOfType, Until } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext, Sense, TaskFor } from '../index.js';
import { goodSense } from './good-sense.js';
import { callPack, type PackOptions } from './pack.js';
import { reach } from './shooter.js';
import { looped, loopedAttack, type Slot } from './slots.js';

/** It starts to chase at the range of its `sight`: 225 units where cells are 32. The defaults here are on that scale. */
export interface OrbiterOptions extends PackOptions {
  /** Inside this it attacks. Default 175 units. */
  readonly attackRange: Distance;
  /** How far from its target it circles, and at how many radians a second. Defaults 170 units and 0.6. */
  readonly orbitDistance: Distance;
  readonly angularSpeed: number;
  /** How many cells its route has, and how near to one counts as reached. Defaults 5, and 5 units. */
  readonly stops: number;
  readonly within: Distance;
  /** The seconds without sight after which it goes to where the target was. Default 1. */
  readonly persistence: number;
  /** Slots: how it attacks as it circles, and what it does in place of its route. Each is started again when it ends. */
  readonly attack?: Slot;
  readonly idle?: Slot;
}

/** An attack is broken off only this many times further out than it begins, so the two do not flicker. */
const HYSTERESIS = 1.15;
/** Nor does one begin until it has had sight for this many seconds, or it would dither on the edge of a shadow. */
const GOOD_LOOK = 0.2;
/** It goes to where it lost its target, was hit from or was called to, and ignores noises. */
const LEADS: readonly Sense[] = ['sight', 'hit', 'call'];
const distances = { attackRange: { cells: 175 / 32 }, orbitDistance: { cells: 170 / 32 }, within: { cells: 5 / 32 } };

/** A drone. It senses all round, patrols a random route, and circles its target as it fires. */
export const orbiter: Preset<OrbiterOptions> = /* @__PURE__ */ definePreset<OrbiterOptions>({
  name: 'orbiter',
  options: { ...distances, callRange: { cells: 12 }, angularSpeed: 0.6, stops: 5, persistence: 1 },
  slots: ['attack', 'idle'],
  traits: {
    walkSpeed: { cells: 2.5 },
    runSpeed: { cells: 6 },
    mindsAllies: true,
    separation: { cells: 1.5 },
    sight: { range: { cells: 225 / 32 }, angle: 2 * Math.PI },
    weapon: { rate: 2 },
  },
  brain(options, agent) {
    checkOrbiter(options, agent);
    const { idle, stops, within } = options;
    return Modes.onWake({
      ...goodSense({ flank: false }),
      call: callPack(options),
      attack: { when: (me) => me.seesPlayer, alert: 'combat', run: () => engage(options) },
      reach: { ...reach, lead: LEADS, alert: (_, { via }) => (via === 'sight' ? 'combat' : 'searching') },
      patrol: { alert: 'calm', resume: true, run: (me) => looped(idle, me) ?? new PatrolAtRandom({ stops, within }) },
    });
  },
});

function engage(options: OrbiterOptions): TaskFor<unknown, Agent> {
  const attacks = new Repeat(() => new Script((s: ScriptContext<Agent>) => attack(s, options), { name: 'attack' }));
  return new Race({ lost: new LosePlayer(options.persistence), attacks });
}

/** It closes in, and circles and fires until the target is out of range. */
async function attack(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { attackRange, orbitDistance: distance, angularSpeed } = options;
  const ready = new Sequence([new Until(() => s.agent.timeInSight >= GOOD_LOOK), new InRange(attackRange)]);
  const canGetNoNearer = (me: Agent): boolean => me.gait === 'still' && me.timeInSight > 5 * GOOD_LOOK && isInRange(me);
  const { winner } = await s.start(new Race([ready, new Chase(), new AimForward(), new Until(canGetNoNearer)]));
  const range = winner ? undefined : HYSTERESIS * Math.max(s.agent.measure(attackRange), s.agent.measure(distance));
  const circling = new KeepCircling({ distance, angularSpeed, range });
  await s.start(new Race([circling, loopedAttack(options.attack) ?? new AimAndShoot()]));
}

function checkOrbiter({ orbitDistance, angularSpeed, stops }: OrbiterOptions, agent: Agent): void {
  const radius = agent.measure(orbitDistance);
  const isInReach = radius < Math.min(agent.stats.senseRange, agent.stats.weapon.range);
  // Its brain may start again while an effect has blinded it, which is no fault of its options.
  const { senseRange, weapon } = isInReach ? agent.stats : statsOfType(agent.world, agent.type);
  for (const [name, range] of Object.entries({ sight: senseRange, weapon: weapon.range }))
    if (radius >= range) refuse('orbiter: orbitDistance', `under ${name}.range (${range}), or raise that`, radius);
  if (!Number.isInteger(stops) || stops < 1) refuse('orbiter: stops', 'a whole number, 1 or more', stops);
  if (angularSpeed === Infinity) refuse('orbiter: angularSpeed', 'finite', angularSpeed);
}
