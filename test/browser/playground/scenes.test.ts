// What the scenes show, in the real page. Their rules are tested without a browser, beside the scenes.
import { expect, test } from 'vitest';
import { photograph } from '../harness.js';
import { cell, message, open, pause, pointAt, until } from './page.js';

const standAt = (page, place) =>
  page.evaluate((place) => void Object.assign(playground.game.state.hero, place, { cloaked: false }), place);

/** Plays at once, with nothing drawn and a player who is healed, until a condition holds. It leaves the game paused. */
async function skipUntil(page, condition) {
  const held = await page.evaluate(`(async () => {
    const { game } = playground;
    const holds = ${condition};
    game.world.paused = false;
    for (let frame = 0; frame < 1800 && !holds(game); frame++) {
      game.state.hero.health = 100;
      await game.frame(1 / 30, { move: { x: 0, y: 0 }, run: false, fire: false, throw: false });
    }
    game.world.paused = true;
    return holds(game);
  })()`);
  expect(held, String(condition)).toBe(true);
}

/** The words on the canvas in the next frame. */
const wordsDrawn = (page) =>
  page.evaluate(async () => {
    const context = document.querySelector('#game').getContext('2d');
    const words = [];
    context.fillText = (text, x, y) => {
      words.push(text);
      CanvasRenderingContext2D.prototype.fillText.call(context, text, x, y);
    };
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    delete context.fillText;
    return words.join(' | ');
  });

test('squad: those who go round a camper say so', async () => {
  const page = await open('squad');
  await standAt(page, cell(6, 9));
  await skipUntil(page, ({ state }) => state.barks.some(({ urgent }) => urgent));
  expect(await wordsDrawn(page)).toMatch(/(Flanking|Going round) (north|south)!/);
  await photograph(page, 'squad-flanking');
});

test('stealth: a click takes a guard down, its body brings the alarm, and a quick-save keeps both', async () => {
  const page = await open('stealth');
  await standAt(page, cell(5, 7.7));
  expect(await wordsDrawn(page)).toContain('TAKE DOWN');
  await photograph(page, 'stealth-takedown');
  await pointAt(page, cell(5, 9));
  await page.mouse.down();
  await until(page, () => playground.game.world.clues.length === 1);
  await page.mouse.up();
  expect(await page.evaluate(() => playground.game.state.hero.firedAt)).toBeLessThan(0);

  await standAt(page, cell(2, 17));
  await page.evaluate((place) => playground.game.world.clues[0].moveTo(place), cell(20, 9));
  await skipUntil(page, ({ state }) => state.alarmAt > 0);
  await page.keyboard.press('k');
  await message(page, 'Saved');
  await page.keyboard.press('r');
  await until(page, () => playground.game.world.clues.length === 0);
  await page.keyboard.press('l');
  await message(page, 'Loaded');
  expect(await wordsDrawn(page)).toContain('FOUND');
  expect(await page.locator('#goal').textContent()).toContain('ALARM');
  await photograph(page, 'stealth-alarm');
});

test('foundry: a door opens for the player, and rewinding shuts it', async () => {
  const page = await open('foundry');
  await page.keyboard.down('w');
  await until(page, () => playground.game.state.hero.y < 6 * 32);
  await page.keyboard.up('w');
  await pause(page);
  expect(await page.evaluate(() => playground.game.grid.isSolid(3, 6))).toBe(false);
  await page.keyboard.down('z');
  await until(page, () => playground.game.state.hero.y > 9 * 32);
  await page.keyboard.up('z');
  expect(await page.evaluate(() => playground.game.grid.isSolid(3, 6))).toBe(true);
});

test('foundry: a rusher that is sidestepped hits the wall, and is shown to be stunned', async () => {
  const page = await open('foundry');
  await standAt(page, cell(12, 1));
  await page.evaluate(
    ({ x, y }) => {
      const { enemies, world, state } = playground.game;
      for (const enemy of enemies.filter(({ id }) => id !== 'rusher-1')) world.remove(enemy);
      Object.assign(playground.game.enemies[0].body, { x, y });
      playground.game.enemies[0].tell(state.hero, state.hero);
    },
    cell(12, 4),
  );
  await skipUntil(page, ({ enemies }) => enemies[0].pose === 'windup');
  await standAt(page, cell(9, 3));
  await skipUntil(page, ({ enemies }) => enemies[0].pose === 'stunned');
  expect(await wordsDrawn(page)).toContain('STUNNED');
  await photograph(page, 'foundry-stunned');
});

test('boss: a charge stops at a player who stands still, and the volley from there hurts', async () => {
  const page = await open('boss');
  await standAt(page, cell(6, 9));
  await page.evaluate(() => void (playground.game.enemies[0].health = 1500));
  await skipUntil(page, ({ enemies }) => enemies[0].pose === 'recover');
  const gap = () =>
    page.evaluate(() => {
      const { enemies, state } = playground.game;
      return Math.hypot(enemies[0].x - state.hero.x, enemies[0].y - state.hero.y) / 32;
    });
  expect(await gap()).toBeCloseTo(1.2, 1);
  await skipUntil(page, ({ enemies }) => enemies[0].pose === 'volley');
  await skipUntil(page, ({ enemies, state }) => enemies[0].pose === 'fire' && state.hero.health < 100);
  expect(await gap()).toBeGreaterThan(1);
  await photograph(page, 'boss-volley');
});
