import type { Drive } from '../../index.js';
import type { Physique } from '../map/physique.js';
import type { Span } from '../map/surfaces.js';
import type { Guide } from '../paths/guide.js';
import { forgetWay, type Body, type Move } from './body.js';
import { chooseMove } from './choose-move.js';
import type { Landings } from './landings.js';
import { leaveLadder } from './leave-ladder.js';
import { leaveNook } from './leave-nook.js';
import { accelerate, LONGEST_STEP, stride } from './physics.js';
import { speedForMove, speedToStopIn } from './speeds.js';

/** In cells: how far before a jump it stops, when there is no room where that ends. */
const HEAD_OF_QUEUE = 0.75;

/** What a body does on the ground: it walks to a place, at a velocity, or up to the start of a move. It never walks off an edge. */
export class Legs {
  /** From its neighbours, for this tick: the velocity with which they ease it aside, and the share of its speed left to it. */
  nudge = 0;
  share = 1;
  /** For this tick too: where there is room to land, and whether it is inside a player with no room to step aside. */
  landings: Landings | undefined;
  isWedged = false;
  readonly #body: Body;
  readonly #physique: Physique;
  /** The span that it was last on, and the map's version then. Along a level one, no cell needs to be looked at. */
  #span: Span | undefined;
  #version = -1;

  constructor(
    private readonly guide: Guide,
    private readonly takeOff: (move: Move | undefined) => void,
  ) {
    this.#body = guide.body!;
    this.#physique = guide.graph.physique;
  }

  /** Forgets what it was told of its neighbours. */
  endTick(): void {
    this.nudge = 0;
    this.share = 1;
    this.landings = undefined;
    this.isWedged = false;
  }

  /** Plays one step of at most so many seconds, and returns how many it took. */
  walk(drive: Drive, most: number): number {
    const body = this.#body;
    const physique = this.#physique;
    if (!this.#hasFloor()) {
      this.takeOff(drive.isHosted && this.#hasJustOverrun() ? body.move : undefined);
      return 0;
    }
    if (drive.step) return most;
    if (drive.hasPlace) chooseMove(this.guide, body, drive.steering);
    else if (body.plannedOn >= 0) forgetWay(body);
    if (!drive.hasPlace && body.isClimbing) body.move ??= leaveLadder(this.guide);
    if (!drive.hasPlace && this.isWedged) body.move ??= leaveNook(this.guide);
    if (body.move && this.landings?.holdsBack(this.guide, HEAD_OF_QUEUE)) this.share = 0;

    const dt = Math.min(most, LONGEST_STEP, physique.stride / physique.figures.speed);
    const speed = (drive.hasPlace ? drive.speed : physique.figures.speed) * this.share;
    if (body.move && this.share > 0) return this.#runUp(body.move, speed, dt);
    const gap = drive.hasPlace ? body.walkTo - body.x : 0;
    const isThere = Math.abs(gap) <= physique.hair || this.share === 0;
    const wanted = isThere
      ? this.#warily(drive.hasPlace ? 0 : drive.steering.x)
      : speedToStopIn(physique, gap, speed, dt);
    if (wanted === 0 && body.vx === 0) return most;
    accelerate(physique, body, wanted, dt);
    const dx = body.vx * dt;
    const stops = !isThere && passes(dx, gap) && Math.abs(body.vx) <= 2 * physique.figures.acceleration * dt;
    this.#stride(stops ? gap : dx);
    if (stops) body.vx = 0;
    return dt;
  }

  /** It leaves the ground at the very place, however long the step, if its speed is near enough to that planned. */
  #runUp(move: Move, speed: number, dt: number): number {
    const body = this.#body;
    const physique = this.#physique;
    const { acceleration, speed: topSpeed } = physique.figures;
    const vx = move.flight?.vx ?? 0;
    const gap = move.x - body.x;
    // Braking gets ever nearer, and for a fall the last of the way has no floor.
    const isThere = Math.abs(gap) <= physique.stride / 1000;
    accelerate(physique, body, speedForMove(physique, body, move, speed, dt), dt);
    const isReady = Math.abs(body.vx - vx) <= Math.max(1.5 * acceleration * dt, 0.1 * topSpeed);
    if (!isReady || !(isThere || passes(body.vx * dt, gap))) {
      this.#stride(body.vx * dt);
      return dt;
    }
    const seconds = isThere ? 0 : gap / body.vx;
    // A fall begins where there is no floor to stride to.
    if (body.state === 'ground') stride(physique, body, gap);
    body.x = move.x;
    if (vx === 0) body.vx = 0;
    this.takeOff(move);
    this.landings?.noteTakeOff(move);
    return seconds;
  }

