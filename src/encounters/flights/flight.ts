import { checkBounded, checkFunction, checkOneOf, checkSize, checkString, Do } from '../../index.js';
import { distance, guardOptions, Race, Sequence, shareWork, Spawner, Until, Wait } from '../../index.js';
import type { Agent, Distance, EnemyType, Point, Sketch } from '../../index.js';
import { countWithin, MOST_IN_A_FLIGHT } from '../limits.js';
import { measure } from '../spawn-points/placement.js';
import { checkType, isAlive, SPAWN_WORK, type Recruit } from '../recruits.js';
import { rollLane } from '../work-lane.js';
import { Curve } from './curve.js';
import { Fly } from './fly.js';

export interface FlightOptions extends Recruit {
  /** The points that it passes through, such as a polyline's from a level. They may be in walls, or off the map. */
  readonly curve: readonly Point[];
  /** Gives a free body at a place: a point, or under an engine's adapter a sprite. With null, it is asked again later. */
  readonly makeBody: (place: Point, recruit: Recruit) => object | null;
  /** Up to 10,000. Default 1. */
  readonly count?: number;
  /** For each second. Default `cells(5)`. */
  readonly speed?: Distance;
  /** Default `'line'`, in which each follows the last. */
  readonly formation?: 'line' | 'v';
  /** How far each rank is behind the last, and in a V how much further out. Default `cells(1.5)`. */
  readonly spacing?: Distance;
}

/** How a flight ended, for a bonus when none got away. */
export interface FlightResult {
  readonly killed: number;
  readonly escaped: number;
}

/**
 * Sends enemies along a smooth curve at an even speed, through anything. Each runs its type's brain on the way, as one
 * that cannot move, so a `turret` or a `shooter` fires at whomever it sees. At the end of the curve it leaves the world.
 * The task ends when all have gone. Cancelled, it sends no more, and those in the air fly on.
 *
 * @example
 * await s.start(new Flight({ type: turret(), count: 5, curve, formation: 'v', makeBody: (place) => place }));
 */
export class Flight extends Spawner<FlightResult, number> {
  static label = 'Flight';
  static savedFields = ['flown', 'launched', 'flying', 'ranks', 'killed', 'lane'];
  /** How far along the curve its first rank would be by now. */
  private flown = 0;
  private launched = 0;
  private flying: readonly Agent[] = [];
  /** The index of each of those in the formation. */
  private ranks: readonly number[] = [];
  private killed = 0;
  private lane = 0;
  readonly #options: Required<Omit<FlightOptions, keyof Recruit | 'curve'>>;
  readonly #recruit: Recruit;
  readonly #curve: Curve;

  constructor(options: FlightOptions) {
    super();
    guardOptions('Flight', options, {
      type: null,
      name: checkString,
      curve: null,
      makeBody: null,
      count: countWithin(1, MOST_IN_A_FLIGHT, '; for more, repeat the flight'),
      speed: (subject, speed: Distance) => checkSize(subject, measure({ unit: 1 }, checkBounded(subject, speed))),
      formation: (subject, formation) => checkOneOf(subject, formation, ['line', 'v']),
      spacing: checkBounded,
    });
    const {
      type,
      name,
      makeBody,
      count = 1,
      speed = { cells: 5 },
      formation = 'line',
      spacing = { cells: 1.5 },
    } = options;
    checkType('Flight: type', type);
    checkFunction('Flight: makeBody', makeBody);
    this.#curve = Curve.through('Flight: curve', options.curve);
    this.#recruit = { type, ...(name !== undefined && { name }) };
    this.#options = { makeBody, count, speed, formation, spacing };
  }

  /** Those that are in the air. */
  get agents(): readonly Agent[] {
    return this.flying;
  }

  /** Its `move` leaves the body to `Fly`. With no running speed its brain stays put, and with a walking one it is no fixture. */
  protected typeFor(index: number): EnemyType {
    const type = this.#recruit.type as EnemyType;
    const { speed } = this.#options;
    const { aside } = this.#stationOf(index);
    const flies = this.world.terrain.forMovement !== undefined;
    const brain: EnemyType['brain'] = (me) =>
      new Race({
        flying: new Sequence([
          new Fly(this.#curve.knots, { speed, aside }),
          new Race([new Until(isRead), new Wait(1)]),
          new Do(() => me.world.remove(me)),
        ]),
        own: new Sequence([type.brain(me), new Wait(Infinity)]),
      });
    const body = { walkSpeed: speed, runSpeed: 0, separation: 0, avoidance: false, movement: { flies }, move: stayPut };
    return { ...type, ...body, brain };
  }

  protected bodyFor(_index: number, place: Point): object | null {
    return this.#options.makeBody(place, this.#recruit);
  }

  protected start(): void {
    this.lane = rollLane(this.random);
  }

  protected update(dt: number): void {
    const { world, flying } = this;
    this.flown += measure(world, this.#options.speed) * dt;
    if (!flying.every(isAlive)) {
      this.killed += flying.filter((agent, i) => !isAlive(agent) && !this.#hasEscaped(agent, this.ranks[i]!)).length;
      this.ranks = this.ranks.filter((_, i) => isAlive(flying[i]!));
      this.flying = flying.filter(isAlive);
    }
    shareWork(world, `flight ${this.lane}`, (allowance) => {
      let work = 0;
      for (; work < allowance && this.#launchNext(); work += SPAWN_WORK);
      return work;
    });
    const { killed, launched } = this;
    if (launched >= this.#options.count && this.flying.length === 0)
      this.complete({ killed, escaped: launched - killed });
  }

  protected draw(sketch: Sketch): void {
    sketch.line(this.#curve.points, { colour: '#ff9f43', edge: 0.5, dashed: true });
  }

  /** A game that keeps its own health may kill by removing, so this goes by where it was last seen. */
  #hasEscaped(agent: Agent, index: number): boolean {
    const end = this.#curve.at(Infinity, this.#stationOf(index).aside);
    return agent.health > 0 && distance(agent, end) < this.world.unit / 100;
  }

  /** One that is late begins as far along as it would have got, so the ranks are the same at any frame rate. */
  #launchNext(): boolean {
    const { behind, aside } = this.#stationOf(this.launched);
    if (this.launched >= this.#options.count || this.flown < behind) return false;
    const place = this.#curve.at(this.flown - behind, aside);
    const options = { place: 'anywhere', facing: place.angle, note: this.#recruit.name } as const;
    const agent = this.spawn(this.launched, place, options);
    if (!agent) return false;
    this.flying = [...this.flying, agent];
    this.ranks = [...this.ranks, this.launched++];
    return true;
  }

  #stationOf(index: number): { behind: number; aside: number } {
    const spacing = measure(this.world, this.#options.spacing);
    if (this.#options.formation === 'line') return { behind: index * spacing, aside: 0 };
    const behind = Math.ceil(index / 2) * spacing;
    return { behind, aside: index % 2 === 1 ? -behind : behind };
  }
}

/** Whether the world has read where its body now is. */
function isRead(agent: Agent): boolean {
  return distance(agent, agent.body) === 0;
}

function stayPut(): void {}
