import { distance, Swarm } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it goes round a wall to a target that it senses, and ends within reach', async () => {
  const t = testTask(new Swarm({ within: 1.5 }), {
    map: ['E.#.P', '..#..', '.....'],
    cellSize: 1,
    traits: { sight: { throughWalls: true, angle: 2 * Math.PI } },
  });
  await t.advance(3);
  expect(t.result).toBe(true);
  expect(distance(t.agent, t.player)).toBeLessThan(1.5);
});

test('it ends with false when it senses no target', async () => {
  const t = testTask(new Swarm(), open);
  await t.advance(0.2);
  t.player.x = 1;
  await t.advance(0.15);
  expect(t.result).toBe(false);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Swarm({ within: -1 })).toThrow('Swarm: within must be 0 or more');
  expect(() => new Swarm({ waypoints: [] as never })).toThrow('Swarm: waypoints must be a WaypointGraph');
  expect(() => new Swarm({ sped: 1 } as never)).toThrow('Swarm: unknown option "sped"');
});
