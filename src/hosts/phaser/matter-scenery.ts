import type Phaser from 'phaser';
import { nearestIn } from '../walls/outlines.js';
import type { Scenery } from '../walls/scenery.js';
import { bodyOf, boxAround, solidPartsOf, type MatterBody } from './matter-shapes.js';
import type { PhaserSprite } from './phaser-host.js';

/** @internal A Matter world's static bodies. */
export function matterScenery(physics: Phaser.Physics.Matter.World): Scenery<MatterBody> {
  const everyBody = (): MatterBody[] =>
    physics.getAllBodies().filter((body) => body.isStatic && solidPartsOf(body).length > 0);

  return {
    filterOf(sprite) {
      const body = bodyOf(sprite as PhaserSprite);
      return body && { ...body.collisionFilter };
    },

    everyBody,

    forEachWall(enemies, visit) {
      for (const body of everyBody()) {
        const { category, mask, group } = body.collisionFilter;
        if (enemies.collideWith(category, mask, group)) visit(body);
      }
    },

    bodyOf,

    spriteOf: (body) => body.gameObject,

    // `area` changes with its scale.
    readPose({ position, angle, area }, pose) {
      pose[0] = position.x;
      pose[1] = position.y;
      pose[2] = angle;
      pose[3] = area;
    },

    // Matter rounds a circle's vertices, and one that stuck out by that much could take another cell.
    outlinesOf(body) {
      const solid = solidPartsOf(body);
      const { x, y, width, height } = boxAround(solid);
      const box = { left: x, top: y, right: x + width, bottom: y + height };
      return solid.map(({ vertices }) => vertices!.map((vertex) => nearestIn(box, vertex)));
    },
  };
}
