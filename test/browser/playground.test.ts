// `playground` is the page's own global. The tests read the game through it, and act with the keyboard and the mouse.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { openPage } from './harness.js';

const SAVE = 'baddies-playground';
let complaints = [];

afterEach(() => {
  expect(complaints.flat()).toEqual([]);
});

async function open(scene) {
  const { page, errors, warnings } = await openPage(`/#${scene}`);
  complaints = [errors, warnings];
  await until(page, () => window.playground?.game.world.time > 0);
  return page;
}

const until = (page, condition, argument?) => page.waitForFunction(condition, argument);

/** Waits for a message, in its exact case, and then wipes it, so that no later wait is met by this one. */
async function message(page, text) {
  await until(page, (text) => document.querySelector('#message').textContent.match(text), text);
  await page.evaluate(() => document.querySelector('#message').replaceChildren());
}

async function playFor(page, seconds) {
  const end = (await page.evaluate(() => playground.game.world.time)) + seconds;
  await until(page, (end) => playground.game.world.time >= end, end);
}

async function pause(page) {
  await page.keyboard.press('p');
  await page.locator('#goal', { hasText: 'paused' }).waitFor();
}

async function pointAt(page, place) {
  const box = await page.locator('#game').boundingBox();
  const { x, y } = await page.evaluate((place) => playground.renderer.camera.toScreen(place), place);
  await page.mouse.move(box.x + x, box.y + y);
}

const cell = (column, row) => ({ x: 32 * column + 16, y: 32 * row + 16 });

