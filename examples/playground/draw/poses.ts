/** Shows what `agent.pose` says, so that the player can see an attack coming and knows when an enemy is open. */
import { pointAt } from 'baddies';
import { DANGER, GOLD, HEALING } from '../game/colours.js';
import type { Enemy, Game } from '../game/game.js';
import { at, caption, corners, disc, fade, hoop, shape, slab, TURN } from './brush.js';
import type { Context } from './brush.js';

/** For a scene that does not say how long its wind-ups are. */
const WIND_UP = 0.6;
/** A rusher's dash at its default speed, in cells. */
const DASH = 5.6;

const CAPTIONS: Record<string, [text: string, colour: string]> = {
  reload: ['RELOADING', HEALING],
  recover: ['OPEN', HEALING],
  stunned: ['STUNNED', GOLD],
  hide: ['HIDING', '#9db4e8'],
  raisingAlarm: ['RAISING THE ALARM', DANGER],
};

function timeInPose({ world, state }: Game, { id }: Enemy): number {
  return world.time - (state.posedAt[id] ?? world.time);
}

/** How far through its wind-up it is, from 0 to 1. */
export function windUpOf(game: Game, enemy: Enemy): number {
  if (enemy.pose !== 'windup') return 0;
  return Math.min(1, timeInPose(game, enemy) / (game.scene.windUpTime?.(game.tuning, enemy.body.kind) ?? WIND_UP));
}

/** On the floor, under everyone: where its attack will fall. */
export function drawThreat(context: Context, game: Game, enemy: Enemy): void {
  const { pose, body, facing, stats } = enemy;
  if (pose !== 'windup' && pose !== 'aim' && pose !== 'dash') return;
  const isMelee = body.kind === 'rusher';
  const reach = isMelee
    ? (game.scene.dashLength?.(game.tuning) ?? DASH) * game.cell
    : Math.min(stats.weapon.range, 40 * game.cell);
  const clear = game.grid.raycast(enemy, pointAt(enemy, facing, reach), isMelee ? 'walking' : 'shots');
  const length = (32 * reach * clear) / game.cell;
  const played = windUpOf(game, enemy);
  at(context, body, game.cell, () => {
    context.rotate(facing);
    if (pose === 'dash') {
      for (const back of [25, 45, 70]) shape(context, wedge(-back, 11), fade('#ffffff', 0.14));
    } else if (pose === 'aim') {
      for (let x = 28; x < Math.min(length, 100); x += 9) slab(context, [x, -0.6, 5, 1.2], fade(DANGER, 0.9 - x / 120));
    } else if (isMelee) {
      slab(context, [0, -13, length, 26, 6], fade(DANGER, 0.18));
      slab(context, [0, -13, length * played, 26, 6], fade(DANGER, 0.38));
    } else {
      // The beam narrows and brightens, and the shot comes as it closes.
      const width = 1 + 9 * (1 - played);
      slab(context, [0, -width, length, 2 * width], fade(DANGER, 0.1 + 0.35 * played));
      slab(context, [0, -0.6, length, 1.2], played > 0.8 ? '#ffffff' : DANGER);
      disc(context, { x: length, y: 0 }, 3, DANGER);
    }
  });
}

/** Round the figure and under it. Expects the origin to be on the enemy, whose radius is `size`. */
export function drawPose(context: Context, game: Game, enemy: Enemy, size: number): void {
  const { pose = '', stats } = enemy;
  const [text, colour] = CAPTIONS[pose] ?? [];
  if (!text || !colour) return;
  const seconds = timeInPose(game, enemy);
  if (pose === 'reload') {
    const share = Math.min(1, seconds / stats.weapon.reloadTime);
    hoop(context, size + 7, colour, { from: -TURN / 4, share, width: 2.5 });
  }
  if (pose === 'raisingAlarm')
    hoop(context, size + 6 + 20 * ((2 * seconds) % 1), fade(colour, 1 - ((2 * seconds) % 1)));
  if (pose === 'stunned') for (const star of corners(5, size + 7, 5 * seconds)) disc(context, star, 2.6, colour);
  caption(context, text, size + 23, colour);
}

function wedge(tip: number, width: number): { x: number; y: number }[] {
  return [
    { x: tip, y: 0 },
    { x: 0, y: -width },
    { x: 0, y: width },
  ];
}
