// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { Race, Sequence, type Agent, type Pace, type TaskFor } from '../../../foundation.js';
import { OutOfRange } from '../../sensing/out-of-range.js';
import { Chase } from '../chase.js';
import { SteadyShot } from '../steady-shot.js';
import { Strafe } from '../strafe.js';

export function lapOfRevision1(speed: Pace): TaskFor<unknown, Agent> {
  return new Sequence([new Race([new OutOfRange(), new Strafe({ speed })]), new Race([new SteadyShot(), new Chase()])]);
}
