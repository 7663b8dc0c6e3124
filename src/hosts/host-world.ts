import { refuse } from '../core/check.js';
import { Grid, World } from '../index.js';
import type { Actor, Brain, EnemyType, Player, PlayerOptions, Point, RestoreOptions, SavedWorld } from '../index.js';
import type { RestoreReport, Snapshot, SpawnOptions, System, Vector, WorldOptions } from '../index.js';
import type { Projection } from '../terrain/isometric.js';
import { checkPoint } from '../terrain/point.js';
import { Agent } from '../world/agent.js';
import { basics } from '../world/base/base.js';
import { defaults } from '../world/default-systems.js';
import { driverOf } from '../world/locomotion.js';
import { saves } from '../world/saves.js';
import type { Host, Role } from './host.js';
import { projectedHost } from './projected-host.js';
import { roleOf } from './role-of.js';
import { SpriteBody } from './sprite-body.js';
import { steeringFor, type Steering } from './steering.js';
import type { SceneMap } from './walls/scene-map.js';
import { imageIn } from '../saving/snapshots.js';

/** Keeps a sprite from being taken for a plain point, which would give its agent's `body` the wrong type. */
export type PlainBody<Body, Sprite> = Body extends Sprite ? never : Body;

export interface HostWorldOptions extends WorldOptions {
  /** How a `terrain` is drawn, if that is slanted: an isometric level, for one. An isometric `tilemap` needs none. */
  readonly projection?: Projection;
}

/** A world inside an engine's scene. It takes the engine's sprites where a `World` takes bodies, and ticks itself. */
export abstract class HostWorld<Sprite extends object> extends World {
  readonly #host: Host<Sprite>;
  readonly #map: SceneMap | undefined;
  readonly #projection: Projection | undefined;
  readonly #steer: Steering;
  readonly #bodies = new WeakMap<Sprite, SpriteBody<Sprite>>();
  /** Everyone who has a sprite, with what stops listening to it. */
  readonly #links = new Map<Actor, { readonly sprite: Sprite; readonly unlisten: () => void }>();
  /** The seconds that the engine's physics has played since the last tick. */
  #owed = 0;

  /** @internal */
  constructor(
    host: Host<Sprite>,
    { map, projection }: { map: SceneMap | undefined; projection: Projection | undefined },
    options: WorldOptions,
  ) {
    super(map ? { ...options, terrain: map.terrain } : options);
    this.#host = projection ? projectedHost(host, projection) : host;
    this.#map = map;
    this.#projection = projection;
    this.#steer = steeringFor(this.terrain, { host, map, isSlanted: !!projection });
  }

  /** Where a point of the world is in the engine's scene. They differ only on an isometric map. */
  toScreen(point: Point): Point {
    checkPoint(`${this.#host.name}.toScreen: point`, point);
    return this.#projection?.toScreen(point) ?? { x: point.x, y: point.y };
  }

  /** The point of the world that lies at a place in the engine's scene. */
  toWorld(point: Point): Point {
    checkPoint(`${this.#host.name}.toWorld: point`, point);
    return this.#projection?.toWorld(point) ?? { x: point.x, y: point.y };
  }

  /** The terrain as a `Grid`, on which to set pits, smoke and materials. Throws if it is not one. */
  get grid(): Grid {
    if (this.terrain instanceof Grid) return this.terrain;
    throw new Error(`${this.#host.name}: there is no grid; give the world a tilemap, or a Grid as its terrain`);
  }

  /**
   * Adds a sprite for enemies to hunt, until it is destroyed, killed or returned to a pool. `size` defaults to that of
   * its physics body. A plain point is taken as by a `World`.
   */
  override addPlayer<S extends Sprite>(sprite: S, options?: PlayerOptions<SpriteBody<S>>): Player<SpriteBody<S>>;
  override addPlayer<Body extends Point>(body: PlainBody<Body, Sprite>, options?: PlayerOptions<Body>): Player<Body>;
  override addPlayer(given: object, options: PlayerOptions<never> = {}): Player {
    const sprite = this.#spriteIn(given);
    if (!sprite) return super.addPlayer(given as never, options);
    const body = this.#claim('addPlayer', sprite, 'player');
    const size = options.size ?? this.#sizeOf(sprite);
    return this.#link(super.addPlayer(body as never, { ...options, size }), sprite, options.size === undefined);
  }

