import { distance, terrainOfType, type Point, type Stats, type Terrain, type World } from '../../index.js';

/** Evenly spaced places, among which a body steps to the next across or down. */
export interface Mesh extends Point {
  readonly width: number;
  readonly height: number;
}

/** Ground that costs this many times as much as plain floor is taken to hurt. */
const HARMFUL = 4;

/** The map as one kind of body meets it, before there is any agent to ask. */
export class Footing {
  /** Bodies with the same name can use the same places. */
  readonly name: string;
  readonly radius: number;
  readonly #terrain: Terrain;
  readonly #unit: number;
  /** The materials of the solid cells that it opens or breaks. */
  readonly #ways: readonly string[];
  /** For a body with gravity, whose ways may not go back. A survey spreads through the air, and then asks this. */
  readonly #afoot: Terrain | undefined;

  constructor(world: World, stats: Stats) {
    const { terrain, unit } = world;
    const { radius, movement } = stats;
    const own = terrainOfType(world, stats);
    this.#afoot = own.planWay && own;
    this.#ways = terrain.materialAt ? [...movement.opens, ...Object.keys(movement.breaks ?? {})] : [];
    const onlyWalks = !movement.flies && this.#ways.length + Object.keys(movement.costs).length === 0;
    this.#terrain = onlyWalks || this.#afoot ? terrain : (terrain.forMovement?.(movement) ?? terrain);
    this.#unit = unit;
    this.radius = radius;
    this.name = onlyWalks ? `${radius}` : `${radius} ${JSON.stringify(movement)}`;
    if (this.#afoot) this.name = JSON.stringify({ ...stats, sight: 0, hearing: 0, weapon: 0 });
  }

  /** The map's own cells, or on a very fine map every few of them. It has a node near this point. */
  meshAt(point: Point): Mesh {
    const { cellSize } = this.#terrain;
    const side = Math.min(cellSize, this.#unit);
    const middle = (along: number): number => (Math.floor(along / side) + 0.5) * side;
    const cell = this.#terrain.cellForBody?.(point, this.radius);
    const { x, y, width, height } = cell ?? { x: middle(point.x), y: middle(point.y), width: side, height: side };
    const stride = Math.max(1, Math.floor(this.#unit / cellSize / 2));
    return { x, y, width: stride * width, height: stride * height };
  }

  /** The nodes from which the body is right beside a point, which may itself be too near a wall. The nearest is first. */
  beside(point: Point, { x, y, width, height } = this.meshAt(point)): Point[] {
    const [across, down] = [Math.ceil(this.radius / width) + 1, Math.ceil(this.radius / height) + 1];
    const nodes: Point[] = [];
    for (let row = -down; row <= down; row++)
      for (let column = -across; column <= across; column++) nodes.push({ x: x + column * width, y: y + row * height });
    // A goal may be a solid thing, such as a base, and then any side of it will do.
    const isSolid = !this.#terrain.canWalk(point, point, 0);
    return nodes
      .filter((node) => this.#fits(node) && (isSolid || this.#terrain.canWalk(node, point, 0)))
      .sort((a, b) => distance(a, point) - distance(b, point));
  }

  /** Where the body stands for a node. With gravity, only the lowest node over each floor has a place. */
  placeAt(node: Point, { height }: Mesh): Point | undefined {
    const afoot = this.#afoot;
    if (!afoot) return node;
    const [place] = afoot.footholds!([node]);
    const [under] = place ? afoot.footholds!([{ x: node.x, y: node.y + height }]) : [];
    return under?.y === place?.y ? undefined : place;
  }

  /**
   * Whether a place that a survey has come to leads back to its goal, and what that took to find out. With `mayWait`,
   * the answer is undefined if it is not known yet.
   */
  leadsTo(place: Point, goal: Point, mayWait: boolean): [leads: boolean | undefined, work: number] {
    const afoot = this.#afoot;
    if (!afoot || !mayWait) return [!afoot || this.canReach(place, goal), 0];
    const { path, work } = afoot.planWay!(place, afoot.footholds!([goal])[0] ?? goal, {});
    return [path?.found, work];
  }

  canWalk(from: Point, to: Point): boolean {
    return (this.#afoot ?? this.#terrain).canWalk(from, to, this.radius);
  }

  /** Whether it can go from one node to the next, if need be through a door or a barricade. */
  canStep(from: Point, to: Point): boolean {
    if (this.#terrain.canWalk(from, to, this.radius)) return true;
    return this.#ways.length > 0 && (this.#isWay(to) || (this.#isWay(from) && this.#fits(to)));
  }

  /** Whether it fits, on ground that does it no harm. */
  canStand(place: Point): boolean {
    const step = this.#unit / 1000;
    const cost =
      (this.#afoot ?? this.#terrain).costOfWalk?.(place, { x: place.x + step, y: place.y }, this.radius) ?? 0;
    return cost < HARMFUL * step && this.canWalk(place, place);
  }

  /** It takes a path search. */
  canReach(from: Point, goal: Point): boolean {
    if (this.#afoot) return this.#afoot.findPath(from, this.#afoot.footholds!([goal])[0] ?? goal).found;
    const [end] = this.beside(goal);
    return !!end && this.#terrain.findPath(from, end, { radius: this.radius, smooth: false }).found;
  }

  #fits(place: Point): boolean {
    return this.#terrain.canWalk(place, place, this.radius);
  }

  #isWay(place: Point): boolean {
    return this.#ways.includes(this.#terrain.materialAt?.(place) as string);
  }
}
