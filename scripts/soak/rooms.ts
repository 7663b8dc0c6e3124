import type { Subject } from 'rxjs';
import { Grid } from 'baddies';
import type { Cell, EnemyType, Point, Random, Vector, World } from 'baddies';
import { castOf, encountersOn } from './cast.js';
import { anyCell, type Every, type Setting } from './setting.js';

/** The map is this many rooms across and down, each this many cells across, with a door in each wall. */
const ROOMS = 5;
const ROOM = 12;

/** A game seen from above. */
export class Rooms implements Setting {
  readonly name = 'From above';
  readonly share = 1;
  readonly population = 80;
  // prettier-ignore
  readonly expected = [
    'shot', 'strike', 'died', 'effectEnded', 'atDoor', 'breaking', 'leaping', 'arrived', 'flanking', 'clueFound',
    'parts', 'focuses', 'rockets', 'saves restored', 'rewinds',
  ];
  readonly grid: Grid;
  readonly #doors: [column: number, row: number][] = [];

  constructor(private readonly random: Random) {
    const size = ROOMS * ROOM;
    this.grid = Grid.from({ columns: size, rows: size, cell: (column, row) => this.#layCell(column, row) });
  }

  begin(world: World): void {
    const { grid, random } = this;
    world.on('atDoor').subscribe(({ column, row }) => random.next() < 0.7 && grid.set(column, row, false));
    world.on('breaking').subscribe(({ column, row }) => random.next() < 0.4 && grid.set(column, row, false));
    world.run(() => encountersOn(grid), { id: 'encounters' });
  }

  cast(bell: Subject<void>): Record<string, EnemyType> {
    return castOf(this.random, [this.anywhere(), this.anywhere(), this.anywhere()], bell);
  }

  anywhere(): Vector {
    return anyCell(this.grid, this.random, (column, row) => !this.grid.isSolid(column, row));
  }

  stroll(from: Point): readonly Point[] {
    return this.grid.findPath(from, this.anywhere(), { radius: 11 }).points;
  }

  meddle(every: Every): void {
    if (every(0.5, 'doors moved')) this.grid.set(...this.random.pick(this.#doors), this.random.next() < 0.3);
  }

  #layCell(column: number, row: number): Cell {
    const [across, down] = [column % ROOM, row % ROOM];
    const isDoor = column > 0 && row > 0 && ((across === 0 && down === 6) || (across === 6 && down === 0));
    if (isDoor) this.#doors.push([column, row]);
    if (isDoor) return { material: 'door' };
    if (across === 0 || down === 0) return true;
    if (across % 3 !== 0 || down % 3 !== 0) return false;
    return this.random.pick<Cell>([true, true, true, { blocksWalking: true }, { material: 'lava' }, false]);
  }
}
