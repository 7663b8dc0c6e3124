import { roll, warn, type World } from '../../index.js';
import type { Dice, FireOp, Op } from '../language/compile.js';
import type { AngleOrigin, SpeedOrigin } from '../language/types.js';
import { BORN, COUNTERS, DAMAGE, DRIFT_TIME, DRIFT_X, DRIFT_X_RATE, DRIFT_Y, DRIFT_Y_RATE, FROM } from './columns.js';
import { HEADING, LAST_ANGLE, LAST_SPEED, NEXT_STEP, ROLLS, SEED, SOURCE, SPEED, SPEED_RATE } from './columns.js';
import { ID, SPEED_TIME, TARGET, TURN_RATE, TURN_TIME, X, Y } from './columns.js';
import { seedFrom, type Birth, type Launcher } from './launcher.js';
import type { State } from './state.js';
import { beginChange, turnTowards } from './steering.js';
import type { Table } from './table.js';
import type { Targets } from './targets.js';

/** The steps that all of a world's patterns may take in one tick. It stops a loop that would freeze the game. */
const MOST_STEPS = 1_000_000;
/** An arc that is this near to a whole turn is a ring, as it is for `Volley`. */
const RING = 2 * Math.PI - 0.01;

/** What holds a row: the table, or a task that keeps one of its own. */
export interface Holder {
  readonly rows: Float64Array;
}

/** Takes the steps of patterns, for one row at a time. */
export class Stepper implements Dice {
  #holder: Holder;
  #at = 0;
  #stepsLeft = MOST_STEPS;
  #hasWarned = false;

  constructor(
    private readonly world: World,
    private readonly state: State,
    private readonly table: Table,
    private readonly launcher: Launcher,
    private readonly targets: Targets,
  ) {
    this.#holder = table;
  }

  get difficulty(): number {
    return this.state.difficulty;
  }

  roll(): number {
    const { rows } = this.#holder;
    return roll(rows[this.#at + SEED]!, rows[this.#at + ROLLS]!++);
  }

  refill(): void {
    this.#stepsLeft = MOST_STEPS;
  }

  /** Takes a row's steps as far as its next wait. Returns the seconds of that, or else why there is none. */
  run(holder: Holder, at: number, ops: readonly Op[]): number | 'finished' | 'vanished' {
    this.#holder = holder;
    this.#at = at;
    while (this.#stepsLeft-- > 0) {
      const op = ops[holder.rows[at + NEXT_STEP]!++];
      if (!op) return 'finished';
      if (op.verb === 'vanish') return 'vanished';
      if (op.verb === 'fire') this.#fire(op);
      else if (op.verb !== 'wait') this.#take(op, holder.rows, at);
      else {
        const seconds = op.seconds(this);
        if (seconds > 0) return seconds;
      }
    }
    if (!this.#hasWarned)
      warn(this.world, `projectiles: patterns took over ${MOST_STEPS} steps in a tick, and were ended; add a wait`);
    this.#hasWarned = true;
    return 'vanished';
  }

  #take(op: Op, rows: Float64Array, at: number): void {
    switch (op.verb) {
      case 'loop':
        rows[at + COUNTERS + op.counter] = op.times(this);
        if (rows[at + COUNTERS + op.counter]! < 1) rows[at + NEXT_STEP]! += op.length;
        break;
      case 'again':
        if (--rows[at + COUNTERS + op.counter]! >= 1) rows[at + NEXT_STEP]! -= op.length;
        break;
      case 'turn': {
        const angle = op.angle(this);
        const by = op.from === 'heading' ? angle : turnTowards(rows[at + HEADING]!, this.#angleOf(op.from) + angle);
        beginChange(rows, at + HEADING, at + TURN_RATE, by, (rows[at + TURN_TIME] = op.seconds(this)));
        break;
      }
      case 'speed': {
        const by = this.#speedOf(op.speedFrom) + op.speed(this) - rows[at + SPEED]!;
        // What has no finite speed cannot change it by degrees.
        if (!Number.isFinite(by)) rows[at + SPEED] = this.#speedOf(op.speedFrom) + op.speed(this);
        else beginChange(rows, at + SPEED, at + SPEED_RATE, by, (rows[at + SPEED_TIME] = op.seconds(this)));
        break;
      }
      case 'drift':
        rows[at + DRIFT_TIME] = op.seconds(this);
        beginChange(rows, at + DRIFT_X, at + DRIFT_X_RATE, op.x(this), rows[at + DRIFT_TIME]!);
        beginChange(rows, at + DRIFT_Y, at + DRIFT_Y_RATE, op.y(this), rows[at + DRIFT_TIME]!);
    }
  }

  #fire(op: FireOp): void {
    const { rows } = this.#holder;
    const at = this.#at;
    const middle = (rows[at + LAST_ANGLE] = this.#angleOf(op.from) + op.angle(this));
    const speed = (rows[at + LAST_SPEED] = this.#speedOf(op.speedFrom) + op.speed(this));
    const count = Math.floor(op.count(this));
    const arc = op.arc(this);
    const isRing = Math.abs(arc) >= RING;
    const gap = isRing ? (2 * Math.PI) / count : arc / Math.max(1, count - 1);
    const first = isRing ? middle : middle - (gap * (count - 1)) / 2;
    const birth: Birth = {
      x: rows[at + X]!,
      y: rows[at + Y]!,
      time: rows[at + BORN]! + rows[at + FROM]!,
      angle: first,
      speed,
      damage: op.damage ? op.damage(this) : rows[at + DAMAGE]!,
      source: this.table.actor(rows[at + SOURCE]!),
      target: this.table.actor(rows[at + TARGET]!),
      seed: 0,
      spares: this.state.spared.get(rows[at + ID]!),
    };
    for (let i = 0; i < count; i++) {
      birth.angle = first + gap * i;
      if (op.kind.isSteered) birth.seed = seedFrom(this.roll());
      if (this.launcher.launch(op.kind, birth) === undefined) return;
    }
  }

  /** With nobody to aim at, it goes by its heading. */
  #angleOf(origin: AngleOrigin): number {
    const { rows } = this.#holder;
    const at = this.#at;
    if (origin === 'world') return 0;
    if (origin === 'last') return rows[at + LAST_ANGLE]!;
    return (origin === 'target' ? this.targets.bearing(rows, at, true) : undefined) ?? rows[at + HEADING]!;
  }

  #speedOf(origin: SpeedOrigin): number {
    return origin === 'zero' ? 0 : this.#holder.rows[this.#at + (origin === 'own' ? SPEED : LAST_SPEED)]!;
  }
}
