/** Words in the world: what enemies say, and what a click would do. */
import { BARK_TIME } from '../game/barks.js';
import { GOLD, HERO, INK } from '../game/colours.js';
import type { Game } from '../game/game.js';
import { victimOf } from '../game/sneaking.js';
import { at, caption, hoop, slab } from './brush.js';
import type { Context } from './brush.js';

/** A bubble's height, in sprite units. */
const LINE = 20;

export function drawBarks(context: Context, { state, enemies, world, grid, cell }: Game): void {
  const scale = 32 / cell;
  const taken: { x: number; y: number; half: number }[] = [];
  for (const { speaker, text, urgent, time } of state.barks) {
    const left = BARK_TIME - (world.time - time);
    const body = left > 0 && enemies.find(({ id }) => id === speaker)?.body;
    if (!body) continue;
    at(context, grid.origin, cell, () => {
      Object.assign(context, { font: '700 12.5px system-ui, sans-serif', textAlign: 'center' });
      // It keeps within the map, and above any bubble that is there already.
      const half = context.measureText(text).width / 2 + 7;
      const x = Math.max(
        half,
        Math.min((body.x - grid.origin.x) * scale, grid.columns * grid.cellWidth * scale - half),
      );
      let y = Math.max(0, (body.y - grid.origin.y) * scale - 58);
      while (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < LINE))
        y -= LINE + 1;
      taken.push({ x, y, half });
      context.globalAlpha = Math.min(1, 4 * left);
      slab(context, [x - half, y, 2 * half, LINE - 1, 7], urgent ? GOLD : '#e6ebf7');
      context.fillStyle = INK;
      context.fillText(text, x, y + 14);
    });
  }
}

export function drawPrompt(context: Context, game: Game): void {
  const victim = game.state.outcome === 'playing' && victimOf(game);
  if (!victim) return;
  at(context, victim.body, game.cell, () => {
    hoop(context, 20, HERO);
    caption(context, 'CLICK: TAKE DOWN', 34, HERO);
  });
}
