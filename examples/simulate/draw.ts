import { pointAt } from 'baddies';
import type { Point } from 'baddies';
import { Picture } from './picture.js';
import type { Game } from './play.js';

const SIDE = 1100;
const LEGEND_HEIGHT = 76;
/** The cells that are shown beyond the furthest trail. */
const MARGIN = 3;
const [PAPER, WALL, INK] = [0x14171c, 0x454c59, 0xe8e8e8];
const TRAILS = { player: 0x4aa3ff, calm: 0x58b368, suspicious: 0xf2d94e, searching: 0xf29a3e, combat: 0xf0483e };

/** How each mark is drawn. Those that are named after an event show where it happened. */
const MARKS = {
  start: (picture, at) => picture.dot(at, 9, INK),
  spotted: (picture, at) => picture.ring(at, 5, INK),
  shot: (picture, at, angle = 0) => picture.line(at, pointAt(at, angle, 14), { colour: 0xffd7d0, width: 1 }),
  strike: (picture, at) => picture.dot(at, 4, 0xffd7d0),
  reloading: (picture, at) => picture.dot(at, 8, 0xc77dff),
  hidden: (picture, at) => picture.ring(at, 9, 0x3ee6d6),
  flanking: (picture, at) => picture.text({ x: at.x - 2, y: at.y }, 'F', INK),
  died: (picture, at) => picture.text({ x: at.x - 2, y: at.y }, 'X', INK),
  noise: (picture, at) => picture.ring(at, 9, TRAILS.player),
} satisfies Record<string, (picture: Picture, at: Point, angle?: number) => void>;

/** A PNG of the trails, coloured by alert level, on the part of the map that they cover. */
export function drawGame({ grid, enemies, player, noises, events }: Game, title: string): Buffer {
  const cells = [player, ...enemies.map(({ frames }) => frames)].flat().map((point) => grid.cellAt(point));
  const columns = extent(
    cells.map(({ column }) => column),
    grid.columns,
  );
  const rows = extent(
    cells.map(({ row }) => row),
    grid.rows,
  );
  const scale = SIDE / Math.max(columns.count * grid.cellWidth, rows.count * grid.cellHeight);
  const cell = { width: grid.cellWidth * scale, height: grid.cellHeight * scale };
  const corner = grid.centreOf(columns.first - 0.5, rows.first - 0.5);
  const pixel = ({ x, y }: Point): Point => ({ x: (x - corner.x) * scale, y: (y - corner.y) * scale + LEGEND_HEIGHT });

  const picture = new Picture(SIDE, LEGEND_HEIGHT + Math.round(rows.count * cell.height));
  picture.box({ x: 0, y: 0 }, picture, PAPER);
  for (let row = rows.first; row < rows.first + rows.count; row++) {
    for (let column = columns.first; column < columns.first + columns.count; column++) {
      if (grid.isSolid(column, row)) picture.box(pixel(grid.centreOf(column - 0.5, row - 0.5)), cell, WALL);
    }
  }
  player.forEach((at, i) => picture.line(pixel(player[i - 1] ?? at), pixel(at), { colour: TRAILS.player, width: 1 }));
  for (const { frames } of enemies) {
    frames.forEach((at, i) =>
      picture.line(pixel(frames[i - 1] ?? at), pixel(at), { colour: TRAILS[at.alert], width: 2 }),
    );
  }
  for (const [first] of [player, ...enemies.map(({ frames }) => frames)]) if (first) MARKS.start(picture, pixel(first));
  for (const noise of noises) MARKS.noise(picture, pixel(noise));
  for (const { event, at } of events) {
    if (event.type === 'shot') MARKS.shot(picture, pixel(at), event.angle);
    else if (event.type in MARKS) MARKS[event.type as keyof typeof MARKS](picture, pixel(at));
  }
  drawLegend(picture, title);
  return picture.toPng();
}

function extent(indices: readonly number[], limit: number): { first: number; count: number } {
  const first = Math.max(0, indices.reduce((a, b) => Math.min(a, b)) - MARGIN);
  return { first, count: Math.min(limit, indices.reduce((a, b) => Math.max(a, b)) + MARGIN + 1) - first };
}

function drawLegend(picture: Picture, title: string): void {
  const column = Math.floor(SIDE / Object.keys(MARKS).length);
  picture.text({ x: 12, y: 14 }, title, INK);
  Object.entries(TRAILS).forEach(([name, colour], i) => {
    picture.line({ x: 12 + i * column, y: 36 }, { x: 30 + i * column, y: 36 }, { colour, width: 3 });
    picture.text({ x: 42 + i * column, y: 36 }, name, INK);
  });
  Object.entries(MARKS).forEach(([name, draw], i) => {
    draw(picture, { x: 20 + i * column, y: 58 });
    picture.text({ x: 38 + i * column, y: 58 }, name === 'hidden' ? 'in cover' : name, INK);
  });
}
