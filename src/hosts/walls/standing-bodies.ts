import type { Point } from '../../index.js';
import type { Area } from '../../terrain/point.js';
import { Cast } from './cast.js';
import { areaAround } from './outlines.js';
import type { Scenery } from './scenery.js';

/** A body where it stands, in the world's units. One that moves is another wall. */
export interface Wall {
  readonly outlines: readonly (readonly Point[])[];
  readonly area: Area;
  readonly isOneWay: boolean;
  /** Whether the game added it after making the world. */
  readonly isLate: boolean;
}

export interface WallChanges {
  readonly came: Wall[];
  readonly went: Wall[];
}

interface Sighting {
  readonly wall: Wall;
  readonly pose: readonly number[];
  round: number;
}

/** Which of a scene's bodies are walls. No engine announces all that bears on that, so it looks in every tick. */
export class StandingBodies {
  readonly cast: Cast;
  readonly #scenery: Scenery;
  readonly #toWorld: (point: Point) => Point;
  readonly #original: WeakSet<object>;
  readonly #sightings = new Map<object, Sighting>();
  /** In a side view, the bodies that have been seen to move. They are platforms to ride, even while they pause. */
  #lifts: WeakSet<object> | undefined;
  readonly #pose: number[] = [];
  #round = 0;

  constructor(scenery: Scenery, toWorld = ({ x, y }: Point): Point => ({ x, y })) {
    this.cast = new Cast(scenery);
    this.#scenery = scenery;
    this.#toWorld = toWorld;
    this.#original = new WeakSet(scenery.everyBody());
  }

  get walls(): Wall[] {
    return Array.from(this.#sightings, ([, { wall }]) => wall);
  }

  /** The bodies that the scene began with, and still has, but that are not walls. */
  passable(): Wall[] {
    const isPassable = (body: object): boolean => this.#original.has(body) && !this.#sightings.has(body);
    return [...this.#scenery.everyBody()].filter(isPassable).flatMap((body) => this.#wallOf(body) ?? []);
  }

  isWall(sprite: object): boolean {
    return this.#sightings.has(this.#scenery.bodyOf(sprite)!);
  }

  seeFromSide(): void {
    this.#lifts ??= new WeakSet();
  }

  /** What has changed since it was last asked. */
  look(): WallChanges {
    const changes: WallChanges = { came: [], went: [] };
    const round = ++this.#round;
    let count = 0;
    this.cast.readFilters();
    this.#scenery.forEachWall(this.cast, (body) => {
      if (this.#see(body, changes)) count++;
    });
    if (count === this.#sightings.size) return changes;
    for (const [body, sighting] of this.#sightings) {
      if (sighting.round === round) continue;
      this.#sightings.delete(body);
      changes.went.push(sighting.wall);
    }
    return changes;
  }

  /** Returns whether it is a wall that has not yet been counted in this round. */
  #see(body: object, { came, went }: WallChanges): boolean {
    const scenery = this.#scenery;
    const known = this.#sightings.get(body);
    if (known?.round === this.#round || this.#lifts?.has(body)) return false;
    const sprite = scenery.spriteOf(body);
    if (sprite && this.cast.has(sprite)) return false;
    scenery.readPose(body, this.#pose);
    const hasMoved = !!known && !isSame(known.pose, this.#pose);
    if (scenery.isInFlight?.(body) || (hasMoved && this.#lifts)) {
      this.#lifts?.add(body);
      return false;
    }
    if (known && !hasMoved && known.wall.isOneWay === !!scenery.isOneWay?.(body)) {
      known.round = this.#round;
      return true;
    }
    const wall = this.#wallOf(body);
    if (!wall) return false;
    this.#sightings.set(body, { wall, pose: [...this.#pose], round: this.#round });
    if (known) went.push(known.wall);
    came.push(wall);
    return true;
  }

  #wallOf(body: object): Wall | undefined {
    const scenery = this.#scenery;
    const outlines = scenery.outlinesOf(body).map((outline) => outline.map((point) => this.#toWorld(point)));
    const area = areaAround(outlines.flat());
    if (!Number.isFinite(area.right - area.left + area.bottom - area.top)) return undefined;
    return { outlines, area, isOneWay: !!scenery.isOneWay?.(body), isLate: !this.#original.has(body) };
  }
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