  /**
   * Puts a brain in a sprite, until that is destroyed, killed or returned to a pool. Unless the type has its own,
   * `radius` comes from the physics body and `move` sets that body's velocity. An agent that the sprite already has is
   * removed first, because a pool can hand a sprite out again unseen. A plain point is taken as by a `World`.
   */
  override spawn<S extends Sprite, Data = unknown>(
    sprite: S,
    type: EnemyType<Data, NoInfer<SpriteBody<S>>> & { readonly brain: NoInfer<Brain<Data, SpriteBody<S>>> },
    options?: SpawnOptions<NoInfer<Data>>,
  ): Agent<Data, SpriteBody<S>>;
  override spawn<Body extends Vector, Data = unknown>(
    body: PlainBody<Body, Sprite>,
    type: EnemyType<Data, NoInfer<Body>> & { readonly brain: NoInfer<Brain<Data, Body>> },
    options?: SpawnOptions<NoInfer<Data>>,
  ): Agent<Data, Body>;
  override spawn(given: object, type: object, options?: SpawnOptions): object {
    const sprite = this.#spriteIn(given);
    if (!sprite) return super.spawn(given as Vector, type as EnemyType, options);
    const carrier = options?.attachTo && this.actorOf(options.attachTo);
    if (carrier?.body === this.bodyOf(sprite))
      refuse('spawn: attachTo', 'another agent, and not itself', options!.attachTo);
    const body = this.#claim('spawn', sprite, roleOf(type, !!carrier));
    const agent = this.#outOfTheWalls(sprite, () => super.spawn<Vector>(body, type as EnemyType, options));
    if (driverOf(this)) this.#map?.seeFromSide?.();
    return this.#link(agent, sprite, (type as EnemyType).radius === undefined);
  }

  /** As a `World`'s. An agent for which `respawn` gives `world.bodyOf(sprite)` is tied to that sprite, as by `spawn`. */
  override async restore<Body extends Vector, Data>(
    saved: SavedWorld,
    given: RestoreOptions<Body, Data> = {},
  ): Promise<RestoreReport> {
    const options = given as object as RestoreOptions;
    const supply = options?.respawn;
    const respawn: typeof supply = (id, known) => {
      const supplied = supply!(id, known);
      return supplied && { body: this.bodyToRestore(supplied.body, roleOf(supplied.type, false)), type: supplied.type };
    };
    const report = await super.restore(saved, typeof supply === 'function' ? { ...options, respawn } : options);
    for (const agent of this.agents) {
      const sprite = this.#links.has(agent) ? undefined : this.spriteOf(agent);
      if (sprite) this.#link(agent, sprite, agent.type.radius === undefined);
    }
    this.#map?.restored?.();
    return report;
  }

  /** @internal The body for what `respawn` or a `Spawner` has given in a restore, which may be a sprite. */
  bodyToRestore(given: object, role: Role = 'fixture'): Vector {
    const sprite = this.#spriteIn(given);
    if (!sprite) return given as Vector;
    this.#host.check(`${this.#host.name}.restore`, sprite, role);
    return this.bodyOf(sprite);
  }

