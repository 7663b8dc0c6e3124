import type Phaser from 'phaser';
import { checkFinite, checkSize, refuse } from '../../core/check.js';
import { MAX_SIDE } from '../../terrain/grid/cell.js';
import { Grid, type Point } from '../../index.js';
import type { TileLayout } from '../tile-layout.js';
import type { TileLayer } from '../tile-mirror.js';
import { boxAround, solidPartsOf, type Box, type MatterBody } from './matter-shapes.js';

/** A body as it was when it was last drawn on the cells. `area` changes with its scale. */
interface Wall {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly area: number;
  readonly cells: readonly number[];
}

/** @internal The cells that a Matter scene's walls are drawn on, when it has no tilemap to give them. */
export function matterLayout(scene: Phaser.Scene, bounds: Box | undefined, cellSize = 8): TileLayout {
  checkSize('PhaserWorld: cellSize', cellSize);
  const box = bounds === undefined ? playingField(scene, cellSize) : bounds;
  const [x, y] = [checkFinite('PhaserWorld: bounds.x', box?.x), checkFinite('PhaserWorld: bounds.y', box.y)];
  const longest = Math.max(
    checkSize('PhaserWorld: bounds.width', box.width),
    checkSize('PhaserWorld: bounds.height', box.height),
  );
  if (longest / cellSize > MAX_SIDE) {
    refuse('PhaserWorld: cellSize', `${Math.ceil(longest / MAX_SIDE)} or more for a scene ${longest} across`, cellSize);
  }
  const [columns, rows] = [Math.ceil(box.width / cellSize), Math.ceil(box.height / cellSize)];
  return { columns, rows, x, y, width: cellSize, height: cellSize };
}

/** All that the camera may show and every wall, from a corner that is whole cells from the origin. */
function playingField({ cameras, matter, scale }: Phaser.Scene, cellSize: number): Box {
  const screen = { x: 0, y: 0, width: scale.width, height: scale.height };
  const view = cameras.main.useBounds ? cameras.main.getBounds() : screen;
  const walls = boxAround(matter.world.getAllBodies().filter(isWall).flatMap(solidPartsOf));
  const boxes = walls.width > 0 ? [view, walls] : [view];
  const x = Math.floor(Math.min(...boxes.map((box) => box.x)) / cellSize) * cellSize;
  const y = Math.floor(Math.min(...boxes.map((box) => box.y)) / cellSize) * cellSize;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

function isWall(body: MatterBody): boolean {
  return body.isStatic && body.collisionFilter.mask !== 0 && solidPartsOf(body).length > 0;
}

/** @internal A Matter world's static bodies, as a layer of cells. It follows them as they come, move and go. */
export class MatterWalls implements TileLayer {
  readonly layout: TileLayout;
  /** Tells the game objects of players and agents, which are no walls even if they are static. */
  isActor: (gameObject: object) => boolean = () => false;
  readonly #physics: Phaser.Physics.Matter.World;
  readonly #walls = new Map<MatterBody, Wall>();
  /** How many bodies overlap each cell. */
  readonly #counts: Uint16Array;

  constructor(physics: Phaser.Physics.Matter.World, layout: TileLayout) {
    this.layout = layout;
    this.#physics = physics;
    this.#counts = new Uint16Array(layout.columns * layout.rows);
    this.reportChanges(() => {});
  }

  isSolid(column: number, row: number): boolean {
    return this.#counts[row * this.layout.columns + column]! > 0;
  }

  reportChanges(report: (column: number, row: number) => void): void {
    const changed: (readonly number[])[] = [];
    const count = ({ cells }: Wall, by: number): void => {
      for (const cell of cells) this.#counts[cell]! += by;
      changed.push(cells);
    };
    const isScenery = ({ gameObject }: MatterBody): boolean => !(gameObject && this.isActor(gameObject));
    const bodies = new Set(this.#physics.getAllBodies().filter((body) => isWall(body) && isScenery(body)));
    for (const [body, wall] of this.#walls) {
      if (bodies.has(body) && isAsDrawn(body, wall)) continue;
      this.#walls.delete(body);
      count(wall, -1);
    }
    for (const body of bodies) {
      if (this.#walls.has(body)) continue;
      const { position, angle, area } = body;
      const wall = { x: position.x, y: position.y, angle, area, cells: this.#cellsUnder(body) };
      this.#walls.set(body, wall);
      count(wall, 1);
    }
    // Last, so that a cell which a moved body still covers is never seen to open.
    const { columns } = this.layout;
    for (const cell of changed.flat()) report(cell % columns, Math.floor(cell / columns));
  }

  /** Draws the body alone on a grid just large enough for it, so that a door costs the same on any map. */
  #cellsUnder(body: MatterBody): number[] {
    const { columns, rows, x, y, width, height } = this.layout;
    const inCells = (point: Point): Point => ({ x: (point.x - x) / width, y: (point.y - y) / height });
    const parts = solidPartsOf(body);
    const box = boxAround(parts);
    const [from, to] = [inCells(box), inCells({ x: box.x + box.width, y: box.y + box.height })];
    const [left, top] = [Math.max(0, Math.floor(from.x)), Math.max(0, Math.floor(from.y))];
    const [right, bottom] = [Math.min(columns, Math.ceil(to.x)), Math.min(rows, Math.ceil(to.y))];
    if (!(left < right && top < bottom)) return [];

    const patch = Grid.fromShapes({
      bounds: { x: left, y: top, width: right - left, height: bottom - top },
      cellSize: 1,
      shapes: parts.map(({ vertices }) => ({ points: vertices!.map(inCells) })),
    });
    const cells: number[] = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        if (patch.isSolid(column - left, row - top)) cells.push(row * columns + column);
      }
    }
    return cells;
  }
}

function isAsDrawn({ position, angle, area }: MatterBody, wall: Wall): boolean {
  return position.x === wall.x && position.y === wall.y && angle === wall.angle && area === wall.area;
}
