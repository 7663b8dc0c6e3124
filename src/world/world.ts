import {
  checkAmount,
  checkBoolean,
  checkCount,
  checkFinite,
  checkFunction,
  checkNames,
  checkPositive,
  checkSize,
  checkString,
  checkTimeScale,
  guardOptions,
  hasTag,
  refuse,
} from '../core/check.js';
import type { Observable, SchedulerLike } from 'rxjs';
import { openGround } from '../terrain/open-ground.js';
import { Reporter, type ReportOptions } from '../core/reporter.js';
import type { Run } from '../core/run.js';
import type { TaskFor } from '../core/task.js';
import { TickQueue } from '../core/tick-queue.js';
import { checksum } from '../saving/checksum.js';
import type { SavedWorld } from '../saving/format.js';
import { Ghost, haunting } from '../saving/ghost.js';
import { writeSave } from '../saving/json/write-save.js';
import type { RestoreReport } from '../saving/reports.js';
import type { SaveableWorld } from '../saving/saveable.js';
import { takeSnapshot, type Snapshot } from '../saving/snapshots.js';
import type { Actor } from './actors/actor.js';
import { Player, type PlayerOptions } from './actors/player.js';
import { checkDistance, toUnits, type Distance } from './traits/units.js';
import type { Clue, ClueOptions } from '../systems/senses/clue.js';
import type { Noise, NoiseOptions } from '../systems/senses/noises.js';
import { checkPoint, type Point, type Vector } from '../terrain/point.js';
import type { Terrain } from '../terrain/terrain.js';
import { Agent } from './agent.js';
import { Backlog } from './base/backlog.js';
import { Base } from './base/base.js';
import type { System } from './base/systems.js';
import { defaults, type Defaults } from './default-systems.js';
import type { Brain, EnemyType } from './enemy-type.js';
import type { WorldEvent, WorldEvents } from './events.js';
import { restoreSave, rewind, saves, type RestoreOptions } from './saves.js';
import type { WorldRunOptions } from './scripts.js';
import { addPlayer, removeAgent, removePlayer, spawn, type SpawnOptions } from './spawning.js';
import type { Squad } from './squad.js';
import { playTick } from './tick.js';

export interface WorldOptions extends ReportOptions {
  /** Default: open ground, with cells of 32 units. */
  readonly terrain?: Terrain;
  /** What `cells(1)` measures, in world units. Default: the terrain's `cellSize`. Give it if the grid is very fine. */
  readonly unit?: number;
  /** The same seed and inputs give the same game. Default 0. */
  readonly seed?: number;
  /** Whether the agent `a` treats `b` as "the player". Default: when their teams differ. */
  readonly hostile?: (a: Agent, b: Actor) => boolean;
  /** The teams that nobody attacks. Their agents still sense the other teams, to flee from them. Default: none. */
  readonly neutrals?: readonly string[];
  /** The most seconds that one tick plays. Default 0.25. */
  readonly maxDelta?: number;
  /** The searching that a tick may start, in steps of a path search. Longer work shares as much again. Default 3,000. */
  readonly searchBudget?: number;
  /** Whether brains are recorded, so that `save`, `restore`, `snapshot` and `rewind` work. Default false. */
  readonly saveable?: boolean;
  /**
   * Things of yours that a save cannot hold, by the names that it is to call them: the classes of values that no type's
   * `data` starts with, the brains that you give to `setBrain`, and objects or functions that are never to be copied.
   */
  readonly known?: Readonly<Record<string, unknown>>;
  /** Raise it when you change a script that players have saved, and branch on `agent.revision`. Default 1. */
  readonly revision?: number;
}

/** Each option, with its guard if it needs no more than one. */
const GUARDS = {
  terrain: null,
  unit: null,
  seed: checkFinite,
  hostile: checkFunction,
  neutrals: null,
  maxDelta: checkPositive,
  searchBudget: checkPositive,
  saveable: checkBoolean,
  known: null,
  revision: checkFinite,
  onError: null,
  onWarning: null,
};

/** @internal */
export const WORLD_OPTIONS = /* @__PURE__ */ Object.keys(GUARDS);

/**
 * A map, the players on it and the enemies that hunt them. The host owns every body, and calls `tick` once a frame.
 *
 * @example
 * const world = new World({ terrain: grid, seed: 7 });
 * world.addPlayer(hero);
 * world.spawn(sprite, shooter());
 * await world.tick(dt);
 */
