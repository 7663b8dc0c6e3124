import type { Actor, BodyComponent, CircleCollider, Collider, CollisionType, Scene, Subscription } from 'excalibur';
import type { Point } from '../../index.js';
import { alongAxes } from '../along-axes.js';
import type { Host } from '../host.js';
import { Switches } from '../switches.js';

/** Importing it would load the engine, which needs a browser. */
const FIXED = 'Fixed' as CollisionType;

export function actorHost(scene: Scene): Host<Actor> {
  const isGone = (actor: Actor): boolean => !actor.isActive || actor.scene !== scene;
  const weightless = new Switches();
  /** Those that go through fixed bodies for now, with what stops that. The grid keeps them out of the walls. */
  const floorless = new WeakMap<Actor, Subscription>();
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

    exempt(actor, { gravity, floors }) {
      weightless.turnOff(actor.body, 'useGravity', gravity);
      if (floors === floorless.has(actor)) return;
      floorless.get(actor)?.close();
      if (!floors) return void floorless.delete(actor);
      const subscription = actor.on('precollision', ({ other, contact }) => {
        if (other.owner?.get(actor.body.constructor as typeof BodyComponent)?.collisionType === FIXED) contact.cancel();
      });
      floorless.set(actor, subscription);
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