  /** An engine may squeeze a body off the very edge from which it was about to jump. Like a player, it still can. */
  #hasJustOverrun(): boolean {
    const { move, x, vx } = this.#body;
    return !!move?.flight && (x - move.x) * vx >= 0 && Math.abs(x - move.x) < this.#physique.half;
  }

  /** A velocity that it was given outright, with its neighbours' nudge. It brakes before an edge. */
  #warily(vx: number): number {
    const body = this.#body;
    const physique = this.#physique;
    const { cells, half, figures } = physique;
    // One that is on its way goes through, or the two would cancel out and leave it inside its neighbour.
    const isPassing = vx * this.nudge < 0 && Math.abs(vx) > this.guide.agent!.stats.walkSpeed / 2;
    const wanted = isPassing ? vx : vx + this.nudge;
    if (wanted === 0 || body.state === 'riding') return wanted;
    const braking = (body.vx * body.vx) / (2 * figures.acceleration);
    const reach = 0.9 * half + braking;
    const x = body.x + Math.sign(wanted) * reach;
    if (this.#isAlongSpan(x)) return wanted;
    const slack = physique.rise + (reach * cells.height) / cells.width;
    if (physique.fits(x, body.y) && physique.floorBetween(x, body.y, body.y + slack, body.y) === Infinity) return 0;
    // The cost of a place takes in the body's width already.
    const stop = body.x + Math.sign(wanted) * braking + 2 * wanted * LONGEST_STEP;
    return physique.costAt(stop, body.y) > physique.costAt(body.x, body.y) ? vx : wanted;
  }

  #hasFloor(): boolean {
    const { state, x, y } = this.#body;
    if (state === 'riding' || this.#isAlongSpan(x)) return true;
    const physique = this.#physique;
    this.#span = this.guide.graph.surfaces.spanNear(x, physique.floorRow(y), 0);
    this.#version = physique.cells.version;
    return this.#isAlongSpan(x) || physique.floorBetween(x, y, y, y) < Infinity;
  }

  #isAlongSpan(x: number): boolean {
    const span = this.#span;
    const { cells, hair } = this.#physique;
    const isLevel =
      span?.footing === 'flat' && this.#version === cells.version && cells.topOf(span.row) === this.#body.y;
    return isLevel && x > span.lo + 20 * hair && x < span.hi - 20 * hair;
  }

  #stride(dx: number): void {
    const body = this.#body;
    const physique = this.#physique;
    const isPlain =
      body.state === 'riding'
        ? this.#mayRideTo(body.x + dx)
        : this.#isAlongSpan(body.x) && this.#isAlongSpan(body.x + dx);
    if (isPlain) body.x += dx;
    else if (body.state === 'riding' || stride(physique, body, dx)) body.vx = 0;
    body.isClimbing = !isPlain && body.state === 'ground' && physique.isOnRung(body.x, body.y);
  }

  /** One that rides has no floor that we know of, so it goes only where there is safe ground to fall on. */
  #mayRideTo(x: number): boolean {
    const { y } = this.#body;
    const under = this.guide.graph.surfaces.below({ x, y: y - this.#physique.half });
    return !!under && under.span.cost <= 1 && this.#physique.fits(x, y);
  }
}

function passes(dx: number, gap: number): boolean {
  return gap * dx > 0 && Math.abs(dx) >= Math.abs(gap);
}
