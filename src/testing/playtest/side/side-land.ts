import type { Grid } from '../../../terrain/grid/grid.js';
import type { Point } from '../../../terrain/point.js';
import type { Terrain } from '../../../terrain/terrain.js';
import type { EnemyType } from '../../../world/enemy-type.js';
import { terrainOfType } from '../../../world/locomotion.js';
import { statsOfType } from '../../../world/seams.js';
import { World } from '../../../world/world.js';
import type { Dice } from '../scenes/dice.js';
import { LieOfTheLand } from '../scenes/lie-of-the-land.js';
import { cellsIn, type Place, type Trick, type TwistKind } from '../scenes/scene.js';
import { footholdsOn } from './footholds.js';
import { hasGravity, type SideView } from './side-view.js';

/** In cells: the least and the most that a flyer starts above the ground. */
const FLYING = [2, 5] as const;

/** @internal The places on a side-view map that are of use in setting a scene. Its `ground` is where a player can stand. */
export class SideLand extends LieOfTheLand {
  override readonly ground: Place[];
  readonly #world: World;

  constructor(
    grid: Grid,
    private readonly isCostly: (material: string | undefined) => boolean,
    private readonly cast: { readonly side: SideView; readonly type: EnemyType; readonly unit: number },
  ) {
    super(grid, isCostly);
    this.#world = new World({ terrain: grid, unit: cast.unit });
    this.#world.use(cast.side.system);
    this.ground = this.#standsOn(this.#terrainOf({}));
  }

  override roomFor(radius: number): Place[] {
    const { type } = this.cast;
    const terrain = this.#terrainOf({ ...type, radius });
    if (hasGravity(terrain)) return this.#standsOn(terrain).filter((place) => this.fits(place, 0));
    const [least, most] = type.movement?.flies ? FLYING : [0, 0];
    const lift = Math.max(0, radius / this.grid.cellHeight - 0.5);
    return this.ground
      .flatMap(({ column, row }) => cellsIn({ column, row: Math.round(row) - most - lift }, 1, most - least + 1))
      .filter((place) => this.fits(place, radius));
  }

  /** To hug a pillar is to stand on top of it, and to be beyond a pit is to have one on each side. */
  override suited(trick: Trick): Place[] {
    const { grid } = this;
    return this.ground.filter((place) => {
      const { column, row } = grid.cellAt(this.pointOf(place));
      const sides = [column - 1, column + 1];
      const isOpenBeside = (level: number): boolean[] => sides.map((side) => !grid.isSolid(side, level));
      if (trick === 'grass') return grid.get(column, row).blocksSight;
      if (trick === 'corner') return isOpenBeside(row).includes(false);
      if (trick === 'pillar') return grid.isSolid(column, row + 1) && isOpenBeside(row + 1).includes(true);
      return trick === 'pit' && !isOpenBeside(grid.rows - 1).includes(false) && grid.isSolid(column, row + 1);
    });
  }

  /** A wall rises from the ground, the top of a step or a pillar is knocked off, or the floor gives way. */
  override cellsFor(kind: TwistKind, dice: Dice, gap: number): readonly Place[] {
    const { grid } = this;
    const place = dice.pickFirst(kind === 'open' ? this.suited('pillar') : this.ground);
    if (!place) return [];
    const { column, row } = grid.cellAt(this.pointOf(place));
    const size = dice.roll(1, 2 + gap);
    const changes: Partial<Record<TwistKind, Place[]>> = {
      shut: cellsIn({ column, row: row + 1 - size }, 1, size),
      open: cellsIn({ column, row: row + 1 }, 1, size).filter((cell) => cell.row < grid.rows - 1),
      collapse: cellsIn({ column, row }, size, grid.rows - row),
    };
    return (changes[kind] ?? []).filter((cell) => cell.row > 0 && cell.column < grid.columns - 1);
  }

  #terrainOf(traits: Partial<EnemyType>): Terrain {
    return terrainOfType(this.#world, statsOfType(this.#world, traits));
  }

  #standsOn(terrain: Terrain): Place[] {
    const { grid } = this;
    const origin = grid.centreOf(0, 0);
    const isSafe = ({ x, y }: Point): boolean =>
      [0, grid.cellHeight].every((down) => !this.isCostly(grid.materialAt({ x, y: y + down })));
    return footholdsOn(grid, terrain)
      .filter(isSafe)
      .map(({ x, y }) => ({ column: (x - origin.x) / grid.cellWidth, row: (y - origin.y) / grid.cellHeight }));
  }
}
