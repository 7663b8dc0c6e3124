import { existsSync, readFileSync } from 'node:fs';
import * as presets from 'baddies/presets';
import { expect, test } from 'vitest';
import { drawnMap, drop, open, pause, provoke, until } from './page.js';

const ROOM = [
  '################',
  '#..............#',
  '#........##....#',
  '#..............#',
  '#..............#',
  '#...##.....#...#',
  '#..............#',
  '################',
];

/** Plays, and after each frame notes what the pane shows beside what the library says is running. It runs in the page. */
async function watch(seconds) {
  const samples = new Map();
  playground.renderer.draw = () => {};
  for (let frame = 0; frame < 10 * seconds; frame++) {
    await playground.frame(0.1);
    const lines = playground.panel.agent.run.describe().split('\n');
    const row = document.querySelector('#lines .current');
    const [pane, box] = [source, row].map((element) => element?.getBoundingClientRect());
    const sample = {
      running: lines.flatMap((line) => /(\w+)(?:\(.*\))? [\d.]+s$/.exec(line)?.[1] ?? []),
      lit: [...document.querySelectorAll('#lines .running')].map(({ textContent }) => textContent),
      calls: [...(row?.querySelectorAll('.running') ?? [])].map((task) => task.textContent),
      file: document.querySelector('#files-shown [aria-current=true]').textContent,
      line: row && [...row.parentElement.children].indexOf(row),
      text: row?.textContent,
      inView: box && box.top >= pane.top - 1 && box.bottom <= pane.bottom + 1,
    };
    samples.set(JSON.stringify(sample), sample);
  }
  delete playground.renderer.draw;
  return [...samples.values()];
}

function expectTrue(samples, folders) {
  for (const sample of samples) {
    const { running, lit, calls, file, line, text, inView } = sample;
    const label = JSON.stringify(sample);
    const count = (names, name) => names.filter((each) => each === name).length;
    const path = folders.map((folder) => `${folder}/${file}`).find((each) => existsSync(each));
    expect(inView, label).toBe(true);
    expect(calls, label).not.toEqual([]);
    // One of these is lit only if the tasks inside it come from a file that the pane does not know.
    expect(lit.join(), label).not.toMatch(/\b(Interrupt|Parallel|Race|Repeat|Script|Sequence)\b/);
    expect(readFileSync(path, 'utf8').split('\n')[line], label).toBe(text);
    for (const name of lit) expect(count(lit, name), label).toBeLessThanOrEqual(count(running, name));
  }
}

async function meet(preset, overrides = []) {
  const page = await open('arena');
  const map = drawnMap({ Walls: ROOM }, [
    ['player', 2, 3],
    [preset, 7, 3],
  ]);
  await drop(page, { 'room.tmj': map.replace(`"type":"${preset}"`, `$&,"properties":${JSON.stringify(overrides)}`) });
  await until(page, () => playground.game.grid.columns === 16 && playground.game.world.time > 0);
  expect(await page.evaluate(() => playground.panel.agent.body.kind)).toBe(preset);
  return page;
}

async function fight(page, seconds) {
  await provoke(page);
  await page.evaluate(() => playground.panel.agent.tell(playground.game.state.hero, playground.game.world.players[0]));
  return page.evaluate(watch, seconds);
}

const PRESETS = Object.keys(presets).filter((name) => !['fight', 'goodSense', 'looped'].includes(name));

test.each(PRESETS)('the lit line is what the %s runs, at rest, in a fight and after it', async (preset) => {
  const page = await meet(preset);
  const samples = [...(await page.evaluate(watch, 4)), ...(await fight(page, 8))];
  await page.evaluate(() => (playground.game.state.hero.cloaked = true));
  samples.push(...(await page.evaluate(watch, 8)));
  expectTrue(samples, ['src/presets']);
  expect(new Set(samples.map(({ text }) => text)).size).toBeGreaterThan(1);
});

test('the lit line is what the boss runs', async () => {
  const samples = await fight(await open('boss'), 15);
  expectTrue(samples, ['examples/boss', 'examples/playground/scenes']);
  expect(new Set(samples.map(({ text }) => text)).size).toBeGreaterThan(2);
});

test('of several tasks of one name, only the one that runs is lit, and the pane goes to its file', async () => {
  const page = await meet('shooter', [{ name: 'cover', type: 'bool', value: true }]);
  const following = () =>
    [...document.querySelectorAll('#lines .current .running')].map(
      (task) => task.textContent + task.nextSibling.textContent,
    );
  await pause(page);
  await page.keyboard.press('r');
  await page.evaluate(async () => {
    do await playground.frame(0.1);
    while (playground.game.world.time < 2.3);
    playground.game.world.paused = true;
  });
  expect(await page.evaluate(following)).toEqual([expect.stringContaining('Wait(standing)')]);
  await page.keyboard.press('p');
  const hiding = (await fight(page, 10)).filter(({ running }) => running.includes('TakeCover'));
  expect(hiding).not.toEqual([]);
  for (const { file, calls } of hiding)
    expect([file, calls]).toEqual(['fight.ts', expect.arrayContaining(['TakeCover'])]);
});

test('a guard at its post shows that line, and a file that the reader opens stays open', async () => {
  const page = await meet('guard');
  expect(await page.evaluate(watch, 1)).toContainEqual(
    expect.objectContaining({ file: 'guard.ts', lit: ['HoldPost'] }),
  );
  await page.getByRole('button', { name: 'fight.ts' }).click();
  for (const sample of await page.evaluate(watch, 1)) expect(sample).toMatchObject({ file: 'fight.ts', lit: [] });
  await page.getByLabel('Follow').check();
  await page.locator('#lines .running', { hasText: 'HoldPost' }).waitFor();
});
