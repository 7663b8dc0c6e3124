import type { Actor, CircleCollider, Collider, Scene } from 'excalibur';
import type { Point } from '../../index.js';
import { alongAxes } from '../along-axes.js';
import type { Host } from '../host.js';

export function actorHost(scene: Scene): Host<Actor> {
  const isGone = (actor: Actor): boolean => !actor.isActive || actor.scene !== scene;
  return {
    name: 'ExcaliburWorld',

    isSprite: (value): value is Actor => typeof (value as Actor)?.collider?.update === 'function',

    check(subject, actor) {
      if (isGone(actor)) throw new Error(`${subject}: the actor is not in the scene; call scene.add(actor) first`);
    },

    isGone,

    onGone(actor, callback) {
      const subscription = actor.on('kill', callback);
      return () => subscription.close();
    },

    onInitialized(actor, callback) {
      const subscription = actor.isInitialized ? undefined : actor.once('initialize', callback);
      return () => subscription?.close();
    },

    centreOf: (actor) => colliderOf(actor)?.bounds.center ?? actor.globalPos,

    sizeOf(actor) {
      const collider = colliderOf(actor);
      // Excalibur turns a circle's bounds with its actor, which makes them up to 41% too wide.
      if (collider && 'radius' in collider) return 2 * (collider as CircleCollider).radius;
      return collider && Math.max(collider.bounds.width, collider.bounds.height);
    },

    // Setting `globalPos` would swap `pos` for a vector whose later changes Excalibur does not notice.
    shift(actor, dx, dy) {
      const { x, y } = inParent(actor, dx, dy);
      actor.pos.setTo(actor.pos.x + x, actor.pos.y + y);
    },

    setVelocity(actor, worldX, worldY) {
      const { x, y } = inParent(actor, worldX, worldY);
      actor.vel.setTo(x, y);
      // The realistic solver puts a body at rest to sleep, and then ignores its velocity.
      if (actor.body.isSleeping && (x !== 0 || y !== 0)) actor.body.isSleeping = false;
    },
  };
}

function colliderOf({ collider }: Actor): Collider | undefined {
  // Until its first frame, a collider does not know where its actor is.
  collider.update();
  return collider.get() ?? undefined;
}

/** An actor's position and velocity are measured along its parent's axes, which may be scaled and turned. */
function inParent({ transform }: Actor, x: number, y: number): Point {
  const axes = transform.get().parent?.matrix.data;
  return axes ? alongAxes(axes, x, y) : { x, y };
}
