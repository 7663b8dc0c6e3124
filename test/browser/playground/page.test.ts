import { photograph } from '../harness.js';
import { expect, test } from 'vitest';
import { everyScene, message, open, playFor, pointAt, until } from './page.js';

test('the address picks the scene, and one that names none gets a message', async () => {
  const page = await open('arena');
  await page.evaluate(() => (location.hash = '#boss'));
  await until(page, () => playground.game.scene.id === 'boss');
  await page.goBack();
  await until(page, () => playground.game.scene.id === 'arena');
  await page.evaluate(() => (location.hash = '#nowhere'));
  await message(page, 'no such scene.*#boss');
  expect(await page.evaluate(() => [location.hash, playground.game.scene.id])).toEqual(['#arena', 'arena']);
  await page.goto(page.url().replace('#arena', '?again#nowhere'));
  await message(page, 'no such scene.*#boss');
});

test('whichever part throws, there is a message and the clock runs on', async () => {
  const page = await open('arena');
  for (const part of ['game.frame', 'game.snapshot', 'game.reinforce', 'renderer.draw', 'panel.update']) {
    await page.evaluate((part) => {
      const [owner, method] = part.split('.');
      window.mend?.();
      window.mend = () => delete playground[owner][method];
      playground[owner][method] = () => {
        throw new Error(`<b>${part}</b> broke`);
      };
    }, part);
    await page.keyboard.press('+');
    await message(page, `<b>${part}</b> broke`);
    await playFor(page, 0.2);
  }
  await page.evaluate(() => {
    mend();
    playground.game.world.on('hit').subscribe(() => JSON.parse('a listener'));
    playground.game.enemies[0].hit({ x: 0, y: 0 }, 1);
  });
  await message(page, 'Something went wrong.*a listener');
  await playFor(page, 0.2);
});

test.each([
  [1024, 600],
  [390, 800],
])('at %i by %i, every scene is readable and nothing covers its map', async (width, height) => {
  const page = await open('arena', { viewport: { width, height } });
  for await (const title of everyScene(page)) {
    const faults = await page.evaluate(() => {
      const box = (element) => element.getBoundingClientRect();
      const map = box(game);
      const words = '#scenes button, #brief, #goal, #cost, .gauge, #sliders span, #keys li, #inspector button, #source';
      const faults = [...document.querySelectorAll(words)].filter((element) => {
        const { left, right, top, bottom, width } = box(element);
        const covers = left < map.right && right > map.left && top < map.bottom && bottom > map.top;
        const isOff = left < 0 || right > innerWidth || (innerWidth > 760 && bottom > innerHeight);
        return covers || isOff || width < 20 || element.scrollWidth > element.clientWidth + 1;
      });
      const cramped = [game, source].filter((element) => box(element).height < 180);
      return [...faults, ...cramped].map((element) => element.id || element.textContent);
    });
    expect(faults, title).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await photograph(page, `${title}-${width}`);
  }
});

test('the page fits its window at any size, and the mouse still aims true', async () => {
  const page = await open('arena');
  for (const [width, height] of [
    [800, 500],
    [1920, 1000],
    [1100, 620],
  ]) {
    await page.setViewportSize({ width, height });
    await until(page, () => game.width === game.clientWidth && game.height === game.clientHeight);
    const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      scrollHeight: document.documentElement.scrollHeight,
    }));
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
    expect((await page.locator('#source').boundingBox()).height).toBeGreaterThan(height / 5);
    await pointAt(
      page,
      await page.evaluate(() => ({ x: playground.game.state.hero.x, y: playground.game.state.hero.y - 128 })),
    );
    await until(page, () => Math.abs(playground.game.state.hero.aim + Math.PI / 2) < 0.05);
  }
});
