import type { Actor, BoundingBox, Scene } from 'excalibur';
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

    centreOf: (actor) => boundsOf(actor)?.center ?? actor.globalPos,

    sizeOf(actor) {
      const bounds = boundsOf(actor);
      return bounds && Math.max(bounds.width, bounds.height);
    },

    shift({ transform }, dx, dy) {
      const place = transform.globalPos.clone();
      place.setTo(place.x + dx, place.y + dy);
      transform.globalPos = place;
    },

    setVelocity({ body, vel }, x, y) {
      vel.setTo(x, y);
      // The realistic solver puts a body at rest to sleep, and then ignores its velocity.
      if (body.isSleeping && (x !== 0 || y !== 0)) body.isSleeping = false;
    },
  };
}

function boundsOf({ collider }: Actor): BoundingBox | undefined {
  // Until its first frame, a collider does not know where its actor is.
  collider.update();
  return collider.get()?.bounds;
}
