import { expect, test } from 'vitest';
import { drop, everything, open, pause, pointAt, skip, tiledMap, TILESET, timeOf, until } from './page.js';

const placeOf = (page, index) =>
  page.evaluate((index) => ({ x: playground.game.enemies[index].x, y: playground.game.enemies[index].y }), index);
const logOf = (page) => page.locator('.baddies-inspector > :last-child').innerText();

test('it shows the enemy that is clicked or picked by key, with its past, and pauses, steps and slows', async () => {
  const page = await open('arena');
  const panel = page.locator('.baddies-inspector');
  const press = (name) => panel.getByRole('button', { name }).click();
  await skip(page, 3.5);
  await press('Pause');
  for (const [index, pick] of [
    [1, () => page.mouse.down().then(() => page.mouse.up())],
    [2, () => page.keyboard.press('q')],
  ]) {
    await pointAt(page, await placeOf(page, index));
    await pick();
    await until(page, (index) => playground.panel.agent === playground.game.enemies[index], index);
    expect(await panel.locator('b').textContent()).toBe(await page.evaluate(() => playground.panel.agent.body.name));
    expect(await panel.innerText()).toMatch(/Modes\s+[\d.]+s\s+wander: Sequence[^]*attack: its condition is false/);
    expect(await logOf(page)).toContain('cancelled, lost to Wait');
  }

  const before = await timeOf(page);
  await press('Step');
  await until(page, (before) => playground.game.world.time > before && playground.game.world.paused, before);
  await skip(page, 0.5);
  expect((await timeOf(page)) - before).toBeLessThan(0.101);
  for (const scale of [0.25, 1]) {
    await press('Slow');
    expect(await page.evaluate(() => playground.game.world.timeScale)).toBe(scale);
  }

  await page.evaluate(() => playground.game.world.remove(playground.panel.agent));
  await panel.getByText('the agent was removed').first().waitFor();
});

test('shows a level object named <img src=x> as that text', async () => {
  const page = await open('arena');
  await drop(page, { '<img src=x>.tmx': tiledMap('&lt;img src=x&gt;'), 'rock.tsx': TILESET });
  await until(page, () => playground.game.grid.columns === 9);
  expect(await page.textContent('.baddies-inspector b')).toBe('<img src=x>');
  expect(await page.locator('img').count()).toBe(0);
});

test('the timeline scrubs back and forward with the world following, and play goes on from there', async () => {
  const page = await open('arena');
  await skip(page, 3.5);
  await pause(page);
  const end = await timeOf(page);
  const present = [await page.evaluate(everything), await logOf(page)];
  const scrub = async (offset) => {
    await page.getByLabel('Scrub the timeline').fill(String(offset));
    await until(page, (time) => Math.abs(playground.game.world.time - time) < 0.15, end + offset);
    await skip(page, 0.1);
    return [await page.evaluate(everything), await logOf(page)];
  };
  const past = await scrub(-3);
  expect(past[0]).not.toEqual(present[0]);
  expect(past[1]).not.toEqual(present[1]);
  expect(await scrub(0)).toEqual(present);
  expect(await scrub(-3)).toEqual(past);

  const lanes = await page.locator('.baddies-inspector [style*=ew-resize]').boundingBox();
  await page.mouse.move(lanes.x + 0.9 * lanes.width, lanes.y + 5);
  await page.mouse.down();
  await page.mouse.move(lanes.x + 0.6 * lanes.width, lanes.y + 5);
  await page.mouse.up();
  await until(page, (time) => Math.abs(playground.game.world.time - time) < 0.2, end - 2);

  await page.keyboard.press('p');
  await skip(page, 2.5);
  await pause(page);
  const stops = (await logOf(page)).split('\n');
  expect(stops.map(parseFloat)).toEqual(stops.map(parseFloat).sort((a, b) => b - a));
  expect(new Set(stops).size).toBe(stops.length);
  expect(await page.getByLabel('Scrub the timeline').inputValue()).toBe('0');
});

test('a scrub pauses the game, and brings back an enemy that died, which is then recorded again', async () => {
  const page = await open('arena');
  await skip(page, 1);
  await page.evaluate(() => (window.victim = playground.panel.agent).hit({ x: 0, y: 0 }, 1e6));
  await page.evaluate(async () => {
    await playground.frame(0.1);
    const slider = document.querySelector('.baddies-inspector input');
    slider.value = -0.8;
    slider.dispatchEvent(new Event('input'));
  });
  await until(page, () => !victim.removed && playground.game.world.paused);
  await page.evaluate(() => void (playground.panel.agent = victim));
  await page.keyboard.press('p');
  await skip(page, 3.5);
  expect(await logOf(page)).toMatch(/lost to Wait/);
  expect(await logOf(page)).not.toMatch(/died/);
});
