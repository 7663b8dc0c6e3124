import { expect, test } from 'vitest';
import { hashOfJson } from '../../../src/saving/json/json-hash.js';
import { busyGame, dice, KINDS } from './busy-game.js';

const JUNK = [null, -1, 1e9, 0.5, 'x', '~', '~NaN', '~a77', [], [1], {}, true, undefined];
const seeds = Array.from({ length: Number(process.env.CASES ?? 2) }, (_, seed) => seed + 1);

/** Every place in some JSON, by its kind: a path with no indices. Going by kinds keeps rare state from being missed. */
function placesIn(json, kind = '', places = new Map()) {
  for (const key of Object.keys(json)) {
    const next = `${kind}.${Array.isArray(json) ? '' : key}`.replace('.children.', '');
    places.set(next, [...(places.get(next) ?? []), [json, key]]);
    if (typeof json[key] === 'object' && json[key]) placesIn(json[key], next, places);
  }
  return places;
}

test.each(seeds)('an altered save is refused and changes nothing, or else the world works (%i)', async (seed) => {
  const kinds = Object.keys(KINDS).filter((kind) => dice(seed, kind) < 0.4);
  const source = busyGame(kinds, { seed });
  for (let frame = 0; frame < 200 + ((seed * 37) % 200); frame++) await source.step(frame, seed);
  const text = JSON.stringify(source.world.save());
  let refusals = 0;
  for (let attempt = 0; attempt < 120; attempt++) {
    const pick = (items, what) => items[Math.floor(dice(seed, attempt, what) * items.length)];
    const { format, version, checksum: _, ...contents } = JSON.parse(text);
    const [kind, places] = pick([...placesIn(contents)], 'kind');
    const [holder, key] = pick(places, 'place');
    holder[key] = pick(JUNK, 'junk');
    const altered = JSON.parse(JSON.stringify(contents));

    const { world, step } = busyGame(kinds, { seed });
    world.addPlayer({ x: 560, y: 144 }, { id: 'guest' });
    await step(0, seed);
    const [before, runs] = [world.save(), world.agents.map(({ run }) => run)];
    const respawn = (_, { note }) => ({ body: { x: 48, y: 48 }, type: (KINDS[note] ?? KINDS.shooter)() });
    const refusal = await world
      .restore({ format, version, checksum: hashOfJson(altered), ...altered }, { respawn })
      .then(
        () => undefined,
        (error) => error,
      );
    if (refusal) {
      refusals++;
      expect(refusal.message, kind).toMatch(/^world.restore: |must be/);
      expect(world.save(), kind).toEqual(before);
      expect(runs.map(({ status }) => status)).not.toContain('cancelled');
    }
    for (let tick = 0; tick < 5; tick++) await world.tick(1 / 60);
    world.save();
  }
  expect(refusals).toBeGreaterThan(15);
});
