// The maps of the fixtures' games. A save opens only on its own map, so add to this file but change nothing.
import { distance, Grid } from 'baddies';

export const at = (column, row) => ({ x: column * 32 + 16, y: row * 32 + 16 });

const ROWS = [
  '##########################',
  '#........#...............#',
  '#..##....#....##.....##..#',
  '#..##.........##.....##..#',
  '#.....,,,,,..............#',
  '#......####.......=......#',
  '#.................=......#',
  '####.#####....##..=...####',
  '#.............##.........#',
  '#...##...................#',
  '#...##......#.......##...#',
  '#...........#............#',
  '##########################',
];

/** The same room with nothing in it to hide behind. */
export const BARE = ROWS.map((row, i) => (i % 12 === 0 ? row : `#${'.'.repeat(24)}#`));

/** A room of the same size, seen from the side, with ledges, a ladder and a slope. */
export const STOREYS = [
  '##########################',
  '#........................#',
  '#........................#',
  '#..............-----H-####',
  '#...................H....#',
  '######...####.......H....#',
  '#...................H....#',
  '#......---.....#####H#...#',
  '#...................H....#',
  '#...................H....#',
  '####.....----.......H....#',
  '#................./#H....#',
  '##########################',
];

export function makeGrid(rows = ROWS) {
  const thin = { '-': { material: 'ledge' }, H: { material: 'ladder' }, '/': { material: 'slope-up' } };
  return Grid.fromRows(rows, { legend: { ',': { material: 'gravel' }, '=': { blocksWalking: true }, ...thin } });
}

const PILLARS = [at(6, 2), at(14, 6), at(20, 8), at(7, 6)];
const GATE = at(12, 9);
const RADIUS = 36;

/** A terrain that owes nothing to `Grid`: a walled yard with round pillars, one of which comes and goes. */
export class Yard {
  cellSize = 32;
  version = 0;
  pillars = PILLARS;

  setGate(shut) {
    if (shut === this.pillars.includes(GATE)) return;
    this.pillars = shut ? [...PILLARS, GATE] : PILLARS;
    this.version++;
  }

  raycast(from, to) {
    return Math.min(1, ...this.pillars.map((pillar) => entry(from, to, pillar, RADIUS)));
  }

  canWalk(from, to, radius) {
    const isInside = ({ x, y }) => Math.min(x - 32, 800 - x, y - 32, 384 - y) >= radius;
    return isInside(from) && isInside(to) && this.pillars.every((one) => entry(from, to, one, RADIUS + radius) === 1);
  }

  /** Straight, or else by the best single turn beside a pillar. */
  findPath(from, to, { radius = 0 } = {}) {
    const side = RADIUS + radius + 12;
    const turns = this.pillars.flatMap(({ x, y }) =>
      [-side, side].flatMap((dx) => [-side, side].map((dy) => [{ x: x + dx, y: y + dy }])),
    );
    const paths = [[], ...turns]
      .map((turn) => [{ x: from.x, y: from.y }, ...turn, { x: to.x, y: to.y }])
      .filter((points) => points.slice(1).every((point, i) => this.canWalk(points[i], point, radius)))
      .map((points) => ({ found: true, points, length: lengthOf(points) }));
    return paths.sort((a, b) => a.length - b.length)[0] ?? { found: false, points: [], length: 0 };
  }

  materialAt({ x }) {
    return x < 300 ? 'gravel' : undefined;
  }
}

function lengthOf(points) {
  return points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0);
}

/** The share of the way at which a line enters a circle, or 1 if it does not. */
function entry(from, to, centre, radius) {
  const [dx, dy, ox, oy] = [to.x - from.x, to.y - from.y, from.x - centre.x, from.y - centre.y];
  const [a, half, c] = [dx * dx + dy * dy, dx * ox + dy * oy, ox * ox + oy * oy - radius * radius];
  if (c < 0) return 0;
  const share = (-half - Math.sqrt(half * half - a * c)) / a;
  return share >= 0 && share < 1 ? share : 1;
}

/** The room, open to the south and east, in the corner of a map so large that work on it takes several ticks. */
export const VAST = Array.from({ length: 200 }, (_, row) =>
  Array.from({ length: 200 }, (_, column) => {
    if (row < 12 && column < 25) return ROWS[row][column];
    if (column % 20 === 10 && (row + 3 * column) % 97 > 3) return '#';
    return (7 * column + 13 * row) % 11 < 3 ? ',' : '.';
  }).join(''),
);
