import type Phaser from 'phaser';
import type { Point } from '../../index.js';
import { Switches } from '../switches.js';
import {
  checkInPlay,
  gameObjects,
  moveBy,
  positionOf,
  refuseStatic,
  type PhaserHost,
  type PhaserSprite,
} from './phaser-host.js';

/** @internal */
export function arcadeHost(scene: Phaser.Scene): PhaserHost {
  const physics = scene.physics.world;
  /** The sprites in containers that have been given a velocity for the next step. */
  const contained = new Set<PhaserSprite>();
  const [weightless, floorless, dragless] = [new Switches(), new Switches(), new Switches()];

  return {
    ...gameObjects,

    check(subject, sprite, role) {
      checkInPlay(subject, sprite, 'enableBody(true, x, y, true, true)');
      if (role === 'player') return;
      if (sprite.body && 'parts' in sprite.body) {
        throw new Error(`${subject}: the sprite has a Matter body; give the world physics: 'matter'`);
      }
      if (staticBodyOf(sprite)) {
        if (role === 'mover') refuseStatic(subject, 'make the sprite with scene.physics.add.sprite');
      } else if (!dynamicBodyOf(sprite)) {
        throw new Error(
          `${subject}: the sprite has no dynamic Arcade body; call scene.physics.add.existing(sprite) first`,
        );
      }
    },

    centreOf(sprite) {
      const body = dynamicBodyOf(sprite);
      if (body) return nextCentre(sprite, body);
      const fixed = staticBodyOf(sprite);
      return fixed ? { x: fixed.x + fixed.width / 2, y: fixed.y + fixed.height / 2 } : positionOf(sprite);
    },

    boxOf(sprite) {
      dynamicBodyOf(sprite)?.updateBounds();
      return dynamicBodyOf(sprite) ?? staticBodyOf(sprite);
    },

    exempt(sprite, { gravity, floors }) {
      const body = dynamicBodyOf(sprite);
      if (!body) return;
      weightless.turnOff(body, 'allowGravity', gravity);
      floorless.turnOff(body.checkCollision, 'down', floors);
    },

    shift(sprite, dx, dy) {
      moveBy(sprite, dx, dy);
      // In mid-frame, Arcade would otherwise add this frame's step on top.
      const body = dynamicBodyOf(sprite);
      body?.updateFromGameObject();
      body?.prev.copy(body.position);
      body?.prevFrame.copy(body.position);

      const fixed = staticBodyOf(sprite);
      if (fixed) Object.assign(fixed, { x: fixed.x + dx, y: fixed.y + dy }).updateCenter();
    },

    setVelocity(sprite, x, y) {
      const body = dynamicBodyOf(sprite);
      if (!body) return;
      body.setVelocity(x, y);
      // Arcade takes drag off before each step, and a frame may hold any number of those.
      dragless.turnOff(body, 'allowDrag', body.drag.x !== 0 || body.drag.y !== 0);
      if (sprite.parentContainer) contained.add(sprite);
    },

    dismiss(sprite) {
      const body = dynamicBodyOf(sprite);
      if (body) dragless.turnOff(body, 'allowDrag', false);
    },

    listen(stepped) {
      const { events } = scene.sys;
      let hasStepped = false;
      const onStep = (seconds: number): void => {
        hasStepped = true;
        stepped(seconds);
      };
      // With no dynamic body Arcade takes no steps, and yet the world's clock must go on.
      const beforeFrame = (_time: number, ms: number): void => {
        if (physics.isPaused || physics.bodies.size > 0) return;
        stepped(ms / 1000 / (physics.fixedStep ? physics.timeScale : 1));
      };
      const afterFrame = (): void => {
        if (!hasStepped) return;
        hasStepped = false;
        contained.forEach(followBody);
        contained.clear();
      };
      physics.on('worldstep', onStep);
      events.on('preupdate', beforeFrame).on('postupdate', afterFrame);
      return () => {
        physics.off('worldstep', onStep);
        events.off('preupdate', beforeFrame).off('postupdate', afterFrame);
      };
    },
  };
}

function dynamicBodyOf({ body }: PhaserSprite): Phaser.Physics.Arcade.Body | undefined {
  return body && 'setVelocity' in body ? body : undefined;
}

function staticBodyOf({ body }: PhaserSprite): Phaser.Physics.Arcade.StaticBody | undefined {
  return body && 'updateCenter' in body && !('setVelocity' in body) ? body : undefined;
}

/** `body.center` is stale after `setPosition`, and ignores the offset after `reset`. This is where Arcade will put it. */
function nextCentre(sprite: PhaserSprite, body: Phaser.Physics.Arcade.Body): Point {
  body.updateBounds();
  const { x, y, scaleX, scaleY } = body.transform as Record<'x' | 'y' | 'scaleX' | 'scaleY', number>;
  const { displayOriginX = 0, displayOriginY = 0 } = sprite as Partial<Phaser.GameObjects.Components.Origin>;
  return {
    x: x + scaleX * (body.offset.x - displayOriginX) + body.width / 2,
    y: y + scaleY * (body.offset.y - displayOriginY) + body.height / 2,
  };
}

/**
 * Arcade moves a body in the world, and then adds that step to its sprite's position in the container, as if that were
 * neither scaled nor turned. This takes the step back and makes it properly. Converting the velocity instead would
 * send the body the wrong way while Arcade looks for collisions.
 */
function followBody(sprite: PhaserSprite): void {
  const body = dynamicBodyOf(sprite);
  if (!body?.enable || !body.moves) return;
  const [dx, dy] = [body.deltaXFinal(), body.deltaYFinal()];
  sprite.x -= dx;
  sprite.y -= dy;
  moveBy(sprite, dx, dy);
}
