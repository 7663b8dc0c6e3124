/** The player and the enemies, each drawn at the origin, facing right. */
import { GOLD, INK } from '../game/colours.js';
import { corners, disc, fade, hoop, ORIGIN, shape, slab, TURN } from './brush.js';
import type { Context } from './brush.js';

export interface Pose {
  readonly colour: string;
  readonly time: number;
  readonly moving: boolean;
  /** From 1 as a shot leaves, down to 0. */
  readonly recoil: number;
  /** The enemy's `pose`, and how far through a wind-up it is, from 0 to 1. */
  readonly name?: string;
  readonly windUp?: number;
}

const STEEL = '#d5dcee';
const ARMOUR = '#232a3f';

export function gunman(context: Context, { colour, time, moving, recoil, name }: Pose, barrel = 20): void {
  const size = name === 'hide' ? 0.85 : 1.1;
  context.scale(size, size);
  const stride = moving ? 5 * Math.sin(16 * time) : 0;
  slab(context, [-4 + stride, -8, 10, 6, 3], INK);
  slab(context, [-4 - stride, 2, 10, 6, 3], INK);
  context.translate(-2.5 * recoil, 0);
  context.save();
  // A gun that is not ready is held across the chest.
  if (name === 'reload' || name === 'hide' || name === 'raisingAlarm') context.transform(0.3, -0.95, 0.95, 0.3, 6, 9);
  slab(context, [2, -3.5, barrel, 7, 2], INK);
  slab(context, [3, -2, barrel - 2.5, 4, 1], STEEL);
  context.restore();
  slab(context, [-12, -7, 8, 14, 3], ARMOUR);
  slab(context, [-8, -13, 15, 26, 7], INK);
  slab(context, [-6.5, -11.5, 12, 23, 6], colour);
  slab(context, [-6.5, -11.5, 12, 23, 6], fade(INK, 0.28));
  disc(context, { x: 0.5, y: 0 }, 8.3, INK);
  disc(context, { x: 0.5, y: 0 }, 7, colour);
  hoop(context, 4.8, INK, { width: 3, from: -0.16 * TURN, share: 0.32 });
  disc(context, { x: -2, y: -2 }, 2, '#ffffff66');
  muzzleFlash(context, barrel + 1, recoil);
}

export function marksman(context: Context, pose: Pose): void {
  shape(
    context,
    [
      { x: 0, y: -11 },
      { x: -21, y: -9 },
      { x: -16, y: 0 },
      { x: -21, y: 9 },
      { x: 0, y: 11 },
    ],
    fade(pose.colour, 0.55),
  );
  gunman(context, pose, 31);
}

/** It rears back and spreads its blades as it winds up, and they hang limp while it is open. */
export function brute(context: Context, { colour, time, moving, name, windUp = 0 }: Pose): void {
  const isLimp = name === 'recover' || name === 'stunned';
  const spread = isLimp
    ? 2.2
    : name === 'dash'
      ? -0.25
      : 0.15 + 1.1 * windUp + (moving ? 0.15 * Math.sin(16 * time) : 0);
  context.translate(-5 * windUp, windUp * Math.sin(70 * time));
  for (const side of [-1, 1]) {
    context.save();
    context.scale(1, side);
    context.translate(1, 10);
    context.rotate(spread);
    shape(
      context,
      [
        { x: 0, y: -3.5 },
        { x: 22, y: -3 },
        { x: 10, y: 4 },
        { x: 0, y: 4 },
      ],
      STEEL,
    );
    disc(context, ORIGIN, 5.5, INK);
    disc(context, ORIGIN, 4.2, colour);
    context.restore();
  }
  shape(context, corners(5, 13.5), INK);
  shape(context, corners(5, 11.5), colour);
  if (isLimp) shape(context, corners(5, 11.5), fade(INK, 0.4));
  slab(context, [2, -5, 4.5, 10, 2], windUp > 0 || name === 'dash' ? '#ffffff' : INK);
}

