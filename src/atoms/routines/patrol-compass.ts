import { checkOptions, checkPace, checkPositive, Task, type Agent, type Pace } from '../../foundation.js';
import { LOOK_INTERVAL, lookAhead, mayGoStraight, ORIGIN, probe, speedAt } from '../going/room.js';

export interface PatrolCompassOptions {
  /** Default `'walk'`. */
  readonly speed?: Pace;
  /** The average seconds between turns that no wall forces. Default 3. */
  readonly turnEvery?: number;
}

const QUARTER = Math.PI / 2;

/**
 * Walks north, south, east or west, looking ahead. It turns at walls and now and then, and turns back only at a dead
 * end. Claims steering and aim. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new PatrolCompass()]));
 */
export class PatrolCompass extends Task<never, Agent> {
  static label = 'PatrolCompass';
  static savedFields = ['heading', 'untilTurn'];
  private readonly speed: Pace;
  private readonly turnEvery: number;
  /** In quarter turns from the east. */
  private heading = 0;
  private untilTurn = 0;

  constructor(options: PatrolCompassOptions = {}) {
    super();
    checkOptions('PatrolCompass', options, ['speed', 'turnEvery']);
    this.speed = checkPace('PatrolCompass: speed', options.speed ?? 'walk');
    this.turnEvery = checkPositive('PatrolCompass: turnEvery', options.turnEvery ?? 3);
  }

  protected start(): void {
    this.heading = Math.round(this.agent.facing / QUARTER);
    this.agent.aim(this, 'forward');
    this.#turn([0, 1, -1, 2]);
    // Sooner the first time, by chance, so that a crowd that was spawned together does not all look in one tick.
    this.setAlarm(LOOK_INTERVAL * this.random.next());
  }

  protected onAlarm(): void {
    this.untilTurn -= LOOK_INTERVAL;
    if (this.untilTurn <= 0 || !this.#isOpen(0, 0)) {
      const side = this.random.pick([1, -1]);
      this.#turn([side, -side, 0, 2]);
    }
    this.setAlarm(LOOK_INTERVAL);
  }

  #turn(choices: number[]): void {
    const turn = choices.find((turn) => this.#isOpen(turn, 1)) ?? choices.find((turn) => this.#isOpen(turn, 0.3));
    this.heading = (this.heading + (turn ?? 0)) & 3;
    this.untilTurn = this.turnEvery * this.random.between(0.5, 1.5);
    const speed = turn === undefined ? 0 : speedAt(this.agent, this.speed);
    this.agent.steer(this, probe(ORIGIN, this.heading * QUARTER, speed));
  }

  #isOpen(turn: number, spareCells: number): boolean {
    const { agent } = this;
    const length = lookAhead(agent, speedAt(agent, this.speed)) + spareCells * agent.world.unit;
    return mayGoStraight(agent, probe(agent, (this.heading + turn) * QUARTER, length));
  }
}
