import type Phaser from 'phaser';
import type { Point } from '../../index.js';
import { bodyOf, boxAround, solidPartsOf, type Box } from './matter-shapes.js';
import {
  checkInPlay,
  gameObjects,
  moveBy,
  positionOf,
  refuseStatic,
  type PhaserHost,
  type PhaserSprite,
} from './phaser-host.js';

/** Matter measures velocity and air friction by a step of this many milliseconds, whatever step it takes. */
const BASE_STEP = 1000 / 60;

interface Step {
  /** In milliseconds, after Matter's own time scale. */
  readonly delta: number;
}

/** @internal */
export function matterHost(scene: Phaser.Scene): PhaserHost {
  const physics = scene.matter.world;
  /** The velocity of each sprite that is meant to be moving. */
  const velocities = new Map<PhaserSprite, Point>();

  return {
    ...gameObjects,
    hasShapedWalls: true,

    check(subject, sprite, role) {
      checkInPlay(subject, sprite, 'setActive(true)');
      if (role === 'mover' && bodyOf(sprite)?.isStatic) refuseStatic(subject, 'call its setStatic(false)');
      if (role !== 'player' && !bodyOf(sprite)) {
        throw new Error(
          `${subject}: the sprite has no dynamic Matter body; call scene.matter.add.gameObject(sprite) first`,
        );
      }
    },

    // A body's own `position` is its centre of mass, which its sensors pull on, and its `bounds` grow with its speed.
    centreOf(sprite) {
      const box = boxOf(sprite);
      return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : positionOf(sprite);
    },

    boxOf,

    // Matter knows nothing of containers: a sprite's own position is its body's.
    shift(sprite, dx, dy) {
      if (bodyOf(sprite)) sprite.setPosition(sprite.x + dx, sprite.y + dy);
      else moveBy(sprite, dx, dy);
    },

    setVelocity(sprite, x, y) {
      if (x !== 0 || y !== 0) velocities.set(sprite, { x, y });
      else velocities.delete(sprite);
      drive(sprite, { x, y }, 0);
    },

    listen(stepped) {
      // A frame may hold several steps, and the air slows a body in each.
      const beforeStep = ({ delta }: Step): void => {
        for (const [sprite, velocity] of velocities) drive(sprite, velocity, delta);
      };
      const afterStep = ({ delta }: Step): void => stepped(delta / 1000);
      physics.on('beforeupdate', beforeStep).on('afterupdate', afterStep);
      return () => physics.off('beforeupdate', beforeStep).off('afterupdate', afterStep);
    },
  };
}

/** Gives a sprite the velocity that, after the air friction of a step of `ms`, is this one in units a second. */
function drive(sprite: PhaserSprite, { x, y }: Point, ms: number): void {
  const body = bodyOf(sprite);
  if (!body || body.isStatic) return;
  const kept = 1 - (body.frictionAir * ms) / BASE_STEP;
  const scale = BASE_STEP / 1000 / (kept > 0 ? kept : 1);
  const driven = sprite as Phaser.Physics.Matter.Sprite;
  // A sleeping body ignores its velocity.
  if (body.isSleeping && (x !== 0 || y !== 0)) driven.setAwake();
  driven.setVelocity(x * scale, y * scale);
}

/** A body that is nothing but sensors is measured by those. */
function boxOf(sprite: PhaserSprite): Box | undefined {
  const body = bodyOf(sprite);
  if (!body) return undefined;
  const solid = solidPartsOf(body);
  return boxAround(solid.length > 0 ? solid : [body]);
}