/** `facing` is undone for the base, which is bolted down. */
export function emplacement(context: Context, { colour, recoil, windUp = 0 }: Pose, facing: number): void {
  shape(context, corners(4, 21, TURN / 8 - facing), INK);
  shape(context, corners(4, 19, TURN / 8 - facing), '#4b5373');
  for (const bolt of corners(4, 14.5, TURN / 8 - facing)) disc(context, bolt, 1.6, INK);
  for (const y of [-6, 1]) {
    slab(context, [2 - 3 * recoil, y - 1, 21, 7, 1], INK);
    slab(context, [3 - 3 * recoil, y + 0.5, 19, 4, 1], STEEL);
  }
  disc(context, ORIGIN, 11, INK);
  disc(context, ORIGIN, 9.5, colour);
  disc(context, ORIGIN, 3 + 4 * windUp, windUp > 0 ? '#ffffff' : INK);
  muzzleFlash(context, 22, recoil);
}

export function fallen(context: Context, colour: string): void {
  for (const [width, fill] of [
    [7.5, INK],
    [5, fade(colour, 0.55)],
  ] as const) {
    Object.assign(context, { strokeStyle: fill, lineWidth: width, lineCap: 'round' });
    context.stroke(new Path2D('M-14 -6L-4 -2H4L2 -11M-15 5L-4 2H4L9 11'));
  }
  disc(context, { x: 10, y: 0 }, 6.3, INK);
  disc(context, { x: 10, y: 0 }, 5, fade(colour, 0.7));
}

export function drone(context: Context, { colour, time, recoil }: Pose): void {
  for (const { x, y } of corners(4, 12, TURN / 8)) {
    context.save();
    context.translate(x, y);
    disc(context, ORIGIN, 6.5, fade(INK, 0.75));
    hoop(context, 6, colour, { width: 1.3 });
    context.rotate(30 * time + x);
    slab(context, [-5, -0.8, 10, 1.6], STEEL);
    context.restore();
  }
  slab(context, [4, -1.5, 11, 3], STEEL);
  shape(context, corners(6, 9.5), INK);
  shape(context, corners(6, 8), colour);
  disc(context, { x: 1.5, y: 0 }, 4, INK);
  disc(context, { x: 2.3, y: 0 }, 1.9, '#ffffff');
  muzzleFlash(context, 14, recoil);
}

/** It grows more blades with each phase, and its core burns brighter as it winds up. */
export function colossus(context: Context, { colour, time }: Pose, phase: number, windUp: number): void {
  const blades = 4 + 2 * phase;
  for (let blade = 0; blade < blades; blade++) {
    context.save();
    context.rotate((blade * TURN) / blades + time * 0.5 * phase);
    shape(
      context,
      [
        { x: 20, y: -9 },
        { x: 39 + 6 * windUp, y: 4 },
        { x: 20, y: 8 },
      ],
      colour,
    );
    context.restore();
  }
  shape(context, corners(8, 30, TURN / 16), INK);
  shape(context, corners(8, 27.5, TURN / 16), '#4b5373');
  shape(context, corners(8, 23, TURN / 16), ARMOUR);
  for (const y of [-14, 7]) {
    slab(context, [13, y - 1, 23, 9, 3], INK);
    slab(context, [14, y + 0.5, 20.5, 6, 2], STEEL);
  }
  hoop(context, 17, colour, { width: 2.5 });
  disc(context, { x: 2, y: 0 }, 11, colour);
  disc(context, { x: 4, y: 0 }, 4 + 6 * windUp, '#fff3e0');
}

export function bug(context: Context, colour: string, step: number): void {
  context.strokeStyle = fade(colour, 0.7);
  context.lineWidth = 1.6;
  context.beginPath();
  for (const leg of [-1, 0, 1]) {
    const sweep = leg === 0 ? -step : step;
    context.moveTo(7 * leg + 3 * sweep, -10);
    context.lineTo(2 * leg, 0);
    context.lineTo(7 * leg - 3 * sweep, 10);
  }
  context.stroke();
  slab(context, [-10.5, -6.5, 17, 13, 7], INK);
  slab(context, [-9, -5, 14, 10, 5], colour);
  disc(context, { x: 6.5, y: 0 }, 3.6, step === 0 ? colour : '#ffffff');
}

function muzzleFlash(context: Context, x: number, recoil: number): void {
  if (recoil < 0.3) return;
  const flame = (length: number, width: number): { x: number; y: number }[] => [
    { x, y: 0 },
    { x: x + length / 3, y: -width },
    { x: x + length, y: 0 },
    { x: x + length / 3, y: width },
  ];
  shape(context, flame(22 * recoil, 6.5), GOLD);
  shape(context, flame(14 * recoil, 3.5), '#ffffff');
}
