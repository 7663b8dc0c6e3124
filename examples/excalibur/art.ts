import { conePolygon } from 'baddies';
import type { Alert, World } from 'baddies';
import { Canvas, Color, vec } from 'excalibur';
import type { ExcaliburGraphicsContext } from 'excalibur';
import { HEIGHT, MAP, TILE, WIDTH } from '../shared/level.js';

const MOODS: Record<Alert, string> = {
  calm: '#b8e6c4',
  suspicious: '#ffd166',
  searching: '#ff9f43',
  combat: '#ff5c5c',
};

function paint(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): Canvas {
  return new Canvas({ width, height, cache: true, draw });
}

/** A rounded box. With the default rounding, a square one is a disc. */
function blob(pen: CanvasRenderingContext2D, colour: string, box: [number, number, number, number], round = 99): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, round);
  pen.fill();
}

function figure(colour: string): Canvas {
  return paint(40, 40, (pen) => {
    blob(pen, '#e8edf5', [24, 18, 15, 4], 0);
    blob(pen, '#0d1017', [8, 8, 24, 24]);
    blob(pen, colour, [10, 10, 20, 20]);
    blob(pen, '#0d1017', [22, 15, 5, 10], 2);
  });
}

export const art = {
  hero: figure('#4fe0b0'),
  guard: figure('#6ea8ff'),
  shooter: figure('#ff7a6b'),
  bullet: paint(6, 6, (pen) => blob(pen, '#fff3c4', [0, 0, 6, 6])),
  stone: paint(8, 8, (pen) => blob(pen, '#c9d1e0', [0, 0, 8, 8])),
  gold: paint(32, 32, (pen) => {
    blob(pen, '#ffd16633', [0, 0, 32, 32]);
    blob(pen, '#ffd166', [7, 7, 18, 18]);
    blob(pen, '#b9862a', [15, 11, 2, 10], 0);
  }),
  ground: paint(WIDTH, HEIGHT, (pen) => {
    MAP.forEach((line, row) =>
      line.split('').forEach((mark, column) => {
        const [x, y] = [column * TILE, row * TILE];
        blob(pen, mark === '#' ? '#28402f' : (row + column) % 2 ? '#19241f' : '#1c2923', [x, y, TILE, TILE], 0);
        if (mark === '#') blob(pen, '#3f634a', [x + 1, y + 1, TILE - 2, TILE - 5], 7);
      }),
    );
  }),
};

/** Draws what enemies can see, how hurt they are, and the noises in the air. */
export function drawSenses(pen: ExcaliburGraphicsContext, world: World): void {
  for (const { x, y, facing, alert, stats, health, maxHealth } of world.agents) {
    const { angle, range } = stats.sight[0]!;
    const outline = conePolygon(world.terrain, { x, y, facing, angle, range }).map((point) => vec(point.x, point.y));
    const faint = Color.fromHex(`${MOODS[alert]}70`);
    outline.forEach((point, i) => pen.drawLine(outline.at(i - 1)!, point, faint, 1.5));
    pen.drawRectangle(vec(x - 12, y - 20), (24 * health) / maxHealth, 3, Color.fromHex(MOODS[alert]));
  }
  for (const { x, y, radius, age, duration } of world.noises) {
    const ring = new Color(255, 255, 255, 0.4 * (1 - age / duration));
    pen.drawCircle(vec(x, y), (radius * age) / duration, Color.Transparent, ring, 2);
  }
}
