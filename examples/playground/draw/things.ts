/** All that is neither the level nor alive: pickups, warnings, bullets and sparks. */
import { pointAt } from 'baddies';
import { bossOf } from '../game/boss-host.js';
import { DANGER, GOLD, HEALING, HERO, INK } from '../game/colours.js';
import type { Game } from '../game/game.js';
import { isExitOpen } from '../game/goal.js';
import { at, corners, disc, fade, glow, hoop, ORIGIN, shape, slab, TURN } from './brush.js';
import type { Context } from './brush.js';

/** A bullet of fewer cells a second than this is drawn as a ball, to be walked round. */
const SLOW = 8;

export function drawStains(context: Context, { effects }: Game): void {
  for (const stain of effects.stains) disc(context, stain, stain.radius, fade(stain.colour, 0.1));
}

export function drawPickups(context: Context, game: Game): void {
  const { state, scene, cell } = game;
  const { time } = game.world;
  const size = scene.heavyArms ? 1.8 * cell : cell;
  const halo = (colour: string): void =>
    disc(context, ORIGIN, 30, glow(context, { ...ORIGIN, radius: 30 }, colour, 0.6));
  for (const core of state.cores) {
    at(context, core, size, () => {
      halo(GOLD);
      context.translate(0, 2 * Math.sin(3 * time));
      shape(context, corners(4, 12.5), INK);
      shape(context, corners(4, 10), GOLD);
      shape(context, corners(4, 4.5), '#fffbe8');
    });
  }
  for (const medkit of state.medkits) {
    at(context, medkit, size, () => {
      halo(HEALING);
      slab(context, [-8, -8, 16, 16, 4], '#10301f');
      slab(context, [-5.5, -1.8, 11, 3.6], HEALING);
      slab(context, [-1.8, -5.5, 3.6, 11], HEALING);
    });
  }
  if (!scene.layout.exit) return;
  const isOpen = isExitOpen(game);
  at(context, scene.layout.exit, size, () => {
    const colour = isOpen ? HERO : '#7d8aa8';
    if (isOpen) halo(colour);
    for (let arc = 0; arc < 4; arc++)
      hoop(context, 18, colour, { from: (arc * TURN) / 4 + (isOpen ? 2 * time : 0.3), share: 0.16 });
    Object.assign(context, { font: '700 9px system-ui, sans-serif', textAlign: 'center', fillStyle: colour });
    context.fillText('EXIT', 0, 3);
  });
}

/** Shows where the boss's next attack will fall, and fills up as it comes. */
export function drawWarning(context: Context, game: Game): void {
  const { name, played } = game.state.windUp;
  const boss = bossOf(game);
  if (!boss || name === 'none') return;
  const far = 16 * game.cell;
  const lane = (32 * far * game.grid.raycast(boss, pointAt(boss, boss.facing, far), 'walking')) / game.cell;
  at(context, boss, game.cell, () => {
    context.rotate(boss.facing);
    for (const share of [1, played]) {
      context.beginPath();
      if (name === 'charge') context.rect(0, -30, lane * share, 60);
      else if (name === 'volley') {
        context.moveTo(0, 0);
        context.arc(0, 0, 240 * share, -0.5, 0.5);
        context.closePath();
      } else context.arc(0, 0, (name === 'nova' ? 190 : 80) * share, 0, TURN);
      Object.assign(context, { fillStyle: fade(DANGER, 0.15), strokeStyle: fade(DANGER, 0.6), lineWidth: 1.5 });
      context.fill();
      context.stroke();
    }
  });
}

export function drawMissiles(context: Context, { state, cell, bullets, player }: Game): void {
  bullets.forEach((bullet) => {
    at(context, bullet, cell, () => {
      const colour = bullet.source === player ? HERO : DANGER;
      context.rotate(bullet.angle);
      if (bullet.speed < SLOW * cell) {
        disc(context, ORIGIN, 9, fade(colour, 0.25));
        disc(context, ORIGIN, 5.5, colour);
        return disc(context, ORIGIN, 3, '#fff3e0');
      }
      shape(
        context,
        [
          { x: -34, y: 0 },
          { x: 0, y: -3.5 },
          { x: 0, y: 3.5 },
        ],
        fade(colour, 0.4),
      );
      slab(context, [-9, -3, 14, 6, 3], colour);
      slab(context, [-5, -1.4, 9, 2.8, 1.4], '#ffffff');
    });
  });
  for (const { from, to, flown } of state.stones) {
    at(context, { x: from.x + (to.x - from.x) * flown, y: from.y + (to.y - from.y) * flown }, cell, () => {
      disc(context, ORIGIN, 4, fade(INK, 0.5));
      disc(context, { x: 0, y: -150 * flown * (1 - flown) }, 5, '#d5dcee');
    });
  }
}

export function drawEffects(context: Context, { effects, cell }: Game): void {
  context.save();
  context.globalCompositeOperation = 'lighter';
  for (const pulse of effects.pulses) {
    const left = 1 - pulse.age / pulse.seconds;
    if (pulse.shape === 'flash') disc(context, pulse, pulse.radius, glow(context, pulse, pulse.colour, 0.5 * left));
    else
      at(context, pulse, cell, () =>
        hoop(context, (32 * pulse.radius * (1 - left)) / cell, fade(pulse.colour, 0.7 * left)),
      );
  }
  context.lineWidth = cell / 14;
  for (const { x, y, vx, vy, life, colour } of effects.sparks) {
    context.globalAlpha = Math.min(1, 5 * life);
    context.strokeStyle = colour;
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x - 0.035 * vx, y - 0.035 * vy - cell / 30);
    context.stroke();
  }
  context.restore();
}
