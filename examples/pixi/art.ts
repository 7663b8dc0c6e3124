import { conePolygon } from 'baddies';
import type { Alert, World } from 'baddies';
import { GraphicsContext } from 'pixi.js';
import type { Graphics } from 'pixi.js';
import { MAP, TILE } from '../shared/level.js';

const MOODS: Record<Alert, number> = { calm: 0xd9c2ff, suspicious: 0xffd166, searching: 0xff9f43, combat: 0xff5c5c };

function figure(colour: number): GraphicsContext {
  const pen = new GraphicsContext();
  pen.rect(4, -2, 15, 4).fill(0xe8edf5);
  pen.circle(0, 0, 12).fill(0x0d1017).circle(0, 0, 10).fill(colour);
  return pen.roundRect(2, -5, 5, 10, 2).fill(0x0d1017);
}

function ground(): GraphicsContext {
  const pen = new GraphicsContext();
  MAP.forEach((line, row) =>
    line.split('').forEach((mark, column) => {
      const [x, y] = [column * TILE, row * TILE];
      pen.rect(x, y, TILE, TILE).fill(mark === '#' ? 0x3a2c4d : (row + column) % 2 ? 0x211b2d : 0x251e33);
      if (mark === '#') pen.rect(x + 1, y + 1, TILE - 2, TILE - 5).fill(0x584475);
    }),
  );
  return pen;
}

export const art = {
  ground: ground(),
  hero: figure(0x4fe0b0),
  guard: figure(0x6ea8ff),
  shooter: figure(0xff7a6b),
  bullet: new GraphicsContext().circle(0, 0, 3).fill(0xfff3c4),
  stone: new GraphicsContext().circle(0, 0, 4).fill(0xc9d1e0),
  gold: new GraphicsContext().circle(0, 0, 16).fill('#ffd16633').circle(0, 0, 9).fill(0xffd166),
};

/** Draws what enemies can see, how hurt they are, and the noises in the air. */
export function drawSenses(pen: Graphics, world: World): void {
  pen.clear();
  for (const { x, y, facing, alert, stats, health, maxHealth } of world.agents) {
    const { angle, range } = stats.sight[0]!;
    pen.poly(conePolygon(world.terrain, { x, y, facing, angle, range })).fill({ color: MOODS[alert], alpha: 0.13 });
    pen.rect(x - 12, y - 20, (24 * health) / maxHealth, 3).fill(MOODS[alert]);
  }
  for (const { x, y, radius, age, duration } of world.noises) {
    const alpha = 0.4 * (1 - age / duration);
    pen.circle(x, y, (radius * age) / duration).stroke({ color: 0xffffff, width: 2, alpha });
  }
}