export class World {
  readonly terrain: Terrain;

  /** What `cells(1)` measures, in world units. */
  readonly unit: number;

  readonly #base: Base<Agent>;
  readonly #systems: Defaults;
  readonly #saveable: SaveableWorld;
  readonly #backlog: Backlog;
  readonly #queue = new TickQueue();
  readonly #maxDelta: number;
  #paused = false;
  #timeScale = 1;
  #warnedOfUnits = false;

  constructor(options: WorldOptions = {}) {
    guardOptions('World', options, GUARDS);
    const { terrain = openGround, seed = 0, hostile, maxDelta = 0.25, searchBudget = 3000 } = options;
    if (typeof terrain?.raycast !== 'function')
      refuse('World: terrain', 'a Grid or another Terrain, such as level.grid', terrain);
    const { neutrals = [] } = options;
    checkNames('World: neutrals', neutrals, "an array of teams' names");
    const { unit = terrain.cellSize, revision = 1, saveable = false, known = {} } = options;
    if (!hasTag(known, 'Object')) refuse('World: known', 'an object, such as { Inventory }', known);
    const unitName = options.unit === undefined ? 'World: terrain.cellSize' : 'World: unit';
    this.terrain = terrain;
    this.unit = checkSize(unitName, unit);
    this.#maxDelta = maxDelta;
    const settings = {
      terrain,
      unit,
      hostile: hostile as (a: Actor, b: Actor) => boolean,
      neutrals: [...neutrals],
      seed,
      revision: checkCount('World: revision', revision, 1),
      searchBudget,
      known,
      saveable,
    };
    this.#base = new Base(this, settings, new Reporter('World', options));
    this.#systems = this.use(defaults);
    this.#saveable = this.use(saves);
    this.#backlog = new Backlog(this.#base);
  }

  /** The seconds of game time that have been played. */
  get time(): number {
    return this.#base.frame.time;
  }

  /** Changes when `terrain.version` does, but goes back with a restored save. A task that keeps one should keep this. */
  get terrainVersion(): number {
    return this.#base.frame.terrainVersion;
  }

  /** As `agent.revision`, for the world's own scripts. */
  get revision(): number {
    return this.#systems.brains.revision;
  }

  /** While true, ticks change nothing, and bodies that the host moves are given no velocity. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = checkBoolean('world.paused', paused);
  }

  /** How fast game time goes: 1 by default, 0.5 for slow motion, and at most 100,000. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    this.#timeScale = checkTimeScale('world.timeScale', scale);
  }

  /** The live agents, in the order they were spawned. */
  get agents(): readonly Agent[] {
    return this.#base.population.agents;
  }

  get players(): readonly Player[] {
    return this.#base.population.players;
  }

  /** The noises whose rings are still growing. */
  get noises(): readonly Noise[] {
    return this.#systems.senses.noises.rings;
  }

  /** The clues that are in the world, oldest first. */
  get clues(): readonly Clue[] {
    return this.#systems.senses.clues.all;
  }

  /** Every event. It completes when the world is disposed. */
  get events(): Observable<WorldEvent> {
    return this.#base.events.observe() as Observable<WorldEvent>;
  }

  /** The events of one type. An error in a subscriber goes to `onError`. */
  on<Type extends keyof WorldEvents>(type: Type): Observable<WorldEvent<Type>> {
    if (typeof type !== 'string') refuse('world.on: type', 'the name of an event', type);
    if (arguments.length > 1)
      throw new TypeError(`world.on takes no listener; write world.on('${type}').subscribe(listener)`);
    return this.#base.events.observe(type) as unknown as Observable<WorldEvent<Type>>;
  }

  /** An RxJS scheduler on game time, in seconds: `throttleTime(0.5, world.clock)`. */
  get clock(): SchedulerLike {
    return this.#base.clock;
  }

  /**
   * Has the world use a system, unless it does already, and returns that system's handle: the same one each time.
   * Another system with the same name is refused, and so is one whose state could not be saved.
   */
  use<Handle>(system: System<Handle>): Handle {
    return this.#base.systems.use(system);
  }