  /**
   * As a `World`'s. Those who come back are tied to their sprites again, so put those back in play first: a sprite that
   * has been destroyed, or is still in its pool, is refused.
   */
  override async rewind(snapshot: Snapshot): Promise<RestoreReport> {
    const { agents, players } = imageIn(this.use(saves), snapshot);
    const actors: Actor[] = [...agents.map(({ agent }) => agent), ...players.map(({ player }) => player)];
    const untied = (): [Actor, Sprite][] =>
      actors.flatMap((actor) => {
        const sprite = this.#links.has(actor) ? undefined : this.spriteOf(actor);
        return sprite ? [[actor, sprite]] : [];
      });
    for (const [{ id }, sprite] of untied()) {
      if (this.#host.isGone(sprite))
        throw new Error(`${this.#host.name}.rewind: the sprite of ${id} is gone; put it back in play first`);
    }
    const report = await super.rewind(snapshot);
    for (const [actor, sprite] of untied()) if (!actor.removed) this.#link(actor, sprite, false);
    this.#map?.restored?.();
    return report;
  }

  /** @internal An agent's sprite comes to a stop, and stays in the scene. */
  override letGo(actor: Actor): void {
    const link = this.#links.get(actor);
    this.#links.delete(actor);
    if (!link) return;
    link.unlisten();
    this.#map?.bodies.cast.leave(link.sprite);
    if (!(actor instanceof Agent)) return;
    this.#host.setVelocity(link.sprite, 0, 0);
    this.#host.dismiss?.(link.sprite);
    this.#host.exempt?.(link.sprite, { gravity: false, floors: false, fellows: false });
  }

  /** As a `World`'s. With a side view, tiles that collide only from above become ledges. */
  override use<Handle>(system: System<Handle>): Handle {
    const handle = super.use(system);
    if (system.name === 'sideView') this.#map?.seeFromSide?.();
    return handle;
  }

  /** The agent in a sprite or a body, if there is one. */
  override agentOf<S extends Sprite>(sprite: S): Agent<unknown, SpriteBody<S>> | undefined;
  override agentOf<Body extends Vector>(body: Body): Agent<unknown, Body> | undefined;
  override agentOf(given: object): object | undefined {
    return super.agentOf((this.#bodies.get(given as Sprite) ?? given) as Vector);
  }

  /** The sprite of an agent or a player, even a removed one. Undefined if its body is a plain point. */
  spriteOf(actor: Actor): Sprite | undefined {
    return this.#spriteIn(actor.body);
  }

  /** A sprite's body, always the same object, for whatever wants a point: `agent.hit`, a noise, `spawnLevel`. */
  bodyOf<S extends Sprite>(sprite: S): SpriteBody<S> {
    const host = this.#host;
    if (!host.isSprite(sprite)) refuse(`${host.name}.bodyOf: the argument`, "one of the engine's objects", sprite);
    if (!this.#bodies.has(sprite)) this.#bodies.set(sprite, new SpriteBody(sprite, host));
    return this.#bodies.get(sprite) as SpriteBody<S>;
  }

  /** @internal */
  override actorOf(value: Point): Actor | undefined {
    return super.actorOf(this.#bodies.get(value as Sprite) ?? value);
  }

  /**
   * @internal Notes a step of the engine's physics. A frame's steps become one tick when the frame is over: a tick
   * for each would find the bodies moved by them all, and could hand over no velocity in between.
   */
  protected stepped(seconds: number): void {
    if (!(seconds > 0)) return;
    if (this.#owed === 0) queueMicrotask(() => this.#catchUp());
    this.#owed += seconds;
  }

  /** @internal Call it when the engine has moved its sprites and is about to draw them, so that no part lags a frame. */
  protected beforeDrawing(): void {
    const { base, motion } = this.use(defaults);
    if (!base.restoring && !base.isMidTick) motion.bodiesMoved();
  }

  #catchUp(): void {
    const seconds = this.#owed;
    this.#owed = 0;
    if (this.use(basics).disposed) return;
    for (const [actor, { sprite }] of this.#links) if (this.#host.isGone(sprite)) this.remove(actor);
    this.#map?.follow();
    void this.tick(seconds);
  }

  #spriteIn(given: unknown): Sprite | undefined {
    const sprite: unknown = given instanceof SpriteBody ? given.sprite : given;
    return this.#host.isSprite(sprite) ? sprite : undefined;
  }

  /** A static sprite may have been taken for a wall, in which its own agent would find no room. */
  #outOfTheWalls(sprite: Sprite, spawn: () => Agent): Agent {
    const map = this.#map;
    if (!map?.bodies.isWall(sprite)) return spawn();
    map.bodies.cast.join(sprite, false);
    map.follow();
    try {
      return spawn();
    } catch (error) {
      map.bodies.cast.leave(sprite);
      map.follow();
      throw error;
    }
  }

  /** Checks a sprite, and frees its body from its last life. */
  #claim(method: string, sprite: Sprite, role: Role): SpriteBody<Sprite> {
    this.#host.check(`${this.#host.name}.${method}`, sprite, role);
    const body = this.bodyOf(sprite);
    const last = this.actorOf(body);
    // An agent cannot replace a player, nor the reverse. That is a mistake, which the world names.
    if (last && last instanceof Agent === (role !== 'player')) this.remove(last);
    return body;
  }

  /** @internal Fills in a type's `radius` and `move` from its sprite. */
  override fitType(type: EnemyType, body: Point): EnemyType {
    const sprite = this.#spriteIn(body);
    if (!sprite) return type;
    const host = this.#host;
    const move = (agent: Agent, dt: number): void => {
      const driver = driverOf(this);
      const isDriven = !!driver?.drives(agent);
      const { x, y } = isDriven ? agent.velocity : this.#steer(agent, dt);
      host.setVelocity(sprite, x, y);
      if (!driver) return;
      const { runner } = agent;
      const isStopped = this.paused || this.timeScale * runner.rate === 0;
      host.exempt?.(sprite, { gravity: !isDriven || isStopped, floors: driver.passing.has(agent), fellows: isDriven });
    };
    return Object.assign({}, type, this.#shapeOf(sprite, type), { move: type.move ?? move });
  }

  /** A sprite that is scaled to nothing, as one is before it pops in, says nothing of its size. */
  #sizeOf(sprite: Sprite): number | undefined {
    const box = this.#host.boxOf(sprite);
    return (box && Math.max(box.width, box.height)) || undefined;
  }

  /** The traits that a type leaves to its sprite. In a side view, a body need not be square. */
  #shapeOf(
    sprite: Sprite,
    type: Pick<EnemyType, 'radius' | 'movement' | 'systems'>,
  ): { radius?: number; height?: number } {
    const size = this.#sizeOf(sprite);
    if (size === undefined) return {};
    const systems = [...this.use(basics).systems.inUse.map(({ system }) => system), ...(type.systems ?? [])];
    const isUpright = systems.some((system) => system?.name === 'sideView') && !type.movement?.flies;
    const { width, height } = this.#host.boxOf(sprite)!;
    return {
      ...(type.radius === undefined && { radius: (isUpright ? width : size) / 2 }),
      ...(isUpright && Reflect.get(type, 'height') === undefined && { height }),
    };
  }

  #link<A extends Actor>(actor: A, sprite: Sprite, isSizedBySprite: boolean): A {
    const host = this.#host;
    const stops = [
      host.onGone(sprite, () => this.remove(actor)),
      isSizedBySprite ? host.onInitialized?.(sprite, () => this.#resize(actor, sprite)) : undefined,
    ];
    this.#map?.bodies.cast.join(sprite, actor instanceof Agent && roleOf(actor.type, !!actor.motor.mount) === 'mover');
    this.#links.set(actor, { sprite, unlisten: () => stops.forEach((stop) => stop?.()) });
    return actor;
  }

  /** An engine may give a sprite its physics body in its first frame, which is after it was spawned. */
  #resize(actor: Actor, sprite: Sprite): void {
    const size = this.#sizeOf(sprite);
    if (size === undefined) return;
    const shape = actor instanceof Agent ? this.#shapeOf(sprite, actor.type) : { radius: size / 2 };
    Object.assign(actor, { radius: shape.radius });
    if (!(actor instanceof Agent)) return;
    // This is the size that it was meant to be spawned with. As a change of traits, an earlier save would undo it.
    Object.assign(actor, { stats: Object.freeze(Object.assign({}, actor.stats, shape)) });
    this.use(basics).systems.tell(/* @__KEY__ */ 'statsChanged', actor);
  }
}
