// `playground` is the page's own global. The tests read the game through it, and act with the keyboard and the mouse.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished } from 'vitest';
import { openPage } from '../harness.js';

let complaints = [];

afterEach(() => {
  expect(complaints.flat()).toEqual([]);
});

export async function open(scene, options?) {
  const { page, errors, warnings } = await openPage(`/#${scene}`, options);
  complaints = [errors, warnings];
  await until(page, () => window.playground?.game.world.time > 0);
  return page;
}

export const until = (page, condition, argument?) => page.waitForFunction(condition, argument);

/** Waits for a message, in its exact case, and then wipes it, so that no later wait is met by this one. */
export async function message(page, text) {
  await until(page, (text) => document.querySelector('#message').textContent.match(text), text);
  await page.evaluate(() => document.querySelector('#message').replaceChildren());
}

export async function playFor(page, seconds) {
  const end = (await page.evaluate(() => playground.game.world.time)) + seconds;
  await until(page, (end) => playground.game.world.time >= end, end);
}

export async function pause(page) {
  await page.keyboard.press('p');
  await page.locator('#goal', { hasText: 'paused' }).waitFor();
}

export async function pointAt(page, place) {
  const box = await page.locator('#game').boundingBox();
  const { x, y } = await page.evaluate((place) => playground.renderer.camera.toScreen(place), place);
  await page.mouse.move(box.x + x, box.y + y);
}

export const cell = (column, row) => ({ x: 32 * column + 16, y: 32 * row + 16 });

/** All that a save must bring back. It runs in the page. */
export function everything(game = playground.game) {
  const enemies = game.enemies.map(({ id, body, health, alert, run }) => [
    id,
    body.x,
    body.y,
    health,
    alert,
    run.describe(),
  ]);
  return JSON.stringify({ scene: game.scene.id, time: game.world.time, state: game.state, enemies });
}

/** Drops files on the page as the desktop would. */
export async function drop(page, files) {
  const folder = await mkdtemp(join(tmpdir(), 'baddies-drop-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: Object.keys(files).map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}

export const TILESET = `<tileset name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="0">
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>`;

export const tiledMap = (name) => `<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../tiles/rock.tsx"/>
  <layer id="1" name="Tiles" width="9" height="4">
    <data encoding="csv">1,1,1,1,1,1,1,1,1, 1,0,0,0,0,0,0,0,1, 1,0,0,0,0,0,0,0,1, 1,1,1,1,1,1,1,1,1</data>
  </layer>
  <objectgroup id="2" name="People">
    <object id="1" type="Player" x="24" y="24"><point/></object>
    <object id="2" name="${name}" type="Guard" x="120" y="24"><point/><properties>
      <property name="health" type="int" value="30"/><property name="loot" value="key"/>
    </properties></object>
  </objectgroup>
</map>`;

/** Plays at once, in frames of a tenth of a second that are not drawn. */
export const skip = (page, seconds) =>
  page.evaluate(async (seconds) => {
    playground.renderer.draw = () => {};
    for (let frame = 0; frame < 10 * seconds; frame++) await playground.frame(0.1);
    delete playground.renderer.draw;
  }, seconds);

export const timeOf = (page) => page.evaluate(() => playground.game.world.time);

/** Lets the enemies see a player who does not die. */
export const provoke = (page) =>
  page.evaluate(() => void Object.assign(playground.game.state.hero, { cloaked: false, health: 1e9 }));

/** Opens each scene in turn, by its tab. */
export async function* everyScene(page) {
  const titles = await page.locator('#scenes button').allTextContents();
  expect(titles.length).toBeGreaterThan(6);
  for (const title of titles) {
    await page.evaluate(() => void (window.left = playground.game));
    await page.locator('#scenes').getByRole('button', { name: title, exact: true }).dispatchEvent('click');
    await until(page, () => playground.game !== left);
    yield title;
  }
}

/** Tiled's JSON for layers drawn as text, in which `#` is a tile, and for objects placed by the cell. */
export function drawnMap(layers, objects = []) {
  const [rows] = Object.values(layers);
  const tiles = Object.entries(layers).map(([name, rows]) => {
    return { type: 'tilelayer', name, data: rows.flatMap((row) => row.split('').map((mark) => Number(mark === '#'))) };
  });
  const placed = objects.map(([type, column, row], index) => ({
    id: index + 1,
    type,
    point: true,
    ...cell(column, row),
  }));
  return JSON.stringify({
    width: rows[0].length,
    height: rows.length,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [{ firstgid: 1, name: 'stone' }],
    layers: [...tiles, { type: 'objectgroup', name: 'People', objects: placed }],
  });
}
