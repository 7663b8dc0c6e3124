import { AimAndShoot, AimForward, Chase, InRange, LosePlayer, LoseShot, Notice, Orbit } from '../index.js';
import { angleTo, distance as distanceBetween, pointAt } from '../index.js';
import { definePreset, Interrupt, Parallel, PatrolAtRandom, Pursue, Race } from '../index.js';
import { Repeat, Reposition, Script, Sequence, SpotPlayer, Until, Wait } from '../index.js';
import type { Agent, Distance, Point, Preset, ScriptContext, Sense, TaskFor } from '../index.js';
import { refuse } from '../validators.js';
import { hitOn, unlessDiverted } from './divert.js';
import { engageOfRevision1 } from './legacy/orbiter.js';
import { looped } from './slots.js';
import type { Slot } from './slots.js';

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

/** An attack is broken off only this many times further out than it begins, so the modes do not flicker. */
const HYSTERESIS = 1.15;
/** Nor does one begin until it has had sight for this many seconds, or it would dither on the edge of a shadow. */
const GOOD_LOOK = 0.2;
/** It goes to where it lost its target, was hit from or was called to, and ignores noises. */
const LEADS: readonly Sense[] = ['sight', 'hit', 'call'];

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
    mindsComrades: true,
    separation: { cells: 1.5 },
    sight: { range: { cells: 225 / 32 }, angle: 2 * Math.PI },
    weapon: { rate: 2 },
  },
  brain(options, agent) {
    checkOrbiter(options, agent);
    const { idle, stops, within } = options;
    const followUp = (): TaskFor<unknown, Agent> =>
      agent.libraryRevision < 2 ? new Pursue(agent.takeLead()!.position) : new Script(seek, { name: 'seek' });
    return new Interrupt(looped(idle, agent) ?? new PatrolAtRandom({ stops, within }), [
      { when: () => new SpotPlayer(), run: () => new Script((s) => engage(s, options), { name: 'engage' }) },
      { when: () => new Notice(LEADS), run: followUp },
    ]);
  },
});

async function seek(s: ScriptContext<Agent>): Promise<void> {
  const { agent } = s;
  const hit = hitOn(agent);
  const { position, via } = agent.leads.findLast(({ via }) => LEADS.includes(via))!;
  agent.takeLead();
  agent.setAlert(via === 'sight' ? 'combat' : 'searching', position);
  await unlessDiverted(s, new Race([new Notice(LEADS), new Parallel([new Pursue(position), new Wait(1)])]), { hit });
  if (!agent.leads.some(({ via }) => LEADS.includes(via))) agent.setAlert('calm');
}

async function engage(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { agent } = s;
  if (agent.libraryRevision < 2) return engageOfRevision1(s, options);
  agent.setAlert('combat', agent.contact!.position);
  const attacks = new Repeat(() => new Script((s: ScriptContext<Agent>) => attack(s, options), { name: 'attack' }));
  await unlessDiverted(s, new Race({ lost: new LosePlayer(options.persistence), attacks }));
  if (!agent.seesPlayer && !agent.leads.some(({ via }) => LEADS.includes(via))) agent.setAlert('calm');
}

async function attack(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { agent } = s;
  const ready = new Sequence([new Until(() => agent.timeInSight >= GOOD_LOOK), new InRange(options.attackRange)]);
  await s.start(new Race([ready, new Chase(), new AimForward()]));
  const lap = (): Script<boolean, Agent> => new Script((s) => circle(s, options), { name: 'circle' });
  const circling = new Repeat(lap, { until: (isInRange) => !isInRange });
  await s.start(new Race([circling, looped(options.attack, agent) ?? new AimAndShoot()]));
}

/** Circles until its shot is spoilt or it is boxed in, and then darts to a better spot. Gives false if out of range. */
async function circle(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<boolean> {
  const { attackRange, orbitDistance: distance, angularSpeed } = options;
  const breakOff = HYSTERESIS * Math.max(s.agent.measure(attackRange), s.agent.measure(distance));
  const { value } = await s.start(
    new Race([new LoseShot(breakOff), new Orbit({ distance, angularSpeed, stall: 0.6 })]),
  );
  if (value !== 'range') await s.start(new Reposition({ distance, filter: (spot) => canCircleAt(s.agent, spot) }));
  return value !== 'range';
}

/** Whether a spot is somewhere else, from which it could go some way round its target and keep it in sight. */
function canCircleAt(agent: Agent, spot: Point): boolean {
  const { terrain, radius, world } = agent;
  const target = agent.contact!.position;
  const ends = [1, -1].map((side) => pointAt(spot, angleTo(spot, target) + (side * Math.PI) / 2, 2 * world.unit));
  const isOpen = (end: Point): boolean =>
    terrain.canWalk(spot, end, radius) && terrain.raycast(end, target, 'sight') === 1;
  return distanceBetween(agent, spot) > world.unit && ends.some(isOpen);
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
