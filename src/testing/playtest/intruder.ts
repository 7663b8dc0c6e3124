import { Task } from '../../core/task.js';
import type { Grid } from '../../terrain/grid/grid.js';
import { angleTo, distance, pointAt, type Point, type Vector } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { Player } from '../../world/actors/player.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { reachableFrom } from './scenes/lie-of-the-land.js';
import type { ScenePlayer } from './scenes/scene.js';
import type { Legs } from './side/legs.js';

/** In cells: how far it shoots, and how far a loud shot is heard. */
const GUN_RANGE = 13;
const GUNFIRE = 12;

/** @internal A player's body, and what it can do. */
export class Intruder implements Vector {
  x: number;
  y: number;
  /** Once it has left, it cannot be seen or heard, and does nothing. */
  hasLeft = false;
  readonly actor: Player;
  readonly unit: number;
  readonly radius: number;
  /** It has them in a side view. */
  readonly legs: Legs | undefined;
  #places: readonly Point[] | undefined;

  /** @param ground The map as it meets it from above. */
  constructor(
    readonly world: World,
    readonly ground: Terrain,
    readonly role: ScenePlayer,
    { start, legsFor }: { start: Point; legsFor: ((body: Intruder) => Legs) | undefined },
  ) {
    this.x = start.x;
    this.y = start.y;
    this.actor = world.addPlayer(this, { visibility: () => (this.hasLeft ? 0 : role.visibility) });
    this.unit = world.unit;
    this.radius = Math.min(this.actor.radius, 0.49 * ground.cellSize);
    this.legs = legsFor?.(this);
  }

  /** Plays one tick of its legs. To fall out of the map is to leave. */
  async move(dt: number): Promise<void> {
    const { agent } = this.legs!;
    this.hasLeft ||= agent.removed;
    if (!this.hasLeft) await agent.world.tick(dt);
  }

  /** The enemies, nearest first. */
  foes(): Agent[] {
    const isFoe = (agent: Agent): boolean =>
      agent.team !== this.actor.team && !isBlocker(agent) && agent.visibility > 0;
    return this.world.agents.filter(isFoe).sort((a, b) => distance(this, a) - distance(this, b));
  }

  canStandAt(point: Point): boolean {
    return this.ground.canWalk(point, point, this.radius);
  }

  /** The places that it could walk to at first, between so many cells from a point. If there are none: where it is. */
  placesNear(point: Point, least: number, most: number): readonly Point[] {
    const { terrain = this.ground, world = this.world } = this.legs?.agent ?? {};
    this.#places ??= reachableFrom(world.terrain as Grid, terrain, this, this.radius);
    const apart = (place: Point): number => distance(point, place) / this.unit;
    const near = this.#places.filter((place) => apart(place) >= least && apart(place) <= most);
    return near.length > 0 ? near : [{ x: this.x, y: this.y }];
  }

  /** Hits the nearest enemy that it has a shot at. */
  fire(isLoud: boolean): void {
    const hasShot = (foe: Agent): boolean =>
      distance(this, foe) <= GUN_RANGE * this.unit && this.world.terrain.raycast(this, foe, 'shots') === 1;
    const target = this.hasLeft ? undefined : this.foes().find(hasShot);
    if (target && isLoud) this.makeNoise(GUNFIRE);
    target?.hit(this, this.role.damage * target.maxHealth);
  }

  makeNoise(cells: number): void {
    if (!this.hasLeft) this.world.noise({ x: this.x, y: this.y, radius: { cells }, source: this });
  }

  tripAlarm(): void {
    if (!this.hasLeft) for (const foe of this.foes()) foe.tell(this, this);
  }
}

/** @internal What the id of one who only stands in a doorway begins with. */
export const BLOCKER = 'blocker';

function isBlocker({ id }: Agent): boolean {
  return String(id).startsWith(BLOCKER);
}

/** @internal Goes as near to a point as it can, at so many cells a second. It stops if its way is cut. */
export class Travel extends Task<void, Intruder> {
  static label = 'Travel';
  private points: Point[] = [];

  constructor(
    private readonly goal: Point,
    private readonly speed: number,
  ) {
    super();
  }

  protected start(): void {
    const { ground, radius, legs } = this.agent;
    if (legs) return legs.goTo(this.goal, this.speed);
    this.points = ground.findPath(this.agent, this.goal, { radius, nearest: true }).points.slice(1);
  }

  protected stop(): void {
    this.agent.legs?.halt();
  }

  protected update(dt: number): void {
    const { agent, points } = this;
    if (agent.legs?.isGoing) return;
    let stride = this.speed * agent.unit * dt;
    for (let next = points[0]; next && agent.ground.canWalk(agent, next, 0); points.shift(), next = points[0]) {
      const away = distance(agent, next);
      const { x, y } = away > stride ? pointAt(agent, angleTo(agent, next), stride) : next;
      Object.assign(agent, { x, y });
      if (away > stride) return;
      stride -= away;
    }
    this.complete();
  }
}
