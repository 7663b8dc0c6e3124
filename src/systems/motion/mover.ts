import type { Point, Vector } from '../../terrain/point.js';
import type { Contact } from '../base/actors/contact.js';
import type { Resident } from '../base/actors/population.js';
import type { Claim } from '../base/claims.js';

/** Where to face: an angle, a point, the way the agent is steering, or its latest contact. */
export type Aim = number | Point | 'forward' | 'contact';

/** @internal The motion system's part of an agent, apart from the numbers in its row. */
export class Motor {
  /** The latest claims on its legs and on its aim. */
  steering: Claim | undefined;
  aiming: Claim | undefined;
  /** Its `velocity`, once anyone has asked for that. */
  velocity: Vector | undefined;

  /** @param handOver Gives its velocity to the host's physics, if that is what moves it. */
  constructor(readonly handOver: ((dt: number) => void) | undefined) {}
}

/** @internal An agent, as the motion system sees it. */
export interface Mover extends Resident {
  facing: number;
  readonly body: Vector;
  readonly motor: Motor;
  readonly contact: Contact | undefined;
  /** How fast its clock goes. */
  readonly runner: { readonly rate: number };
}
