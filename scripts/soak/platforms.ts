import { cells, Grid, Race, Repeat, Wait } from 'baddies';
import type { Agent, Cell, EnemyType, Point, Random, Vector, World } from 'baddies';
import { Wave } from 'baddies/encounters';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { hopper, isOnSameFloor, lobber, sideView, swooper, walker } from 'baddies/side-view';
import { anyCell, type Every, type Setting } from './setting.js';

const COLUMNS = 48;
/** There are this many storeys, each this many cells high, with floors in stretches this many cells long. */
const STOREYS = 6;
const STOREY = 3;
const STRETCH = 4;
const ROWS = STOREYS * STOREY + 2;
const LEDGE = { material: 'ledge' };
const JUMPER = { jumpHeight: cells(3.4), climbs: true, movement: { costs: { hazard: 30 } } };

/** A game seen from the side, with ledges, ladders, slopes, hazards and pits. */
export class Platforms implements Setting {
  readonly name = 'From the side';
  readonly share = 0.5;
  readonly population = 16;
  readonly place = 'nearest';
  readonly expected = [
    'jumped',
    'falling',
    'landed',
    'climbing',
    'fellOut',
    'shot',
    'strike',
    'floors changed',
    'rewinds',
  ];
  /** At times no floor leads to any player. */
  readonly fairWarning = /^Wave has nowhere to spawn/;
  readonly grid = Grid.from({ columns: COLUMNS, rows: ROWS, cell: (_, row) => row === 0 });

  constructor(private readonly random: Random) {
    for (let storey = 0; storey < STOREYS; storey++)
      for (let column = 0; column < COLUMNS; column += STRETCH) this.#layStretch(column, storey);
  }

  begin(world: World): void {
    world.use(sideView());
    const enemies = [{ type: rusher(JUMPER) }, { type: hopper() }];
    const wave = (): Wave => new Wave({ enemies, makeBody: (place) => place, squad: 'red' });
    world.run(() => new Repeat(() => new Race([new Wait(60), wave()])), { id: 'encounters' });
  }

  cast(): Record<string, EnemyType> {
    const maybe = (): boolean => this.random.next() < 0.5;
    return {
      walker: walker({ hurries: maybe(), stompable: maybe() }),
      hopper: hopper(),
      swooper: swooper(),
      lobber: lobber(maybe() ? JUMPER : {}),
      shooter: shooter(JUMPER),
      rebel: shooter({ ...JUMPER, team: 'rebels' }),
      chaser: chaser({ ...JUMPER, height: cells(1.4), climbs: false }),
      coward: coward(JUMPER),
      guard: guard({ ...JUMPER, route: [this.anywhere(), this.anywhere()] }),
      orbiter: orbiter({ movement: { flies: true } }),
      swarmer: swarmer(JUMPER),
      trooper: trooper(JUMPER),
      rusher: rusher(JUMPER),
      sniper: sniper(JUMPER),
      turret: turret(),
    };
  }

  anywhere(): Vector {
    return anyCell(this.grid, this.random, (column, row) => this.#canStand(column, row));
  }

  /** Mostly along its floor and back. Now and then it flies to another, so that goals are sometimes in the air. */
  stroll(from: Point): readonly Point[] {
    const { grid, random } = this;
    const { column, row } = grid.cellAt(from);
    if (random.next() < 0.15 || !this.#canStand(column, row))
      return grid.findPath(from, this.anywhere(), { radius: 11 }).points;
    const step = random.pick([-1, 1]);
    let end = column;
    while (this.#canStand(end + step, row)) end += step;
    return [grid.centreOf(end, row)];
  }

  meddle(every: Every, anyone: () => Agent): void {
    const { grid, random } = this;
    const column = STRETCH * Math.floor(random.between(0, COLUMNS / STRETCH));
    if (every(4, 'floors changed')) this.#layStretch(column, Math.floor(random.between(0, STOREYS)));
    if (every(20, 'pits opened under someone')) {
      grid.set(column + 1, ROWS - 1, {});
      Object.assign(anyone().body, grid.centreOf(column + 1, ROWS - 1));
    }
  }

  /** The simple enemies wait for a target to come to them, and any may be on a floor that is too short to walk. */
  excuses(agent: Agent): boolean {
    const { x, y, alert, id, terrain } = agent;
    if (alert === 'calm' && /^(hopper|swooper|lobber)/.test(String(id))) return true;
    const canGo = (side: number): boolean => isOnSameFloor(agent, { x: x + 1.5 * side * terrain.cellSize, y });
    return !agent.stats.movement.flies && !canGo(-1) && !canGo(1);
  }

  #canStand(column: number, row: number): boolean {
    const { grid } = this;
    if (row < 2 || row >= ROWS - 1 || grid.isSolid(column, row) || grid.get(column, row).material) return false;
    return grid.isSolid(column, row + 1) || grid.get(column, row + 1).material === 'ledge';
  }

  /** Lays one stretch of floor afresh, with what stands on it. A gap in the lowest storey is a pit. */
  #layStretch(left: number, storey: number): void {
    const { grid, random } = this;
    const row = ROWS - 1 - storey * STOREY;
    const floor = random.pick<Cell>(storey === 0 ? [true] : [true, true, LEDGE, LEDGE, {}]);
    const thing = random.pick(['nothing', 'nothing', 'gap', 'ladder', 'crate', 'hill', 'hazard']);
    const put = (across: number, up: number, cell: Cell): void => grid.set(left + across, row - up, cell);
    for (let across = 0; across < STRETCH; across++) {
      for (let up = 0; up < STOREY; up++) put(across, up, {});
      put(across, 0, floor);
    }
    if (thing === 'gap') for (const across of [1, 2]) put(across, 0, {});
    if (thing === 'ladder' && storey > 0) for (let up = 0; up > -STOREY; up--) put(0, up, { material: 'ladder' });
    if (floor !== true) return;
    if (thing === 'crate') put(2, 1, true);
    if (thing === 'hazard') put(2, 1, { material: 'hazard' });
    if (thing === 'hill')
      [{ material: 'slope-up' }, { material: 'slope-down' }].forEach((slope, i) => put(1 + i, 1, slope));
  }
}
