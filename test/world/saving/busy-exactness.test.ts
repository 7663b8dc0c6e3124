import fc from 'fast-check';
import { expect, test } from 'vitest';
import { busyGame, dice, expectSameState, KINDS } from './busy-game.js';

const numRuns = Number(process.env.CASES ?? 4);
const mixes = fc.shuffledSubarray(Object.keys(KINDS), { minLength: 5, maxLength: 8 });

test('rolling back at random from wrong inputs gives the game that never did', { timeout: 120_000 }, async () => {
  const returned = new Set();
  const property = fc.asyncProperty(mixes, fc.nat(1000), async (kinds, seed) => {
    const [straight, rolled] = [0, 1].map(() => busyGame(kinds, { seed, swapsBrains: true }));
    const snapshots = [];
    const seen = [];
    for (let frame = 0; frame < 500; frame++) {
      seen[frame] = await straight.step(frame, seed);
      snapshots[frame] = rolled.world.snapshot();
      let from = frame;
      if (dice(seed, frame, 'guess') < 0.2) {
        for (let ahead = 0; ahead < 12 * dice(seed, frame, 'far'); ahead++)
          await rolled.step(frame + ahead, `wrong ${frame}`);
        // Half the time it goes back past the mistake, to a snapshot that is older than other rewinds.
        from = Math.max(0, frame - Math.max(0, Math.floor(24 * dice(seed, frame, 'back')) - 12));
        for (const id of (await rolled.world.rewind(snapshots[from])).returned) returned.add(id.split('-')[0]);
      }
      for (; from <= frame; from++) expect(await rolled.step(from, seed)).toEqual(seen[from]);
      expectSameState(rolled, straight);
    }
    expect([...straight.problems, ...rolled.problems]).toEqual([]);
  });
  await fc.assert(property, { seed: 4, numRuns, endOnFailure: true });
  expect(returned).toEqual(new Set(['agent', 'guest']));
});

test('a save from any frame plays on identically in a fresh world', { timeout: 120_000 }, async () => {
  const property = fc.asyncProperty(mixes, fc.nat(1000), async (kinds, seed) => {
    const original = busyGame(kinds, { seed });
    for (let frame = 0; frame < 900;) {
      const copy = busyGame(kinds, { seed: 9999, spawn: false });
      await copy.restore(JSON.parse(JSON.stringify(original.world.save())));
      expectSameState(copy, original);
      for (const end = frame + 90 * dice(seed, frame); frame < end; frame++)
        expect(await copy.step(frame, seed)).toEqual(await original.step(frame, seed));
      expectSameState(copy, original);
      expect([...original.problems, ...copy.problems]).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 5, numRuns, endOnFailure: true });
});

test('recording changes neither the game nor its checksum, and another input changes the checksum', async () => {
  const kinds = Object.keys(KINDS);
  const [recorded, plain, other] = [true, false, false].map((saveable) => busyGame(kinds, { saveable }));
  for (let frame = 0; frame < 100; frame++) {
    await Promise.all([recorded.step(frame, 1), plain.step(frame, 1), other.step(frame, frame === 50 ? 2 : 1)]);
    recorded.world.snapshot();
    expect(recorded.world.checksum()).toBe(plain.world.checksum());
    if (frame <= 50) expect(other.world.checksum() === plain.world.checksum()).toBe(frame < 50);
  }
});
