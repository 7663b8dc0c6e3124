import type Phaser from 'phaser';
import { expect, test } from 'vitest';
import type { Quarry } from '../../examples/matter/quarry.js';
import { openPage, photograph } from './harness.js';

/** These exist in the page. */
declare const game: Phaser.Game;
declare const scene: Quarry;
declare const notes: { caught: number };

test('a slanted wall keeps swarmers out until its gate opens, and then they come round it', async () => {
  const { page, errors } = await openPage('/matter/', { viewport: { width: 1024, height: 640 } });
  await page.waitForFunction('window.game?.scene.scenes[0]?.world?.time > 0');
  await page.evaluate(() => {
    Object.assign(window, { scene: game.scene.scenes[0], notes: { caught: 0 } });
    const { world, hero } = scene;
    // The grid's walls and the trails, for the picture.
    const pen = scene.add.graphics().setDepth(-1).fillStyle(0xffffff, 0.25);
    const { grid } = world;
    for (let row = 8; row < grid.rows - 8; row++) {
      for (let column = 8; column < grid.columns - 8; column++) {
        const { x, y } = grid.centreOf(column, row);
        if (grid.isSolid(column, row)) pen.fillRect(x - 4, y - 4, 8, 8);
      }
    }
    scene.matter.world.on('afterupdate', () => {
      for (const { x, y } of world.agents) if (Math.round(world.time * 60) % 4 === 0) pen.fillRect(x - 1, y - 1, 3, 3);
      notes.caught = world.agents.filter(({ x, y }) => Math.hypot(x - hero.x, y - hero.y) < 64).length;
    });
  });

  // The hero slides up against the slanted wall, where its centre is barely clear of the grid's cells.
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => scene.hero.y < 132);
  await page.keyboard.up('ArrowRight');
  await page.waitForFunction(() => scene.world.time > 4);
  const isInside = () =>
    scene.world.agents.map((agent) => scene.world.terrain.findPath(agent, { x: 100, y: 100 }).found);
  expect(await page.evaluate(isInside)).toEqual([false, false, false]);

  await page.keyboard.press('Space', { delay: 100 });
  await page.waitForFunction(
    () => scene.world.agents.every((agent) => scene.world.terrain.lineOfSight(agent, scene.hero)) && notes.caught === 3,
  );
  await photograph(page, 'matter');
  expect(await page.evaluate(isInside)).toEqual([true, true, true]);
  expect(errors).toEqual([]);
});
