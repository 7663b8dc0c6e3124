import { AimAndShoot, AimForward, Chase, definePreset, InRange, KeepCircling, LosePlayer, Modes } from '../index.js';
import { PatrolAtRandom, Race, refuse, Repeat, Script, Sequence, Until } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext } from '../index.js';
import { goodSense, reach } from './good-sense.js';
import { looped, loopedAttack, type Slot } from './slots.js';

/** It starts to chase at the range of its `sight`: 225 units where cells are 32. The defaults here are on that scale. */
export interface OrbiterOptions {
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

/** A drone. It senses all round, patrols a random route, and circles its target as it fires. */
export const orbiter: Preset<OrbiterOptions> = /* @__PURE__ */ definePreset<OrbiterOptions>({
  name: 'orbiter',
  options: {
    attackRange: { cells: 175 / 32 },
    orbitDistance: { cells: 170 / 32 },
    angularSpeed: 0.6,
    stops: 5,
    within: { cells: 5 / 32 },
    persistence: 1,
  },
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
    const { idle, stops, within, persistence } = options;
    const attacks = (): Repeat<Agent, void> =>
      new Repeat(() => new Script((s) => attack(s, options), { name: 'attack' }));
    return Modes.onWake({
      ...goodSense({ flank: false }),
      attack: {
        when: (me) => me.seesPlayer,
        alert: 'combat',
        run: () => new Race({ lost: new LosePlayer(persistence), attacks: attacks() }),
      },
      reach: {
        ...reach,
        lead: ['sight', 'hit', 'call'],
        alert: (_, { via }) => (via === 'sight' ? 'combat' : 'searching'),
      },
      patrol: { alert: 'calm', resume: true, run: (me) => looped(idle, me) ?? new PatrolAtRandom({ stops, within }) },
    });
  },
});

/** It closes in, and circles and fires until the target is out of range. */
async function attack(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { attackRange, orbitDistance: distance, angularSpeed } = options;
  const ready = new Sequence([new Until(() => s.agent.timeInSight >= GOOD_LOOK), new InRange(attackRange)]);
  await s.start(new Race([ready, new Chase(), new AimForward()]));
  const range = HYSTERESIS * Math.max(s.agent.measure(attackRange), s.agent.measure(distance));
  await s.start(
    new Race([new KeepCircling({ distance, angularSpeed, range }), loopedAttack(options.attack) ?? new AimAndShoot()]),
  );
}

function checkOrbiter({ orbitDistance, angularSpeed, stops }: OrbiterOptions, agent: Agent): void {
  const { senseRange, weapon } = agent.stats;
  const radius = agent.measure(orbitDistance);
  if (!Number.isInteger(stops) || stops < 1) refuse('orbiter: stops', 'a whole number, 1 or more', stops);
  if (radius >= senseRange)
    refuse('orbiter: orbitDistance', `under sight.range (${senseRange}), or raise that`, radius);
  if (radius >= weapon.range) {
    refuse('orbiter: orbitDistance', `under weapon.range (${weapon.range}), or raise that`, radius);
  }
  if (angularSpeed === Infinity) refuse('orbiter: angularSpeed', 'finite', angularSpeed);
}
