import type { Point, World } from 'baddies';
import { expect, test } from 'vitest';
import { openPage, photograph } from './harness.js';

/** This exists in the page. */
declare const game: { world: World } & Record<'hero' | 'goblin', { pos: Point; destroy(): void }>;

test('a goblin comes round a wall for a hero whose pos has been replaced, and goes with its object', async () => {
  const { page, errors } = await openPage('/kaplay/', { viewport: { width: 1024, height: 420 } });
  await page.waitForFunction('window.game?.world.time > 0');
  const first = await page.evaluateHandle(() => game.hero.pos);
  await page.locator('canvas').focus();
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.world.players[0]!.x > 300);
  await page.keyboard.up('ArrowRight');
  expect(await first.evaluate((pos) => pos === game.hero.pos)).toBe(false);

  await page.waitForFunction(
    ({ hero, goblin } = game) => Math.hypot(goblin.pos.x - hero.pos.x, goblin.pos.y - hero.pos.y) < 40,
  );
  await photograph(page, 'kaplay');
  await page.evaluate(() => game.goblin.destroy());
  expect(await page.evaluate(() => game.world.agents.length)).toBe(0);
  expect(errors).toEqual([]);
});
