import type {
  Actor,
  CircleCollider,
  Collider,
  CollisionType,
  Entity,
  PreCollisionEvent,
  Scene,
  Subscription,
} from 'excalibur';
import type { Point } from '../../index.js';
import { alongAxes } from '../along-axes.js';
import type { Exemptions, Host } from '../host.js';
import { Switches } from '../switches.js';

/** Importing it would load the engine, which needs a browser. */
export const FIXED = 'Fixed' as CollisionType;

export function actorHost(scene: Scene): Host<Actor> {
  const isGone = (actor: Actor): boolean => !isIn(scene, actor);
  const weightless = new Switches();
  const walkers = new WeakMap<object, { from: Exemptions; readonly subscription: Subscription }>();

  /** While one is exempt from floors it goes through every fixed body, and only the grid keeps it out of the walls. */
  function letThrough({ self, other, contact }: PreCollisionEvent): void {
    const isFixed = contact.bodyA?.collisionType === FIXED || contact.bodyB?.collisionType === FIXED;
    if (isFixed ? walkers.get(self.owner!)?.from.floors : walkers.has(other.owner!)) contact.cancel();
  }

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

    boxOf(actor) {
      const collider = colliderOf(actor);
      // Excalibur turns a circle's bounds with its actor, which makes them up to 41% too wide.
      const width = collider && 'radius' in collider ? 2 * (collider as CircleCollider).radius : undefined;
      return width === undefined ? collider?.bounds : { width, height: width };
    },

    // Active actors stop each other, and on a platform there is no way round, so those with gravity pass through.
    exempt(actor, from) {
      weightless.turnOff(actor.body, 'useGravity', from.gravity);
      const known = walkers.get(actor);
      if (known && from.fellows) known.from = from;
      else if (from.fellows) walkers.set(actor, { from, subscription: actor.on('precollision', letThrough) });
      else if (known && walkers.delete(actor)) known.subscription.close();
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

/** An entity may be in several scenes, and its own `scene` is only the last that it was added to. */
export function isIn(scene: Scene, entity: Entity): boolean {
  return entity.isActive && scene.world.entityManager.getById(entity.id) === entity;
}

export function colliderOf({ collider }: Actor): Collider | undefined {
  // Until its first frame, a collider does not know where its actor is.
  collider.update();
  return collider.get() ?? undefined;
}

/** An actor's position and velocity are measured along its parent's axes, which may be scaled and turned. */
function inParent({ transform }: Actor, x: number, y: number): Point {
  const axes = transform.get().parent?.matrix.data;
  return axes ? alongAxes(axes, x, y) : { x, y };
}
