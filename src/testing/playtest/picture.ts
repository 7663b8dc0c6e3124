import { pointAt, type Point } from '../../terrain/point.js';
import type { Game } from './game.js';
import { cellsIn } from './scenes/scene.js';
import { LADDER, LEDGE, LISTS, SLOPE_DOWN, SLOPE_UP } from './side/side-view.js';

/** In pixels: the map's longer side, the least width, and the room above it for the title and the legend. */
const SIDE = 1000;
const HEADING = 78;
const [PAPER, INK] = ['#14171c', '#e8e8e8'];
const CELLS = { wall: '#454c59', door: '#8a6a3c', pit: '#000', smoke: '#2f5340', costly: '#6b2a12' };
/** The cells of a side view that are not whole boxes. Each is a colour, and corners within a cell of side 1. */
const SHAPES = [
  [LEDGE, CELLS.door, '0,0 1,0 1,0.2 0,0.2'],
  [LADDER, '#4d4126', '0.25,0 0.75,0 0.75,1 0.25,1'],
  [SLOPE_UP, CELLS.wall, '0,1 1,0 1,1'],
  [SLOPE_DOWN, CELLS.wall, '0,0 1,1 0,1'],
] as const;
const TRAILS = { player: '#4aa3ff', calm: '#58b368', suspicious: '#f2d94e', searching: '#f29a3e', combat: '#f0483e' };
/** The events that are marked where they happened, beside shots. */
const MARKS: Record<string, string> = { strike: '*', hit: '·', reloading: 'r', hidden: 'c', flanking: 'F', died: 'X' };

/**
 * A game so far as an SVG document: the map, each player's trail, and each enemy's, coloured by its alert. A body is
 * drawn where its trail ends.
 *
 * @example
 * writeFileSync('fault.svg', drawGame(game, 'The guard at the gate'));
 */
export function drawGame(game: Game, title = ''): string {
  const { grid, world } = game;
  const scale = SIDE / Math.max(grid.columns * grid.cellWidth, grid.rows * grid.cellHeight);
  const pixel = ({ x, y }: Point): [string, string] => [
    ((x - grid.origin.x) * scale).toFixed(1),
    ((y - grid.origin.y) * scale + HEADING).toFixed(1),
  ];
  const line = (points: readonly Point[], colour: string, width: number): string =>
    `<polyline points="${[...new Set(points.map((point) => pixel(point).join()))].join(' ')}" stroke="${colour}" stroke-width="${width}" fill="none"/>`;
  const box = ({ x, y }: Point, width: number, height: number, paint: string): string => {
    const [left, top] = pixel({ x: x - width / 2, y: y - height / 2 });
    return `<rect x="${left}" y="${top}" width="${(width * scale).toFixed(1)}" height="${(height * scale).toFixed(1)}" ${paint}/>`;
  };

  const cells = cellsIn({ column: 0, row: 0 }, grid.columns, grid.rows).flatMap(({ column, row }) => {
    const { material = '' } = grid.get(column, row);
    const [, colour, corners] =
      SHAPES.find(([letter]) => game.cast.side?.options[LISTS[letter]].includes(material)) ?? [];
    const place = `translate(${pixel(grid.centreOf(column - 0.5, row - 0.5)).join()})`;
    const size = `scale(${grid.cellWidth * scale},${grid.cellHeight * scale})`;
    if (corners) return `<polygon points="${corners}" transform="${place} ${size}" fill="${colour}"/>`;
    const kind = kindOfCell(game, column, row);
    return kind ? box(grid.centreOf(column, row), grid.cellWidth, grid.cellHeight, `fill="${CELLS[kind]}"`) : [];
  });
  const trails = game.enemies.flatMap(({ frames }) => {
    const starts = frames.flatMap(({ alert }, tick) => (alert === frames[tick - 1]?.alert ? [] : [tick]));
    return starts.map((tick, i) =>
      line(frames.slice(Math.max(0, tick - 1), starts[i + 1]), TRAILS[frames[tick]!.alert], 2),
    );
  });
  const marks = game.events.flatMap(({ event, at }) => {
    if (event.type === 'shot') return line([at, pointAt(at, event.angle, 16 / scale)], '#ffd7d0', 1);
    return Object.hasOwn(MARKS, event.type) ? text(pixel(at), MARKS[event.type]!, INK, 'middle') : [];
  });
  const bodies = [...game.intruders.map(({ actor }) => actor), ...world.agents].flatMap((one) => [
    box(
      one,
      2 * one.radius,
      2 * one.radius,
      `fill="none" stroke="${'alert' in one ? TRAILS[one.alert] : TRAILS.player}"`,
    ),
    text(pixel({ x: one.x, y: one.y - one.radius - 0.15 * world.unit }), String(one.id), INK, 'middle'),
  ]);

  const height = Math.round(HEADING + grid.rows * grid.cellHeight * scale);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="${PAPER}"/>`,
    text(['12', '20'], title, INK),
    ...Object.entries({ ...TRAILS, ...CELLS }).flatMap(([name, colour], i) => [
      `<rect x="${12 + 98 * i}" y="32" width="12" height="12" fill="${colour}" stroke="#555"/>`,
      text([`${29 + 98 * i}`, '43'], name, INK),
    ]),
    ...Object.entries(MARKS).map(([name, mark], i) => text([`${12 + 98 * i}`, '66'], `${mark} ${name}`, INK)),
    `<g shape-rendering="crispEdges">${cells.join('')}</g>`,
    ...game.trails.map((trail) => line(trail, TRAILS.player, 1)),
    ...trails,
    ...marks,
    ...bodies,
    '</svg>',
  ].join('\n');
}

function kindOfCell({ grid, enemies }: Game, column: number, row: number): keyof typeof CELLS | undefined {
  const { blocksWalking, blocksShots, blocksSight, material = '' } = grid.get(column, row);
  const { costs, opens } = enemies[0]!.agent.stats.movement;
  if (blocksWalking) return opens.includes(material) ? 'door' : blocksShots ? 'wall' : 'pit';
  return blocksSight ? 'smoke' : costs[material]! > 1 ? 'costly' : undefined;
}

/** Whatever the words are, they stay text. XML has no way to write a control character or half of a pair. */
function text([x, y]: readonly [string, string], words: string, colour: string, anchor = 'start'): string {
  const escaped = words
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" fill="${colour}" text-anchor="${anchor}">${escaped}</text>`;
}