  /**
   * Runs a task that belongs to the world, from the next tick and before any agent's turn. Its tasks' `agent` is the
   * world. It is saved, rewound and hashed as a brain is, and so `script` may be called again.
   *
   * @example
   * const run = world.run(() => new Script(waves), { id: 'waves' });
   */
  run<Result>(script: (world: this) => TaskFor<Result, this>, options: WorldRunOptions = {}): Run<Result> {
    return this.#systems.scripts.run(script, options) as Run<Result>;
  }

  /** Adds a body for enemies to hunt: any object with `x` and `y`. The world only ever reads it. */
  addPlayer<Body extends Point>(body: Body, options: PlayerOptions<Body> = {}): Player<Body> {
    return addPlayer(this, body, options as PlayerOptions) as Player<Body>;
  }

  /** Puts a brain in a body: any object with `x` and `y`. Its first task starts in the next tick. Safe at any time. */
  spawn<Body extends Vector, Data = unknown>(
    body: Body,
    type: EnemyType<Data, NoInfer<Body>> & { readonly brain: NoInfer<Brain<Data & {}, Body>> },
    options: SpawnOptions<NoInfer<Data>> = {},
  ): Agent<Data, Body> {
    return spawn(this, body, type as EnemyType, options) as Agent<Data, Body>;
  }

