import type { Run } from '../../core/run.js';
import { Scheduler } from '../../core/scheduler.js';
import type { Alert } from '../../systems/senses/observer.js';
import type { Cell } from '../../terrain/grid/cell.js';
import type { Grid } from '../../terrain/grid/grid.js';
import { distance, type Point } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { Agent } from '../../world/agent.js';
import type { WorldEvent } from '../../world/events.js';
import { terrainOfType } from '../../world/locomotion.js';
import { statsOfType } from '../../world/seams.js';
import { statsOf } from '../../world/traits/stats.js';
import { World } from '../../world/world.js';
import { fitted, HAZARD_COST, type Cast } from './cast.js';
import { Intruder } from './intruder.js';
import { Dice } from './scenes/dice.js';
import { reachableFrom } from './scenes/lie-of-the-land.js';
import { gridOf, type Place, type Scene, type SceneEnemy, type Twist } from './scenes/scene.js';
import { Legs } from './side/legs.js';
import { hasGravity } from './side/side-view.js';
import { intrude } from './tricks.js';
import { isDue, TWISTS } from './twists.js';

/** An enemy as it was when a tick ended. */
export interface Frame extends Point {
  readonly facing: number;
  readonly alert: Alert;
  readonly pose: string | undefined;
  readonly seesPlayer: boolean;
  /** Whether it attacked in that tick. */
  readonly attacked: boolean;
}

/** One of the enemies that are being tested. */
export interface Enemy<Data = unknown> {
  readonly agent: Agent<Data>;
  /** One for each tick that it has lived. */
  readonly frames: Frame[];
  /** Its events since the tick before the last. */
  events: WorldEvent[];
  /** @internal When it was last pushed, moved, made to forget, or freed of a twist's effect. */
  pushedAt: number;
  /** @internal When it was last in the air or on a ladder, in a side view. */
  aloftAt: number;
}

/** One scene, being played. */
export class Game {
  readonly world: World;
  readonly grid: Grid;
  readonly enemies: readonly Enemy[];
  /** Where each player was after each tick. */
  readonly trails: readonly Point[][];
  /** Every event so far, with where its agent then was. */
  readonly events: { readonly event: WorldEvent; readonly at: Point }[] = [];
  /** The twists that have come, each with the time at which it did. */
  readonly twists: Twist[] = [];
  /** @internal */ readonly intruders: readonly Intruder[];
  /** @internal The map, with a wall wherever an agent stands that cannot move. */
  readonly obstacles: Grid;
  /** @internal */ readonly errors: { readonly error: unknown; readonly path: string }[] = [];
  /** @internal While it is set, the world is playing ticks that will be undone. */
  isDreaming = false;
  /** @internal When anyone last attacked. */
  attackedAt = -Infinity;
  /** In a side view, the map on which the players move. */
  readonly #playersGrid: Grid | undefined;
  readonly #scheduler: Scheduler;
  readonly #runs: Run[];
  #waiting: readonly Twist[];
  #ticks = 0;

