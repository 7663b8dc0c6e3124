import { expect, test } from 'vitest';
import { Match, step } from './match.js';
import type { Shot } from './match.js';

/** For 20 seconds a player joins each match every second, and the fifth to come takes the place of the first. */
async function serve(seeds: number[]): Promise<{ matches: Match[]; sent: Shot[][] }> {
  const sent = seeds.map((): Shot[] => []);
  const matches = seeds.map((seed, i) => new Match(seed, (shot) => sent[i]!.push(shot)));
  for (let second = 0; second < 20; second++) {
    for (const match of matches) {
      match.leave(`client-${second - 4}`);
      match.join(`client-${second}`).x += 32 * (second % 12);
    }
    for (let frame = 0; frame < 20; frame++) await step(matches);
  }
  return { matches, sent };
}

test('fifty matches play side by side, each as it would alone', async () => {
  const { matches, sent } = await serve(Array.from({ length: 50 }, (_, seed) => seed));
  for (const { world } of matches) expect(world.players).toHaveLength(4);
  for (const shots of sent) expect(shots.length).toBeGreaterThan(0);
  expect(sent[7]).not.toEqual(sent[8]);
  expect([sent[7]]).toEqual((await serve([7])).sent);
});

test('when the last player leaves, the shooting stops and the enemies calm down', async () => {
  const { matches, sent } = await serve([1]);
  const match = matches[0]!;
  for (let client = 16; client < 20; client++) match.leave(`client-${client}`);
  sent[0]!.length = 0;

  for (let frame = 0; frame < 40 * 20; frame++) await step(matches);
  expect(sent).toEqual([[]]);
  expect(match.world.agents.map(({ alert }) => alert)).toEqual(['calm', 'calm']);
});
