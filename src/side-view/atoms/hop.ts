import { checkBounded, checkPoint, guardOptions, Task, type Agent, type Distance, type Point } from '../../index.js';
import { pilotOf } from '../engine.js';
import { clamp } from '../map/surfaces.js';
import type { Move } from '../motor/body.js';
import { trackOf } from '../motor/physics.js';
import type { Pilot } from '../motor/pilot.js';
import { pilotFor } from './grounded.js';

export interface HopOptions {
  /** How high it goes, and the furthest that it goes across. Defaults `cells(1.5)` and `cells(3)`. */
  readonly height?: Distance;
  readonly length?: Distance;
}

/** It tries this many lengths, each shorter than the last. */
const TRIES = 6;

/**
 * Makes one hop towards a point, as soon as it is on the ground. It hops short, or on the spot, rather than land in a
 * pit, on costly ground, or far below a point that is not itself below. Claims steering. It ends on landing, and the
 * result is whether it got anywhere. Cancelled, it finishes the hop.
 *
 * @example
 * await s.start(new Hop(me.contact.position, { height: cells(2) }));
 */
export class Hop extends Task<boolean, Agent> {
  static label = 'Hop';
  static savedFields = ['towards', 'leftFrom'];
  private readonly towards: Point;
  readonly #height: Distance;
  readonly #length: Distance;
  private leftFrom: Point | undefined;

  constructor(towards: Point, options: HopOptions = {}) {
    super();
    checkPoint('Hop: towards', towards);
    guardOptions('Hop', options, { height: checkBounded, length: checkBounded });
    this.towards = { x: towards.x, y: towards.y };
    this.#height = options.height ?? { cells: 1.5 };
    this.#length = options.length ?? { cells: 3 };
  }

  protected start(): void {
    pilotFor('Hop', this.agent);
    this.agent.steer(this, { x: 0, y: 0 });
    this.update();
  }

  protected update(): void {
    const { agent, leftFrom } = this;
    const pilot = pilotOf(agent);
    if (!pilot || (!leftFrom && agent.stats.topSpeed === 0)) return this.complete(false);
    const { state, x, y } = pilot.body;
    if (state !== 'ground' && state !== 'riding') return;
    if (leftFrom) return this.complete(Math.abs(x - leftFrom.x) + Math.abs(y - leftFrom.y) > agent.radius / 2);
    pilot.guide.graph.catchUp();
    const move = this.#choose(pilot);
    if (!move) return this.complete(false);
    this.leftFrom = { x, y };
    pilot.body.vx = move.flight!.vx;
    pilot.takeOff(move);
  }

  #choose({ body, physique, guide }: Pilot): Move | undefined {
    const { agent, towards } = this;
    const { gravity } = physique.figures;
    const [height, length] = [agent.measure(this.#height), agent.measure(this.#length)];
    const lift = Math.sqrt(2 * gravity * height);
    const seconds = (2 * lift) / gravity;
    const lowest = Math.max(body.y + height, towards.y + guide.waist + agent.world.unit);
    const dearest = Math.max(1, physique.costAt(body.x, body.y));
    for (let share = TRIES; share >= 0 && height > 0; share--) {
      const dx = (clamp(towards.x - body.x, -length, length) * share) / TRIES;
      const flight = { vx: dx / seconds, vy: -lift, marks: [seconds, body.x + dx], ledgesFrom: -Infinity };
      const track = trackOf(physique, { x: body.x, y: body.y, vx: flight.vx, vy: flight.vy, flown: 0 }, flight, lowest);
      const end = track.at(-1)!;
      const under = end.y <= lowest ? guide.footholdOf(guide.centreOf(end), 0) : undefined;
      const isFirm = under && guide.graph.surfaces.backFromEdge(under) === under;
      const isSafe = isFirm && track.every(({ x, y }) => physique.costAt(x, y) <= dearest);
      if (isSafe || share === 0) return { kind: 'jump', name: '', x: body.x, toX: end.x, toY: end.y, flight };
    }
    return undefined;
  }
}
