// Hide and seek in a building: a player is seen, outruns three guards, and stands still. The tests play it too.
import { angleTo, distance, Grid, Hunt, pointAt, World } from 'baddies';
import type { Agent, EnemyType, Point, Vector } from 'baddies';
import { guard } from 'baddies/presets';
import { noise } from './measure.js';

/** Rooms across and down, and the cells from one wall to the next. */
const ACROSS = 6;
const DOWN = 5;
const PITCH = 7;
/** The share of walls that have a door although the rooms are joined already. */
const SPARE_DOORS = 0.3;
/** Cells a second: half as fast again as a guard. */
const PLAYER_SPEED = 6;

export interface Seekers {
  readonly type: EnemyType;
  readonly squadOf: (n: number) => string;
}

const hunter = guard({ search: (place) => new Hunt(place, { seconds: 45 }) });

export const SEEKERS = {
  'Hunt, together': { type: hunter, squadOf: () => 'watch' },
  'Hunt, each alone': { type: hunter, squadOf: (n) => `loner ${n}` },
  'the default search': { type: guard(), squadOf: () => 'watch' },
} satisfies Record<string, Seekers>;

interface GameOptions {
  readonly hz?: number;
  readonly saveable?: boolean;
  readonly inTheDark?: boolean;
}

export interface Game {
  readonly world: World;
  readonly grid: Grid;
  readonly player: Vector;
  readonly guards: readonly Agent[];
  /** Whether the player has got to the hiding place, and been lost. */
  readonly isHidden: () => boolean;
  readonly frame: () => Promise<void>;
}

/** Rooms of 6 by 6 cells, each cell one unit. Every room can be reached, and some by several ways. */
export function building(seed: number, across = ACROSS, down = DOWN): Grid {
  const walls = Array.from({ length: across * down }, (_, room) => [
    ...(room % across < across - 1 ? [[room, room + 1] as const] : []),
    ...(room + across < across * down ? [[room, room + across] as const] : []),
  ])
    .flat()
    .map((rooms, i) => ({
      rooms,
      order: noise(seed, 3 * i),
      isSpare: noise(seed, 3 * i + 1) < SPARE_DOORS,
      along: noise(seed, 3 * i + 2),
    }))
    .sort((a, b) => a.order - b.order);
  const joinedTo = Array.from({ length: across * down }, (_, room) => room);
  const rootOf = (room: number): number =>
    joinedTo[room] === room ? room : (joinedTo[room] = rootOf(joinedTo[room]!));
  const doors = new Set<string>();
  for (const {
    rooms: [first, second],
    isSpare,
    along,
  } of walls) {
    if (rootOf(first) === rootOf(second) && !isSpare) continue;
    joinedTo[rootOf(first)] = rootOf(second);
    const [left, top] = [(first % across) * PITCH, Math.floor(first / across) * PITCH];
    const offset = 1 + Math.floor(along * (PITCH - 1));
    doors.add(second === first + 1 ? `${left + PITCH},${top + offset}` : `${left + offset},${top + PITCH}`);
  }
  const cell = (column: number, row: number): boolean =>
    (column % PITCH === 0 || row % PITCH === 0) && !doors.has(`${column},${row}`);
  return Grid.from({ columns: across * PITCH + 1, rows: down * PITCH + 1, cellSize: 1, cell });
}

/** With `inTheDark`, the player cannot be seen on the way, so all that the guards know is where it stood at first. */
export function hideAndSeek(seed: number, { type, squadOf }: Seekers, options: GameOptions = {}): Game {
  const { hz = 30, saveable = false, inTheDark = false } = options;
  const grid = building(seed);
  const refuse = (problem: unknown): never => {
    throw new Error(String(problem));
  };
  const world = new World({ terrain: grid, seed, saveable, onError: refuse, onWarning: refuse });
  const { start, route } = escape(grid, seed);
  const player = { ...start };
  let [wasSeen, isHidden] = [false, false];
  const visibility = (): number => (inTheDark && wasSeen && route.length > 0 ? 0 : 1);
  world.addPlayer(player, { visibility, footsteps: { walking: 0, running: 0 } });

  // The guards stand across the room from the door by which the player will leave.
  const corner = { x: start.x - (start.x % PITCH), y: start.y - (start.y % PITCH) };
  const spots = Array.from({ length: 36 }, (_, i) => ({
    x: corner.x + 1.5 + (i % 6),
    y: corner.y + 1.5 + Math.floor(i / 6),
  }))
    .filter((spot) => distance(spot, start) >= 2)
    .sort((a, b) => distance(b, route[0]!) - distance(a, route[0]!));
  const guards = spots
    .slice(0, 3)
    .map((spot, n) => world.spawn(spot, type, { facing: angleTo(spot, start), squad: squadOf(n) }));

  const frame = async (): Promise<void> => {
    for (let left = wasSeen ? PLAYER_SPEED / hz : 0; left > 0 && route.length > 0;) {
      const step = Math.min(left, distance(player, route[0]!));
      Object.assign(player, pointAt(player, angleTo(player, route[0]!), step));
      left -= step;
      if (left > 0) route.shift();
    }
    await world.tick(1 / hz);
    const isSeen = guards.some(({ seesPlayer }) => seesPlayer);
    wasSeen ||= isSeen;
    isHidden ||= route.length === 0 && !isSeen;
  };
  return { world, grid, player, guards, isHidden: () => isHidden, frame };
}

/** Plays a game. Returns the seconds from the first sighting until a guard had the hidden player in full sight. */
export async function timeToFind({ world, guards, isHidden, frame }: Game, limit = 45): Promise<number> {
  while (world.time < limit) {
    await frame();
    if (isHidden() && guards.some(({ seesPlayer }) => seesPlayer)) return world.time;
  }
  return Infinity;
}

/** The middle of a room, and the way from there to any cell that is 14 to 26 cells' walk away. */
function escape(grid: Grid, seed: number): { start: Point; route: Point[] } {
  const pick = (count: number, draw: number): number => Math.floor(count * noise(seed + 5000, draw));
  const start = grid.centreOf(PITCH * pick(ACROSS, 0) + 3, PITCH * pick(DOWN, 1) + 3);
  for (let draw = 2; ; draw += 2) {
    const place = grid.centreOf(pick(grid.columns, draw), pick(grid.rows, draw + 1));
    const { found, length, points } = grid.findPath(start, place, { radius: 0.35 });
    if (found && length >= 14 && length <= 26) return { start, route: points.slice(1) };
  }
}
