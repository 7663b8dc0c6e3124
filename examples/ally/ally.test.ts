import { distance, Grid, World } from 'baddies';
import type { Agent, Vector } from 'baddies';
import { guard } from 'baddies/presets';
import { expect, test } from 'vitest';
import { ally } from './ally.js';

// prettier-ignore
const map = [
  '................',
  '.###########....',
  '.#..............',
];

function newGame(): { world: World; hero: Vector; friend: Agent; sentry: Agent } {
  const grid = Grid.fromRows(map);
  const world = new World({ terrain: grid, saveable: true });
  const hero = { ...grid.centreOf(0, 0) };
  const friend = world.spawn({ ...grid.centreOf(0, 2) }, ally(world.addPlayer(hero)));
  const sentry = world.spawn({ ...grid.centreOf(15, 2) }, guard({ health: 50 }));
  // In place of bullets, each shot at an agent lands.
  world.on('shot').subscribe(({ agent, damage }) => {
    const target = agent.contact?.target;
    if (target) world.agentOf(target.body)?.hit(agent, damage);
  });
  return { world, hero, friend, sentry };
}

/** The hero walks east along the top row, and stops at its end. */
async function play({ world, hero }: { world: World; hero: Vector }, seconds: number): Promise<void> {
  for (let frame = 0; frame < seconds * 60; frame++) {
    hero.x = Math.min(hero.x + 1, 496);
    await world.tick(1 / 60);
  }
}

test('it follows round a corner, falls into step, and stops short of the player', async () => {
  const game = newGame();
  game.world.remove(game.sentry);
  await play(game, 4);
  for (let sample = 0; sample < 10; sample++) {
    await play(game, 0.25);
    expect(game.friend.velocity.x).toBeCloseTo(60, 0);
  }
  await play(game, 5);
  expect(distance(game.friend, game.hero)).toBeCloseTo(48, 0);
});

test('it kills the guard that they meet', async () => {
  const game = newGame();
  await play(game, 12);
  expect([game.sentry.removed, game.friend.removed]).toEqual([true, false]);
});

test('saved in mid-fight, it plays on just the same', async () => {
  const [before, after] = [newGame(), newGame()];
  while (before.sentry.health === 50 && before.world.time < 12) await play(before, 0.25);
  await after.world.restore(JSON.parse(JSON.stringify(before.world.save())));
  expect(after.friend.run.describe()).toContain('AimAndShoot');

  await Promise.all([play(before, 3), play(after, 3)]);
  expect(after.world.save()).toEqual(before.world.save());
});
