import type { Population } from '../../world/actors/population.js';
import { SpatialIndex } from '../../world/actors/spatial-index.js';
import type { Table } from '../../world/actors/table.js';
import { AVOIDS, CARRIED, RADIUS, SEPARATION, TOP_SPEED, WIDTH } from '../../world/actors/motor-columns.js';
import type { Mover } from '../../world/actors/mover.js';

/** Bodies close the gap between them over no fewer seconds than this, so they come together without a jolt. */
const CUSHION = 0.08;

/** The numbers in `sizes` for each member. */
export const SIZES = 3;
/** A crowd of more than this many is worth a roomier index. */
const LARGE = 256;
/** A member whose range is more than this many times the harmonic mean is a wide one. */
const WIDE = 1.5;

interface Members {
  readonly agents: readonly Mover[];
  readonly slots: readonly number[];
  /** For each: its `separation`, radius and top speed. The last two are 0 for one that does not avoid. */
  readonly sizes: Float64Array;
  /** The greatest radius and top speed among them. */
  readonly widest: number;
  readonly fastest: number;
  readonly hasAvoiders: boolean;
}

/**
 * Those awake that have a `separation`, and who is near whom in this tick. A member has a place in the order of
 * spawning, its item, and a place in the index, its entry. Nothing here outlasts the tick.
 */
export class Crowd {
  readonly index = new SpatialIndex();
  count = 0;
  /** The seconds over which gaps are closed in this tick. */
  cushion = CUSHION;
  /** Whether any member's range is more than a cell of the index. */
  hasWideMembers = false;
  /** For each entry, where its row begins in the motion table. */
  rows = new Int32Array(0);
  /** Those that an entry could touch in this tick are a linked list. Link 0 ends every list. */
  firstLink = new Int32Array(0);
  readonly nextLink: number[] = [0];
  /** The entry at the other end of each link or, below 0, the complement (`~`) of a player's index. */
  readonly linked: number[] = [0];
  #links = 1;
  /** For each item, its entry. */
  #entries = new Int32Array(0);
  readonly #latestMembers: () => Members;
  #members!: Members;
  #cellSize = 0;

  constructor(
    private readonly population: Population<Mover>,
    private readonly table: Table,
  ) {
    this.#latestMembers = population.derived(() => this.#listMembers());
  }

  /** Whether any member has `avoidance`. A swarm alone is spared the passes that are for those. */
  get hasAvoiders(): boolean {
    return this.#members.hasAvoiders;
  }

  /** The rows are far apart, so the passes over pairs read these copies. A member's begin at `SIZES` times its item. */
  get sizes(): Float64Array {
    return this.#members.sizes;
  }

  gather(dt: number): void {
    const members = this.#latestMembers();
    const cushion = Math.max(CUSHION, dt);
    const hasChanged = members !== this.#members || cushion !== this.cushion;
    const { slots } = (this.#members = members);
    const count = (this.count = slots.length);
    this.cushion = cushion;
    if (hasChanged) this.#chooseCellSize();
    if (count === 0) return;
    this.index.build(this.population.positions, slots, this.#cellSize, count > LARGE ? 2 : 1);
    if (this.rows.length < count) {
      this.rows = new Int32Array(2 * count);
      this.#entries = new Int32Array(2 * count);
      this.firstLink = new Int32Array(2 * count);
    }
    const { rows } = this;
    const { items } = this.index;
    const entries = this.#entries;
    for (let entry = 0; entry < count; entry++) {
      rows[entry] = slots[items[entry]!]! * WIDTH;
      entries[items[entry]!] = entry;
    }
    this.firstLink.fill(0, 0, count);
    this.#links = 1;
  }

  entryOf(item: number): number {
    return this.#entries[item]!;
  }

  agentAt(entry: number): Mover {
    return this.#members.agents[this.index.items[entry]!]!;
  }

  /** From how far a member could touch its like within the cushion, or 0 if it does not avoid. */
  reachOf(item: number): number {
    const { sizes } = this.#members;
    return 2 * (sizes[SIZES * item + 1]! + sizes[SIZES * item + 2]! * this.cushion);
  }

  /** How far off another member can matter to it. */
  rangeOf(item: number): number {
    return Math.max(this.#members.sizes[SIZES * item]!, this.reachOf(item));
  }

  isDashing(entry: number): boolean {
    return this.table.values[this.rows[entry]! + CARRIED] === 1 && this.agentAt(entry).motor.carry!.stopsWalking;
  }

  /** Links each member to the players that it could touch within this time. An invisible player is not in the way. */
  linkPlayers(seconds: number): void {
    const { players } = this.population;
    const { widest, fastest } = this.#members;
    for (let i = 0; i < players.length; i++) {
      const player = players[i]!;
      const count = player.visibility > 0 ? this.index.near(player, player.radius + widest + fastest * seconds) : 0;
      for (let found = 0; found < count; found++) this.link(this.entryOf(this.index.found[found]!), ~i);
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

  #listMembers(): Members {
    const { awake } = this.population;
    const { values } = this.table;
    const sizes = new Float64Array(SIZES * awake.slots.length);
    const members = { agents: [] as Mover[], slots: [] as number[], sizes, widest: 0, fastest: 0, hasAvoiders: false };
    for (let i = 0; i < awake.slots.length; i++) {
      const row = awake.slots[i]! * WIDTH;
      if (!(values[row + SEPARATION]! > 0)) continue;
      const at = SIZES * members.slots.length;
      sizes[at] = values[row + SEPARATION]!;
      sizes[at + 1] = values[row + AVOIDS]! * values[row + RADIUS]!;
      sizes[at + 2] = values[row + AVOIDS]! * values[row + TOP_SPEED]!;
      members.agents.push(awake.agents[i]!);
      members.slots.push(awake.slots[i]!);
      members.widest = Math.max(members.widest, values[row + RADIUS]!);
      members.fastest = Math.max(members.fastest, values[row + TOP_SPEED]!);
      members.hasAvoiders ||= values[row + AVOIDS] === 1;
    }
    return members;
  }
}
