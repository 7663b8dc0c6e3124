import { expect, test } from 'vitest';
import { dice, expectSameState, KINDS } from './busy-game.js';
import { OWN_KINDS, ownCodeGame } from './own-code-game.js';

const FIRST = Number(process.env.FIRST ?? 0);
const seeds = Array.from({ length: Number(process.env.CASES ?? 4) }, (_, i) => FIRST + i);

/** Any four seeds in a row have every preset between them. Whoever makes the board may come before or after the rest. */
const mixOf = (seed) =>
  [...Object.keys(KINDS).filter((_, i) => i % 4 === seed % 4), ...Object.keys(OWN_KINDS), 'follower'].sort(
    (a, b) => dice(seed, a) - dice(seed, b),
  );

test.each(seeds)('rewinds from wrong inputs give the game that never went back (%i)', async (seed) => {
  const [straight, rolled] = [0, 1].map(() => ownCodeGame(mixOf(seed), { seed }));
  const [snapshots, seen] = [[], []];
  for (let frame = 0; frame < 300; frame++) {
    seen[frame] = await straight.step(frame, seed);
    snapshots[frame] = rolled.world.snapshot();
    let from = frame;
    if (dice(seed, frame, 'guess') < 0.15) {
      for (let ahead = 0; ahead < 12 * dice(seed, frame, 'far'); ahead++)
        await rolled.step(frame + ahead, `wrong ${frame}`);
      from = Math.max(0, frame - Math.max(0, Math.floor(24 * dice(seed, frame, 'back')) - 12));
      await rolled.world.rewind(snapshots[from]);
    }
    for (; from <= frame; from++) expect(await rolled.step(from, seed)).toEqual(seen[from]);
    expectSameState(rolled, straight);
  }
  expect([...straight.problems, ...rolled.problems]).toEqual([]);
});

test.each(seeds)(
  'loads, into fresh worlds and after wrong inputs, give the game that never saved (%i)',
  async (seed) => {
    const straight = ownCodeGame(mixOf(seed), { seed });
    let game = ownCodeGame(mixOf(seed), { seed });
    for (let frame = 0; frame < 500; frame++) {
      if (dice(seed, frame, 'load') < 0.08) {
        const saved = JSON.parse(JSON.stringify(game.world.save()));
        const where = dice(seed, frame, 'where');
        if (where < 0.6) game = ownCodeGame(mixOf(seed), { seed: 9999, spawn: false });
        else for (let ahead = 0; ahead < 40 * where; ahead++) await game.step(frame + ahead, `wrong ${frame}`);
        await game.restore(saved);
        expectSameState(game, straight);
      }
      expect(await game.step(frame, seed)).toEqual(await straight.step(frame, seed));
      expectSameState(game, straight);
      expect([...straight.problems, ...game.problems]).toEqual([]);
    }
  },
);
