import { AimAndShoot, AimForward, Chase, InRange, LosePlayer, Orbit, OutOfRange, PatrolAtRandom } from '../index.js';
import {
  definePreset,
  Interrupt,
  Notice,
  Pursue,
  Race,
  Repeat,
  Script,
  Sequence,
  SpotPlayer,
  Until,
} from '../index.js';
import type { Agent, Distance, Preset, ScriptContext } from '../index.js';
import { refuse } from '../validators.js';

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
  /** The seconds without sight after which it goes back to its route. Default 1. */
  readonly persistence: number;
}

/** An attack is broken off only this many times further out than it begins, so the modes do not flicker. */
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
  traits: {
    walkSpeed: { cells: 2.5 },
    runSpeed: { cells: 6 },
    separation: { cells: 1.5 },
    sight: { range: { cells: 225 / 32 }, angle: 2 * Math.PI },
    weapon: { rate: 2 },
  },
  brain(options, agent) {
    checkOrbiter(options, agent);
    return new Interrupt(new PatrolAtRandom({ stops: options.stops, within: options.within }), [
      { when: () => new SpotPlayer(), run: () => new Script((s) => engage(s, options), { name: 'engage' }) },
      { when: () => new Notice(['hit', 'call']), run: () => new Pursue(agent.takeLead()!.position) },
    ]);
  },
});

async function engage(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  s.agent.setAlert('combat', s.agent.contact!.position);
  const attacks = new Repeat(() => new Script((s: ScriptContext<Agent>) => attack(s, options), { name: 'attack' }));
  await s.start(new Race({ lost: new LosePlayer(options.persistence), attacks }));
  s.agent.setAlert('calm');
}

async function attack(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { attackRange, orbitDistance: distance, angularSpeed } = options;
  const breakOff = HYSTERESIS * Math.max(s.agent.measure(attackRange), s.agent.measure(distance));
  const ready = new Sequence([new Until(() => s.agent.timeInSight >= GOOD_LOOK), new InRange(attackRange)]);
  await s.start(new Race([ready, new Chase(), new AimForward()]));
  await s.start(new Race([new OutOfRange(breakOff), new Orbit({ distance, angularSpeed }), new AimAndShoot()]));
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
