import { expect, test } from 'vitest';
import { cell, everyScene, open, playFor, pointAt, until } from './page.js';

test('every scene plays with the overlay on, takes more enemies, and logs nothing', async () => {
  const page = await open('arena');
  await page.keyboard.press('t');
  for await (const title of everyScene(page)) {
    const count = await page.evaluate(() => playground.game.enemies.length);
    if (title === 'Swarm') expect(count).toBe(2000);
    await page.keyboard.press('+');
    await until(page, (count) => playground.game.enemies.length > count, count);
    await page.keyboard.down('w');
    await page.mouse.click(400, 300, { button: 'right' });
    await page.mouse.down();
    await playFor(page, 2);
    await page.mouse.up();
    await page.keyboard.up('w');
    expect(await page.textContent('#cost')).toMatch(/AI \d+\.\d\d ms a frame/);
    expect(await page.locator('.problem').allTextContents(), title).toEqual([]);
  }
  expect(await page.evaluate(() => playground.overlay)).toBe(true);
});

test('an enemy notices the player and fires, until the game is lost', async () => {
  const page = await open('arena');
  await page.evaluate(() => {
    window.seen = [];
    playground.game.world.events.subscribe(({ type, agent }) => seen.push(`${agent.id} ${type}`));
  });
  await page.keyboard.down('Shift');
  await page.keyboard.down('d');
  await until(page, () => playground.game.state.hero.health < 100);
  const seen = await page.evaluate(() => window.seen);
  const shot = seen.findIndex((line) => line.endsWith('shot'));
  expect(seen.slice(0, shot)).toContain(seen[shot].replace('shot', 'spotted'));
  // Firing at the wall keeps them coming.
  await pointAt(page, cell(31, 19));
  await page.mouse.down();
  await page.getByText('They got you').waitFor();
});

test('a stone draws a guard away, and it goes back to its post', async () => {
  const page = await open('stealth');
  const doormanIsAt = ({ x, y }) => Math.hypot(playground.game.enemies[0].x - x, playground.game.enemies[0].y - y) < 40;
  expect(await page.evaluate(doormanIsAt, cell(5, 9))).toBe(true);
  await pointAt(page, cell(3, 12));
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await until(page, () => playground.game.enemies[0].alert === 'suspicious');
  await until(page, doormanIsAt, cell(3, 12));
  await until(page, doormanIsAt, cell(5, 9));
});

test('a restart leaves nothing behind', async () => {
  const page = await open('arena');
  const outline = () => [playground.game.state, playground.game.enemies.map(({ id }) => id)];
  const fresh = await page.evaluate(outline);
  await page.keyboard.press('+');
  await page.keyboard.down('d');
  await until(page, () => playground.game.state.extras.length === 1 && playground.game.state.hero.x > 200);
  await page.keyboard.up('d');
  await page.evaluate(() => {
    window.old = { game: playground.game, agents: [...playground.game.enemies] };
    old.game.world.events.subscribe({ complete: () => (old.endedAt = old.game.world.time) });
  });
  await page.keyboard.press('r');
  await until(page, () => playground.game !== old.game);
  await playFor(page, 0.5);

  expect(await page.evaluate(outline)).toEqual(fresh);
  expect(await page.evaluate(() => old.agents.map(({ run }) => run.status))).toEqual(Array(4).fill('cancelled'));
  expect(await page.evaluate(() => [old.game.enemies.length, old.game.world.time - old.endedAt])).toEqual([0, 0]);
  expect(await page.locator('.baddies-inspector').count()).toBe(1);
});

test('a stall of 500 ms makes nothing leap or enter a wall, and the game goes on', async () => {
  const page = await open('squad');
  await page.keyboard.down('Shift');
  await page.keyboard.down('a');
  await until(page, () => !playground.game.state.hero.cloaked);
  const { longest, fits } = await page.evaluate(async () => {
    const { world, grid, enemies } = playground.game;
    for (const end = performance.now() + 500; performance.now() < end;);
    let longest = 0;
    for (let frame = 0; frame < 5; frame++) {
      const before = world.time;
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, world.time - before);
    }
    return { longest, fits: [...enemies, ...world.players].every((each) => grid.canWalk(each, each, each.radius)) };
  });
  expect(longest).toBeCloseTo(0.1);
  expect(fits).toBe(true);
  await playFor(page, 0.5);
});
