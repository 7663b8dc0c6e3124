// For the figures in docs/performance.md: SEEDS=1000-1049 npx vitest run test/side-view/random-maps
import { expect, test } from 'vitest';
import { roam } from './engine-trials.js';
import { arcade, excalibur } from './engines.js';
import { travel, trialFor } from './trials.js';

const { SEEDS } = process.env;
const [first, last] = (SEEDS ?? '2-3').split('-').map(Number) as [number, number];
const seeds = Array.from({ length: last - first + 1 }, (_, i) => first + i);
const timeout = 30_000 * seeds.length;

test(
  'an enemy arrives wherever a brute-force search can with a tenth less jump, and never moves as it could not',
  { timeout },
  async () => {
    const tallies = [30, 60, 144].map((hz) => ({
      hz,
      journeys: 0,
      arrived: 0,
      misses: 0,
      faults: [] as string[],
      failures: [] as string[],
    }));
    for (const seed of seeds) {
      const trial = trialFor(seed, 5);
      for (const tally of tallies) {
        for (const goal of [...trial.reachable, ...trial.others]) {
          const { reason, cheat, misses } = await travel(trial, goal, tally.hz);
          const isOwed = trial.reachable.includes(goal);
          const what = `${seed} to ${goal.column} ${goal.row}: ${cheat ?? reason}`;
          tally.journeys += Number(isOwed);
          tally.arrived += Number(isOwed && reason === 'arrived');
          tally.misses += misses;
          if (isOwed && reason !== 'arrived') tally.failures.push(what);
          // It has a little more jump than the search, so it may get to some of the others.
          if (cheat || !(isOwed || reason === 'arrived' || reason === 'unreachable')) tally.faults.push(what);
        }
      }
    }
    if (SEEDS) console.log(tallies);
    for (const { journeys, arrived, faults } of tallies) {
      expect(faults).toEqual([]);
      expect(arrived / journeys).toBeGreaterThanOrEqual(0.99);
    }
  },
);

const FRAMES = [{ hz: 30 }, { hz: 60 }, { hz: 144 }, { hz: 60, jitter: 0.4 }, { hz: 50, fixed: 60, jitter: 0.3 }];

test.each(
  Object.entries({ arcade, excalibur }).flatMap(([name, open]) =>
    FRAMES.map((frames) => [name, frames, open] as const),
  ),
)('under %s with frames of %o, planned jumps land at the first try', { timeout }, async (name, frames, open) => {
  const sum = { jumps: 0, missed: 0, journeys: 0, arrived: 0, lost: 0 };
  for (const seed of seeds)
    for (const [key, count] of Object.entries((await roam(open, seed, frames)).count)) sum[key] += count;
  if (SEEDS) console.log(name, frames, sum);
  expect(sum.jumps).toBeGreaterThan(10 * seeds.length);
  expect(1 - sum.missed / sum.jumps).toBeGreaterThanOrEqual(0.98);
  expect(sum.arrived / (sum.journeys + sum.lost)).toBeGreaterThanOrEqual(0.98);
});