/** All that a save must bring back. It runs in the page. */
function everything(game = playground.game) {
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
async function drop(page, files) {
  const folder = await mkdtemp(join(tmpdir(), 'baddies-drop-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: Object.keys(files).map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}

const TILESET = `<tileset name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="0">
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>`;

const tiledMap = (name) => `<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16">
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

describe('playing', () => {
  test('every scene shows its source, plays with the overlay on, takes more enemies, and logs nothing', async () => {
    const page = await open('arena');
    await page.keyboard.press('t');
    const scenes = {
      Stealth: 'guard',
      Drones: 'orbiter',
      Swarm: 'swarmer',
      Squad: 'trooper',
      Boss: 'boss',
      Arena: 'shooter',
    };
    for (const [title, preset] of Object.entries(scenes)) {
      await page.getByRole('button', { name: title, exact: true }).click();
      await page.locator('#source', { hasText: `export const ${preset}` }).waitFor();
      const count = await page.evaluate(() => playground.game.enemies.length);
      if (title === 'Swarm') expect(count).toBe(2000);
      await page.keyboard.press('+');
      await until(page, (count) => playground.game.enemies.length > count, count);
      await pointAt(page, cell(16, 9));
      await page.keyboard.down('w');
      await page.mouse.down();
      await page.mouse.click(400, 300, { button: 'right' });
      await playFor(page, 2);
      await page.mouse.up();
      await page.keyboard.up('w');
      expect(await page.textContent('#cost')).toMatch(/AI \d+\.\d\d ms a frame/);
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
    const doormanIsAt = ({ x, y }) =>
      Math.hypot(playground.game.enemies[0].x - x, playground.game.enemies[0].y - y) < 40;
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

  test('a slider tunes the enemies where they stand', async () => {
    const page = await open('stealth');
    await pause(page);
    const places = () => playground.game.enemies.map(({ id, body }) => [id, body.x, body.y]);
    const before = await page.evaluate(places);
    await page.locator('input[name=range]').press('End');
    await until(page, () => playground.game.enemies.every(({ stats }) => stats.sight[0].range === 320));
    expect(await page.evaluate(places)).toEqual(before);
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
      await pointAt(page, cell(3, 2));
      await until(page, () => Math.abs(playground.game.state.hero.aim + Math.PI / 2) < 0.02);
    }
  });
});

describe('the inspector', () => {
  test('shows the enemy that is clicked or picked by key, and pauses, steps and slows the game', async () => {
    const page = await open('stealth');
    const panel = page.locator('.baddies-inspector');
    const press = (name) => panel.getByRole('button', { name }).click();
    await press('Pause');
    await pointAt(page, cell(21, 5));
    await page.mouse.down();
    await page.mouse.up();
    await panel.locator('b', { hasText: 'vault' }).waitFor();
    expect(await panel.innerText()).toMatch(/Interrupt[^]*body: HoldPost/);
    await pointAt(page, cell(2, 9));
    await page.keyboard.press('q');
    await panel.locator('b', { hasText: 'doorman' }).waitFor();

    const ticks = await page.evaluate(() => playground.game.world.ticks);
    await press('Step');
    await until(page, (ticks) => playground.game.world.ticks > ticks && playground.game.world.paused, ticks);
    expect(await page.evaluate(() => playground.game.world.ticks)).toBe(ticks + 1);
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
});

describe('a dropped map', () => {
  test('plays, with its tileset and its properties, and can be won', async () => {
    const page = await open('arena');
    await drop(page, { 'rock.tsx': TILESET, 'cave.tmx': tiledMap('sentry') });
    await page.getByRole('button', { name: 'cave' }).waitFor();
    expect(await page.evaluate(() => playground.game.enemies.map(({ maxHealth }) => maxHealth))).toEqual([30]);
    await page.keyboard.down('a');
    await playFor(page, 0.5);
    await page.keyboard.up('a');
    expect(await page.evaluate(() => playground.game.state.hero.x)).toBeCloseTo(16 + 0.3 * 16, -0.3);
    await pointAt(page, { x: 120, y: 24 });
    await page.mouse.down();
    await page.getByText('You won').waitFor();
  });

  test('may be an LDtk project, and gets enemies if it has none', async () => {
    const page = await open('arena');
    const intGridCsv = Array.from({ length: 60 }, (_, i) => Number(i % 10 === 0));
    const layer = {
      __identifier: 'Collisions',
      __type: 'IntGrid',
      __cWid: 10,
      __cHei: 6,
      __gridSize: 8,
      layerDefUid: 1,
    };
    const project = {
      jsonVersion: '1.5.3',
      defs: {
        tilesets: [],
        layers: [{ uid: 1, identifier: 'Collisions', intGridValues: [{ value: 1, identifier: 'wall' }] }],
      },
      levels: [{ identifier: 'Yard', iid: 'a', pxWid: 80, pxHei: 48, layerInstances: [{ ...layer, intGridCsv }] }],
    };
    await drop(page, { 'world.ldtk': JSON.stringify(project) });
    await until(page, () => playground.game.scene.title === 'Yard' && playground.game.enemies.length === 4);
    expect(await page.evaluate(() => [0, 1].map((column) => playground.game.grid.isSolid(column, 2)))).toEqual([
      true,
      false,
    ]);
  });

  test('that cannot be read gives a message, and the game goes on', async () => {
    const page = await open('arena');
    await drop(page, { 'cave.tmx': tiledMap('sentry') });
    await message(page, /Could not play that.*rock\.tsx/);
    await drop(page, { 'notes.txt': 'hello' });
    await message(page, 'there is no map among those files');
    await playFor(page, 0.2);
    expect(await page.evaluate(() => playground.game.scene.id)).toBe('arena');
  });
});

describe('saving', () => {
  test.each(['arena', 'swarm', 'boss'])('a quick-save of the %s survives a reload', async (scene) => {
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
    // A loaded game plays on at once, so it is described as its first frame begins.
    await page.evaluate(`{
      const shared = Object.getPrototypeOf(playground.game), { frame } = shared;
      shared.frame = function (...given) {
        if (this.scene.id !== 'drones') window.loaded ??= (${String(everything)})(this);
        return frame.apply(this, given);
      };
    }`);
    await page.keyboard.press('l');
    await until(page, () => window.loaded);
    expect(JSON.parse(await page.evaluate(() => window.loaded))).toEqual(JSON.parse(saved));
    await playFor(page, 0.3);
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
      [edited((save) => (save.version = 0)), 'another version'],
      [text.slice(0, -40), 'damaged'],
      [edited((save) => delete save.snapshot.state.hero), 'another version'],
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
});
