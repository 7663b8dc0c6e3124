import type { Link } from '../graph/link.js';
import type { Flight, Motion } from './physics.js';

/** A link, as one body is to take it. It is never changed. */
export interface Move {
  readonly kind: Link['kind'];
  /** The name of the link, if it is one. */
  readonly name: string;
  /** Where it begins, and where the feet are to end. */
  readonly x: number;
  readonly toX: number;
  readonly toY: number;
  readonly flight: Flight | undefined;
}

/** All that is saved of one body. On an engine, its `Motion` is where it should be after the engine's next step. */
export interface Body extends Motion {
  state: 'new' | 'ground' | 'air' | 'ladder' | 'riding' | 'lost';
  /** The move that it is making or, on the ground, the one whose start it is making for. */
  move: Move | undefined;
  /** The world's `terrainVersion` when it was last known to fit. */
  fittedTo: number;
  /** Whether it has been on a ladder since it was last on a floor. */
  isClimbing: boolean;
  /** The seconds for which it still shows that it has landed. */
  landing: number;

  /** The place that it was last steered to, and the world's `terrainVersion` then, or -1 if it has to think again. */
  placeX: number;
  placeY: number;
  plannedOn: number;
  /** Where it walks for that, if it has no move. */
  walkTo: number;
  /** The link that it last missed, and how many times running; and those that it has given up on, and until when. */
  missed: string;
  misses: number;
  shunned: readonly { readonly name: string; readonly until: number }[];

  /** Where the host had its feet in the last tick, the velocity that the host was given, and that tick's length. */
  seenX: number;
  seenY: number;
  handedX: number;
  handedY: number;
  handedFor: number;
  /** How long the host's next step is expected to be. */
  horizon: number;
  /** How much the host's own gravity adds to a velocity in a step, as a share of gravity times that step. */
  pull: number;
  /** For how many ticks running the host has not moved it as it was asked to. */
  oddX: number;
  oddY: number;
  /** Whether the host has been told to let it through floors. */
  passesFloors: boolean;
}

export function newBody(): Body {
  // prettier-ignore
  return {
    x: 0, y: 0, vx: 0, vy: 0, flown: 0, state: 'new', move: undefined, fittedTo: 0, isClimbing: false, landing: 0,
    placeX: 0, placeY: 0, plannedOn: -1, walkTo: 0, missed: '', misses: 0, shunned: [],
    seenX: 0, seenY: 0, handedX: 0, handedY: 0, handedFor: 0, horizon: 0, pull: 1, oddX: 0, oddY: 0, passesFloors: false,
  };
}

/** It stands until it has worked out again how to get where it is steered. */
export function forgetWay(body: Body): void {
  body.move = undefined;
  body.plannedOn = -1;
  body.walkTo = body.x;
}
