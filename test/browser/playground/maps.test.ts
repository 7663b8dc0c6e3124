import { expect, test } from 'vitest';
import { drawnMap, drop, open, playFor, pointAt, tiledMap, TILESET, until } from './page.js';

test('a map plays, with its tileset and its properties, and can be won', async () => {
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

test('a map without its tileset asks for that file, and plays once it comes', async () => {
  const page = await open('arena');
  await drop(page, { 'notes.txt': 'hello' });
  await page.getByRole('alert').getByText('there is no map among those files').waitFor();
  await drop(page, { 'cave.tmx': tiledMap('sentry') });
  await page.getByRole('alert').getByText('cave.tmx needs rock.tsx; drop that file too').waitFor();
  await playFor(page, 0.2);
  expect(await page.evaluate(() => playground.game.scene.id)).toBe('arena');
  await drop(page, { 'rock.tsx': TILESET });
  await until(page, () => playground.game.scene.title === 'cave');
  expect(await page.isVisible('#map-choices')).toBe(false);
});

test('a map with no layer named for walls offers each as text, and shows those that are ticked', async () => {
  const page = await open('arena');
  const layers = {
    Grass: ['..####', '######', '#####.'],
    '<i>Houses': ['##....', '......', '......'],
    Trees: ['......', '......', '.....#'],
  };
  const walls = (expected) =>
    until(
      page,
      (expected) =>
        String([playground.game.grid.isSolid(0, 0), playground.game.grid.isSolid(5, 2)]) === expected &&
        playground.game.grid.columns === 6,
      String(expected),
    );
  await drop(page, { 'town.tmj': drawnMap(layers) });
  await walls([true, false]);
  expect(await page.getByLabel('<i>Houses').isChecked()).toBe(true);
  await page.getByLabel('Trees').check();
  await walls([true, true]);
  await page.getByLabel('<i>Houses').uncheck();
  await walls([false, true]);
  await page.getByLabel('<i>Houses').check();
  await walls([true, true]);
  await page.getByLabel('Grass').check();
  await page.getByRole('alert').getByText('no room to move').waitFor();
  await page.getByLabel('Grass').uncheck();
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('an LDtk project offers its levels, each gets enemies, and the start is in the open', async () => {
  const page = await open('arena');
  const level = (identifier, rows) => {
    const [columns, height] = [rows[0].length, rows.length];
    const intGridCsv = rows.flatMap((row) => row.split('').map((mark) => Number(mark === '#')));
    const layer = { __identifier: 'Collisions', __type: 'IntGrid', __cWid: columns, __cHei: height, __gridSize: 8 };
    const layerInstances = [{ ...layer, layerDefUid: 1, intGridCsv }];
    return { identifier, iid: identifier, pxWid: 8 * columns, pxHei: 8 * height, layerInstances };
  };
  const project = {
    jsonVersion: '1.5.3',
    defs: {
      tilesets: [],
      layers: [{ uid: 1, identifier: 'Collisions', intGridValues: [{ value: 1, identifier: 'wall' }] }],
    },
    levels: [
      level('Yard', ['###########', '#...#######', '#...#..####', '#...#######', '###########']),
      level('Hall', ['#######', '#.....#', '#.....#', '#######']),
    ],
  };
  await drop(page, { 'world.ldtk': JSON.stringify(project) });
  await until(page, () => playground.game.scene.title === 'Yard' && playground.game.enemies.length === 4);
  expect(await page.evaluate(() => playground.game.grid.cellAt(playground.game.state.hero))).toEqual({
    column: 2,
    row: 2,
  });
  await page.getByLabel('Level').selectOption('Hall');
  await until(page, () => playground.game.scene.title === 'Hall' && playground.game.enemies.length === 4);
  expect(await page.getByLabel('Level').inputValue()).toBe('Hall');
});
