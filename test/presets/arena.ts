// What the tests of the rusher, the sniper and the turret share.
import { testEnemy } from 'baddies/testing';
import { expect } from 'vitest';

const legend = { _: { blocksWalking: true } };

/** Cells are one unit, `_` is a pit, and a warning fails the test. */
export function arena(types, map, options) {
  const world = { saveable: true, onWarning: (warning) => expect.fail(warning) };
  return testEnemy(types, { map, cellSize: 1, legend, world, ...options });
}

export const reach = (t, pose, agent = t.agent) => t.until(() => agent.pose === pose);

export const posesOf = (t, agent = t.agent) =>
  t.eventsOf('poseChanged').flatMap((event) => (event.agent === agent && event.pose) || []);

export const alertsOf = (t) => t.eventsOf('alert').map(({ level }) => level);

/** At each of several moments, checks that a game rewound to it and a fresh one restored from its save play on alike. */
export async function expectExactSaves(begin, movePlayer) {
  const play = (t, seconds) => t.advance(seconds, () => movePlayer(t));
  const t = begin();
  for (let lap = 0; lap < 10; lap++) {
    const copy = begin();
    await copy.world.restore(JSON.parse(JSON.stringify(t.world.save())));
    const snapshot = t.world.snapshot();
    await play(t, 0.6);
    await t.world.rewind(snapshot);
    const before = t.events.length;
    for (const game of [t, copy]) await play(game, 1.1);
    expect(JSON.stringify(copy.events)).toBe(JSON.stringify(t.events.slice(before)));
    expect(copy.world.save()).toEqual(t.world.save());
  }
  expect(t.eventsOf('poseChanged').length).toBeGreaterThan(10);
}
