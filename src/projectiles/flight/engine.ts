import { cells, outletOf, type Outlet, type SystemContext, type World, type WorldEvent } from '../../index.js';
import { inUnits } from '../language/checks.js';
import { Kind } from '../language/compile.js';
import { checkBullet } from '../language/define.js';
import type { Bullet } from '../language/types.js';
import type { BulletView, ProjectilesOptions } from '../types.js';
import { Bodies } from './bodies.js';
import { ID, nextRow } from './columns.js';
import { Flight } from './flight.js';
import { Impacts } from './impacts.js';
import { Launcher } from './launcher.js';
import { Legs } from './legs.js';
import type { State } from './state.js';
import { Stepper } from './stepper.js';
import { Table } from './table.js';
import { Targets } from './targets.js';
import { View } from './view.js';

/** One world's bullets: it puts the parts together, and gives them their turns in the tick. */
export class Engine {
  readonly world: World;
  readonly state: State;
  readonly table: Table;
  readonly launcher: Launcher;
  readonly stepper: Stepper;
  readonly impacts: Impacts;
  /** The speed of a bullet that is given none. */
  readonly speed: number;
  /** Counts ticks and moves of the rows, for those who keep something that they have worked out from them. */
  epoch = 0;
  readonly #bodies: Bodies;
  readonly #legs: Legs;
  readonly #flight: Flight;
  readonly #plain: Kind;
  readonly #limit: number;
  readonly #kinds = new WeakMap<object, Kind>();
  #hasLooked = false;
  /** A tick's shots are delivered after it has been flown. Until this comes behind them, they can still join it. */
  readonly #afterShots: Outlet<void>;
  #isTickOpen = false;
  /** How many loops over the rows are under way. The rows must not be closed up under them. */
  #loops = 0;

  constructor(
    private readonly context: SystemContext<State>,
    private readonly options: ProjectilesOptions,
  ) {
    const world = (this.world = context.world);
    const state = (this.state = context.state);
    const { speed = cells(12), limit = 100_000, bounds, canHit } = options;
    const table = (this.table = new Table(state, world.unit));
    const bodies = (this.#bodies = new Bodies(world, state));
    const targets = new Targets(world, state, table, bodies);
    this.speed = inUnits(speed, world.unit);
    this.#limit = limit;
    this.launcher = new Launcher(world, state, table, limit);
    this.stepper = new Stepper(world, state, table, this.launcher, targets);
    this.impacts = new Impacts(world, state, table, bodies, this.launcher, canHit);
    this.#legs = new Legs(world, targets, bounds);
    this.#flight = new Flight(world, table, bodies, this.#legs, this.stepper, this.impacts);
    this.#plain = new Kind({}, world.unit);
    this.#afterShots = outletOf(world, 'projectiles');
    this.#afterShots.stream.subscribe(() => (this.#isTickOpen = false));
    world.on('shot').subscribe((shot) => this.#shoot(shot));
  }

  /** The length of this tick. */
  get dt(): number {
    return this.context.dt;
  }

  /** Checks a definition. One that is frozen, as those from `defineBullet` and in traits are, is checked only once. */
  kindOf(subject: string, bullet: Bullet | undefined): Kind {
    if (bullet === undefined) return this.#plain;
    const kind = this.#kinds.get(bullet) ?? new Kind(checkBullet(subject, bullet), this.world.unit);
    if (Object.isFrozen(bullet)) this.#kinds.set(bullet, kind);
    return kind;
  }

  beforeThink(): void {
    this.epoch++;
    this.#hasLooked = false;
    this.stepper.refill();
  }

  /** Makes ready for a task to fire a pattern, which may aim at where someone is in the middle of this tick. */
  openForTask(): void {
    this.table.open();
    if (!this.#hasLooked) this.#bodies.look(this.dt);
    this.#hasLooked = true;
  }

  afterMove(): void {
    const { world, state, table, dt } = this;
    this.#isTickOpen = true;
    this.#afterShots.send();
    table.open();
    this.#bodies.look(dt);
    this.#bodies.remember();
    if (state.terrainVersion !== world.terrainVersion) this.#flight.findWalls();
    state.terrainVersion = world.terrainVersion;
    try {
      this.#loop(() => this.#flight.flyAll());
    } finally {
      // Closing up moves nearly every row, so it waits until it is worth that, or the room is needed.
      const isNewSecond = Math.floor(world.time) > Math.floor(world.time - dt);
      if (isNewSecond) table.tidy();
      else if (state.rowCount > 1.125 * state.count || 2 * state.rowCount > this.#limit) table.dropEnded();
    }
  }

  /** Makes a bullet of a shot. One from the tick that has just been played is flown for its part of that tick. */
  #shoot(shot: WorldEvent<'shot'>): void {
    if (this.options.shots?.(shot) === false) return;
    const { agent: source, x, y, angle, damage, speed = this.speed, gravity, age = 0 } = shot;
    const { time } = this.world;
    const own = this.kindOf(`The weapon of ${source.id}: bullet`, source.stats.weapon.bullet);
    const kind = gravity === undefined ? own : own.thrownIn(gravity);
    this.table.open();
    const at = this.launcher.launch(kind, { x, y, angle, speed, damage, source, time: time - age });
    if (at !== undefined && this.#isTickOpen) this.#loop(() => this.#flight.flyFrom(at));
  }

  /** Shows each live bullet that there is as it begins, with its row. */
  forEach(visit: (bullet: BulletView, at: number) => void, time = this.world.time): void {
    const { table } = this;
    const view = new View();
    table.open();
    this.#loop(() => {
      for (let at = 0, { end } = table; at < end; at = nextRow(table.rows, at))
        if (table.rows[at + ID] !== 0 && !table.kindAt(at).isEmitter) visit(view.showRow(table, at, time), at);
    });
  }

  /** With no test, it also ends the patterns that split bullets have left. */
  clear(which: ((bullet: BulletView) => boolean) | undefined): void {
    const { table } = this;
    const doomed: number[] = [];
    table.open();
    if (which) this.forEach((bullet, at) => which(bullet) && doomed.push(at));
    else for (let at = 0; at < table.end; at = nextRow(table.rows, at)) doomed.push(at);
    this.#loop(() => {
      for (const at of doomed) {
        this.#legs.moveOnTo(table.rows, at, this.world.time);
        this.impacts.end(at, 'removed');
      }
    });
    if (this.#loops > 0) return;
    table.tidy();
    this.epoch++;
  }

  #loop(loop: () => void): void {
    this.#loops++;
    try {
      loop();
    } finally {
      this.#loops--;
    }
  }
}
