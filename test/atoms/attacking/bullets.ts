// A host's bullets, for tests of who gets hit.
import { distance, pointAt } from 'baddies';

/** Makes a bullet of each shot. Call `fly` before each tick; `hits` has a shot for each that has met the body. */
export function bulletsAt(t, body, { speed, radius = 0.35 * t.world.unit } = {}) {
  let flying = [];
  const hits = [];
  t.world.on('shot').subscribe((shot) => flying.push({ shot, at: shot }));
  function fly(dt) {
    flying = flying.filter((bullet) => {
      for (let step = 0; step < 8; step++) {
        const next = pointAt(bullet.at, bullet.shot.angle, ((speed ?? bullet.shot.speed) * dt) / 8);
        if (t.grid.raycast(bullet.at, next, 'shots') < 1) return false;
        bullet.at = next;
        if (distance(next, body) <= radius) return !hits.push(bullet.shot);
      }
      return true;
    });
  }
  return { hits, fly };
}
