import type { Point, Vector } from '../../terrain/point.js';
import type { Contact } from './contact.js';
import type { Population, Resident } from './population.js';
import type { Claim } from './claims.js';

/** Where to face: an angle, a point, the way the agent is steering, or its latest contact. */
export type Aim = number | Point | 'forward' | 'contact';

/** What each of the motion system's events carries. */
export interface MotionEvents {
  /**
   * A push, the host or a change of the map has put its centre over a pit, at this place. Unless it is removed or its
   * run is paused, it scrambles back to the bank that it came from.
   */
  overPit: { x: number; y: number };
}

/** @internal What is moving a body apart from its walk. It is plain data, and its points are never changed. */
export interface Carry {
  /** The distance that the body should have gone by now, and has not. */
  owedX: number;
  owedY: number;
  /** The distance that pushes have yet to take it. */
  pushX: number;
  pushY: number;
  /** The part of its velocity that comes from here. */
  vx: number;
  vy: number;
  /** Whether a task has moved it outright in this tick. */
  stopsWalking: boolean;
  /** Where it will scramble to, while any of it is over a pit, and whether the host has been told of a fall. */
  bank: Point | undefined;
  hasFallen: boolean;
  /** For a body that the host moves: where it was given its velocity, and in how long a tick. */
  handedAt: Point | undefined;
  handedFor: number;
}

/** @internal The motion system's part of an agent, apart from the numbers in its row. */
export class Motor {
  /** The latest claims on its legs and on its aim. */
  steering: Claim | undefined;
  aiming: Claim | undefined;
  /** Its `velocity`, once anyone has asked for that. */
  velocity: Vector | undefined;
  carry: Carry | undefined;
  /** Where fear sends it, in place of any claim, and until when. It is replaced, and never changed. */
  panic: (Pick<Claim, 'kind' | 'x' | 'y' | 'speed'> & { readonly until: number }) | undefined;
  /** For a part: the agent that it is attached to, and how far it is from that. */
  mount: readonly [carrier: Mover, x: number, y: number] | undefined;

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

/** @internal The agent that this one is a part of, however indirectly, or else this one. */
export function wholeOf(agent: Mover): Mover {
  const carrier = agent.motor.mount?.[0];
  return carrier && !carrier.removed ? wholeOf(carrier) : agent;
}

/** @internal Puts an agent at a place, and the host's body with it. */
export function moveBody(population: Population, agent: Mover, place: Point): void {
  population.putAt(agent, place);
  agent.body.x = agent.x;
  agent.body.y = agent.y;
}
