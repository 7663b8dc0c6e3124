import { AimAndShoot, AimForward, angleTo, Chase, distance, InRange, LoseShot, Orbit, pointAt } from '../../index.js';
import { Race, Repeat, Reposition, Script, Sequence, Until } from '../../index.js';
import type { Agent, Point, ScriptContext } from '../../index.js';
import type { OrbiterOptions } from '../orbiter.js';
import { loopedAttack } from '../slots.js';

/** An attack is broken off only this many times further out than it begins, so the modes do not flicker. */
const HYSTERESIS = 1.15;
/** Nor does one begin until it has had sight for this many seconds, or it would dither on the edge of a shadow. */
const GOOD_LOOK = 0.2;
/** The seconds for which it may be boxed in before it darts elsewhere. */
const STALL = 0.6;

/** A drone's attack: it closes in, and circles and fires until the target is out of range. */
export async function attack(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { agent } = s;
  const ready = new Sequence([new Until(() => agent.timeInSight >= GOOD_LOOK), new InRange(options.attackRange)]);
  await s.start(new Race([ready, new Chase(), new AimForward()]));
  const lap = (): Script<boolean, Agent> => new Script((s) => circle(s, options), { name: 'circle' });
  const circling = new Repeat(lap, { until: (isInRange) => !isInRange });
  await s.start(new Race([circling, loopedAttack(options.attack) ?? new AimAndShoot()]));
}

/** Circles until its shot is spoilt or it is boxed in, and then darts to a better spot. Gives false if out of range. */
async function circle(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<boolean> {
  const { attackRange, orbitDistance: radius, angularSpeed } = options;
  const breakOff = HYSTERESIS * Math.max(s.agent.measure(attackRange), s.agent.measure(radius));
  const orbit = new Orbit({ distance: radius, angularSpeed, stallTime: STALL });
  const { value } = await s.start(new Race([new LoseShot(breakOff), orbit]));
  if (value === 'range') return false;
  await s.start(new Reposition({ distance: radius, filter: (spot) => canCircleAt(s.agent, spot) }));
  return true;
}

/** Whether a spot is somewhere else, from which it could go some way round its target and keep it in sight. */
function canCircleAt(agent: Agent, spot: Point): boolean {
  const { terrain, radius, world } = agent;
  const target = agent.contact!.position;
  const ends = [1, -1].map((side) => pointAt(spot, angleTo(spot, target) + (side * Math.PI) / 2, 2 * world.unit));
  const isOpen = (end: Point): boolean =>
    terrain.canWalk(spot, end, radius) && terrain.raycast(end, target, 'sight') === 1;
  return distance(agent, spot) > world.unit && ends.some(isOpen);
}
