// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { AimAndShoot, AimForward, Chase, InRange, LosePlayer, Orbit, OutOfRange } from '../../index.js';
import { Race, Repeat, Script, Sequence, Until } from '../../index.js';
import type { Agent, Distance, ScriptContext } from '../../index.js';

interface OrbiterOptions {
  readonly attackRange: Distance;
  readonly orbitDistance: Distance;
  readonly angularSpeed: number;
  readonly persistence: number;
}

const HYSTERESIS = 1.15;
const GOOD_LOOK = 0.2;

export async function engageOfRevision1(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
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