  /** @internal */
  constructor(
    /** @internal */ readonly cast: Cast,
    readonly scene: Scene,
    /** @internal What `Math.random` follows, if it has been made to. */ readonly dice = { state: 0 },
  ) {
    const { seed, twists } = scene;
    const onError = (error: unknown, path: string): unknown => this.errors.push({ error, path });
    const saveable = twists.some(({ kind }) => kind === 'save' || kind === 'rewind');
    const grid = (this.grid = gridOf(scene));
    const world = (this.world = new World({ ...cast.world, terrain: grid, seed, onError, saveable }));
    const ground = grid.forMovement({ costs: { hazard: HAZARD_COST } });
    const { side } = cast;
    if (side) world.use(side.system);
    this.#playersGrid = side && gridOf(scene);
    const legsFor = side && ((body: Intruder): Legs => new Legs(body, this.#playersGrid!, side, world.unit));
    this.obstacles = gridOf(scene);
    this.#waiting = twists;
    this.#scheduler = new Scheduler({ seed, onError });
    this.intruders = scene.players.map(
      (role) => new Intruder(world, ground, role, { start: this.pointOf(role), legsFor }),
    );
    this.#runs = this.intruders.map((intruder) => this.#scheduler.run(intrude(intruder.role), intruder));
    this.trails = this.intruders.map(() => []);
    this.enemies = scene.enemies.map((role, index) => this.#spawn(role, index));
    world.events.subscribe((event) => this.#heed(event));
  }

  /** Whether the scene's time is up. It can be played on all the same. */
  get isOver(): boolean {
    return this.#ticks >= this.scene.seconds * this.scene.hz;
  }

  /** Plays one frame: the twists that are due, the players, and then the world. */
  async tick(): Promise<void> {
    const dt = 1 / this.scene.hz;
    for (const enemy of this.enemies) if (enemy.events.length > 0) enemy.events = [];
    for (const twist of this.#waiting) {
      if (!isDue(twist, this)) continue;
      this.#waiting = this.#waiting.filter((other) => other !== twist);
      this.twists.push({ ...twist, at: this.world.time });
      await TWISTS[twist.kind](this, twist);
    }
    await this.#scheduler.tick(dt);
    if (this.cast.side) for (const intruder of this.intruders) await intruder.move(dt);
    await this.world.tick(dt);
    this.#ticks++;
    this.intruders.forEach(({ x, y }, i) => this.trails[i]!.push({ x, y }));
    for (const enemy of this.enemies) {
      const { agent, frames, events } = enemy;
      if (this.#isAloft(agent)) enemy.aloftAt = this.world.time;
      const { x, y, facing, alert, pose, seesPlayer } = agent;
      const attacked = events.some(({ type }) => this.cast.attacks.includes(type));
      if (!agent.removed) frames.push({ x, y, facing, alert, pose, seesPlayer, attacked });
    }
  }

  /** @internal */
  pointOf({ column, row }: Place): Point {
    return this.grid.centreOf(column, row);
  }

  /** @internal */
  setCell({ column, row }: Place, cell: Cell): void {
    this.grid.set(column, row, cell);
    if (this.isDreaming) return;
    this.obstacles.set(column, row, cell);
    // A change to the side walls must not make the players plan again, as it is meant to make no difference.
    if (column > 0 && column < this.grid.columns - 1) this.#playersGrid?.set(column, row, cell);
  }

  /** @internal The map as an agent meets it, with the obstacles that can stand in its way. */
  groundFor({ terrain, stats }: Agent, obstacles = this.obstacles): Terrain {
    return hasGravity(terrain) ? terrain : obstacles.forMovement(stats.movement);
  }

  /** @internal Notes the cells on which an agent will stand for good. */
  markFixed({ x, y, radius }: Agent): void {
    const { obstacles } = this;
    const [first, last] = [-0.99, 0.99].map((side) => obstacles.cellAt({ x: x + side * radius, y: y + side * radius }));
    for (let row = first!.row; row <= last!.row; row++)
      for (let column = first!.column; column <= last!.column; column++) obstacles.set(column, row, true);
  }

  /** @internal Ends the players' tricks. */
  stopPlayers(): void {
    for (const run of this.#runs) run.cancel();
  }

  /** @internal Has a player camp where it now is. */
  camp(intruder: Intruder): void {
    this.#runs.push(this.#scheduler.run(intrude({ ...intruder.role, trick: 'camp' }), intruder));
  }

  #isAloft(agent: Agent): boolean {
    const { side } = this.cast;
    return !!side && !agent.removed && (this.world.use(side.system).stanceOf(agent) ?? 'standing') !== 'standing';
  }

  /** The map as whoever starts at a place is taken to meet it, before its type has been made. */
  #groundAt(home: Point): Terrain {
    const { world, grid, cast, scene } = this;
    if (!cast.side) return grid.forMovement({ costs: { hazard: HAZARD_COST } });
    return terrainOfType(
      world,
      statsOfType(world, fitted(cast.typeAt({ home, nearby: () => home }), scene, undefined)),
    );
  }

  #spawn(role: SceneEnemy, index: number): Enemy {
    const { world, grid, scene } = this;
    const home = this.pointOf(role);
    const dice = new Dice(scene.seed, index);
    let places: readonly Point[] | undefined;
    const nearby = (): Point => {
      places ??= reachableFrom(grid, this.#groundAt(home), home, 0.35 * grid.cellSize);
      const fitting = places.filter((place) => !grid.materialAt(place) && distance(place, home) < 8 * world.unit);
      const { x, y } = dice.pickFirst(fitting, [home])!;
      return { x, y };
    };
    const type = this.cast.typeAt({ home, nearby });
    const radius = role.size === 1 ? undefined : role.size * statsOf('playtest', type, world.unit).radius;
    const options = { id: `enemy-${index}`, facing: role.facing, squad: scene.squad ? 'squad' : undefined };
    const agent = world.spawn(this.cast.body(home), fitted(type, scene, radius), options);
    return { agent, frames: [], events: [], pushedAt: -Infinity, aloftAt: -Infinity };
  }

  #heed(event: WorldEvent): void {
    if (event.type === 'atDoor' || event.type === 'breaking') this.setCell(event, false);
    if (event.type === 'effectEnded' && !this.isDreaming && this.twists.some(({ kind }) => kind === event.name))
      Object.assign(this.enemies.find(({ agent }) => agent === event.agent) ?? {}, { pushedAt: event.time });
    if (this.isDreaming || !event.agent) return;
    if (this.cast.attacks.includes(event.type)) this.attackedAt = this.world.time;
    this.events.push({ event, at: { x: event.agent.x, y: event.agent.y } });
    this.enemies.find(({ agent }) => agent === event.agent)?.events.push(event);
  }
}
