import {
  checkPace,
  checkPoint,
  distance,
  guardOptions,
  spotAt,
  Task,
  type Agent,
  type Pace,
  type Point,
} from '../../index.js';

/** It checks its arc for walls in this many pieces. */
const PIECES = 8;
/** It finds the end of a step by halving the arc this many times. */
const HALVINGS = 20;
const HALT = { x: 0, y: 0 };

/**
 * Dives at a point, steeply at first and level at the bottom, and climbs out on the far side to the height that it
 * left. If a wall or costly ground is across that arc it dives straight. It is for a flyer. Claims steering, aim and the pose `'swoop'`.
 * It ends at the top, at a wall or before costly ground, and the result is whether it got to the point. Cancelled, it stops where it is.
 *
 * @example
 * await s.start(new Race([new Swoop(me.contact.position), new HurtOnTouch()]));
 */
export class Swoop extends Task<boolean, Agent> {
  static label = 'Swoop';
  static savedFields = ['place', 'origin', 'bend', 'along', 'dearest'];
  private place: Point;
  readonly #speed: Pace;
  private origin: Point = HALT;
  /** 1 for an arc, and 0 for a straight dive. */
  private bend = 1;
  /** From 0, through 1 at the point, to 2. */
  private along = 0;
  /** The cost of the ground at the point, as the dive began. */
  private dearest = 1;

  /** The default speed is `'run'`. */
  constructor(point: Point, options: { readonly speed?: Pace } = {}) {
    super();
    checkPoint('Swoop: point', point);
    guardOptions('Swoop', options, { speed: checkPace });
    this.place = { x: point.x, y: point.y };
    this.#speed = options.speed ?? 'run';
  }

  protected start(): void {
    const { agent } = this;
    const { terrain, radius } = agent;
    if (terrain.footholds) throw new Error(`Swoop: ${agent.id} has gravity; give it movement: { flies: true }`);
    this.origin = { x: agent.x, y: agent.y };
    if (!terrain.canWalk(this.place, this.place, radius))
      this.place = terrain.nearestFit?.(this.place, radius) ?? this.place;
    this.dearest = Math.max(1, spotAt(agent, this.place).cost);
    for (let i = 0; i < PIECES && this.bend > 0; i++) {
      const to = this.#at((i + 1) / PIECES);
      if (!terrain.canWalk(this.#at(i / PIECES), to, radius) || this.#isHarmful(to)) this.bend = 0;
    }
    agent.steer(this, HALT);
    agent.aim(this, this.#at(2));
    agent.claimPose(this, 'swoop');
  }

  /** Its place on the arc is lost. */
  protected resume(): void {
    this.complete(this.along >= 1);
  }

  protected update(dt: number): void {
    const { agent } = this;
    const length = distance(this.origin, this.place);
    const speed = agent.speedOf(this.#speed);
    if (this.along >= 2 || length === 0 || speed === 0) return this.complete(this.along >= 1 || length === 0);
    const next = this.#after(speed * dt);
    const [from, to] = [this.#at(this.along), this.#at(next)];
    if (this.#isHarmful(to)) return this.complete(this.along >= 1);
    if (agent.moveBy({ x: to.x - from.x, y: to.y - from.y }) < 1) return this.complete(next >= 1);
    this.along = next;
  }

  /** Where it will be along the arc after a step of this length. A step never cuts the corner at the bottom. */
  #after(length: number): number {
    const from = this.#at(this.along);
    let [near, far] = [this.along, this.along < 1 ? 1 : 2];
    if (distance(from, this.#at(far)) <= length) return far;
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (near + far) / 2;
      if (distance(from, this.#at(middle)) > length) far = middle;
      else near = middle;
    }
    return near;
  }

  /** It takes whatever it is in already, and whatever its mark was in. */
  #isHarmful(point: Point): boolean {
    const { agent } = this;
    return !!agent.terrain.costOfWalk && spotAt(agent, point).cost > Math.max(this.dearest, spotAt(agent).cost);
  }

  #at(along: number): Point {
    const { origin, place, bend } = this;
    const fromBottom = Math.abs(1 - along);
    const depth = 1 - fromBottom * (1 - bend + bend * fromBottom);
    return { x: origin.x + (place.x - origin.x) * along, y: origin.y + (place.y - origin.y) * depth };
  }
}
