/** The parts of a level that change: lava, doors, alarm panels and bodies. */
import { DANGER, ENEMIES, GOLD, HERO, INK, LAVA } from '../game/colours.js';
import type { Game } from '../game/game.js';
import { isAlarmRinging } from '../game/sneaking.js';
import { at, caption, disc, fade, glow, hoop, ORIGIN, slab, TURN } from './brush.js';
import type { Context } from './brush.js';
import { fallen } from './figures.js';

/** The lava itself is in the backdrop. This makes it bubble. */
export function drawBubbles(context: Context, { scene, world, cell }: Game): void {
  scene.layout.lava?.forEach((place, index) => {
    const beat = 0.45 * world.time + 0.618 * index;
    const [age, seed] = [beat % 1, 7 * Math.floor(beat) + index];
    at(context, place, cell, () => {
      context.translate(8 * Math.sin(12.9 * seed), 8 * Math.sin(78.2 * seed));
      if (age < 0.6) disc(context, ORIGIN, 6 * age, fade(GOLD, age));
      else hoop(context, 10 * age - 2.4, fade(GOLD, 1.5 * (1 - age)), { width: 1 });
    });
  });
}

export function drawDoors(context: Context, { state, grid, cell }: Game): void {
  for (const door of state.doors) {
    const { column, row } = grid.cellAt(door);
    const isFrame = (columns: number, rows: number): boolean => {
      const { blocksWalking, material } = grid.get(column + columns, row + rows);
      return blocksWalking && material !== 'door';
    };
    const length = 32 - 28 * door.slid;
    at(context, door, cell, () => {
      // It slides into the wall beside it, which this turns to the left.
      context.rotate([isFrame(-1, 0), isFrame(0, -1), isFrame(1, 0), true].indexOf(true) * (TURN / 4));
      slab(context, [-16, -2, 32, 4], fade(INK, 0.6));
      slab(context, [-16, -8, length, 16, 1], INK);
      slab(context, [-16, -6.5, length - 0.7, 13, 1], '#8793ab');
      slab(context, [-16, -1.5, length - 0.7, 3], door.slid > 0 ? HERO : GOLD);
    });
  }
}

export function drawPanels(context: Context, game: Game): void {
  const isLit = isAlarmRinging(game) && game.world.time % 0.6 < 0.35;
  for (const panel of game.state.panels) {
    const colour = panel.disabled ? '#566079' : DANGER;
    at(context, panel, game.cell, () => {
      const radius = isLit ? 110 : 26;
      if (!panel.disabled) disc(context, ORIGIN, radius, glow(context, { ...ORIGIN, radius }, LAVA, 0.5));
      slab(context, [-10, -10, 20, 20, 4], INK);
      slab(context, [-8.5, -8.5, 17, 17, 3], '#39425a');
      disc(context, ORIGIN, 5.5, isLit && !panel.disabled ? '#ffffff' : colour);
      caption(context, panel.disabled ? 'CUT' : 'ALARM', 21, colour);
    });
  }
}

export function drawBodies(context: Context, { world, cell }: Game): void {
  for (const body of world.clues) {
    at(context, body, cell, () => {
      if (body.found) {
        hoop(context, 19, fade(DANGER, 0.7), { width: 1.5 });
        caption(context, 'FOUND', 30, DANGER);
      }
      context.rotate(String(body.id).length);
      fallen(context, ENEMIES.guard);
    });
  }
}

/** Tints the whole level in time with the siren. */
export function drawSiren(context: Context, game: Game): void {
  if (!isAlarmRinging(game)) return;
  const { origin, columns, rows, cellWidth, cellHeight } = game.grid;
  slab(
    context,
    [origin.x, origin.y, columns * cellWidth, rows * cellHeight],
    fade('#ff2030', 0.07 + 0.05 * Math.sin(5 * game.world.time)),
  );
}
