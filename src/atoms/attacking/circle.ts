import { gapTo, hasRoom, ORIGIN } from '../going/room.js';
import { isInSmoke, keepsView, viewRange } from '../sensing/view-range.js';
import { placeInLine } from './line-up.js';
import { obstacleTo } from './marksmanship.js';
import { alliesOf, angleTo, distance, pointAt, Task, turnBetween, type Agent, type Point } from '../../foundation.js';

const LOOK_INTERVAL = 0.15;
/** Radians a second: how fast the whole ring goes round, and how much faster one goes for each radian of spare room. */
const DRIFT = 0.35;
const SPREAD = 0.6;
/** The share of its distance from the ring that it makes up in a second. */
const PULL = 3;
/** After standing this many seconds behind an ally, it leaves its gap and goes on round, for that one may never move. */
const PATIENCE = 3;

/** Walks round the agent's contact, towards the middle of the gap between the allies on either side. It ends if it is stuck behind one. */
export class Circle extends Task<void, Agent> {
  static label = 'Circle';
  static savedFields = ['side', 'blockedFor'];
  /** All begin the same way round, so that they do not walk into each other. */
  private side = 1;
  private blockedFor = 0;

  constructor(private readonly radius: number) {
    super();
  }

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent, radius } = this;
    const { walkSpeed, runSpeed } = agent.stats;
    const jog = (walkSpeed + runSpeed) / 2;
    const centre = agent.contact!.position;
    const outwards = angleTo(centre, agent);
    const apart = distance(centre, agent);
    const tangent = outwards + Math.PI / 2;
    const step = agent.world.unit / 2;

    if (!this.#isOpen(tangent, this.side * step) && this.#isOpen(tangent, -3 * this.side * step))
      this.side = -this.side;
    if (obstacleTo(agent, centre) !== 'friend') this.blockedFor = 0;
    else if (agent.gait === 'still' && !agent.heldUp) this.blockedFor += LOOK_INTERVAL;
    if (this.blockedFor > 1.5 * PATIENCE) return this.complete();
    let spread = SPREAD * this.#spareRoom(centre, outwards);
    if (this.blockedFor > PATIENCE && spread * this.side < 0) spread = 0;
    let round = clamp((this.side * DRIFT + spread) * apart, jog);
    if (!this.#isOpen(tangent, Math.sign(round) * step)) round = 0;
    const ring = Math.min(radius, viewRange(agent));
    const wanted = agent.terrain.footholds ? placeInLine(agent, ring) : ring;
    let back = Math.max(-runSpeed, Math.min(jog, (wanted - apart) * PULL));
    if (back > 0 && (isInSmoke(agent) || !this.#isOpen(outwards, step))) back = 0;
    agent.steer(this, pointAt(pointAt(ORIGIN, tangent, round), outwards, back));
    this.setAlarm(LOOK_INTERVAL);
  }

  /** How much larger the angle to the next rival round the ring is than the angle to the one before. */
  #spareRoom(centre: Point, outwards: number): number {
    const isRival = (other: Agent): boolean => other.contact?.target === this.agent.contact!.target;
    const turns = alliesOf(this.agent, { from: centre, range: 2 * this.radius, filter: isRival }).map((other) => {
      const turn = turnBetween(outwards, angleTo(centre, other));
      return turn < 0 ? turn + 2 * Math.PI : turn;
    });
    return turns.length > 0 ? Math.min(...turns) - (2 * Math.PI - Math.max(...turns)) : 0;
  }

  /** Whether it can go this far, backwards if the length is negative, and still have a straight run at its contact. */
  #isOpen(heading: number, length: number): boolean {
    const { agent } = this;
    if (!hasRoom(agent, length < 0 ? heading + Math.PI : heading, Math.abs(length))) return false;
    const { position } = agent.contact!;
    const point = pointAt(agent, heading, length);
    const [place = point] = agent.terrain.footholds?.([point]) ?? [];
    return keepsView(agent, place, position) && fitsRun(agent, place);
  }
}

/** Whether its body could go straight from a place until it touched its contact. */
export function fitsRun(agent: Agent, from: Point): boolean {
  const { contact, radius, terrain } = agent;
  const { position, target } = contact!;
  const gap = gapTo(agent, from, { radius: target?.radius ?? 0, ...position });
  return gap <= 0 || terrain.canWalk(from, pointAt(from, angleTo(from, position), gap), radius);
}

function clamp(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}
