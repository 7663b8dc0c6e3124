import type { Base } from '../../world/base/base.js';
import { SpatialIndex } from '../../world/actors/spatial-index.js';
import { AVOIDS, RADIUS, SEPARATION, TOP_SPEED, WIDTH } from '../../world/actors/motor-columns.js';
import type { Mover } from '../../world/actors/mover.js';

/**
 * Those awake that have a `separation`, and who is near whom in this tick. A member has a place in the order of
 * spawning, its item, and a place in the index, its entry. Nothing here outlasts the tick.
 */
export class Crowd {
  readonly index = new SpatialIndex();
  count = 0;
  /** The seconds over which gaps are closed in this tick. */
  cushion = 0;
  /** Whether any member's range is more than a cell of the index. */
  hasWideMembers = false;
  /** Whether any member has `avoidance`. A swarm alone is spared the passes that are for those. */
  hasAvoiders = false;
  /** Copies for each item, as the rows are far apart. The radius is 0 for one that does not avoid. */
  readonly separations: Float64Array;
  readonly radii: Float64Array;
  /** For each item: from how far it could touch its like within the cushion, or 0 if it does not avoid. */
  readonly reaches: Float64Array;
  /** The greatest radius and top speed among the members. */
  #widest = 0;
  #fastest = 0;
  /** For each entry, where its row begins in the motion table. */
  readonly rows: Int32Array;
  /** Those that an entry could touch in this tick are a linked list. Link 0 ends every list. */
  readonly firstLink: Int32Array;
  readonly nextLink: number[] = [0];
  /** The entry at the other end of each link or, below 0, the complement (`~`) of a player's index. */
  readonly linked: number[] = [0];
  #links = 1;
  /** For each item, its entry. */
  readonly entries: Int32Array;
  /** For each entry: the pushes on it, added up. They are 0 between ticks. */
  readonly pushXs: Float64Array;
  readonly pushYs: Float64Array;
  /** For each entry, how far it has got in settling the right of way; and the order in which they settle it. */
  readonly stages: Int32Array;
  readonly order: Int32Array;
  readonly #agents: Mover[] = [];
  readonly #slots: number[] = [];
  /** The edition of the population from which the members were listed. */
  #edition = -1;
  #cellSize = 0;

  /** @param capacity The most members that it can hold. */
  constructor(
    readonly base: Base<Mover>,
    capacity: number,
  ) {
    this.separations = new Float64Array(capacity);
    this.radii = new Float64Array(capacity);
    this.reaches = new Float64Array(capacity);
    this.pushXs = new Float64Array(capacity);
    this.pushYs = new Float64Array(capacity);
    this.rows = new Int32Array(capacity);
    this.firstLink = new Int32Array(capacity);
    this.entries = new Int32Array(capacity);
    this.stages = new Int32Array(capacity);
    this.order = new Int32Array(capacity);
  }

  /** The motion table, in which `rows` says where to look. */
  get values(): Float64Array {
    return this.base.motors.values;
  }

  gather(): void {
    // Bodies close the gap between them over no fewer seconds than this, so they come together without a jolt.
    const CUSHION = 0.08;
    // A crowd of more than this many is worth a roomier index.
    const LARGE = 256;
    const { population, frame } = this.base;
    const cushion = Math.max(CUSHION, frame.dt);
    if (this.#edition !== population.edition || cushion !== this.cushion) {
      this.#edition = population.edition;
      this.cushion = cushion;
      this.#listMembers();
      this.#chooseCellSize();
    }
    const { count, rows, entries } = this;
    const slots = this.#slots;
    if (count === 0) return;
    this.index.build(population.positions.values, slots, this.#cellSize, count > LARGE ? 2 : 1);
    const { items } = this.index;
    for (let entry = 0; entry < count; entry++) {
      rows[entry] = slots[items[entry]!]! * WIDTH;
      entries[items[entry]!] = entry;
    }
    this.firstLink.fill(0, 0, count);
    this.#links = 1;
  }

  agentAt(entry: number): Mover {
    return this.#agents[this.index.items[entry]!]!;
  }

  /** Whether the way from one entry to another is forward for the vector whose x is at `at` in `values`, and y next. */
  leadsAlong(at: number, from: number, to: number): boolean {
    const { values } = this;
    const { xs, ys } = this.index;
    return values[at]! * (xs[to]! - xs[from]!) + values[at + 1]! * (ys[to]! - ys[from]!) > 0;
  }

  /** How far off another member can matter to it. */
  rangeOf(item: number): number {
    return Math.max(this.separations[item]!, this.reaches[item]!);
  }

  /** Links each member to the players that it could touch in this tick. An invisible player is not in the way. */
  linkPlayers(): void {
    const { players } = this.base.population;
    for (let i = 0; i < players.length; i++) {
      const player = players[i]!;
      const range = player.radius + this.#widest + this.#fastest * this.base.frame.dt;
      const count = player.visibility > 0 ? this.index.near(player, range) : 0;
      for (let found = 0; found < count; found++) this.link(this.entries[this.index.found[found]!]!, ~i);
    }
  }

  link(entry: number, other: number): void {
    const link = this.#links++;
    this.nextLink[link] = this.firstLink[entry]!;
    this.linked[link] = other;
    this.firstLink[entry] = link;
  }

  /** A cell is as wide as the longest ordinary range. Sized for the widest, one boss would put a swarm in one cell. */
  #chooseCellSize(): void {
    // A member whose range is more than this many times the harmonic mean is a wide one.
    const WIDE = 1.5;
    const { count } = this;
    let density = 0;
    for (let item = 0; item < count; item++) density += 1 / this.rangeOf(item);
    this.#cellSize = 0;
    this.hasWideMembers = false;
    for (let item = 0; item < count; item++) {
      const range = this.rangeOf(item);
      if (range * density > WIDE * count) this.hasWideMembers = true;
      else this.#cellSize = Math.max(this.#cellSize, range);
    }
  }

  #listMembers(): void {
    const { awake } = this.base.population;
    const { values } = this;
    const { length } = awake.slots;
    this.count = this.#widest = this.#fastest = 0;
    this.hasAvoiders = false;
    for (let i = 0; i < length; i++) {
      const row = awake.slots[i]! * WIDTH;
      if (!(values[row + SEPARATION]! > 0)) continue;
      const item = this.count++;
      this.#slots[item] = awake.slots[i]!;
      this.#agents[item] = awake.agents[i]!;
      this.separations[item] = values[row + SEPARATION]!;
      this.radii[item] = values[row + AVOIDS]! * values[row + RADIUS]!;
      this.reaches[item] = 2 * (this.radii[item]! + values[row + AVOIDS]! * values[row + TOP_SPEED]! * this.cushion);
      this.#widest = Math.max(this.#widest, values[row + RADIUS]!);
      this.#fastest = Math.max(this.#fastest, values[row + TOP_SPEED]!);
      this.hasAvoiders ||= values[row + AVOIDS] === 1;
    }
    this.#slots.length = this.#agents.length = this.count;
  }
}
