import {
  checkNotNegative,
  checkPace,
  cos,
  guardOptions,
  Task,
  type Agent,
  type Pace,
  type Point,
} from '../../index.js';
import { pilotOf } from '../engine.js';
import { pilotFor } from './grounded.js';

export interface WalkPlatformOptions {
  /** Default `'walk'`. */
  readonly speed?: Pace;
  /** The seconds for which it stands at each end. Default 0. */
  readonly pauseTime?: number;
}

const LOOK_INTERVAL = 0.1;
/** In cells: how far ahead it looks, how far short of costly ground it turns, and the least that is worth walking. */
const AHEAD = 4;
const WARY = 0.1;
const WORTH_WALKING = 0.5;
/** It turns back from something that the map does not have, once that has held it for this many looks. */
const PATIENCE = 3;

/**
 * Walks to and fro along the platform that it is on, the way it faces first, and turns at walls, ledges and costly
 * ground. With next to no room it stands. Claims steering and aim. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new WalkPlatform({ pauseTime: 0.5 })]));
 */
export class WalkPlatform extends Task<never, Agent> {
  static label = 'WalkPlatform';
  static savedFields = ['side', 'lastX', 'heldFor'];
  readonly #speed: Pace;
  readonly #pause: number;
  private side = 1;
  private lastX = 0;
  private heldFor = 0;

  constructor(options: WalkPlatformOptions = {}) {
    super();
    guardOptions('WalkPlatform', options, { speed: checkPace, pauseTime: checkNotNegative });
    this.#speed = options.speed ?? 'walk';
    this.#pause = options.pauseTime ?? 0;
  }

  protected start(): void {
    pilotFor('WalkPlatform', this.agent);
    this.side = cos(this.agent.facing) < 0 ? -1 : 1;
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent } = this;
    const { unit } = agent.world;
    const isMoving = Math.abs(agent.x - this.lastX) > unit / 1000 || agent.speedOf(this.#speed) === 0;
    this.heldFor = isMoving ? 0 : this.heldFor + 1;
    this.lastX = agent.x;
    const end = this.#end(this.side);
    const isThere = !end || this.side * (end.x - agent.x) < unit / 20 || this.heldFor > PATIENCE;
    const next = isThere ? this.#end(-this.side) : end;
    const turns = isThere && !!next && Math.abs(next.x - agent.x) > WORTH_WALKING * unit;
    if (turns) [this.side, this.heldFor] = [-this.side, 0];
    const goesOn = !isThere || (turns && this.#pause === 0);
    if (goesOn) agent.steerTo(this, next!, this.#speed);
    else agent.steer(this, { x: 0, y: 0 });
    if (goesOn) agent.aim(this, this.side > 0 ? 0 : Math.PI);
    this.setAlarm(turns ? this.#pause || LOOK_INTERVAL : LOOK_INTERVAL);
  }

  /** As far as it would go that way, or some way on. */
  #end(side: number): Point | undefined {
    const { agent } = this;
    const guide = pilotOf(agent)?.guide;
    guide?.graph.catchUp();
    const here = guide?.startOf(agent);
    if (!guide || !here) return undefined;
    const { surfaces, unit } = guide.graph;
    const far = surfaces.walk(here.span, here.x, here.x + side * AHEAD * unit, Math.max(1, here.span.cost));
    const { span, x } = far.stop === 'harm' ? surfaces.walk(far.span, far.x, far.x - side * WARY * unit) : far;
    return guide.centreOf(surfaces.backFromEdge({ span, x, y: surfaces.floorOf(span, x) }));
  }
}
