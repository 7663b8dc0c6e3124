import type { Actor, Collider, CompositeCollider, Scene } from 'excalibur';
import type { CircleCollider, EdgeCollider, PolygonCollider } from 'excalibur';
import type { Point } from '../../index.js';
import { circleOutline } from '../walls/outlines.js';
import type { Scenery } from '../walls/scenery.js';
import { colliderOf, FIXED } from './actor-host.js';

/** A scene's actors whose collision type is `Fixed`. */
export function actorScenery(scene: Scene): Scenery<Actor> {
  const everyBody = (): Actor[] =>
    (scene.world.entities as Actor[]).filter(
      (actor) => actor.body?.collisionType === FIXED && actor.isActive && !!actor.collider?.get(),
    );

  return {
    filterOf(sprite) {
      const { category, mask } = (sprite as Actor).body.group;
      return { category, mask };
    },

    everyBody,

    forEachWall(enemies, visit) {
      for (const actor of everyBody()) {
        const { category, mask } = actor.body.group;
        // A shield that someone carries would otherwise blind or hide them.
        let owner = actor.parent;
        while (owner && !enemies.has(owner)) owner = owner.parent;
        if (!owner && enemies.collideWith(category, mask)) visit(actor);
      }
    },

    bodyOf: (actor) => actor as Actor,

    spriteOf: (actor) => actor,

    readPose(actor, pose) {
      const { data } = actor.transform.get().matrix;
      const collider = actor.collider.get()!;
      for (let i = 0; i < 6; i++) pose[i] = data[i]!;
      pose[6] = collider.id.value;
      pose[7] = collider.offset.x;
      pose[8] = collider.offset.y;
      pose[9] = 'getColliders' in collider ? (collider as CompositeCollider).getColliders().length : 0;
    },

    outlinesOf: (actor) => outlinesOf(colliderOf(actor)!),
  };
}

function outlinesOf(collider: Collider): (readonly Point[])[] {
  if ('getColliders' in collider) return (collider as CompositeCollider).getColliders().flatMap(outlinesOf);
  if (collider.localBounds.hasZeroDimensions) return [];
  if ('radius' in collider) return [circleOutline(collider.center, (collider as CircleCollider).radius)];
  if ('getTransformedPoints' in collider) return [(collider as PolygonCollider).getTransformedPoints()];
  const line = (collider as EdgeCollider).asLine();
  // The build shortens this name wherever it is written as a property.
  return [[Reflect.get(line, 'begin'), line.end]];
}
