/** The columns of a world's table. */
export enum Column {
  /** A copy of its position, for finding neighbours. */
  X,
  Y,
  /** Its velocity by its own clock, and how fast that clock goes. */
  Vx,
  Vy,
  Rate,
  /** Where its neighbours push it, as a share of its speed, and from how near. */
  PushX,
  PushY,
  Separation,
  /** The claims that count, as `Motors` notes them. */
  Steering,
  SteerX,
  SteerY,
  Speed,
  Aiming,
  AimX,
  AimY,
  /** Seconds until it may fire, and until it next looks round. */
  Cooldown,
  NextLook,
  Count,
}

/**
 * The numbers that change for every agent in every tick, a row for each. As fields, each would be a separate object
 * somewhere in the heap, and a crowd would spend most of its frame waiting for memory.
 */
export class Table {
  /** An agent's `row` is where its row begins. The first row is all zeros, for agents that are not in the world. */
  cells = new Float64Array(64 * Column.Count);
  #used = Column.Count;
  readonly #free: number[] = [];

  take(): number {
    const row = this.#free.pop() ?? this.#used;
    if (row === this.#used) this.#used += Column.Count;
    if (this.#used > this.cells.length) {
      const old = this.cells;
      this.cells = new Float64Array(2 * old.length);
      this.cells.set(old);
    }
    this.cells.fill(0, row, row + Column.Count);
    return row;
  }

  get({ row }: { row: number }, column: Column): number {
    return this.cells[row + column]!;
  }

  set({ row }: { row: number }, column: Column, value: number): void {
    if (row > 0) this.cells[row + column] = value;
  }

  giveBack(row: number): void {
    this.#free.push(row);
  }
}