  /** Takes out a player, or an agent, whose brain is cancelled. Safe at any time, and can be repeated. */
  remove(actor: Actor): void {
    if (actor?.removed === true) return;
    if (!(actor instanceof Agent || actor instanceof Player)) {
      refuse(
        'world.remove: the argument',
        'what spawn or addPlayer returned; for an enemy, use world.agentOf(body)',
        actor,
      );
    }
    if (this.#base.population.byBody.get(actor.body) !== actor || this.#base.restoring) return;
    if (actor instanceof Agent) removeAgent(this, actor);
    else removePlayer(this, actor);
  }

  agentOf<Body extends Vector>(body: Body): Agent<unknown, Body> | undefined {
    const actor = this.#base.population.byBody.get(body);
    return actor instanceof Agent ? actor : undefined;
  }

  /** The agents within a range of a point, centre to centre, nearest first. None that has vanished or is dying is there. */
  near(point: Point, range: Distance): Agent[] {
    checkPoint('world.near: point', point);
    return this.#systems.senses.near(point, toUnits(checkDistance('world.near: range', range), this.unit)) as Agent[];
  }

  /** The squad of this name, which is made if there is none yet. */
  squad(name: string): Squad {
    checkString('world.squad: name', name);
    return this.#systems.squads.keep(name) as object as Squad;
  }

  /** Whether `a` treats `b` as "the player". */
  hostile(a: Actor, b: Actor): boolean {
    return this.#base.hostility.between(a, b);
  }

  /** Leaves something to be seen that is not a target, such as a body. Each squad finds it once. */
  addClue(point: Point, options: ClueOptions = {}): Clue {
    return this.#systems.senses.clues.add(point, options);
  }

  /** Makes a noise. Each agent hears it once, when its ring arrives. */
  noise(noise: NoiseOptions): void {
    guardOptions('world.noise', noise, { x: null, y: null, radius: null, duration: checkAmount, source: null });
    checkPoint('world.noise', noise);
    const radius = toUnits(checkDistance('world.noise: radius', noise.radius), this.unit);
    const { duration, source } = noise;
    if (source !== undefined && typeof source !== 'object')
      refuse('world.noise: source', 'a player, an agent or the body of one', source);
    this.#systems.senses.noises.add(noise, {
      radius,
      duration,
      source: source ? this.actorOf(source) : undefined,
    });
  }

  /**
   * Plays `dt` seconds: reads the bodies, spreads noise, senses, runs tasks, moves, fires and delivers events. It
   * resolves when that is done, on microtasks alone. A call made before then is queued. An error in a task never
   * rejects it; a bad `dt` throws at once.
   */
  tick(dt: number): Promise<void> {
    // No frame takes this many seconds, tick after tick, so such a `dt` is in milliseconds.
    const LOOKS_LIKE_MILLISECONDS = 4;
    checkAmount('world.tick: dt', dt);
    if (dt >= LOOKS_LIKE_MILLISECONDS && dt > this.#maxDelta && !this.#warnedOfUnits) {
      this.#warnedOfUnits = true;
      this.#base.reporter.warn(`world.tick: dt is in seconds, and ${dt} looks like milliseconds; divide it by 1000`);
    }
    const play = (): Promise<void> => this.#play(Math.min(dt, this.#maxDelta));
    if (this.#queue.busy) return this.#queue.add(this.#backlog.add(this.players, play));
    // A slow frame is slowly forgotten.
    this.#base.ticksAtOnce = Math.max(1, 0.98 * this.#base.ticksAtOnce);
    return this.#queue.add(play);
  }

  /** Everything that the library owns, as plain JSON. Call it between ticks or in a subscriber. Needs `saveable`. */
  save(): SavedWorld {
    return writeSave(this.#betweenTicks('world.save', true));
  }

  /**
   * Puts this world, or a fresh one on the same map, back as it was at a save. Agents and players are matched by id,
   * and their positions are written to their bodies. It waits its turn behind any tick. If it rejects, nothing changed.
   */
  restore<Body extends Vector, Data>(
    saved: SavedWorld,
    options: RestoreOptions<Body, Data> = {},
  ): Promise<RestoreReport> {
    return this.#queueRestore(() => restoreSave(this, saved, options as object));
  }

  /** This moment, in memory, for `rewind`. It is cheap enough to take after every tick. Needs `saveable`. */
  snapshot(): Snapshot {
    return takeSnapshot(this.#betweenTicks('world.snapshot', true));
  }

  /**
   * Puts this world back as it was at one of its snapshots. Agents and players who have left since come back as the
   * same objects, and those who have come are removed. It waits its turn behind any tick.
   */
  rewind(snapshot: Snapshot): Promise<RestoreReport> {
    return this.#queueRestore(() => rewind(this, snapshot));
  }

  /** A hash of all that the library owns, from 0 to 2³² − 1. Worlds with the same seed and inputs agree on it. */
  checksum(): number {
    return checksum(this.#betweenTicks('world.checksum', false));
  }

  /** Removes everyone and cancels its scripts, then completes the event streams. Needs no further tick. */
  dispose(): void {
    if (this.#base.restoring) return void this.#queue.add(async () => this.dispose());
    if (this.#base.disposed) return;
    this.#base.disposed = true;
    for (const actor of [...this.agents, ...this.players].reverse()) this.remove(actor);
    const { clock, rota, events } = this.#base;
    for (const script of this.#systems.scripts.all) script.cancel();
    clock.stop();
    this.#systems.senses.noises.rings = [];
    const close = (): void => events.close(() => clock.finishPipes());
    if (rota.settled && !this.#queue.busy) close();
    else void this.#queue.add(() => rota.whenSettled()).then(close);
  }

  /** @internal The type as it is for this body. An engine's adapter fills in traits from the sprite. */
  fitType(type: EnemyType, _body: Point): EnemyType {
    return type;
  }

  /** @internal Called as a player or an agent leaves, whatever the cause, for an engine's adapter to untie its sprite. */
  letGo(_actor: Actor): void {}

  /** @internal The player or agent that a value is, or is the body of. In a restored save, it may be a stand-in. */
  actorOf(value: Point): Actor | undefined {
    const isActor = value instanceof Agent || value instanceof Player || value instanceof Ghost;
    return isActor ? value : (this.#base.population.byBody.get(value) ?? haunting.get(value));
  }

  #betweenTicks(caller: string, needsRecord: boolean): SaveableWorld {
    if (needsRecord && !this.#base.settings.saveable)
      throw new Error(`${caller}: this needs a live world, made with { saveable: true }`);
    if (this.#base.restoring) this.#base.checkOpen(caller);
    if (this.#base.isMidTick)
      throw new Error(`${caller}: a tick is in progress; call it after await world.tick(dt), or in a subscriber`);
    return this.#saveable;
  }

  #queueRestore(restore: () => Promise<RestoreReport>): Promise<RestoreReport> {
    let report: RestoreReport;
    this.#backlog.restores++;
    const done = this.#queue.add(async () => {
      try {
        report = await restore();
      } finally {
        this.#backlog.restores--;
      }
    });
    return done.then(() => report);
  }

  async #play(hostDt: number): Promise<void> {
    const { rota } = this.#base;
    if (!rota.settled) await rota.whenSettled();
    await playTick(this.#base, hostDt, this.#paused || this.#base.disposed ? 0 : this.#timeScale);
  }
}
