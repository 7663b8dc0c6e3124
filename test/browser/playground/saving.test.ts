import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectSameStep } from '../../world/saving/pinned/same-step.js';
import {
  drop,
  everything,
  message,
  open,
  pause,
  playFor,
  pointAt,
  skip,
  tiledMap,
  TILESET,
  timeOf,
  until,
} from './page.js';

const SAVE = 'baddies-playground';

test.each(['arena', 'swarm', 'boss'])(
  'a quick-save of the %s survives a reload, and loads into a pause',
  async (scene) => {
    const page = await open(scene);
    await page.keyboard.press('+');
    await page.keyboard.down('d');
    await until(page, () => playground.game.enemies.some(({ alert }) => alert === 'combat'));
    await page.keyboard.up('d');
    await playFor(page, 0.5);
    await pause(page);
    const saved = await page.evaluate(everything);
    await page.keyboard.press('k');
    await message(page, 'Saved');

    await page.reload();
    await page.getByRole('button', { name: 'Drones' }).click();
    await until(page, () => playground.game.scene.id === 'drones');
    await pause(page);
    await page.keyboard.press('l');
    await message(page, 'Loaded');
    await skip(page, 0.2);
    expect(JSON.parse(await page.evaluate(everything))).toEqual(JSON.parse(saved));
    await page.keyboard.press('p');
    await playFor(page, 0.3);
  },
);

test('a quick-save of each scene of version 1 opens and is drawn, and a slider works on it', async () => {
  const page = await open('arena');
  await pause(page);
  for (const name of ['arena', 'stealth', 'drones', 'swarm', 'squad', 'boss']) {
    const fixture = `examples/playground/saving/test/fixtures/version-1/${name}.json`;
    const { text, enemies } = JSON.parse(readFileSync(fixture, 'utf8'));
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE, text]);
    await page.keyboard.press('l');
    await message(page, 'Loaded');
    await page.locator('#sliders input').first().press('ArrowRight');
    await skip(page, 0.1);
    const doing = await page.evaluate(() => playground.game.enemies.map(({ run }) => run.describe()));
    expect(doing).toHaveLength(enemies.length);
    doing.forEach((tree, i) => expectSameStep(tree.split('\n'), enemies[i].doing.split('\n')));
    expect(await page.locator('.problem').allTextContents(), name).toEqual([]);
  }
});

test('loading keeps the enemy on show, and slow motion', async () => {
  const page = await open('arena');
  await page.getByRole('button', { name: 'Slow' }).click();
  const id = await page.evaluate(() => (playground.panel.agent = playground.game.enemies[1]).id);
  await page.keyboard.press('k');
  await message(page, 'Saved');
  await page.keyboard.press('l');
  await message(page, 'Loaded');
  const outline = () => [playground.panel.agent.id, playground.panel.agent.removed, playground.game.world.timeScale];
  expect(await page.evaluate(outline)).toEqual([id, false, 0.25]);
});

test('a missing, damaged or stale save, or a full store, gives a message and leaves the game alone', async () => {
  const page = await open('arena');
  await page.evaluate(() => void (window.before = playground.game));
  await page.keyboard.press('l');
  await message(page, 'nothing is saved yet');
  await page.keyboard.press('k');
  await message(page, 'Saved');

  const text = await page.evaluate((key) => localStorage.getItem(key), SAVE);
  const edited = (edit) => {
    const save = JSON.parse(gunzipSync(Buffer.from(text, 'base64')).toString());
    edit(save);
    return gzipSync(JSON.stringify(save)).toString('base64');
  };
  const cases = [
    [edited((save) => (save.version = 99)), 'from a newer playground'],
    [text.slice(0, -40), 'damaged'],
    [edited((save) => delete save.snapshot.state.hero), 'damaged'],
    [edited((save) => (save.snapshot.world = {})), 'world.restore'],
    [edited((save) => (save.scene = 'map:cave')), 'drop that map'],
    ['not a save!', 'damaged'],
  ];
  for (const [stored, expected] of cases) {
    await page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [SAVE, stored]);
    await page.keyboard.press('l');
    await message(page, expected);
  }

  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size > 8;) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.keyboard.press('k');
  await message(page, 'would not store');
  await playFor(page, 0.2);
  expect(await page.evaluate(() => playground.game === before)).toBe(true);
});

test('rewinding undoes a win, and brings the dead back', async () => {
  const page = await open('arena');
  await drop(page, { 'rock.tsx': TILESET, 'cave.tmx': tiledMap('sentry') });
  await page.getByRole('button', { name: 'cave' }).waitFor();
  await pointAt(page, { x: 120, y: 24 });
  await playFor(page, 1);
  await page.mouse.down();
  await page.getByText('You won').waitFor();
  await page.mouse.up();
  const won = await page.evaluate(() => playground.game.world.time);

  await page.keyboard.down('z');
  await until(page, () => playground.game.state.hero.cloaked);
  expect(await page.evaluate(() => playground.game.world.time)).toBeLessThan(won);
  await page.keyboard.up('z');
  await page.locator('#message', { hasText: 'Rewinding' }).waitFor({ state: 'hidden' });
  await playFor(page, 0.3);
  const outline = () => [
    playground.game.state.kills,
    playground.game.enemies.map(({ body, health }) => [body.name, health]),
  ];
  expect(await page.evaluate(outline)).toEqual([0, [['sentry', 30]]]);
  expect(await page.isVisible('#banner')).toBe(false);
});

test.each(['arena', 'swarm'])('in the %s, each tap of Z after 12 seconds goes a moment back', async (scene) => {
  const page = await open(scene);
  await skip(page, 12);
  await pause(page);
  for (let tap = 0; tap < 2; tap++) {
    const before = await timeOf(page);
    // Down and up within one frame, however slow the machine.
    await page.evaluate(() =>
      ['keydown', 'keyup'].forEach((type) => dispatchEvent(new KeyboardEvent(type, { key: 'z' }))),
    );
    await until(page, (before) => playground.game.world.time < before, before);
    expect(before - (await timeOf(page))).toBeGreaterThan(0.25);
    expect(before - (await timeOf(page))).toBeLessThan(1.3);
    // Without a frame between them, two taps are one press.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
});
