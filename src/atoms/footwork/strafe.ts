import { angleTo, guardOptions, checkPace, lineOfFire, spotAt, Task } from '../../foundation.js';
import type { Agent, Pace, Point } from '../../foundation.js';
import { hasRoom, LOOK_INTERVAL, lookAhead, ORIGIN, probe, speedAt } from '../going/room.js';

/** The least and most seconds that it keeps to one side, and how long it stands when a wall turns it back. */
const SHORTEST_SPELL = 0.8;
const LONGEST_SPELL = 1.8;
const PAUSE = 0.4;

/**
 * Sidesteps to and fro across the line to the agent's contact, without walking into a wall, out of its shot or into
 * an ally's. Claims steering. It never ends, so race it. The default speed is `'walk'`.
 *
 * @example
 * await s.start(new Race([new Wait(3), new Strafe(), new AimAndShoot()]));
 */
export class Strafe extends Task<never, Agent> {
  static label = 'Strafe';
  static savedFields = ['side', 'untilTurn'];
  private readonly speed: Pace;
  private side = 1;
  private untilTurn = 0;

  constructor(options: { readonly speed?: Pace } = {}) {
    super();
    guardOptions('Strafe', options, { speed: checkPace });
    this.speed = options.speed ?? 'walk';
  }

  protected start(): void {
    this.side = this.random.pick([1, -1]);
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent } = this;
    const { contact } = agent;
    if (this.untilTurn <= 0) {
      this.side = -this.side;
      this.untilTurn = this.random.between(SHORTEST_SPELL, LONGEST_SPELL);
    }
    const speed = speedAt(agent, this.speed);
    const length = lookAhead(agent, speed);
    const heading = contact ? angleTo(agent, contact.position) + (this.side * Math.PI) / 2 : 0;
    const isOpen =
      contact !== undefined &&
      hasRoom(agent, heading, length) &&
      (speed === 0 || this.#isGoodPlace(probe(agent, heading, length), contact.position));
    agent.steer(this, probe(ORIGIN, heading, isOpen ? speed : 0));
    this.untilTurn = isOpen ? this.untilTurn - LOOK_INTERVAL : 0;
    this.setAlarm(isOpen ? LOOK_INTERVAL : PAUSE);
  }

  #isGoodPlace(place: Point, target: Point): boolean {
    // In cells: how near it steps to an ally's line of fire.
    const ELBOW_ROOM = 1.6;
    const { agent } = this;
    const spot = spotAt(agent, place);
    const line = spot.lineOfFire(target);
    if (line === 'wall' || (line !== 'clear' && lineOfFire(agent, target) === 'clear')) return false;
    const room = spot.elbowRoom(target);
    if (room < ELBOW_ROOM * agent.world.unit && room < spotAt(agent).elbowRoom(target)) return false;
    return room === Infinity || !spot.isInDoorway;
  }
}
