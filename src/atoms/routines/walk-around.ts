import { guardOptions, checkPace, pointAt, Task, type Agent, type Pace } from '../../foundation.js';
import { hasRoom, LOOK_INTERVAL, lookAhead, ORIGIN, speedAt } from '../going/room.js';

/**
 * Sets off in a random direction with room in it, and bounces off walls. With no room at all it stands. Claims
 * steering. It never ends, so race it. The default speed is `'walk'`.
 *
 * @example
 * await s.start(new Race([new Wait(2), new WalkAround(), new AimForward()]));
 */
export class WalkAround extends Task<never, Agent> {
  static label = 'WalkAround';
  static savedFields = ['heading', 'boxedIn'];
  private readonly speed: Pace;
  private heading = 0;
  private boxedIn = false;

  constructor(options: { readonly speed?: Pace } = {}) {
    super();
    guardOptions('WalkAround', options, { speed: checkPace });
    this.speed = options.speed ?? 'walk';
  }

  protected start(): void {
    this.heading = this.random.between(-Math.PI, Math.PI);
    this.#turn([this.heading]);
    // Sooner the first time, by chance, so that a crowd that was spawned together does not all look in one tick.
    this.setAlarm(LOOK_INTERVAL * this.random.next());
  }

  protected onAlarm(): void {
    const { agent, heading } = this;
    const isClear = hasRoom(agent, heading, lookAhead(agent, speedAt(agent, this.speed)));
    if (!isClear || this.boxedIn) this.#turn([-heading, Math.PI - heading]);
    this.setAlarm(LOOK_INTERVAL);
  }

  /** Takes the first of these headings with plenty of room, or else the nearest to its own with plenty, or with any. */
  #turn(preferred: number[]): void {
    const DIRECTIONS = 16;
    const { agent } = this;
    const speed = speedAt(agent, this.speed);
    const needed = lookAhead(agent, speed);
    const around = Array.from({ length: DIRECTIONS }, (_, i) => {
      const step = Math.round((this.heading / (2 * Math.PI)) * DIRECTIONS) + (i % 2 ? (i + 1) / 2 : -i / 2);
      return (step * 2 * Math.PI) / DIRECTIONS;
    });
    const heading =
      [...preferred, ...around].find((angle) => hasRoom(agent, angle, needed + 1.5 * agent.world.unit)) ??
      around.find((angle) => hasRoom(agent, angle, 2 * needed));
    this.heading = heading ?? this.heading;
    this.boxedIn = heading === undefined;
    agent.steer(this, pointAt(ORIGIN, this.heading, this.boxedIn ? 0 : speed));
  }
}
