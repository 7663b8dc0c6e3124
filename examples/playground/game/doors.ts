/** Sliding doors. A shut one is a solid cell of the grid, and the world's save holds which those are. */
import { distance } from 'baddies';
import type { Point } from 'baddies';
import type { Game } from './game.js';

/** In cells: how near the player opens a door, and how near anyone else keeps it from shutting. */
const REACH = 1.25;
/** The seconds for which a door stays open once nobody is near, and that it takes to slide. */
const STAYS_OPEN = 1.5;
const SLIDE = 0.15;

/** An enemy that `opens` doors stops at a shut one and asks. */
export function answerDoors(game: Game): void {
  game.world.on('atDoor').subscribe(({ column, row }) => holdOpen(game, game.grid.centreOf(column, row)));
}

export function workDoors(game: Game, dt: number): void {
  const { state, grid, world } = game;
  for (const door of state.doors) {
    const isNear = (body: Point): boolean => distance(body, door) < REACH * game.cell;
    const { column, row } = grid.cellAt(door);
    const wasOpen = !grid.isSolid(column, row);
    if (isNear(state.hero) || (wasOpen && (game.enemies.some(isNear) || world.clues.some(isNear))))
      holdOpen(game, door);
    const isOpen = world.time < door.shutsAt;
    // True and false keep the cell's material, so it is still a door.
    if (isOpen !== wasOpen) grid.set(column, row, !isOpen);
    door.slid = Math.max(0, Math.min(1, door.slid + (isOpen ? dt : -dt) / SLIDE));
  }
}

/** Both leaves of a double door open together. */
function holdOpen({ state, world, cell }: Game, place: Point): void {
  for (const door of state.doors) if (distance(door, place) < 1.1 * cell) door.shutsAt = world.time + STAYS_OPEN;
}
