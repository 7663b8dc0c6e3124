import { distance } from 'baddies';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stage } from '../../world/stage.js';

const member = fc.record({
  x: fc.integer({ min: -150, max: 150 }),
  y: fc.integer({ min: -150, max: 150 }),
  separation: fc.oneof({ arbitrary: fc.constantFrom(20.5, 24.5), weight: 9 }, fc.constant(120.5)),
});
const crowd = fc.uniqueArray(member, { selector: ({ x, y }) => `${x},${y}`, minLength: 2, maxLength: 80, size: 'max' });

/** Each neighbour's push fades from 1, on the same spot, to 0 at the separation of the one who is pushed. */
function pushOn(one, all) {
  const push = { x: 0, y: 0 };
  for (const other of all) {
    const apart = distance(one, other);
    if (other === one || apart >= one.separation) continue;
    push.x += (one.x - other.x) * (1 / apart - 1 / one.separation);
    push.y += (one.y - other.y) * (1 / apart - 1 / one.separation);
  }
  return push;
}

test('each of a swarm is pushed the way that comparing every two of them would give', async () => {
  const property = fc.asyncProperty(crowd, async (members) => {
    const { world, spawn } = stage();
    const agents = members.map(({ x, y, separation }) => spawn({ x, y }, { separation, avoidance: false }));
    await world.tick(1 / 60);
    members.forEach((one, i) => {
      const push = pushOn(one, members);
      const { velocity } = agents[i];
      const scale =
        Math.hypot(push.x, push.y) > 1e-9 ? Math.hypot(velocity.x, velocity.y) / Math.hypot(push.x, push.y) : 1;
      expect(scale).toBeGreaterThan(0);
      expect(distance(velocity, { x: push.x * scale, y: push.y * scale })).toBeLessThan(1e-6);
    });
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});
